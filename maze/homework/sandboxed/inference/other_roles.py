"""What each value beside the maze is for, by what it holds and by its name."""

from collections import deque
from collections.abc import Callable
from itertools import pairwise
from typing import Any

from maze.homework.sandboxed import names
from maze.homework.sandboxed.conventions.graphs import is_node, nodes_of
from maze.homework.sandboxed.conventions.grids import read_array, read_rows
from maze.homework.sandboxed.conventions.table import OPEN_CELLS, WALLS
from maze.homework.sandboxed.inference.clues import Clues
from maze.homework.sandboxed.inputs import Input, Inputs, Role, values_in
from maze.homework.sandboxed.source import NotUnderstood
from maze.homework.sandboxed.values import as_pair, is_number, is_whole

Place = list[Input]  # a cell or a node: one input, or the two halves of a cell


def give_other_roles(inputs: Inputs, clues: Clues) -> None:
    if inputs.rows:
        _give_sizes_and_tables(inputs, clues)
        _give_ends(_cells_among(inputs))
    elif inputs.edges:
        _give_graph_roles(inputs)
    start = inputs.own(Role.START)
    for each in inputs.of(Role.KEPT):
        each.role, each.own_start = _role_of_the_rest(each, start), start


def _give_ends(places: list[Place]) -> None:
    """By name. An argument with no telling name goes by its value, or its order."""
    tests = {Role.START: names.is_start, Role.END: names.is_end}
    for first, *_ in places:
        owner = first.owner if len(first.owner) > 1 else ""  # `g` is no goal
        named = (
            role for role, test in tests.items() if test(first.name) or test(owner)
        )
        first.role = next(named, Role.KEPT)
    by_value = {_value_of(p): p[0].role for p in places if p[0].role is not Role.KEPT}
    for place in places:
        if place[0].role is Role.KEPT and not place[0].is_global:
            place[0].role = by_value.get(_value_of(place), Role.KEPT)
    given = [first for first, *_ in places if not first.is_global]
    for role in tests:
        unnamed = [each for each in given if each.role is Role.KEPT]
        if unnamed and not any(each.role is role for each in given):
            unnamed[0].role = role
    for first, second in (place for place in places if len(place) == 2):
        second.role, first.axis, second.axis = first.role, 0, 1


def _value_of(place: Place) -> str:
    values = [each.model for each in place]
    return repr(as_pair(values) or as_pair(values[0]) or values[0])


def _is_a_place(each: Input, is_such: Callable[[Any], object]) -> bool:
    """Whether it is one, or a list of goals that holds one."""
    model = each.model
    is_a_list = isinstance(model, list | set | tuple) and len(model) == 1
    is_goals = is_a_list and names.is_end(each.name) and all(map(is_such, model))
    return bool(is_such(model)) or is_goals


def _role_of_the_rest(each: Input, start: Any) -> Role:
    model = getattr(each.model, "queue", each.model)
    if is_whole(model) and names.is_limit(each.name):
        return Role.LIMIT
    if not isinstance(model, list | set | dict | deque) or not model:
        return Role.KEPT
    if len(model) == 1 and (start is None or repr(start).strip("()") in repr(model)):
        return Role.KEPT if start is None else Role.SEEDED
    holds_blanks = len(set(map(repr, values_in(model)))) <= 2 < len(model)
    is_left_over = names.is_left_over(each.name) and model is each.model
    return Role.EMPTY if is_left_over and not holds_blanks else Role.KEPT


# Beside a grid


def _give_sizes_and_tables(inputs: Inputs, clues: Clues) -> None:
    kept = inputs.of(Role.KEPT)
    if not inputs.is_whole:  # a set of cells does not show its size
        numbers = [each for each in kept if is_whole(each.model)]
        height, width = (
            next((e.model for e in numbers if test(e.name) or names.is_side(e.name)), 0)
            for test in (names.is_height, names.is_width)
        )
        inputs.rows = [[0] * width] * height or inputs.rows
    size = height, width = len(inputs.rows), len(inputs.rows[0])
    for each in kept:
        model, name = each.model, each.name
        table = read_rows(model) or read_array(model)
        if as_pair(model) in (size, size[::-1]) and not names.is_end(name):
            each.role, each.axis = Role.SIZE, int(as_pair(model) != size)
        elif is_whole(model) and model in size and _may_be_a_side(each):
            is_width = (
                _is_the_width(each, inputs, clues)
                if height == width
                else model == width
            )
            each.role, each.axis = Role.SIZE, int(is_width)
        elif table and (len(table), len(table[0])) in (size, size[::-1]):
            kinds = len({str(symbol) for row in table for symbol in row})
            if kinds > 2 and not (names.is_scratch(name) or names.is_cost(name)):
                raise NotUnderstood(
                    f"nothing shows what its second grid, `{name}`, is for"
                )
            each.role, each.axis = Role.TABLE, int(len(table) != height)
            each.marks_start = kinds == 2
        elif isinstance(model, dict) and len(model) == height * width:
            each.role = Role.TABLE
        elif (
            WALLS.read(model)
            and len(model) > 1
            and (names.is_wall(name) or "open" in name)
        ):
            each.role = Role.MAZE
            each.convention = WALLS if names.is_wall(name) else OPEN_CELLS


def _may_be_a_side(each: Input) -> bool:
    others = names.is_limit, names.is_start, names.is_end, names.is_coordinate
    is_other = each.is_global or any(test(each.name) for test in others)
    return names.is_size(each.name) or not is_other


def _is_the_width(each: Input, inputs: Inputs, clues: Clues) -> bool:
    """Tell the sides of a square maze apart: by use, by name, or else by order."""
    if any(one.name in clues.bounds_of_rows for one in inputs if is_whole(one.model)):
        return each.name not in clues.bounds_of_rows
    if names.is_width(each.name) or names.is_height(each.name):
        return names.is_width(each.name)
    return any(one.name != each.name and one.axis == 0 for one in inputs.of(Role.SIZE))


def _cells_among(inputs: Inputs) -> list[Place]:
    kept, most = inputs.of(Role.KEPT), max(len(inputs.rows), len(inputs.rows[0]))
    places = [[each] for each in kept if _is_a_place(each, as_pair)]
    numbers = [
        each for each in kept if is_whole(each.model) and 0 <= each.model <= most
    ]
    halves = [each for each in numbers if names.is_coordinate(each.name)]
    for first, second in pairwise(halves):
        is_alike = names.is_end(first.name) == names.is_end(second.name)
        is_taken = any(first in place for place in places)
        if is_alike and first.is_global == second.is_global and not is_taken:
            places.append([first, second])
    return sorted(places, key=lambda place: kept.index(place[0]))


# Beside a graph


def _give_graph_roles(inputs: Inputs) -> None:
    nodes, places = nodes_of(inputs.edges), []
    for each in inputs.of(Role.KEPT):
        model, name = each.model, each.name
        is_an_end = names.is_start(name) or names.is_end(name)
        is_a_count = is_whole(model) and names.is_counter(name) and not is_an_end
        if is_whole(model) and model >= len(nodes) and names.is_node_count(name):
            each.role = Role.COUNT
            each.extra = int(model == len(nodes) + 1 and 0 not in nodes)
        elif is_a_count or names.is_limit(name):
            continue
        elif _is_a_place(each, lambda v: is_node(v) and type(v) is type(nodes[0])):
            places.append([each])
        else:
            each.role = _role_by_node(each, nodes)
    _give_ends(places)
    tables = {each.name for each in inputs if each.role in (Role.H, Role.POSITIONS)}
    steps = (step for each in inputs for step in each.steps)
    is_h_built_in = any(s.for_each == "node" and len(s.parameters) > 1 for s in steps)
    for each in inputs.of(Role.KEPT):
        code = getattr(each.model, "__code__", None)
        is_h = names.is_distance_measure(each.name) or names.is_heuristic(each.name)
        # A function that reads a table of ours is kept, with any bug that it has.
        if (
            code
            and is_h
            and not is_h_built_in
            and tables.isdisjoint(code.co_names + code.co_varnames)
        ):
            each.role = Role.H


def _role_by_node(each: Input, nodes: list[Any]) -> Role:
    """Of a collection that holds each node, or something for each."""
    model, name = each.model, each.name
    holds_nodes = isinstance(model, list | set | tuple) and all(map(is_node, model))
    if holds_nodes and set(model) >= set(nodes) and not names.is_scratch(name):
        return Role.NODES
    is_by_name = isinstance(model, dict) and not set(nodes).isdisjoint(model)
    is_by_number = isinstance(model, list) and is_whole(nodes[0])
    if not (is_by_name or is_by_number) or len(model) < max(len(nodes) - 1, 1):
        return Role.KEPT
    held = values_in(model)
    kinds = len(set(map(repr, held)))
    if all(
        isinstance(p, tuple | list) and len(p) == 2 == sum(map(is_number, p))
        for p in held
    ):
        return Role.POSITIONS
    may_be_h = names.is_heuristic(name) or (kinds > 2 and not names.is_parents(name))
    each.marks_start = kinds == 2
    return Role.H if may_be_h and all(map(is_number, held)) else Role.TABLE
