"""What each value of a script's own call is for, by what it holds and by its name."""

import ast
from collections import deque
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field
from itertools import pairwise
from typing import Any

from maze.homework.sandboxed import names
from maze.homework.sandboxed.clues import Clues
from maze.homework.sandboxed.conventions.convention import (
    Convention,
    Edges,
    Family,
    Rows,
)
from maze.homework.sandboxed.conventions.graphs import is_node
from maze.homework.sandboxed.conventions.grids import (
    read_array,
    read_file,
    read_rows,
)
from maze.homework.sandboxed.conventions.table import (
    BY_CALLS,
    CONVENTIONS,
    COST_FIRST,
    OPEN_CELLS,
    WALLS,
)
from maze.homework.sandboxed.inputs import BuildingStep, Input, Role, values_in
from maze.homework.sandboxed.own_run import MethodCall, OwnCall, OwnRun
from maze.homework.sandboxed.source import Function, NotUnderstood
from maze.homework.sandboxed.values import as_pair, attributes_of, is_number, is_whole

_CONTAINERS = list, set, dict, deque


@dataclass
class Inputs:
    """All that one search reads, with the script's own maze as far as it shows."""

    arguments: list[Input]
    globals: list[Input]
    convention: Convention
    rows: Rows = field(default_factory=list)
    edges: Edges = field(default_factory=dict)
    is_whole: bool = True  # the rows or the edges are all that the search was told

    def __iter__(self) -> Iterator[Input]:
        for each in *self.arguments, *self.globals:
            yield from each.all()

    def of(self, role: Role) -> list[Input]:
        return [each for each in self if each.role is role]

    def own(self, role: Role) -> Any:
        """The script's own start or end; or None if it is not among the inputs."""
        found = self.of(role)
        if not found:
            return None
        model = found[0].model
        if found[0].axis is not None:
            return found[0].model, found[1].model
        is_several = isinstance(model, list | set | tuple) and not as_pair(model)
        one = next(iter(model)) if is_several else model
        return as_pair(one) or one


def inputs_of(
    function: Function,
    call: OwnCall,
    own: OwnRun,
    clues: Clues,
    course: Convention | None = None,
) -> Inputs:
    """Raises `NotUnderstood` if none of the values is a maze."""
    finder = _Finder(call, own, clues)
    arguments = [finder.input(name, value) for name, value in call.arguments.items()]
    scope = [finder.input(name, value, True) for name, value in call.globals.items()]
    scope += finder.files()
    inputs = Inputs(arguments, scope, course or BY_CALLS)
    if course:
        for each, role in zip(
            arguments, (Role.MAZE, Role.START, Role.END), strict=False
        ):
            each.role, each.convention = role, course
    else:
        finder.find_maze(inputs, function)
        if inputs.rows:
            _in_a_grid(inputs, clues)
        else:
            _in_a_graph(inputs)
    for each in inputs.of(Role.KEPT):
        each.role = _other_role(each, inputs.own(Role.START))
        each.own_start = inputs.own(Role.START)
    return inputs


def readings(value: Any) -> list[tuple[Convention, Any]]:
    return [(each, found) for each in CONVENTIONS if (found := each.read(value))]


@dataclass
class _Finder:
    call: OwnCall
    own: OwnRun
    clues: Clues

    def input(
        self, name: str, value: Any, is_global: bool = False, depth: int = 0
    ) -> Input:
        found = Input(name, value, is_global=is_global)
        is_object = self.own.workspace.is_own_object(value) and not as_pair(value)
        if not is_object or isinstance(value, type) or depth > 1:
            return found
        found.role = Role.OBJECT
        history = self.call.histories.get(id(value), [])
        is_built = any(
            _is_edge(each) or any(map(self._is_a_maze, each.arguments.values()))
            for each in history
        )
        if is_built and history[0].function.short_name == "__init__":
            found.steps = self._steps(history, depth)
        else:
            used = {
                n: v
                for n, v in attributes_of(value).items()
                if n in self.clues.attributes
            }
            found.attributes = [
                self.input(n, v, depth=depth + 1) for n, v in used.items()
            ]
        methods = (
            n
            for n in dir(type(value))
            if n in self.clues.attributes and names.is_distance_measure(n)
        )
        found.attributes += [Input(n, getattr(type(value), n)) for n in methods]
        for part in list(found.all())[1:]:
            part.owner, part.is_global = part.owner or name, is_global
        return found

    def files(self) -> list[Input]:
        texts = (
            n.value
            for n in self.clues.nodes
            if isinstance(n, ast.Constant) and isinstance(n.value, str)
        )
        files = [name for name in dict.fromkeys(texts) if read_file(name)]
        return [
            Input(name, self.own.workspace.read(name), is_global=True, role=Role.FILE)
            for name in files
        ]

    def _is_a_maze(self, value: Any) -> bool:
        return any(
            convention not in (WALLS, OPEN_CELLS) for convention, _ in readings(value)
        )

    def _steps(self, history: list[MethodCall], depth: int) -> list[BuildingStep]:
        """Of the calls that add edges or nodes, the first stands for all."""
        steps: dict[Function, BuildingStep] = {}
        for call in history:
            given, name = call.arguments, call.function.short_name
            nodes = [key for key, value in given.items() if is_node(value)]
            numbers = [key for key, value in given.items() if is_number(value)]
            for_each, parameters = "", []
            if _is_edge(call):
                for_each = "edge"
                parameters = (
                    nodes[:2] + [key for key in numbers if key not in nodes[:2]][:1]
                )
            elif names.adds_node(name) and nodes:
                for_each = "node"
                parameters = nodes[:1] + [key for key in numbers if key != nodes[0]][:1]
            others = [
                self.input(k, v, depth=depth + 1)
                for k, v in given.items()
                if k not in parameters
            ]
            step = BuildingStep(call.function, others, for_each, tuple(parameters))
            if not names.is_other_work(name) or given:
                steps.setdefault(call.function, step)
        return list(steps.values())

    def find_maze(self, inputs: Inputs, function: Function) -> None:
        for each in inputs:
            if step := next((s for s in each.steps if s.for_each == "edge"), None):
                self._follow_building(inputs, each, step)
                return
        has_cell = any(as_pair(each.model) for each in inputs.arguments)
        family = Family.GRID if has_cell or self.clues.moves_on_a_grid else Family.GRAPH
        found = [
            (each, *self._reading(each, family))
            for each in inputs
            if readings(each.model)
            and not _is_scratch(each.name)
            and each.role is not Role.OBJECT
        ]
        found = [
            one
            for one in found
            if one[1] not in (WALLS, OPEN_CELLS)
            or names.is_maze(one[0].name)
            or names.is_wall(one[0].name)
        ]
        if not found:
            raise NotUnderstood(
                f"none of the values that `{function.name}` reads is a maze or a graph in a form that is known"
            )

        def likelihood(one: tuple[Input, Convention, Any]) -> tuple[bool, ...]:
            each, convention, held = one
            is_blank = (
                convention.family is Family.GRID
                and len({s for row in held for s in row}) < 2
            )
            return (
                not is_blank,
                convention.is_whole,
                names.is_maze(each.name),
                not each.is_global,
            )

        maze, inputs.convention, held = max(found, key=likelihood)
        inputs.is_whole = inputs.convention.is_whole
        if inputs.convention.family is Family.GRID:
            inputs.rows = held
        else:
            inputs.edges = held
        for each, convention, other in found:
            is_alike = (
                other == held
                if inputs.rows
                else convention.family is Family.GRAPH and _shares_edges(other, held)
            )
            if is_alike:
                each.role = Role.MAZE if each.role is Role.KEPT else each.role
                each.convention = convention
                if (
                    inputs.edges
                    and convention.has_costs
                    and not inputs.convention.has_costs
                ):
                    inputs.edges = {
                        a: {b: _cost(other, a, b) for b in row}
                        for a, row in held.items()
                    }

    def _reading(self, each: Input, family: Family) -> tuple[Convention, Any]:
        def fit(reading: tuple[Convention, Any]) -> tuple[bool, ...]:
            convention = reading[0]
            return (
                convention.family is family,
                convention is COST_FIRST and self.clues.puts_cost_first,
                convention not in (WALLS, OPEN_CELLS),
                convention is OPEN_CELLS and not names.is_wall(each.name),
            )

        return max(readings(each.model), key=fit)

    def _follow_building(
        self, inputs: Inputs, graph: Input, step: BuildingStep
    ) -> None:
        """Take the edges from the calls, and their direction from what those built."""
        for call in self.call.histories[id(graph.model)]:
            if call.function is step.method:
                source, to, cost = [
                    *(call.arguments.get(key, 1) for key in step.parameters),
                    1,
                ][:3]
                inputs.edges.setdefault(source, {})[to] = cost
        built = (
            held
            for value in attributes_of(graph.model).values()
            for c, held in readings(value)
            if c.family is Family.GRAPH
        )
        held = next((each for each in built if _shares_edges(each, inputs.edges)), None)
        inputs.is_whole = held is not None
        if held and is_two_way(held) and not is_two_way(inputs.edges):
            step.for_each = "pair"
            for source, row in [
                (source, dict(row)) for source, row in inputs.edges.items()
            ]:
                for to, cost in row.items():
                    inputs.edges.setdefault(to, {})[source] = cost


def is_two_way(edges: Edges) -> bool:
    return all(
        source in edges.get(to, ()) for source, row in edges.items() for to in row
    )


def nodes_of(edges: Edges) -> list[Any]:
    return list(dict.fromkeys([*edges, *(to for row in edges.values() for to in row)]))


def _is_edge(call: MethodCall) -> bool:
    return (
        names.adds_edge(call.function.short_name)
        and sum(map(is_node, call.arguments.values())) > 1
    )


def _is_scratch(name: str) -> bool:
    is_working = names.is_record(name) or names.is_path(name) or names.is_parents(name)
    return (
        is_working or names.is_position(name) or names.is_heuristic(name)
    ) and not names.is_maze(name)


def _shares_edges(edges: Edges, others: Edges) -> bool:
    pairs = [(a, b) for a, row in others.items() for b in row]
    shared = sum(b in edges.get(a, ()) or a in edges.get(b, ()) for a, b in pairs)
    return shared > len(pairs) * 0.7


def _cost(edges: Edges, a: Any, b: Any) -> float:
    return edges.get(a, {}).get(b, edges.get(b, {}).get(a, 1))


def _give_ends(places: list[list[Input]], inputs: Inputs) -> None:
    """Each place is one input or two halves. An argument with no telling name goes by order."""
    tests: dict[Role, Callable[[str], bool]] = {
        Role.START: names.is_start,
        Role.END: names.is_end,
    }
    roles = {}
    for number, place in enumerate(places):
        roles[number] = next(
            (
                role
                for role, test in tests.items()
                if test(place[0].name) or test(place[0].owner)
            ),
            None,
        )
    for role in tests:
        is_given = any(roles[n] is role and not places[n][0].is_global for n in roles)
        unnamed = (n for n in roles if not roles[n] and not places[n][0].is_global)
        if not is_given and (first := next(unnamed, None)) is not None:
            roles[first] = role
    for number, place in enumerate(places):
        for axis, each in enumerate(place):
            each.role = roles[number] or Role.KEPT
            each.axis = axis if len(place) == 2 else None


def _in_a_grid(inputs: Inputs, clues: Clues) -> None:
    rows, kept = inputs.rows, inputs.of(Role.KEPT)
    if not inputs.is_whole:  # a set of cells does not show its size
        sides = [
            next(
                (
                    e.model
                    for e in kept
                    if is_whole(e.model) and (test(e.name) or names.is_side(e.name))
                ),
                0,
            )
            for test in (names.is_height, names.is_width)
        ]
        rows = inputs.rows = [[0] * sides[1]] * sides[0] or rows
    height, width = len(rows), len(rows[0])
    for each in kept:
        model, table = each.model, read_rows(each.model) or read_array(each.model)
        if as_pair(model) in ((height, width), (width, height)) and not names.is_end(
            each.name
        ):
            each.role, each.axis = Role.SIZE, int(as_pair(model) != (height, width))
        elif (
            is_whole(model)
            and model in (height, width)
            and _may_be_a_side(each, inputs)
        ):
            each.role = Role.SIZE
            each.axis = int(
                model != height
                or (height == width and _is_second_side(each, inputs, clues))
            )
        elif table and sorted([len(table), len(table[0])]) == sorted([height, width]):
            if (
                len({str(s) for row in table for s in row}) > 2
                and not _is_scratch(each.name)
                and not names.is_cost(each.name)
            ):
                raise NotUnderstood(
                    f"it reads a second grid, `{each.name}`, and nothing shows what that is for"
                )
            each.role, each.axis = Role.TABLE, int(len(table) != height)
            each.own_start = len({str(s) for row in table for s in row}) == 2 or None
        elif isinstance(model, dict) and len(model) == height * width:
            each.role = Role.TABLE
        elif (
            WALLS.read(model)
            and len(model) > 1
            and ("open" in each.name or names.is_wall(each.name))
        ):
            each.role, each.convention = (
                Role.MAZE,
                WALLS if names.is_wall(each.name) else OPEN_CELLS,
            )
    kept = inputs.of(Role.KEPT)
    places = [
        [each]
        for each in kept
        if as_pair(each.model) or _is_a_list_of_ends(each, as_pair)
    ]
    numbers = [
        e
        for e in kept
        if is_whole(e.model)
        and 0 <= e.model <= max(height, width)
        and names.is_coordinate(e.name)
    ]
    for first, second in pairwise(numbers):
        is_alike = (
            names.is_end(first.name) == names.is_end(second.name)
            and first.is_global == second.is_global
        )
        if is_alike and not any(first in place for place in places):
            places.append([first, second])
    _give_ends(sorted(places, key=lambda place: kept.index(place[0])), inputs)


def _may_be_a_side(each: Input, inputs: Inputs) -> bool:
    is_named = any(
        test(each.name) for test in (names.is_side, names.is_height, names.is_width)
    )
    is_other = (
        names.is_limit(each.name)
        or names.is_end(each.name)
        or names.is_start(each.name)
    )
    return is_named or (
        each in inputs.arguments and not is_other and not names.is_coordinate(each.name)
    )


def _is_second_side(each: Input, inputs: Inputs, clues: Clues) -> bool:
    """On a square maze, its use, its name or else the order tells the width from the height."""
    if any(
        other.name in clues.bounds_of_rows for other in inputs if is_whole(other.model)
    ):
        return each.name not in clues.bounds_of_rows
    if names.is_width(each.name) or names.is_height(each.name):
        return names.is_width(each.name)
    return any(
        other is not each and other.name != each.name and other.axis == 0
        for other in inputs.of(Role.SIZE)
    )


def _is_a_list_of_ends(each: Input, is_place: Callable[[Any], object]) -> bool:
    is_a_list = isinstance(each.model, list | set | tuple) and len(each.model) == 1
    return is_a_list and names.is_end(each.name) and all(map(is_place, each.model))


def _in_a_graph(inputs: Inputs) -> None:
    nodes = nodes_of(inputs.edges)

    def is_a_node(value: Any) -> bool:
        return is_node(value) and type(value) is type(nodes[0])

    places = []
    for each in inputs.of(Role.KEPT):
        model, name = each.model, each.name
        is_table = isinstance(model, dict | list) and len(model) >= len(nodes) - 1 > 0
        is_table = is_table and (
            set(nodes) & set(model) if isinstance(model, dict) else is_whole(nodes[0])
        )
        held = values_in(model) if is_table else []
        is_an_end = names.is_start(name) or names.is_end(name)
        if is_whole(model) and model >= len(nodes) and names.is_node_count(name):
            each.role, each.extra = (
                Role.COUNT,
                int(model == len(nodes) + 1 and 0 not in nodes),
            )
        elif names.is_limit(name) or (
            is_whole(model) and names.is_counter(name) and not is_an_end
        ):
            continue
        elif is_a_node(model) or _is_a_list_of_ends(each, is_a_node):
            places.append([each])
        elif (
            isinstance(model, list | set | tuple)
            and all(map(is_node, model))
            and set(model) >= set(nodes)
            and not _is_scratch(name)
        ):
            each.role = Role.NODES
        elif held and all(
            isinstance(p, tuple | list) and len(p) == 2 and all(map(is_number, p))
            for p in held
        ):
            each.role = Role.POSITIONS
        elif (
            held
            and all(map(is_number, held))
            and (names.is_heuristic(name) or len(set(held)) > 2)
            and not names.is_parents(name)
        ):
            each.role = Role.H
        elif held:
            each.role = Role.TABLE
            each.own_start = len(set(map(repr, held))) == 2 or None
    _give_ends(places, inputs)
    tables = {each.name for each in inputs if each.role in (Role.H, Role.POSITIONS)}
    for each in inputs.of(Role.KEPT):
        if callable(each.model) and (
            names.is_distance_measure(each.name) or names.is_heuristic(each.name)
        ):
            code = getattr(each.model, "__code__", None)
            has_its_table = any(
                step.for_each == "node" and len(step.parameters) > 1
                for one in inputs
                for step in one.steps
            )
            if not (
                has_its_table
                or (code and tables.intersection([*code.co_names, *code.co_varnames]))
            ):
                each.role = Role.H


def _other_role(each: Input, start: Any) -> Role:
    model = getattr(each.model, "queue", each.model)
    if is_whole(model) and names.is_limit(each.name):
        return Role.LIMIT
    if not isinstance(model, _CONTAINERS) or not model:
        return Role.KEPT
    if len(model) == 1 and start is not None and repr(start).strip("()") in repr(model):
        return Role.SEEDED
    if len(model) == 1 and start is None:
        return Role.KEPT
    is_left_over = (
        _is_scratch(each.name)
        and not names.is_heuristic(each.name)
        and "move" not in each.name.lower()
        and "action" not in each.name.lower()
    )
    holds_blanks = len(set(map(repr, values_in(model)))) <= 2 < len(model)
    return (
        Role.EMPTY
        if is_left_over and model is each.model and not holds_blanks
        else Role.KEPT
    )
