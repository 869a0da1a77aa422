"""Making up a call for a search that its script never calls, from how it uses its parameters."""

import re
from collections import deque
from copy import deepcopy
from functools import partial
from pathlib import Path
from typing import Any

from maze.homework.sandboxed import names
from maze.homework.sandboxed.clues import Clues
from maze.homework.sandboxed.conventions.convention import Family
from maze.homework.sandboxed.inputs import call_with
from maze.homework.sandboxed.limits import Limits
from maze.homework.sandboxed.own_run import MethodCall, OwnCall, OwnRun, Values, copy_of
from maze.homework.sandboxed.roles import nodes_of, readings
from maze.homework.sandboxed.source import Function, NotUnderstood, literal
from maze.homework.sandboxed.symbols import symbols_for
from maze.homework.sandboxed.values import as_pair, is_whole

_WALLS = "00000", "01110", "00010", "01000", "00010"
_EDGES = (0, 1, 2), (0, 2, 5), (1, 2, 1), (1, 3, 6), (2, 4, 3), (4, 3, 1)
_NAMES = "SABCG"
_LINES_TO_BUILD = 100_000


def example_call(function: Function, own: OwnRun, clues: Clues) -> OwnCall:
    """The script's own values serve where it has them. Raises `NotUnderstood`."""
    call = own.as_it_ended(function)
    example = _Example(function, own, clues, call)
    for name, value in call.globals.items():
        example.note(name, value)
    call.arguments = example.arguments(function)
    call.globals |= example.missing_globals()
    call.is_example = True
    return call


class _Example:
    def __init__(
        self, function: Function, own: OwnRun, clues: Clues, call: OwnCall
    ) -> None:
        self._function, self._own, self._clues, self._call = function, own, clues, call
        self._is_grid = clues.moves_on_a_grid or (
            function.is_unwritten and "graph" not in function.defaults
        )
        self._has_maze = False
        self._ends_given = 0
        self._halves_given = 0
        parameters = function.defaults
        self._are_numbers = bool(
            re.search(
                r"\] \* |range\(",
                "\n".join(map(clues.uses_of, ["len", "range", *parameters])),
            )
        )
        self._nodes: list[Any] = list(range(5) if self._are_numbers else _NAMES)
        sides = [
            v
            for n, v in call.globals.items()
            if is_whole(v) and v > 2 and (names.is_side(n) or names.is_height(n))
        ]
        self._side = sides[0] if sides else len(_WALLS)

    def note(self, name: str, value: Any) -> None:
        """Fit the rest of the example to a maze that the script already has."""
        found = readings(value) if names.is_maze(name) and not self._has_maze else []
        for convention, held in found:
            if (convention.family is Family.GRID) == self._is_grid:
                self._has_maze = True
                if self._is_grid:
                    self._side = min(len(held), len(held[0]))
                else:
                    self._nodes = nodes_of(held)
                return

    def arguments(self, function: Function) -> Values:
        arguments = {}
        for place, (name, default) in enumerate(function.defaults.items()):
            if place == 0 and function.takes_self:
                arguments[name] = (
                    self._owner(function) if function is self._function else None
                )
            elif default is None or (
                literal(default) is not None
                and (names.is_start(name) or names.is_end(name))
            ):
                arguments[name] = self._value(name)
                self.note(name, arguments[name])
        return arguments

    def missing_globals(self) -> Values:
        """Those that the script would have read from its input."""
        reach = self._own.source.reach(self._function)
        read = set().union(*(each.global_names for each in reach))
        unset = [name for name in self._own.unset if name in read]
        blank = [
            name
            for name, value in self._call.globals.items()
            if names.is_maze(name) and isinstance(value, dict | list) and not value
        ]
        return {name: self._value(name) for name in [*blank, *unset]}

    def _owner(self, method: Function) -> Any:
        assert method.owner
        source = self._own.source
        kind = self._own.namespace_of(method).get(method.owner.name)
        if not isinstance(kind, type):
            raise NotUnderstood(f"the class `{method.owner.name}` could not be defined")
        for call in self._own.calls.values():
            for value in call.arguments.values():
                if type(value) is kind:
                    self._call.histories |= call.histories
                    self._has_maze = True
                    self._ends_given = 0
                    for attribute in vars(value).values():
                        self._has_maze = False
                        self.note("maze", attribute)
                        if self._has_maze:
                            break
                    return value
        history = []
        if constructor := source.constructor(method.owner.name):
            history.append(
                MethodCall(
                    constructor, dict(list(self.arguments(constructor).items())[1:])
                )
            )
        methods = [f for f in source.functions.values() if f.owner is method.owner]
        adder = next((f for f in methods if names.adds_edge(f.short_name)), None)
        if adder and not self._has_maze:
            self._has_maze = True
            for each in methods:
                if "add" in each.short_name and names.adds_node(each.short_name):
                    history += [
                        MethodCall(
                            each,
                            dict(zip(list(each.defaults)[1:], (node, 0), strict=False)),
                        )
                        for node in self._nodes
                    ]
            for a, b, cost in _EDGES:
                edge = self._nodes[a], self._nodes[b], cost
                history.append(
                    MethodCall(
                        adder, dict(zip(list(adder.defaults)[1:], edge, strict=False))
                    )
                )
        built = object.__new__(kind)
        for step in history:
            work = partial(
                call_with,
                getattr(built, step.function.short_name),
                step.function,
                deepcopy(step.arguments),
            )
            if trouble := Limits(self._own.workspace, _LINES_TO_BUILD).run(work):
                raise NotUnderstood(
                    f"the script never makes a `{kind.__name__}`, and making one failed on line {trouble.line}: {trouble.text}"
                )
        self._call.histories[id(built)] = history
        return built

    def _value(self, name: str) -> Any:
        uses = self._clues.uses_of(name)
        is_an_end = names.is_start(name) or names.is_end(name)
        for scope in (
            *(call.arguments for call in self._own.calls.values()),
            self._own.globals,
        ):
            value = scope.get(name)
            if (names.is_maze(name) and readings(value)) or (
                is_an_end and (as_pair(value) or value in self._nodes)
            ):
                self._ends_given += is_an_end
                return copy_of(value)
        if names.is_heuristic(name) and (
            "@(" in uses or "@[" in uses or "@." in uses or len(name) > 1
        ):
            return (lambda *cells: 0) if "@(" in uses else dict.fromkeys(self._nodes, 0)
        if names.is_limit(name):
            return 100
        if self._is_grid and names.is_wall(name) and "@[" not in uses:
            return {(1, 1), (1, 2)}
        if (
            (names.is_maze(name) and not names.is_side(name))
            or "file" in name
            or "@.split" in uses
        ):
            return self._maze(uses)
        if self._is_grid and names.is_half_of_a_cell(name, uses):
            self._halves_given += 1
            is_end = names.is_end(name) or self._halves_given > 2
            return self._side - 1 if is_end else 0
        if (
            self._is_grid
            and not is_an_end
            and any(
                test(name) for test in (names.is_side, names.is_height, names.is_width)
            )
        ):
            return (self._side, self._side) if "@[" in uses else self._side
        if (
            not self._is_grid
            and not is_an_end
            and names.is_node_count(name)
            and (self._has_maze is False or "range(@" in uses or "* @" in uses)
            and not re.search(r"\[@\]", uses)
        ):
            self._nodes = self._nodes if "in @" in uses else list(range(5))
            return self._nodes if "in @" in uses else len(self._nodes)
        if not is_an_end and (scratch := self._scratch(name, uses)) is not None:
            return scratch
        if not is_an_end and names.is_counter(name):
            return 0
        if (
            not is_an_end
            and not self._has_maze
            and ("@[" in uses or not uses)
            and not re.search(r"\[@\]", uses)
        ):
            return self._maze(uses)
        if not is_an_end and re.search(r" in @$", uses, re.MULTILINE):
            return []
        if self._ends_given > 1 or (re.search(r"@\.\w|@\(", uses) and not is_an_end):
            raise NotUnderstood(
                f"the script never calls `{self._function.name}`, and nothing shows what to give it as `{name}`"
            )
        self._ends_given += 1
        is_end = names.is_end(name) or (
            self._ends_given > 1 and not names.is_start(name)
        )
        if self._is_grid:
            return (self._side - 1,) * 2 if is_end else (0, 0)
        return self._nodes[-1 if is_end else 0]

    def _scratch(self, name: str, uses: str) -> Any:
        if "@.add(" in uses:
            return set()
        if "@.append(" in uses or "@ + [" in uses:
            return deque_or_list(uses)
        if (
            not (names.is_record(name) or names.is_path(name) or names.is_parents(name))
            or "current" in name
        ):
            return None
        if re.search(r"@\[.*\]\[", uses):
            return [[0] * self._side for _ in range(self._side)]
        if "@[" in uses and not self._is_grid and not names.is_parents(name):
            return dict.fromkeys(self._nodes, False)
        return {} if "@[" in uses else []

    def _maze(self, uses: str) -> Any:
        self._has_maze = True
        return self._grid(uses) if self._is_grid else self._graph(uses)

    def _grid(self, uses: str) -> Any:
        wall, floor, start, end = symbols_for(self._clues)
        if self._clues.compares_with_its_end and any(
            map(names.is_end, self._function.defaults)
        ):
            start = end = None
        side = range(self._side)
        rows = [
            [wall if _WALLS[y % 5][x % 5] == "1" else floor for x in side] for y in side
        ]
        rows[0][0] = floor if start is None else start
        rows[-1][-1] = floor if end is None else end
        text = "\n".join("".join(map(str, row)) for row in rows)
        if "open(@" in uses:
            Path("example.txt").write_text(text, "utf-8")
            return "example.txt"
        if re.search(r"@\.(strip|split)", uses):
            return text
        uses += self._clues.uses_of("maze")  # which may be a copy of it
        if re.search(
            r"@\.shape|@\[\w+, |@\[[\w.]*(pos|cell|node|neighbo)\w*\](?!\[)", uses
        ):
            import numpy

            return numpy.array(rows)
        return rows

    def _graph(self, uses: str) -> Any:
        nodes = self._nodes
        edges: dict[Any, dict[Any, int]] = {node: {} for node in nodes}
        for a, b, cost in _EDGES:
            edges[nodes[a]][nodes[b]] = cost
        if re.search(r"in enumerate\(@\[", uses) or (
            self._are_numbers
            and re.search(r"@\[\w+\]\[", uses)
            and not re.search(r"in @\[", uses)
        ):
            return [[row.get(to, 0) for to in nodes] for row in edges.values()]
        if re.search(r"@(\[.*\]|\.get\(.*\))\.(items|keys)\(|@\[\w+\]\[[a-z]", uses):
            return edges
        if re.search(r"for \(?\w+, \w+\)? in .*@", uses):
            order = -1 if self._clues.puts_cost_first else 1
            return {
                node: [pair[::order] for pair in row.items()]
                for node, row in edges.items()
            }
        kind = set if re.search(r"@\[.*\] - ", uses) else list
        return {node: kind(row) for node, row in edges.items()}


def deque_or_list(uses: str) -> Any:
    return deque() if "@.popleft(" in uses else []
