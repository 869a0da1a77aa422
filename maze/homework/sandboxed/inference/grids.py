"""Working out how a search writes a grid, and which grids it was meant for."""

import ast
from collections.abc import Callable, Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Any

from maze.errors import MazeError
from maze.homework.attempts import CallOption
from maze.homework.constraints import MazeConstraints, fixed_point, openings
from maze.homework.sandboxed import names
from maze.homework.sandboxed.answers import CallResult, as_links, as_points
from maze.homework.sandboxed.conventions.convention import Notation
from maze.homework.sandboxed.inference.grid_symbols import AXIS_ORDERS, GridSymbols
from maze.homework.sandboxed.inference.static_analysis import StaticAnalysis
from maze.homework.sandboxed.inputs import Role
from maze.homework.sandboxed.solver import CallHooks, Solver
from maze.homework.sandboxed.source import Function, NotUnderstood, name_of
from maze.homework.sandboxed.values import Pair, as_pair, is_integer
from maze.homework.submission import imports_module
from maze.model.grid import FLOOR, WALL, Point
from maze.model.maze import Maze

_PROBE_SIDE = 6
_PROBE_LINES = 5000
_CLEARLY_MORE = 1.15  # times as many lines


class GridInference:
    """Sets the notation, constraints and own maze of a solver that takes a grid.

    Making one does the work. A person's correction overrules the evidence.
    """

    def __init__(
        self, solver: Solver, analysis: StaticAnalysis, corrections: Mapping[str, str]
    ) -> None:
        if analysis.moves_like_a_ball:
            raise NotUnderstood("it solves another puzzle, that of a rolling ball")
        self._solver, self._analysis = solver, analysis
        self._rows = rows = solver.inputs.rows
        self._size = len(rows[0]), len(rows)
        self._is_own = not solver.captured_call.is_example
        self._start, self._end = map(solver.inputs.own_value, (Role.START, Role.END))
        is_random = imports_module(solver.captured.workspace.submission, "random")
        self._symbols = GridSymbols(
            rows, self._start, self._end, analysis, self._is_own, is_random
        )
        chosen = (
            key for key, text in AXIS_ORDERS.items() if text == corrections.get("cells")
        )
        notation = self._symbols.notation(next(chosen, ""), corrections.get("wall", ""))
        self._set_notation(
            replace(notation, coordinates=notation.coordinates or "row-column")
        )
        if solver.inputs.is_complete and not self._symbols.is_sure:
            self._choose_wall_symbol()
        fixed_ends = solver.constraints.start, solver.constraints.end
        only_down_and_right = analysis.moves_on_a_grid and not analysis.moves_up_or_left
        if only_down_and_right and fixed_ends == ((0, 0), (-1, -1)):
            raise NotUnderstood(
                "it solves another puzzle, with moves only down and right"
            )
        is_told_a_cell = bool(self._start or self._end)
        is_by_cell = any(
            isinstance(m.original, dict) for m in solver.inputs.of(Role.MAZE)
        )
        if is_told_a_cell and not (notation.coordinates or is_by_cell):
            self._choose_axis_order()
        self.knows_axes = is_told_a_cell or bool(notation.coordinates)
        solver.own_maze = self._own_maze()

    def call_options(self) -> list[CallOption]:
        """The choices of wall symbol and order of axes, for a person to correct."""
        notation = self._solver.notation
        walls = map(repr, [notation.wall, notation.floor, *self._symbols.counts])
        return [
            CallOption("wall", repr(notation.wall), tuple(dict.fromkeys(walls))),
            CallOption(
                "cells", AXIS_ORDERS[notation.coordinates], tuple(AXIS_ORDERS.values())
            ),
        ]

    def _set_notation(self, notation: Notation) -> None:
        """Give the solver a notation, and the constraints that follow from it."""
        self._solver.notation = notation
        self._solver.constraints = self._infer_constraints()

    # If the data leaves a doubt, calls show which notation lets the search run

    def _choose_wall_symbol(self) -> None:
        """Decide which of two symbols is the wall, if the grid alone leaves a doubt."""
        usual = self._solver.notation
        swapped = replace(usual, wall=usual.floor, floor=usual.wall)
        corners = {self._rows[0][0], self._rows[-1][-1]}
        are_its_ends = self._is_own and self._solver.constraints.start == (0, 0)
        has_no_border = len(self._symbols.edge_symbols()) > 1
        if are_its_ends and has_no_border and len(corners) == 1:
            self._set_notation(swapped if corners == {usual.wall} else usual)
        else:
            self._switch_if_search_runs_longer(swapped, lambda x, y: True)

    def _choose_axis_order(self) -> None:
        """Decide between (row, column) and (x, y) by calling the search with each."""
        solver = self._solver
        orders = [replace(solver.notation, coordinates=axes) for axes in AXIS_ORDERS]
        on_the_floor: list[int] = []
        for notation in reversed(orders):
            self._set_notation(notation)
            own_maze = solver.own_maze = self._own_maze()
            count = count_open_cell_lists(solver.call(own_maze)) if own_maze else 0
            on_the_floor.insert(0, count)
        if on_the_floor[1] > on_the_floor[0]:
            self._set_notation(orders[1])
        elif on_the_floor[1] == on_the_floor[0]:
            # Where half of the grid is solid, the wrong order starts it in the wall.
            self._switch_if_search_runs_longer(orders[1], lambda x, y: x >= y)

    def _switch_if_search_runs_longer(
        self, other: Notation, is_floor: Callable[[int, int], bool]
    ) -> None:
        """Switch to another notation if the search gets further on a probe with it.

        A search that finds itself in a wall stops at once. `is_floor` shapes the probe.
        """
        solver, usual = self._solver, self._solver.notation
        maze = _probe_maze(solver.constraints, is_floor)
        different, in_all = self._lines_run_on(maze)
        solver.notation = other
        is_further = self._lines_run_on(maze) > (different, in_all * _CLEARLY_MORE)
        self._set_notation(other if is_further else usual)

    def _lines_run_on(self, maze: Maze) -> tuple[int, int]:
        """How many different lines, and how many in all, the search runs on a maze."""
        numbers = set()
        hooks = CallHooks(on_trace=lambda frame, *_: numbers.add(frame.f_lineno))
        call = self._solver.call(maze, _PROBE_LINES + 20 * maze.cell_count, hooks)
        return len(numbers), call.lines_run

    # Constraints

    def _infer_constraints(self) -> MazeConstraints:
        """Work out which grids are fair to give the search, in the present notation."""
        notation = self._solver.notation
        constraints = MazeConstraints(
            costs=notation.digits, walls=notation.wall is not None
        )
        constraints = self._with_end(self._with_start(self._with_border(constraints)))
        is_in_a_corner = constraints.start == (0, 0) or constraints.end == (-1, -1)
        if constraints.to_edge or is_in_a_corner:
            constraints = replace(constraints, border=False)
        return self._with_size(constraints)

    def _with_border(self, constraints: MazeConstraints) -> MazeConstraints:
        """The constraints, with a wall all round if the search relies on one.

        An end that the script has in a gap of that wall is fixed there.
        """
        analysis, notation = self._analysis, self._solver.notation
        if not self._is_own:
            may_be_stripped = self._solver.inputs.convention.show is not None  # a text
            has_a_check = analysis.checks_bounds or analysis.checks_far_bounds
            needs_one = analysis.margin_of_end == 2 or not has_a_check
            return replace(constraints, border=needs_one or may_be_stripped)
        walls = self._own_rows()
        is_padded = " " in self._symbols.counts  # a text may begin with an empty line
        gaps = [(x, y) for x, y in openings(walls) if WALL in walls[y] or not is_padded]
        open_cells = sum(cost != WALL for row in walls for cost in row)
        if len(gaps) > 2 or len(gaps) == open_cells:
            return constraints
        start = self._own_point(self._start, notation.start_mark)
        end = self._own_point(self._end, notation.end_mark)
        if start not in gaps and end not in gaps:
            return replace(constraints, border=True)
        if analysis.ends_at_the_edge or (
            self._start and self._end and analysis.checks_bounds
        ):
            return constraints
        return replace(
            constraints,
            border=True,
            start=self._from_nearer_side(start) if start in gaps and start else None,
            end=self._from_nearer_side(end) if end in gaps and end else None,
        )

    def _from_nearer_side(self, point: Point) -> Point:
        """A point counted from the nearer sides; negative from the right or bottom."""
        (x, y), (width, height) = point, self._size
        return x if x < width / 2 else x - width, y if y < height / 2 else y - height

    def _with_start(self, constraints: MazeConstraints) -> MazeConstraints:
        """The constraints, with a fixed start if the search cannot be told one."""
        solver = self._solver
        if self._start or self._symbols.is_mentioned(solver.notation.start_mark):
            return constraints
        if not self._analysis.first_cell:
            name = solver.function.name
            raise NotUnderstood(f"nothing shows where `{name}` takes the start to be")
        return replace(
            constraints, start=solver.notation.point(self._analysis.first_cell, 0)
        )

    def _with_end(self, constraints: MazeConstraints) -> MazeConstraints:
        """The constraints, with a fixed end if the search cannot be told one."""
        analysis, notation = self._analysis, self._solver.notation
        if self._end or notation.end_mark is not None:
            return constraints
        if named := as_pair(analysis.literal_named(names.is_end)):
            return replace(constraints, end=notation.point(named, 0), size=self._size)
        if margin := analysis.margin_of_end:
            return replace(constraints, end=(-margin, -margin))
        is_any_gap = analysis.ends_at_the_edge
        return replace(constraints, to_edge=is_any_gap, has_goal=is_any_gap)

    def _with_size(self, constraints: MazeConstraints) -> MazeConstraints:
        """The constraints, with any size or squareness that the search assumes."""
        analysis, (width, height) = self._analysis, self._size
        sides = self._solver.inputs.of(Role.SIZE)
        axes = {each.axis for each in sides}
        is_told_both = len(axes) > 1 or not all(
            is_integer(each.original) for each in sides
        )
        knows_width = is_told_both or analysis.measures_width
        knows_height = bool(sides) or analysis.measures_height
        is_written = all(
            {side, side - 1} & analysis.literal_bounds for side in self._size
        )
        has_far_end = any(
            end and max(end) > 1 for end in (constraints.start, constraints.end)
        )
        if has_far_end or (is_written and not (knows_width or knows_height)):
            return replace(constraints, size=self._size)
        functions = self._solver.captured.source.functions.values()
        is_one_size = analysis.ends_on_the_diagonal or (
            knows_height and not knows_width
        )
        is_square = width == height and is_one_size
        is_square |= not self._is_own and any(map(_makes_a_square_maze, functions))
        return replace(
            constraints, square=is_square, small=any(s.is_global for s in sides)
        )

    # The script's own maze

    def _own_point(self, pair: Pair | None, mark: Any) -> Point | None:
        """Our point for an end in the script's grid, from its cell or else its mark."""
        if pair:
            return self._solver.notation.point(pair, len(self._rows))
        rows = enumerate(self._rows)
        return next(((row.index(mark), y) for y, row in rows if mark in row), None)

    def _own_rows(self) -> list[bytes]:
        """The script's own grid as rows of our costs and walls."""
        notation = self._solver.notation

        def cost(symbol: Any) -> int:
            if symbol == notation.wall:
                return WALL
            return (
                int(symbol) if notation.digits and int(symbol) in range(10) else FLOOR
            )

        return [bytes(map(cost, row)) for row in self._rows]

    def _own_maze(self) -> Maze | None:
        """The script's own grid as a `Maze`; None if a symbol or end is unclear."""
        notation, constraints = self._solver.notation, self._solver.constraints
        known = {notation.wall, notation.floor, notation.start_mark, notation.end_mark}
        if notation.digits:
            known |= {type(notation.floor)(cost) for cost in range(1, 10)}
        start = self._own_point(self._start, notation.start_mark)
        start = start or fixed_point(constraints.start, *self._size)
        end = self._own_point(self._end, notation.end_mark)
        end = end or fixed_point(constraints.end, *self._size)
        ends = [end] if end else []
        if constraints.to_edge:
            ends = openings(self._own_rows())
        is_whole_maze = self._is_own and self._solver.inputs.is_complete
        if start and is_whole_maze and set(self._symbols.counts) <= known:
            ends = [each for each in ends if each != start]
            if not constraints.has_goal:
                ends = [start]
            with suppress(MazeError):  # it has no end, or one in a wall
                return Maze.from_bytes(self._own_rows(), start, ends)
        return None


def count_open_cell_lists(call: CallResult) -> int:
    """Count the lists of cells in a call's result that have no cell in a wall."""
    case, values = call.case, (call.python_values | call.printed_values).values()
    lists = (as_points(value, case) or as_links(value, case) or [] for value in values)
    return sum(len(each) > 2 and set(each) <= set(case.maze.cells()) for each in lists)


def _probe_maze(
    constraints: MazeConstraints, is_floor: Callable[[int, int], bool]
) -> Maze:
    """A small maze within the constraints, which is open where `is_floor` says.

    It starts at its top right corner, unless the start is fixed.
    """
    edge = int(constraints.border)
    width, height = constraints.size or (_PROBE_SIDE + 2 * edge, _PROBE_SIDE + 2 * edge)
    inset, last = edge + constraints.to_edge, min(width, height) - 1 - edge
    start = fixed_point(constraints.start, width, height) or (width - 1 - inset, inset)
    end = (last, last) if constraints.start or last < 3 else (edge + 1, edge)
    end = fixed_point(constraints.end, width, height) or end
    inside = product(range(edge, width - edge), range(edge, height - edge))
    floor = {point for point in inside if is_floor(*point)} | {start, end}
    rows = [
        bytes(FLOOR if (x, y) in floor else WALL for x in range(width))
        for y in range(height)
    ]
    return Maze.from_bytes(rows, start, [end])


def _makes_a_square_maze(function: Function) -> bool:
    """Whether a function is such as `make_maze(size)`, with two loops to one size."""
    calls = (node for node in function.nodes if isinstance(node, ast.Call))
    counts = [ast.unparse(call) for call in calls if name_of(call.func) == "range"]
    is_twice_alike = len(counts) == 2 and counts[0] == counts[1]
    is_named = names.is_non_search_task(function.name) and names.is_maze(function.name)
    return is_named and len(function.defaults) == 1 and is_twice_alike
