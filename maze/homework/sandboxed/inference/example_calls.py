"""Making up a call for a search that its script never calls.

Each parameter gets a value by its name and by how the code uses it. `uses` is always
the text from `StaticAnalysis.uses_of`, in which `@` stands for the parameter.
"""

import re
from collections import deque
from copy import deepcopy
from functools import partial
from importlib.util import find_spec
from pathlib import Path
from typing import Any

from maze.homework.mazes import Edges
from maze.homework.sandboxed import names
from maze.homework.sandboxed.call_capture import (
    CapturedCall,
    CapturedRun,
    MethodCall,
    Values,
)
from maze.homework.sandboxed.conventions.convention import Family
from maze.homework.sandboxed.conventions.graphs import nodes_of
from maze.homework.sandboxed.conventions.table import matching_conventions
from maze.homework.sandboxed.inference.grid_symbols import usual_symbols
from maze.homework.sandboxed.inference.static_analysis import StaticAnalysis
from maze.homework.sandboxed.inputs import call_with
from maze.homework.sandboxed.limits import Limits
from maze.homework.sandboxed.source import Function, NotUnderstood, literal
from maze.homework.sandboxed.values import as_pair, attributes_of, copy_of, is_integer

# The example grid, and the example graph as (from, to, cost) with its nodes' names.
_WALLS = "00000", "01110", "00010", "01000", "00010"
_EDGES = (0, 1, 2), (0, 2, 5), (1, 2, 1), (1, 3, 6), (2, 4, 3), (4, 3, 1)
_NAMES = "SABCG"
_LINES_TO_BUILD = 100_000
_AS_AN_ARRAY = r"@\.shape|@\[\w+, |@\[[\w.]*(pos|cell|node|neighbo)\w*\](?!\[)"
_AS_DICTS = r"@(\[.*\]|\.get\(.*\))\.(items|keys)\(|@\[\w+\]\[[a-z]"


def example_call(analysis: StaticAnalysis, captured: CapturedRun) -> CapturedCall:
    """Make up a call for a search, with the script's own values where it has them.

    Raises `NotUnderstood` if nothing shows what a parameter should get.
    """
    call = captured.call_at_end(analysis.function)
    example = _ExampleBuilder(analysis, captured, call)
    call.arguments = example.arguments(analysis.function)
    call.globals |= example.missing_globals()
    call.is_example = True
    return call


class _ExampleBuilder:
    """Chooses the values of one example call, so that they fit each other."""

    def __init__(
        self, analysis: StaticAnalysis, captured: CapturedRun, call: CapturedCall
    ) -> None:
        self._function = function = analysis.function
        self._analysis, self._captured, self._call = analysis, captured, call
        is_blank = function.is_stub and "graph" not in function.defaults
        self._is_grid = analysis.moves_on_a_grid or is_blank
        self._has_maze = False
        self._ends_given = self._coordinates_given = 0
        uses = "\n".join(map(analysis.uses_of, ["len", "range", *function.defaults]))
        self._are_numbers = "] * " in uses or "range(" in uses
        self._nodes: list[Any] = list(range(5) if self._are_numbers else _NAMES)
        sides = (
            v for n, v in call.globals.items() if names.is_side(n) or names.is_height(n)
        )
        self._side = next((side for side in sides if is_integer(side) and side > 2), 5)
        for name, value in call.globals.items():
            self._fit_to(name, value)

    def arguments(self, function: Function) -> Values:
        """A value for each required parameter of a function, and for its ends."""
        arguments = copy_of(function.bound)
        for place, (name, default) in enumerate(function.defaults.items()):
            if name in arguments:
                self._fit_to(name, arguments[name])
                for attribute, value in attributes_of(arguments[name]).items():
                    self._fit_to(attribute, value)
            elif place == 0 and function.takes_self:
                is_the_search = function is self._function
                arguments[name] = (
                    self._instance_for(function) if is_the_search else None
                )
            elif default is None or (
                literal(default) is not None and names.is_start_or_end(name)
            ):
                arguments[name] = self._value(name)
                self._fit_to(name, arguments[name])
        in_order = [name for name in function.defaults if name in arguments]
        return dict.fromkeys(in_order) | dict(arguments)

    def missing_globals(self) -> Values:
        """Values for the globals that the script would have read from its input."""
        read = self._captured.source.globals_read(self._function)
        mazes = [(n, v) for n, v in self._call.globals.items() if names.is_maze(n)]
        blank = [name for name, v in mazes if isinstance(v, dict | list) and not v]
        unset = [name for name in self._captured.unset if name in read]
        return {name: self._value(name) for name in blank + unset}

    def _fit_to(self, name: str, value: Any) -> None:
        """If this value is the first maze, take the example's size or nodes from it."""
        if not names.is_maze(name):
            return
        for convention, held in matching_conventions(value):
            is_grid = convention.family is Family.GRID
            if is_grid == self._is_grid and not self._has_maze:
                self._has_maze = True
                if self._is_grid:
                    self._side = min(len(held), len(held[0]))
                else:
                    self._nodes = nodes_of(held)

    # The object of a method

    def _instance_for(self, method: Function) -> Any:
        """An object to call a method on: one that the script made, or a new one."""
        name = method.name.partition(".")[0]
        kind: Any = self._captured.namespace_of(method).get(name)
        if not isinstance(kind, type):
            raise NotUnderstood(f"the class `{name}` could not be defined")
        for call in self._captured.calls.values():
            for value in call.arguments.values():
                if type(value) is kind:  # which another of its searches was called on
                    self._call.setup_calls |= call.setup_calls
                    for attribute in vars(value).values():
                        self._fit_to("maze", attribute)
                    self._has_maze = True
                    return value
        built: object = object.__new__(kind)
        history = self._call.setup_calls[id(built)] = self._setup_calls_for(name)
        for function, given in history:
            target = getattr(built, function.short_name)
            work = partial(call_with, target, function, deepcopy(given))
            if failure := Limits(self._captured.workspace, _LINES_TO_BUILD).run(work):
                raise NotUnderstood(
                    f"the script never makes a `{name}`, and making one failed on "
                    f"line {failure.line}: {failure.text}"
                )
        return built

    def _setup_calls_for(self, class_name: str) -> list[MethodCall]:
        """The calls that build an example object: its constructor, nodes and edges."""

        def call(method: Function, *values: Any) -> MethodCall:
            parameters = list(method.defaults)[1:]
            return MethodCall(method, dict(zip(parameters, values, strict=False)))

        source, history = self._captured.source, []
        if constructor := source.constructor(class_name):
            _, *given = self.arguments(constructor).items()
            history.append(MethodCall(constructor, dict(given)))
        methods = source.methods_of(class_name)
        adders = [each for each in methods if names.adds_edge(each.short_name)]
        if adders and not self._has_maze:
            self._has_maze, nodes = True, self._nodes
            for each in methods:
                name = each.short_name
                if "add" in name.lower() and names.adds_node(name):
                    history += [call(each, node, 0) for node in nodes]
            history += [
                call(adders[0], nodes[a], nodes[b], cost) for a, b, cost in _EDGES
            ]
        return history

    # One parameter

    def _value(self, name: str) -> Any:
        """An example value for a parameter. Raises `NotUnderstood` if none fits."""
        uses = self._analysis.uses_of(name)
        for guess in self._from_script, self._by_name, self._size, self._empty_state:
            if (value := guess(name, uses)) is not None:
                return value
        if not names.is_start_or_end(name):
            if names.is_counter(name):
                return 0
            if not self._has_maze and "[@]" not in uses and ("@[" in uses or not uses):
                return self._maze(uses)
            if re.search(" in @$", uses, re.MULTILINE):
                return []
        is_an_object = re.search(r"@\.\w|@\(", uses) and not names.is_start_or_end(name)
        if is_an_object or self._ends_given > 1:
            raise NotUnderstood(
                f"the script never calls `{self._function.name}`, and nothing shows "
                f"what to give it as `{name}`"
            )
        self._ends_given += 1
        is_end = names.is_end(name) or (
            self._ends_given > 1 and not names.is_start(name)
        )
        if self._is_grid:
            return (self._side - 1, self._side - 1) if is_end else (0, 0)
        return self._nodes[-1 if is_end else 0]

    def _from_script(self, name: str, uses: str) -> Any:
        """A copy of the script's own maze or end of this name, or None."""
        scopes = [call.arguments for call in self._captured.calls.values()]
        scopes.append(self._captured.globals)
        for value in (scope[name] for scope in scopes if name in scope):
            is_a_maze = names.is_maze(name) and matching_conventions(value)
            if is_a_maze and not self._analysis.cannot_read(value):
                return copy_of(value)
            if names.is_start_or_end(name) and (as_pair(value) or value in self._nodes):
                self._ends_given += 1
                return copy_of(value)
        return None

    def _by_name(self, name: str, uses: str) -> Any:
        """A heuristic, limit, maze or coordinate if the name suggests it, or None."""
        if names.is_heuristic(name) and (len(name) > 1 or re.search(r"@[(\[.]", uses)):
            return (lambda *cells: 0) if "@(" in uses else dict.fromkeys(self._nodes, 0)
        if names.is_limit(name):
            return 100
        if self._is_grid and names.is_wall(name) and "@[" not in uses:
            return {(1, 1), (1, 2)}
        is_text = "file" in name or "@.split" in uses
        if is_text or (names.is_maze(name) and not names.is_side(name)):
            return self._maze(uses)
        if self._is_grid and names.is_one_coordinate(name, uses):
            self._coordinates_given += 1
            is_end = names.is_end(name) or self._coordinates_given > 2
            return self._side - 1 if is_end else 0
        return None

    def _size(self, name: str, uses: str) -> Any:
        """The grid's size or the graph's nodes, if the name suggests it; else None."""
        if names.is_start_or_end(name):
            return None
        if self._is_grid and names.is_size(name):
            return (self._side, self._side) if "@[" in uses else self._side
        is_counted = not self._has_maze or "range(@" in uses or "* @" in uses
        is_a_count = names.is_node_count(name) and is_counted and "[@]" not in uses
        if self._is_grid or not is_a_count:
            return None
        if "in @" in uses:
            return self._nodes
        self._nodes = list(range(5))
        return len(self._nodes)

    def _empty_state(self, name: str, uses: str) -> Any:
        """An empty collection for a parameter such as `visited`; None for any other."""
        if names.is_start_or_end(name):
            return None
        if "@.add(" in uses:
            return set()
        if "@.append(" in uses or "@ + [" in uses:
            return deque() if "@.popleft(" in uses else []
        if not names.is_search_state(name) or "current" in name:
            return None
        if re.search(r"@\[.*\]\[", uses):
            return [[0] * self._side for _ in range(self._side)]
        if "@[" in uses and not (self._is_grid or names.is_parents(name)):
            return dict.fromkeys(self._nodes, False)
        return {} if "@[" in uses else []

    def _maze(self, uses: str) -> Any:
        """An example grid or graph, whichever the search works on."""
        self._has_maze = True
        return self._grid(uses) if self._is_grid else self._graph(uses)

    def _grid(self, uses: str) -> Any:
        """An example grid as a file, a text, an array or lists, as its uses suggest."""
        usual, side = usual_symbols(self._analysis), range(self._side)
        symbols = {"0": usual.floor, "1": usual.wall}
        rows = [[symbols[_WALLS[y % 5][x % 5]] for x in side] for y in side]
        is_told_the_end = any(map(names.is_end, self._function.defaults))
        needs_marks = not (is_told_the_end and self._analysis.compares_with_its_end)
        for corner, mark in (0, usual.start_mark), (-1, usual.end_mark):
            rows[corner][corner] = mark if needs_marks and mark else usual.floor
        text = "\n".join("".join(map(str, row)) for row in rows)
        if "open(@" in uses:
            Path("example.txt").write_text(text, "utf-8")
            return "example.txt"
        if "@.strip" in uses or "@.split" in uses:
            return text
        of_copy = self._analysis.uses_of("maze")  # the search may work on a copy
        if re.search(_AS_AN_ARRAY, uses + of_copy):
            if not find_spec("numpy"):  # the sandbox loads it only if it is imported
                raise NotUnderstood(
                    f"`{self._function.name}` seems to take a NumPy array; if so, add "
                    "`import numpy` to the script"
                )
            import numpy

            return numpy.array(rows)
        return rows

    def _graph(self, uses: str) -> Any:
        """An example graph as a matrix or a dict of rows, as its uses suggest."""
        nodes = self._nodes
        edges: Edges = {node: {} for node in nodes}
        for a, b, cost in _EDGES:
            edges[nodes[a]][nodes[b]] = cost
        is_indexed_twice = re.search(r"@\[\w+\]\[", uses) and "in @[" not in uses
        if "in enumerate(@[" in uses or (self._are_numbers and is_indexed_twice):
            return [[row.get(to, 0) for to in nodes] for row in edges.values()]
        if re.search(_AS_DICTS, uses):
            return edges
        if re.search(r"for \(?\w+, \w+\)? in .*@", uses):
            order = -1 if self._analysis.puts_cost_first else 1
            return {
                n: [pair[::order] for pair in row.items()] for n, row in edges.items()
            }
        kind = set if re.search(r"@\[.*\] - ", uses) else list
        return {node: kind(row) for node, row in edges.items()}
