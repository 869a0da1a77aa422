"""What a search's source code shows about its moves, size, ends and symbols."""

import ast
import re
from ast import unparse
from collections import Counter
from collections.abc import Callable, Iterator
from functools import cached_property
from itertools import pairwise
from typing import Any, TypeVar

from maze.homework.sandboxed import names
from maze.homework.sandboxed.conventions.grids import read_rows_or_array
from maze.homework.sandboxed.source import (
    Function,
    ScriptSource,
    assignments,
    literal,
    name_of,
)
from maze.homework.sandboxed.values import Pair, as_pair, is_integer

NodeType = TypeVar("NodeType", bound=ast.AST)

_ORDERINGS = ast.Lt, ast.LtE, ast.Gt, ast.GtE


class StaticAnalysis:
    """Facts about a search, read from its syntax tree without running it.

    It covers the search, all that it calls, and the constructors of its objects.
    """

    def __init__(self, function: Function, source: ScriptSource) -> None:
        self.function = function
        self.nodes = source.nodes_with_constructors(function)
        self.attributes = {node.attr for node in self._all(ast.Attribute)}
        self._assigned = list(assignments(self.nodes))
        times = Counter(name for name, _ in self._assigned)
        self._constants = {n: v for n, v in self._assigned if n and times[n] == 1}
        self._lists: list[ast.List | ast.Tuple] = [
            *self._all(ast.List),
            *self._all(ast.Tuple),
        ]
        self._loops: list[ast.For | ast.comprehension] = [
            *self._all(ast.For),
            *self._all(ast.comprehension),
        ]
        self._calls = self._all(ast.Call)

    def _all(self, kind: type[NodeType]) -> list[NodeType]:
        """Every syntax node of one type."""
        return [node for node in self.nodes if isinstance(node, kind)]

    def _comparisons(self, *operators: type) -> Iterator[list[ast.expr]]:
        """Yield the operands of each comparison with these operators, or with any."""
        for node in self._all(ast.Compare):
            if isinstance(node.ops[0], operators or ast.cmpop):
                yield [node.left, *node.comparators]

    def _last_arguments(self, name: str) -> list[ast.expr]:
        """The last argument of each call to the function of this name."""
        return [c.args[-1] for c in self._calls if c.args and name_of(c.func) == name]

    def _resolved(self, node: ast.expr) -> ast.expr:
        """The value of a name that is assigned only once, or else the node itself."""
        return self._constants.get(name_of(node), node)

    def uses_of(self, name: str) -> str:
        """The calls, subscripts, arithmetic and loops that use a name, one to a line.

        The name is replaced by `@`, so `grid[r][c]` gives "@[r][c]".
        """
        pattern = re.compile(rf"(self\.)?\b{re.escape(name)}\b")
        return "\n".join(
            pattern.sub("@", use) for use in self._uses if pattern.search(use)
        )

    @cached_property
    def _uses(self) -> list[str]:
        """The source text of every call, subscript, attribute, operation and loop."""
        kinds = ast.Call, ast.Subscript, ast.Attribute, ast.BinOp
        uses = [unparse(node) for node in self.nodes if isinstance(node, kinds)]
        return uses + [
            f"for {unparse(n.target)} in {unparse(n.iter)}" for n in self._loops
        ]

    # Moves

    @cached_property
    def moves_on_a_grid(self) -> bool:
        """Whether the search steps between cells by adding to their coordinates."""
        raised = [name for name in self._changed_by(1) if not names.is_counter(name)]
        is_listed = [0, 0, 1, 1] in map(sorted, self._lists_of_numbers)
        return self.moves_up_or_left or is_listed or len(raised) > 1

    @cached_property
    def moves_up_or_left(self) -> bool:
        """Whether the search has a move that lowers a coordinate."""
        is_listed = {-1, 0, 1} in map(set, self._lists_of_numbers)
        return is_listed or bool(self._changed_by(1) & self._changed_by(-1))

    def _changed_by(self, step: int) -> set[str]:
        """The text of each `a` in an `a + 1`, or for a step of -1 in an `a - 1`."""
        return {unparse(n.left) for n in self._all(ast.BinOp) if _offset(n) == step}

    @cached_property
    def _lists_of_numbers(self) -> list[list[int]]:
        """The integers in each literal list, tuple and dict."""
        return list(map(_numbers_in, [*self._lists, *self._all(ast.Dict)]))

    @cached_property
    def moves_diagonally(self) -> bool:
        """Whether the search has diagonal moves.

        One typing mistake in a list of moves makes one diagonal, so it takes three.
        """
        diagonals = set()
        for parts in self._grouped_expressions():
            steps = [_offset(part) or literal(part) for part in parts]
            pair = as_pair([step for step in steps if step in (-1, 0, 1)][:2])
            if pair and 0 not in pair:
                diagonals.add(pair)
        lists = self._lists_of_numbers
        has_eight = [-1, -1, -1, 0, 0, 1, 1, 1] in map(sorted, lists)
        has_three = [-1, 0, 1] in lists or "range(-1, 2)" in self._uses
        return len(diagonals) > 2 or has_eight or has_three

    def _grouped_expressions(self) -> Iterator[list[ast.expr]]:
        """Yield each list's items, each call's arguments and each cell's indexes."""
        yield from (node.elts for node in self._lists)
        yield from (node.args for node in self._calls)
        yield from map(list, self._indexes)

    @cached_property
    def _indexes(self) -> list[tuple[ast.expr, ast.expr]]:
        """The row and the column of each `maze[row][column]`."""
        cells = filter(self._is_a_cell, self._all(ast.Subscript))
        return [
            (c.value.slice, c.slice)
            for c in cells
            if isinstance(c.value, ast.Subscript)
        ]

    @cached_property
    def moves_like_a_ball(self) -> bool:
        """Whether each move goes on in one direction until it meets a wall."""
        return any(
            len(_names_in(inner.test) & _names_in(loop.target)) > 1
            for loop in self._all(ast.For)
            for inner in loop.body
            if isinstance(inner, ast.While)
        )

    @cached_property
    def axes(self) -> str:
        """The order of a cell's coordinates: "row-column", "xy", or "" if unclear.

        For example, `maze[b][a]` beside the cell `(a, b)` shows "xy".
        """
        rows = [node.elts for node in self._lists] + [node.args for node in self._calls]
        written = {pair for row in rows for pair in pairwise(map(_base_of, row))}
        for parameters in self._all(ast.arguments):
            written.update(pairwise(each.arg for each in parameters.args))
        written.add(("[0]", "[1]"))
        seen = set()
        for indexes in self._indexes:
            row, column = (re.sub(r".*(\[\d\])$", r"\1", _base_of(i)) for i in indexes)
            orders = {(row, column): "row-column", (column, row): "xy"}
            seen |= {axes for pair, axes in orders.items() if pair in written}
        return seen.pop() if len(seen) == 1 else ""

    # Size

    @cached_property
    def checks_bounds(self) -> bool:
        """Whether the search tests that a cell is inside the grid."""
        for sides in self._comparisons(*_ORDERINGS):
            is_other = any(
                self._is_a_cell(s) or unparse(s)[:4] == "len(" for s in sides
            )
            if 0 in map(literal, sides) and (len(sides) > 2 or not is_other):
                return True
        return any(unparse(sides[-1])[:6] == "range(" for sides in self._comparisons())

    @cached_property
    def checks_far_bounds(self) -> bool:
        """Whether the search compares with the maze's size, as in `r < len(maze)`."""
        sides = (side for each in self._comparisons(*_ORDERINGS) for side in each)
        sizes = (re.match(r"len\((\w+)", unparse(self._resolved(s))) for s in sides)
        return any(size and names.is_maze(size[1]) for size in sizes)

    @cached_property
    def measures_width(self) -> bool:
        """Whether the search finds the grid's width by itself, as in `len(maze[0])`."""
        measured = map(unparse, self._last_arguments("len"))
        is_a_row = any(re.fullmatch(r".*\]|row|line", each) for each in measured)
        assigned = " ".join(name for name, _ in self._assigned).lower()
        is_named = bool(re.search("cols|columns|width", assigned))
        return is_a_row or is_named or "shape" in self.attributes

    @cached_property
    def measures_height(self) -> bool:
        """Whether the search finds the grid's height by itself, as in `len(maze)`."""
        measured = map(name_of, self._last_arguments("len"))
        return any(names.is_maze(name) or name == "rows" for name in measured)

    @cached_property
    def literal_bounds(self) -> set[int]:
        """The numbers that the search compares with or counts to: possible sizes."""
        sides = [side for each in self._comparisons(*_ORDERINGS) for side in each]
        numbers = map(literal, sides + self._last_arguments("range"))
        return {number for number in numbers if isinstance(number, int) and number > 1}

    @cached_property
    def bounds_of_rows(self) -> set[str]:
        """The names that a row index is compared with.

        `n` is one if the search has both `r < n` and `maze[r][c]`.
        """
        rows = {_base_of(row) for row, _ in self._indexes}
        pairs = (
            p for sides in self._comparisons() for p in pairwise(map(_base_of, sides))
        )
        return {
            bound.removeprefix("self.") for number, bound in pairs if number in rows
        }

    # Ends

    def literal_named(self, matches: Callable[[str], bool]) -> Any:
        """The first literal that is assigned to a name that `matches`, or None."""
        values = (literal(value) for name, value in self._assigned if matches(name))
        return next((value for value in values if value is not ...), None)

    @cached_property
    def first_cell(self) -> Pair | None:
        """The start that is written in the code, or None if there is none.

        It is a cell named as the start, or else the first literal cell that is not a
        move.
        """
        if named := as_pair(self.literal_named(names.is_start)):
            return named
        listed = (
            (n, sorted(_numbers_in(n))) for n in [*self._lists, *self._all(ast.Dict)]
        )
        moves = [n for n, numbers in listed if -1 in numbers or numbers == [0, 0, 1, 1]]
        in_moves = {part for node in moves for part in ast.walk(node)}
        rows = [node.elts for node in self._lists if node not in in_moves]
        rows += [
            c.args for c in self._calls if name_of(c.func) not in ("range", "randint")
        ]
        numbers = (list(filter(is_integer, map(literal, row))) for row in rows)
        return next(
            (as_pair(each[:2]) for each in numbers if len(each) in (2, 3)), None
        )

    @cached_property
    def margin_of_end(self) -> int:
        """How far from the far corner the code puts the end.

        This is 1 for `(n - 1, m - 1)`, 2 for the cell inside a border, and 0 if it has
        neither.
        """
        return self._margin(self._last_cell[0]) if self._last_cell else 0

    @cached_property
    def ends_on_the_diagonal(self) -> bool:
        """Whether the end is such as `(n - 1, n - 1)`, which needs a square maze."""
        return len(set(map(unparse, self._last_cell))) == 1

    @cached_property
    def _last_cell(self) -> list[ast.expr]:
        """The two coordinates of the first cell such as `(n - 1, m - 1)`, or none."""
        for node in self.nodes:
            match node:
                case ast.Tuple([first, second]) | ast.List([first, second]):
                    pass
                case ast.Subscript(ast.Subscript(slice=first), second):
                    pass
                case ast.Compare(_, [ast.Eq(), ast.Eq()], [_, first]):
                    second = first
                case ast.BoolOp(
                    ast.And(),
                    [
                        ast.Compare(_, [ast.Eq()], [first]),
                        ast.Compare(_, [ast.Eq()], [second]),
                        *_,
                    ],
                ):
                    pass
                case _:
                    continue
            if self._margin(first) == self._margin(second) != 0:
                return [first, second]
        return []

    def _margin(self, node: ast.expr) -> int:
        """The 1 or 2 in an expression such as `len(maze) - 1`; otherwise 0."""
        match self._resolved(node):
            case ast.BinOp(size, ast.Sub(), ast.Constant(int(margin))) if margin < 3:
                text = unparse(self._resolved(size)).lower()
                is_measured = re.match(r"len\(|.*(shape|size)\[", text)
                return margin if is_measured or names.is_size(name_of(size)) else 0
        return 0

    @cached_property
    def ends_at_the_edge(self) -> bool:
        """Whether the search tests if a cell is on the edge, to take any way out."""
        choices = (
            unparse(n) for n in self._all(ast.BoolOp) if isinstance(n.op, ast.Or)
        )
        zero = re.compile(r"(?<!\]) == 0\b|in \(0, ")
        return any(len(zero.findall(text)) > 1 and "- 1" in text for text in choices)

    @cached_property
    def compares_with_its_end(self) -> bool:
        """Whether the search tests for equality with a variable such as `goal`."""
        compared = (
            name_of(side) for sides in self._comparisons(ast.Eq) for side in sides
        )
        return any(names.is_end(name) and not name.isupper() for name in compared)

    # Symbols

    @cached_property
    def symbols(self) -> list[Any]:
        """The values that the search compares a cell with, or looks for in a row."""
        found: list[Any] = []
        for node in self._all(ast.Compare):
            sides = [self._resolved(side) for side in (node.left, *node.comparators)]
            parts = (part for side in sides for part in getattr(side, "elts", [side]))
            values = [literal(self._resolved(part)) for part in parts]
            is_by_sign = values[-1:] == [0] and isinstance(
                node.ops[0], ast.Lt | ast.GtE
            )
            if any(map(self._is_a_cell, sides)):
                found += [-1] if is_by_sign else filter(is_integer, values)
            found += "".join(v for v in values if isinstance(v, str) and len(v) <= 3)
        for call in self._calls:
            if re.search("find|index|count|locate|pos", name_of(call.func)):
                sought = (literal(self._resolved(each)) for each in call.args)
                found += [s for s in sought if isinstance(s, str) and len(s) == 1]
        return [symbol for symbol in dict.fromkeys(found) if symbol != "\n"]

    def cannot_read(self, value: Any) -> bool:
        """Whether a grid has numbers where the code tests for signs, or the reverse."""
        rows = read_rows_or_array(value)
        if not (rows and self.symbols):
            return False
        in_grid = {_is_sign(symbol) for row in rows for symbol in row}
        return in_grid.isdisjoint(map(_is_sign, self.symbols))

    @cached_property
    def letters(self) -> set[str]:
        """Every string of one character in the code."""
        constants = (node.value for node in self._all(ast.Constant))
        return {each for each in constants if isinstance(each, str) and len(each) == 1}

    @cached_property
    def adds_up_cells(self) -> bool:
        """Whether the search uses a cell's symbol as its cost."""
        sums = [node for node in self._all(ast.BinOp) if isinstance(node.op, ast.Add)]
        added = [
            self._resolved(part) for node in sums for part in (node.left, node.right)
        ]
        calls = (each for each in added if isinstance(each, ast.Call))
        added += [each.args[0] for each in calls if name_of(each.func) == "int"]
        return any(map(self._is_a_cell, added))

    def _is_a_cell(self, node: ast.expr) -> bool:
        """Whether an expression seems to read a maze's cell, as `maze[r][c]` does."""
        depth = 0
        while isinstance(node, ast.Subscript):
            node, depth = node.value, depth + 1
        name = name_of(node)
        is_other = (
            names.is_bookkeeping(name) or names.is_cost(name) or names.is_path(name)
        )
        # `g` may be a graph, but is a table of costs if the search writes them in it.
        if names.is_maze(name) and not (is_other and name in self._tables):
            return depth > 0
        return depth > 1 and not is_other

    @cached_property
    def _tables(self) -> set[str]:
        """The collections in which the search stores values that it has worked out."""
        return {
            unparse(target).partition("[")[0].rpartition(".")[2]
            for node in self._all(ast.Assign)
            for target in node.targets
            if isinstance(target, ast.Subscript) and literal(node.value) is ...
        }

    # Graphs

    @cached_property
    def puts_cost_first(self) -> bool:
        """Whether a loop unpacks edges as (cost, neighbour), and not the other way."""
        targets = (loop.target for loop in self._loops)
        firsts = (name_of(t.elts[0]) for t in targets if isinstance(t, ast.Tuple))
        return any(
            names.is_cost(name) or name in ("w", "wt", "step") for name in firsts
        )


def _offset(node: ast.AST) -> int:
    """Return 1 for `a + 1`, -1 for `a - 1`, and 0 for anything else."""
    match node:
        case ast.BinOp(_, ast.Add(), ast.Constant(1)):
            return 1
        case ast.BinOp(_, ast.Sub(), ast.Constant(1)):
            return -1
    return 0


def _base_of(node: ast.AST) -> str:
    """The text of an expression without its last operation: "a" for `a + 1`."""
    return unparse(node.left if isinstance(node, ast.BinOp) else node)


def _numbers_in(node: ast.AST) -> list[int]:
    """The integers in a literal; empty if the node is not a literal."""
    text = unparse(node) if literal(node) is not ... else ""
    return [int(number) for number in re.findall(r"-?\d+", text)]


def _names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def _is_sign(symbol: Any) -> bool:
    """Whether a grid's symbol is such as "#", and not a number or a digit."""
    return isinstance(symbol, str) and not symbol.isdigit()
