"""The values that a search reads, and how to make each of them for another maze."""

from collections import Counter, deque
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, field
from enum import Enum, auto
from itertools import takewhile
from pathlib import Path
from typing import Any

from maze.homework.mazes import Edges
from maze.homework.sandboxed.call_capture import Values
from maze.homework.sandboxed.conventions.convention import Case, MazeConvention, Rows
from maze.homework.sandboxed.conventions.graphs import by_node, edge_list
from maze.homework.sandboxed.conventions.grids import read_rows_or_array, rows_like
from maze.homework.sandboxed.source import Function
from maze.homework.sandboxed.values import as_pair, copy_of, is_array, pair_like

_MOST_STEPS = 10_000
_COLLECTIONS = list, tuple, set, frozenset, deque


class Role(Enum):
    """What a value is for, which decides how it is made for another maze."""

    UNCHANGED = auto()  # a copy of the script's own value
    MAZE = auto()
    START = auto()
    END = auto()
    SIZE = auto()  # of a grid
    COUNT = auto()  # of a graph's nodes
    NODES = auto()  # a collection of all the nodes
    TABLE = auto()  # a blank for each cell or node
    EMPTY = auto()  # a collection that the search fills, such as `visited`
    SEEDED = auto()  # it holds just the start, as a frontier does at first
    HEURISTIC = auto()  # a function or a table
    POSITIONS = auto()  # of the nodes, from which the search works out h
    LIMIT = auto()  # on depth or on steps
    OBJECT = auto()  # it holds other inputs
    FILE = auto()  # a maze file that the search opens by its own name for it


@dataclass(eq=False)
class Input:
    """One argument, global or attribute that a search reads, with its role."""

    name: str
    original: Any  # the script's own value
    is_global: bool = False
    owner: str = ""  # the name of the object that holds it, if any
    role: Role = Role.UNCHANGED
    convention: MazeConvention | None = None
    axis: int | None = None  # which half of a pair it is; for a size, 0 is the height
    extra: int = 0  # how much larger it is than the size or the count
    own_start: Any = None  # the script's start, which a seeded value holds
    marks_start: bool = False  # a table that has another value at the start

    # An object is either copied and given new attributes, or else built again.
    attributes: list["Input"] = field(default_factory=list)
    steps: list["SetupStep"] = field(default_factory=list)

    def all(self) -> Iterator["Input"]:
        """Yield this input and every input inside it."""
        yield self
        arguments = (each for step in self.steps for each in step.arguments)
        for part in *self.attributes, *arguments:
            yield from part.all()

    def make(self, case: Case) -> Any:
        """The value to give the search for this case's maze.

        Two names that shared one value in the script share the new value too.
        """
        if case.is_own or self.role is Role.UNCHANGED:
            return copy_of(self.original, case.memo)
        if isinstance(self.original, int | str | tuple):
            return self._new_value(case)
        if id(self.original) not in case.memo:
            case.memo[id(self.original)] = self._new_value(case)
        return case.memo[id(self.original)]

    def _new_value(self, case: Case) -> Any:
        """A value like the original, but for the case's maze, according to the role."""
        original = self.original
        match self.role:
            case Role.MAZE if self.convention:
                return self.convention.write(case, original)
            case Role.FILE if self.convention:
                text = self.convention.write(case, original)
                return Path(self.name).write_text(text, "utf-8")
            case Role.START:
                return self._end_value(case.start)
            case Role.END:
                return self._end_value(case.end)
            case Role.SIZE:
                size = case.grid.height, case.grid.width
                if isinstance(original, int):
                    return size[self.axis or 0] + self.extra
                return pair_like(original, size[::-1] if self.axis else size)
            case Role.COUNT:
                return len(case.labels) + self.extra
            case Role.NODES:
                return type(original)(case.labels.values())
            case Role.TABLE:
                return self._blank_table(case)
            case Role.EMPTY:
                empty = copy_of(original)
                empty.clear()
                return empty
            case Role.SEEDED:
                return _with_start(copy_of(original), self.own_start, case.start)
            case Role.HEURISTIC if callable(original):
                return lambda *given, **named: _estimate(case, *given, *named.values())
            case Role.HEURISTIC:
                return by_node(dict(case.estimates), original, 0)
            case Role.POSITIONS:  # on a line, so that any distance to the end is h
                positions = {node: (h, 0) for node, h in case.estimates.items()}
                return by_node(positions, original, (0, 0))
            case Role.LIMIT:
                # No path is longer than this, and no search takes more steps.
                cells = len(case.maze.cells())
                return _MOST_STEPS if "iter" in self.name.lower() else cells
        return self._new_object(case)

    def _end_value(self, place: Any) -> Any:
        """A start or an end in the original's form: a cell, a coordinate or a list."""
        if self.axis is not None:
            return place[self.axis]
        if as_pair(self.original) and as_pair(place):
            return pair_like(self.original, place)
        if isinstance(self.original, _COLLECTIONS):  # such as a list of goals
            return type(self.original)([place])
        return place

    def _blank_table(self, case: Case) -> Any:
        """A table like the original, with its blank value for each cell or node.

        The start keeps a value of its own if `marks_start` is set.
        """
        original = self.original
        is_rows = not (case.notation.is_graph or isinstance(original, dict))
        rows = read_rows_or_array(original) if is_rows else None
        held = [cell for row in rows for cell in row] if rows else values_in(original)
        usual = Counter(map(repr, held)).most_common(1)[0][0]
        blank = next(value for value in held if repr(value) == usual)
        at_start = next((value for value in held if repr(value) != usual), blank)
        if not self.marks_start:
            at_start = blank
        if case.notation.is_graph:
            table = {node: copy_of(blank) for node in case.labels.values()}
            return by_node(table | {case.start: at_start}, original, blank)
        columns, lines = range(case.grid.width), range(case.grid.height)
        cells = [[copy_of(blank) for _ in columns] for _ in lines]
        start_x, start_y = case.grid.start
        cells[start_y][start_x] = at_start
        if isinstance(original, dict):
            return {case.label((x, y)): cells[y][x] for y in lines for x in columns}
        if self.axis:  # it is indexed by column first
            cells = [*map(list, zip(*cells, strict=True))]
        return rows_like(cells, original)

    def _new_object(self, case: Case) -> Any:
        """An object like the original: a copy with new attributes, or built anew."""
        original = self.original
        built = object.__new__(type(original)) if self.steps else copy_of(original)
        for step in self.steps:
            for arguments in step.calls(case):
                method = getattr(built, step.method.short_name)
                call_with(method, step.method, arguments)
        for attribute in self.attributes:
            setattr(built, attribute.name, attribute.make(case))
        return built


@dataclass(eq=False)
class SetupStep:
    """A method call that set up an object, such as `__init__` or `add_edge`.

    With `for_each`, it stands for one call for each edge or node.
    """

    method: Function
    arguments: list[Input]
    for_each: str = ""  # "edge", "pair" if one call adds both ways, or "node"
    # The parameters that take the two nodes and the cost, or the node and its h.
    parameters: tuple[str, ...] = ()

    def calls(self, case: Case) -> Iterator[Values]:
        """Yield the arguments of each call that this step makes for a case."""
        given = {each.name: each.make(case) for each in self.arguments}
        rows: Sequence[tuple[Any, ...]] = [()]
        if self.for_each == "node":
            rows = list(case.estimates.items())
        elif self.for_each:
            rows = edge_list(case.edges)
        if self.for_each == "pair":
            place = list(case.edges).index
            rows = [row for row in rows if place(row[0]) <= place(row[1])]
        for row in rows:
            yield given | dict(zip(self.parameters, row, strict=False))


@dataclass
class Inputs:
    """Everything that one search reads, with the rows or edges of its own maze."""

    arguments: list[Input]
    globals: list[Input]
    convention: MazeConvention
    rows: Rows = field(default_factory=list)
    edges: Edges = field(default_factory=dict)
    is_complete: bool = True  # the rows or the edges are all that the search was told

    def __iter__(self) -> Iterator[Input]:
        for each in *self.arguments, *self.globals:
            yield from each.all()

    def of(self, role: Role) -> list[Input]:
        """The inputs that have this role, even those inside objects."""
        return [each for each in self if each.role is role]

    def own_value(self, role: Role) -> Any:
        """The script's own start or end, or None if no input has that role."""
        found = self.of(role)
        if not found:
            return None
        if found[0].axis is not None:
            return found[0].original, found[1].original
        original = found[0].original
        if isinstance(original, _COLLECTIONS) and not as_pair(original):
            original = next(iter(original))
        return as_pair(original) or original


def call_with(target: Any, function: Function, arguments: Values) -> Any:
    """Call `target` with arguments given by name, one of which may be its `*args`.

    They go by position where they can, as a decorator may take no keywords.
    """
    parameters = function.node.args
    rest = parameters.vararg
    if not rest:
        in_order = (each.arg for each in parameters.posonlyargs + parameters.args)
        others = dict(arguments)
        first = [others.pop(name) for name in takewhile(others.__contains__, in_order)]
        return target(*first, **others)
    named = (value for name, value in arguments.items() if name != rest.arg)
    return target(*named, *arguments.get(rest.arg, ()))


def values_in(table: Any) -> list[Any]:
    """The values in a dict, a list or an array."""
    if is_array(table):
        return list(table.tolist())
    return list(table.values() if isinstance(table, dict) else table)


def _estimate(case: Case, *nodes: Any) -> float:
    """The heuristic h of a node, in place of the script's own function.

    The script may pass the end too, before or after the node. Its h is 0.
    """
    places = (node for node in nodes if isinstance(node, str | int | tuple))
    return max((case.estimates.get(place, 0) for place in places), default=0)


def _with_start(value: Any, old: Any, new: Any) -> Any:
    """The value with the new start wherever it held the old one."""
    if as_pair(old) and as_pair(value) == old:
        return pair_like(value, new)
    if type(value) is type(old) and value == old:
        return new
    if isinstance(value, dict):
        table = copy_of(value)
        table.clear()
        return table | {_with_start(key, old, new): held for key, held in value.items()}
    if hasattr(value, "queue"):
        value.queue = _with_start(value.queue, old, new)
    if not isinstance(value, _COLLECTIONS):
        return value
    if isinstance(value, tuple) and as_pair(old) and value[:2] == old:
        return (*new, *value[2:])
    return type(value)(_with_start(item, old, new) for item in value)
