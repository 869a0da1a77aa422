"""Giving each value of a call its role: first the maze, and then all the others.

A role is decided by what the value holds and by its name.
"""

import ast
from collections import deque
from collections.abc import Callable
from dataclasses import dataclass
from itertools import pairwise
from pathlib import Path
from typing import Any, NamedTuple

from maze.homework.mazes import Edges
from maze.homework.sandboxed import names
from maze.homework.sandboxed.call_capture import CapturedCall, CapturedRun, MethodCall
from maze.homework.sandboxed.conventions.convention import Family, MazeConvention
from maze.homework.sandboxed.conventions.graphs import (
    edge_list,
    from_edge_list,
    is_node,
    is_two_way,
    nodes_of,
)
from maze.homework.sandboxed.conventions.grids import read_file, read_rows_or_array
from maze.homework.sandboxed.conventions.table import (
    BY_CALLS,
    COST_FIRST,
    OPEN_CELLS,
    WALLS,
    graphs_in,
    matching_conventions,
)
from maze.homework.sandboxed.inference.static_analysis import StaticAnalysis
from maze.homework.sandboxed.inputs import Input, Inputs, Role, SetupStep, values_in
from maze.homework.sandboxed.source import Function, NotUnderstood
from maze.homework.sandboxed.values import as_pair, attributes_of, is_integer, is_number

_SETS_OF_CELLS = WALLS, OPEN_CELLS  # any list of cells reads as one

_EndInputs = list[Input]  # a cell or a node: one input, or one for each coordinate


class _Candidate(NamedTuple):
    """An input that may be the maze, with the convention that can read it."""

    input: Input
    convention: MazeConvention
    held: Any  # its rows or its edges


def inputs_of(
    call: CapturedCall,
    analysis: StaticAnalysis,
    captured: CapturedRun,
    course: MazeConvention | None = None,
) -> Inputs:
    """The values of a call, each with its role.

    Raises `NotUnderstood` if none of them is a maze.
    """
    finder = _MazeFinder(call, captured, analysis)
    arguments = [finder.as_input(name, value) for name, value in call.arguments.items()]
    scope = [finder.as_input(name, value) for name, value in call.globals.items()]
    inputs = Inputs(arguments, scope + finder.files(), course or BY_CALLS)
    for each in (part for whole in inputs.globals for part in whole.all()):
        each.is_global = True
    if course:
        roles = Role.MAZE, Role.START, Role.END
        for each, role in zip(arguments, roles, strict=False):
            each.role, each.convention = role, course
    elif not (finder.find_added_edges(inputs) or finder.find_maze(inputs)):
        raise NotUnderstood(
            f"none of the values that `{analysis.function.name}` reads is a maze or a "
            "graph in a form that is known"
        )
    _assign_other_roles(inputs, analysis)
    return inputs


@dataclass
class _MazeFinder:
    """Turns a call's values into inputs, and finds the maze among them."""

    call: CapturedCall
    captured: CapturedRun
    analysis: StaticAnalysis

    def as_input(self, name: str, value: Any, depth: int = 0) -> Input:
        """Wrap a value as an input, with inputs for an object's parts.

        An object that was given its maze in a call gets the steps to build it again.
        """
        found = Input(name, value)
        is_object = self.captured.workspace.is_own_object(value) and not as_pair(value)
        if not is_object or isinstance(value, type) or depth > 1:
            return found
        found.role = Role.OBJECT
        history = self.call.setup_calls.get(id(value), [])
        used = self.analysis.attributes
        was_given_a_maze = any(map(_gives_a_maze, history))
        if was_given_a_maze and history[0].function.short_name == "__init__":
            found.steps = self._setup_steps(history, depth + 1)
        else:
            held = attributes_of(value).items()
            found.attributes = [
                self.as_input(n, v, depth + 1) for n, v in held if n in used
            ]
        methods = filter(names.is_distance_measure, used.intersection(dir(type(value))))
        found.attributes += [Input(n, getattr(type(value), n)) for n in sorted(methods)]
        for part in list(found.all())[1:]:
            part.owner = part.owner or name
        return found

    def files(self) -> list[Input]:
        """An input for each maze file whose name is written in the search's code.

        A test writes over such a file, so one outside the temporary folder is left out.
        """
        folder = self.captured.workspace.folder
        constants = (
            n.value for n in self.analysis.nodes if isinstance(n, ast.Constant)
        )
        return [
            Input(name, Path(name).read_text("utf-8", "replace"), role=Role.FILE)
            for name in dict.fromkeys(constants)
            if isinstance(name, str)
            and read_file(name)
            and Path(name).resolve().is_relative_to(folder)
        ]

    def _setup_steps(self, history: list[MethodCall], depth: int) -> list[SetupStep]:
        """One step for each method that set up an object.

        Of the calls that add edges or nodes, the first stands for all.
        """
        steps: dict[Function, SetupStep] = {}
        for call in history:
            given, name = call.arguments, call.function.short_name
            nodes = [key for key, value in given.items() if is_node(value)]
            for_each = "node" if names.adds_node(name) and nodes else ""
            for_each = "edge" if _adds_an_edge(call) else for_each
            nodes = nodes[: {"edge": 2, "node": 1, "": 0}[for_each]]
            numbers = [k for k, v in given.items() if is_number(v) and k not in nodes]
            ours = (*nodes, *numbers[:1]) if for_each else ()
            others = [
                self.as_input(k, v, depth) for k, v in given.items() if k not in ours
            ]
            if given or not names.is_non_search_task(name):
                step = SetupStep(call.function, others, for_each, ours)
                steps.setdefault(call.function, step)
        return list(steps.values())

    def find_added_edges(self, inputs: Inputs) -> bool:
        """Set the edges from calls such as `add_edge`. Return whether there are any."""
        steps = ((each.original, step) for each in inputs for step in each.steps)
        adding = ((graph, step) for graph, step in steps if step.for_each == "edge")
        graph, step = next(adding, (None, None))
        if step is None:
            return False
        listed = []
        for call in self.call.setup_calls[id(graph)]:
            if call.function is step.method:
                source, to, *cost = (call.arguments.get(p, 1) for p in step.parameters)
                listed.append((source, to, cost[0] if cost else 1))
        edges = inputs.edges = from_edge_list(listed)
        # Only what the calls have built shows whether each of them adds both ways.
        values = attributes_of(graph).values()
        graphs = (held for value in values for held in graphs_in(value))
        built = next((each for each in graphs if _shares_edges(each, edges)), None)
        inputs.is_complete = built is not None
        if built and is_two_way(built) and not is_two_way(edges):
            step.for_each = "pair"
            reverse = [(b, a, cost) for a, b, cost in listed]
            inputs.edges = from_edge_list(listed + reverse)
        return True

    def find_maze(self, inputs: Inputs) -> bool:
        """Give the likeliest value the role of maze. Return whether there was one.

        Other values that hold the same maze get that role too.
        """
        has_a_cell = any(as_pair(each.original) for each in inputs.arguments)
        is_grid = has_a_cell or self.analysis.moves_on_a_grid
        family = Family.GRID if is_grid else Family.GRAPH
        found = list(filter(None, (self._candidate(each, family) for each in inputs)))
        if not found:
            return False
        _, inputs.convention, held = max(found, key=_likelihood)
        inputs.is_complete = inputs.convention.is_complete
        if inputs.convention.family is Family.GRID:
            inputs.rows = held
            alike = [one for one in found if one.held == held]
        else:
            inputs.edges = held
            graphs = (one for one in found if one.convention.family is Family.GRAPH)
            alike = [one for one in graphs if _shares_edges(one.held, held)]
        for each, convention, other in alike:
            each.convention = convention
            each.role = Role.MAZE if each.role is Role.UNCHANGED else each.role
            if convention.has_costs and not inputs.convention.has_costs:
                inputs.edges = _with_costs(held, other)
        return True

    def _candidate(self, each: Input, family: Family) -> _Candidate | None:
        """An input with the convention that fits it best, or None if it is no maze."""
        if each.role is Role.OBJECT or names.is_auxiliary(each.name):
            return None
        found = [
            _Candidate(each, *reading)
            for reading in matching_conventions(each.original)
        ]
        if not (names.is_maze(each.name) or names.is_wall(each.name)):
            found = [one for one in found if one.convention not in _SETS_OF_CELLS]

        if self.analysis.moves_on_a_grid:  # its cells would look like edges
            found = [
                f
                for f in found
                if f.convention.is_complete or f.convention.family is Family.GRID
            ]

        def fit(one: _Candidate) -> tuple[bool, ...]:
            return (
                one.convention.family is family,
                one.convention not in _SETS_OF_CELLS,
                one.convention is COST_FIRST and self.analysis.puts_cost_first,
                one.convention is OPEN_CELLS and not names.is_wall(each.name),
            )

        return max(found, key=fit, default=None)


def _likelihood(found: _Candidate) -> tuple[bool, ...]:
    """A key that is greatest for the candidate that is most likely the maze."""
    each, convention, held = found
    is_graph = convention.family is Family.GRAPH
    has_walls = is_graph or len({symbol for row in held for symbol in row}) > 1
    return (
        has_walls,
        convention.is_complete,
        names.is_maze(each.name),
        not each.is_global,
    )


def _adds_an_edge(call: MethodCall) -> bool:
    """Whether a call is to a method such as `add_edge`, and names two nodes."""
    nodes = sum(map(is_node, call.arguments.values()))
    return names.adds_edge(call.function.short_name) and nodes > 1


def _gives_a_maze(call: MethodCall) -> bool:
    """Whether a call passes its object a maze, or one edge of a graph."""
    values = call.arguments.values()
    read = (one for value in values for one, _ in matching_conventions(value))
    return _adds_an_edge(call) or any(one not in _SETS_OF_CELLS for one in read)


def _shares_edges(edges: Edges, others: Edges) -> bool:
    """Whether `edges` has over 70% of `others`, in either direction."""
    listed = edge_list(others)
    shared = sum(b in edges.get(a, ()) or a in edges.get(b, ()) for a, b, _ in listed)
    return shared > len(listed) * 0.7


def _with_costs(edges: Edges, costs: Edges) -> Edges:
    """The edges with their costs taken from another table, or 1 if it lacks them."""

    def cost(a: Any, b: Any) -> float:
        return costs.get(a, {}).get(b, costs.get(b, {}).get(a, 1))

    return {a: {b: cost(a, b) for b in row} for a, row in edges.items()}


# The roles of the values beside the maze


def _assign_other_roles(inputs: Inputs, analysis: StaticAnalysis) -> None:
    """Give a role to each input that is not the maze."""
    if inputs.rows:
        _assign_grid_roles(inputs, analysis)
        _assign_ends(_cells_among(inputs))
    elif inputs.edges:
        _assign_graph_roles(inputs)
    start = inputs.own_value(Role.START)
    for each in inputs.of(Role.UNCHANGED):
        each.role, each.own_start = _role_of_other_value(each, start), start


def _assign_ends(places: list[_EndInputs]) -> None:
    """Decide which of the cells or nodes are the start and the end.

    Names decide first. An argument whose name does not tell goes by its value, or else
    by its position.
    """
    tests = {Role.START: names.is_start, Role.END: names.is_end}
    for first, *_ in places:
        owner = first.owner if len(first.owner) > 1 else ""  # `g` is no goal
        named = (
            role for role, test in tests.items() if test(first.name) or test(owner)
        )
        first.role = next(named, Role.UNCHANGED)
    by_value = {
        _value_of(p): p[0].role for p in places if p[0].role is not Role.UNCHANGED
    }
    for place in places:
        if place[0].role is Role.UNCHANGED and not place[0].is_global:
            place[0].role = by_value.get(_value_of(place), Role.UNCHANGED)
    given = [first for first, *_ in places if not first.is_global]
    for role in tests:
        unnamed = [each for each in given if each.role is Role.UNCHANGED]
        if unnamed and not any(each.role is role for each in given):
            unnamed[0].role = role
    for first, second in (place for place in places if len(place) == 2):
        second.role, first.axis, second.axis = first.role, 0, 1


def _value_of(place: _EndInputs) -> str:
    """A cell or a node as text, the same whether it is one input or two."""
    values = [each.original for each in place]
    return repr(as_pair(values) or as_pair(values[0]) or values[0])


def _holds_one_place(each: Input, is_place: Callable[[Any], object]) -> bool:
    """Whether an input is a cell or a node, or a list of goals with just one."""
    value = each.original
    is_a_list = isinstance(value, list | set | tuple) and len(value) == 1
    is_goals = is_a_list and names.is_end(each.name) and all(map(is_place, value))
    return bool(is_place(value)) or is_goals


def _role_of_other_value(each: Input, start: Any) -> Role:
    """The role of a value that is not an end, a size or a table.

    It is a limit, a collection that holds just the start, one to be emptied, or else
    unchanged.
    """
    value = getattr(each.original, "queue", each.original)
    if is_integer(value) and names.is_limit(each.name):
        return Role.LIMIT
    if not isinstance(value, list | set | dict | deque) or not value:
        return Role.UNCHANGED
    if len(value) == 1 and (start is None or repr(start).strip("()") in repr(value)):
        return Role.UNCHANGED if start is None else Role.SEEDED
    holds_blanks = len(set(map(repr, values_in(value)))) <= 2 < len(value)
    is_search_state = names.is_search_state(each.name) and value is each.original
    return Role.EMPTY if is_search_state and not holds_blanks else Role.UNCHANGED


# Beside a grid


def _assign_grid_roles(inputs: Inputs, analysis: StaticAnalysis) -> None:
    """Find the inputs that are the grid's size, tables of its size or sets of cells."""
    unassigned = inputs.of(Role.UNCHANGED)
    if not inputs.is_complete:  # a set of cells does not show its size
        numbers = [each for each in unassigned if is_integer(each.original)]
        sides = [
            [e.original for e in numbers if test(e.name) or names.is_side(e.name)]
            for test in (names.is_height, names.is_width)
        ]
        height, width = (found[0] if found else 0 for found in sides)
        inputs.rows = [[0] * width] * height or inputs.rows
    size = height, width = len(inputs.rows), len(inputs.rows[0])
    for each in unassigned:
        value, name = each.original, each.name
        table = read_rows_or_array(value)
        if as_pair(value) in (size, size[::-1]) and not names.is_end(name):
            each.role, each.axis = Role.SIZE, int(as_pair(value) != size)
        elif is_integer(value) and value in size and _may_be_a_side(each):
            is_width = value == width
            if height == width:
                is_width = _is_the_width(each, inputs, analysis)
            each.role, each.axis = Role.SIZE, int(is_width)
        elif table and (len(table), len(table[0])) in (size, size[::-1]):
            kinds = len({str(symbol) for row in table for symbol in row})
            if kinds > 2 and not (names.is_auxiliary(name) or names.is_cost(name)):
                raise NotUnderstood(
                    f"nothing shows what its second grid, `{name}`, is for"
                )
            each.role, each.axis = Role.TABLE, int(len(table) != height)
            each.marks_start = kinds == 2
        elif isinstance(value, dict) and len(value) == height * width:
            each.role = Role.TABLE
        elif (
            WALLS.read(value)
            and len(value) > 1
            and (names.is_wall(name) or "open" in name)
        ):
            each.role = Role.MAZE
            each.convention = WALLS if names.is_wall(name) else OPEN_CELLS


def _may_be_a_side(each: Input) -> bool:
    """Whether an input's name allows it to be the grid's width or height."""
    others = names.is_limit, names.is_start, names.is_end, names.is_coordinate
    is_other = each.is_global or any(test(each.name) for test in others)
    return names.is_size(each.name) or not is_other


def _is_the_width(each: Input, inputs: Inputs, analysis: StaticAnalysis) -> bool:
    """Whether a size of a square maze is its width, and not its height.

    Its use decides first, then its name, and then its position.
    """
    numbers = (one.name for one in inputs if is_integer(one.original))
    if analysis.bounds_of_rows.intersection(numbers):
        return each.name not in analysis.bounds_of_rows
    if names.is_width(each.name) or names.is_height(each.name):
        return names.is_width(each.name)
    return any(one.name != each.name and one.axis == 0 for one in inputs.of(Role.SIZE))


def _cells_among(inputs: Inputs) -> list[_EndInputs]:
    """The inputs with no role that are cells, or pairs of coordinates, in order."""
    unassigned, most = (
        inputs.of(Role.UNCHANGED),
        max(len(inputs.rows), len(inputs.rows[0])),
    )
    places = [[each] for each in unassigned if _holds_one_place(each, as_pair)]
    numbers = [
        each
        for each in unassigned
        if is_integer(each.original) and 0 <= each.original <= most
    ]
    coordinates = [each for each in numbers if names.is_coordinate(each.name)]
    for first, second in pairwise(coordinates):
        is_alike = names.is_end(first.name) == names.is_end(second.name)
        is_taken = any(first in place for place in places)
        if is_alike and first.is_global == second.is_global and not is_taken:
            places.append([first, second])
    return sorted(places, key=lambda place: unassigned.index(place[0]))


# Beside a graph


def _assign_graph_roles(inputs: Inputs) -> None:
    """Find the inputs that are a graph's node count, ends, tables and heuristic."""
    nodes, places = nodes_of(inputs.edges), []
    for each in inputs.of(Role.UNCHANGED):
        value, name = each.original, each.name
        is_an_end = names.is_start_or_end(name)
        is_a_count = is_integer(value) and names.is_counter(name) and not is_an_end
        if is_integer(value) and value >= len(nodes) and names.is_node_count(name):
            each.role = Role.COUNT
            each.extra = int(value == len(nodes) + 1 and 0 not in nodes)
        elif is_a_count or names.is_limit(name):
            continue
        elif _holds_one_place(each, lambda v: is_node(v) and type(v) is type(nodes[0])):
            places.append([each])
        else:
            each.role = _role_by_node(each, nodes)
    _assign_ends(places)
    tables = {
        each.name for each in inputs if each.role in (Role.HEURISTIC, Role.POSITIONS)
    }
    steps = (step for each in inputs for step in each.steps)
    is_h_built_in = any(s.for_each == "node" and len(s.parameters) > 1 for s in steps)
    for each in inputs.of(Role.UNCHANGED):
        code = getattr(each.original, "__code__", None)
        is_h = names.is_distance_measure(each.name) or names.is_heuristic(each.name)
        # A function that reads a table of ours is kept, with any bug that it has.
        may_be_replaced = is_h and not is_h_built_in
        if (
            code
            and may_be_replaced
            and tables.isdisjoint(code.co_names + code.co_varnames)
        ):
            each.role = Role.HEURISTIC


def _role_by_node(each: Input, nodes: list[Any]) -> Role:
    """The role of a collection that lists the nodes, or has a value for each node."""
    value, name = each.original, each.name
    holds_nodes = isinstance(value, list | set | tuple) and all(map(is_node, value))
    if holds_nodes and set(value) >= set(nodes) and not names.is_auxiliary(name):
        return Role.NODES
    is_by_name = isinstance(value, dict) and not set(nodes).isdisjoint(value)
    is_by_number = isinstance(value, list) and is_integer(nodes[0])
    if not (is_by_name or is_by_number) or len(value) < max(len(nodes) - 1, 1):
        return Role.UNCHANGED
    held = values_in(value)
    kinds = len(set(map(repr, held)))
    if all(
        isinstance(p, tuple | list) and len(p) == 2 == sum(map(is_number, p))
        for p in held
    ):
        return Role.POSITIONS
    may_be_h = names.is_heuristic(name) or (kinds > 2 and not names.is_parents(name))
    each.marks_start = kinds == 2
    return Role.HEURISTIC if may_be_h and all(map(is_number, held)) else Role.TABLE
