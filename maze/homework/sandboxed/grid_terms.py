"""Working out how a search writes a grid, and which grids it was meant for."""

import ast
from collections import Counter
from collections.abc import Mapping
from contextlib import suppress
from dataclasses import replace
from itertools import product
from typing import Any

from maze.errors import MazeError
from maze.homework.attempts import Part
from maze.homework.sandboxed import names
from maze.homework.sandboxed.clues import Clues
from maze.homework.sandboxed.conventions.convention import Notation, Terms
from maze.homework.sandboxed.conventions.table import OPEN_CELLS, WALLS
from maze.homework.sandboxed.inputs import Role
from maze.homework.sandboxed.mazes import openings
from maze.homework.sandboxed.solver import Onlookers, Solver
from maze.homework.sandboxed.source import NotUnderstood, name_of
from maze.homework.sandboxed.symbols import (
    END_SIGNS,
    FLOOR_SIGNS,
    NEVER_FLOOR,
    START_SIGNS,
    WALL_SIGNS,
    first_of,
    symbols_for,
)
from maze.homework.sandboxed.values import Pair, as_pair, is_whole
from maze.model.grid import FLOOR, WALL, Point
from maze.model.maze import Maze

AXES = {"row-column": "(row, column)", "xy": "(x, y)"}
_PROBE_SIDE = 6
_PROBE_LINES = 5000


class GridTerms:
    """Sets a solver's notation, terms and own maze. A correction overrules the evidence."""

    def __init__(
        self, solver: Solver, clues: Clues, corrections: Mapping[str, str]
    ) -> None:
        self._solver, self._clues, self._corrections = solver, clues, corrections
        self._inputs = inputs = solver.inputs
        self._rows = inputs.rows
        self._height, self._width = len(inputs.rows), len(inputs.rows[0])
        self._is_own = not solver.own_call.is_example
        self._counts = Counter(symbol for row in inputs.rows for symbol in row)
        self._start, self._end = inputs.own(Role.START), inputs.own(Role.END)
        self._finds_its_start = False  # by its mark
        self.is_end_guessed = False
        self.knows_axes = bool(self._start or self._end)
        self.parts: list[Part] = []

    def settle(self) -> None:
        solver = self._solver
        if self._clues.rolls:
            raise NotUnderstood(
                "it solves another puzzle, in which a ball rolls until it meets a wall"
            )
        solver.notation = self._marks()
        axes = (
            self._corrected("cells", {text: key for key, text in AXES.items()})
            or self._axes_in_data()
            or self._clues.axes
        )
        solver.notation = replace(solver.notation, coordinates=axes or "row-column")
        is_sure = self._choose_symbols()
        solver.terms = self._terms()
        if not is_sure:
            self._probe_symbols()
            solver.terms = self._terms()
        if not axes and self.knows_axes:
            self._probe_axes()
            solver.terms = self._terms()
        self.knows_axes |= bool(axes)
        solver.own_maze = self._own_maze()

    def correctable(self) -> list[Part]:
        notation = self._solver.notation
        walls = tuple(
            dict.fromkeys(map(repr, [notation.wall, notation.floor, *self._counts]))
        )
        return [
            Part("wall", repr(notation.wall), walls),
            Part("cells", AXES[notation.coordinates], tuple(AXES.values())),
        ]

    def _corrected(self, part: str, meanings: Mapping[str, Any]) -> Any:
        return meanings.get(self._corrections.get(part, ""))

    # Symbols

    def _marks(self) -> Notation:
        """A mark is there once. It is at an end of the call, or the search mentions it."""
        rare = [symbol for symbol, times in self._counts.items() if times == 1]
        rare = (
            rare
            if len(self._counts) > 2
            else [symbol for symbol in rare if str(symbol).isalpha()]
        )
        start, end = (
            next(
                (s for s in (self._at(pair, axes) for axes in AXES) if s in rare), None
            )
            if pair
            else None
            for pair in (self._start, self._end)
        )
        mentioned = [
            s for s in rare if s in self._clues.symbols or s in self._clues.letters
        ]
        others = [symbol for symbol in mentioned if symbol not in (start, end)]
        if not self._start and (len(others) > 1 or self._end):
            start = first_of(START_SIGNS, others) or next(iter(others), None)
            others = [symbol for symbol in others if symbol != start]
        if not self._end and others:
            end = first_of(END_SIGNS, others) or others[-1]
        elif (
            not self._end
            and (sought := symbols_for(self._clues)[3]) not in self._counts
        ):
            end = sought
        if not self._start and start is None and (cell := self._clues.first_cell):
            there = (
                self._at(cell, axes) for axes in (self._clues.axes or "row-column",)
            )
            start = next(
                (symbol for symbol in there if symbol in rare and symbol != end), None
            )
        self._finds_its_start = start in mentioned
        return Notation(start_mark=start, end_mark=end)

    def _at(self, pair: Pair, axes: str) -> Any:
        row, column = pair if axes == "row-column" else pair[::-1]
        return (
            self._rows[row][column]
            if 0 <= row < self._height and 0 <= column < self._width
            else None
        )

    def _choose_symbols(self) -> bool:
        """Set the wall and the floor, and return whether the data settles which is which."""
        solver = self._solver
        notation = solver.notation
        plain = [
            s
            for s, _ in self._counts.most_common()
            if s not in (notation.start_mark, notation.end_mark)
        ]
        costs = [s for s in plain if str(s).isdigit() and 0 < int(s) < 10]
        if self._clues.adds_up_cells and (len(costs) > 1 or not self._is_own):
            wall = (
                next((s for s in plain if s not in costs), None)
                if self._is_own
                else next(iter(self._clues.symbols), None)
            )
            solver.notation = replace(
                notation,
                wall=wall,
                floor=type(plain[0] if not costs else costs[0])(1),
                digits=True,
                start_mark=None,
                end_mark=None,
            )
            return True
        if len(plain) < 2:
            is_truth = bool(plain) and isinstance(plain[0], bool)
            plain += [
                s
                for s in (
                    (True, False) if is_truth else symbols_for(self._clues)[1::-1]
                )
                if s not in plain
            ]
        at_ends = [
            self._at(pair, notation.coordinates)
            for pair in (self._start, self._end)
            if pair and self._is_own
        ]
        walked = [symbol for symbol in at_ends if symbol in plain]
        if len(set(walked)) > 1 or "random" in solver.own.workspace.submission.code:
            walked = []  # an end may be in a wall
        wall = self._corrected("wall", {repr(symbol): symbol for symbol in plain})
        wall = first_of(NEVER_FLOOR, plain) if wall is None else wall
        if (
            wall is None
            and self._is_own
            and len(edge := self._edge_symbols() & set(plain)) == 1
            and not edge & set(walked)
        ):
            is_a_border = (
                walked or notation.end_mark is not None or not self._clues.checks_bounds
            )
            wall = edge.pop() if is_a_border else None
        is_sure = (
            wall is not None
            or bool(walked)
            or self._inputs.convention in (WALLS, OPEN_CELLS)
        )
        floors = [symbol for symbol in plain if wall is None or symbol != wall]
        floor = next(
            (s for s in [*walked, first_of(FLOOR_SIGNS, floors)] if s in floors),
            floors[0],
        )
        if wall is None:
            walls = [symbol for symbol in plain if symbol != floor]
            mentioned = [symbol for symbol in walls if symbol in self._clues.symbols]
            wall = next(
                s
                for s in (first_of(WALL_SIGNS, mentioned or walls), *mentioned, *walls)
                if s is not None
            )
        solver.notation = replace(notation, wall=wall, floor=floor)
        return is_sure

    def _edge_symbols(self) -> set[Any]:
        rows = self._rows
        return {
            *rows[0],
            *rows[-1],
            *(row[0] for row in rows),
            *(row[-1] for row in rows),
        }

    def _probe_symbols(self) -> None:
        """Its own maze's ends are on the floor. Failing that, the wall is what stops it."""
        solver = self._solver
        usual = solver.notation
        swapped = replace(usual, wall=usual.floor, floor=usual.wall)
        corners = {self._rows[0][0], self._rows[-1][-1]}
        if (
            self._is_own
            and solver.terms.start == (0, 0)
            and len(corners) == 1
            and not self._edge_symbols() == corners
        ):
            solver.notation = swapped if corners == {usual.wall} else usual
            return
        solver.notation = self._that_goes_further([usual, swapped], lambda x, y: True)

    # Axes

    def _axes_in_data(self) -> str:
        """The one order in which its own ends are on their marks, or on the floor."""
        notation = self._solver.notation
        wall = first_of(NEVER_FLOOR, self._counts)

        def fits(axes: str) -> bool:
            held = [
                (self._at(pair, axes), mark)
                for pair, mark in (
                    (self._start, notation.start_mark),
                    (self._end, notation.end_mark),
                )
                if pair
            ]
            return all(
                s is not None and s != wall and mark in (None, s) for s, mark in held
            )

        fitting = list(filter(fits, AXES)) if self._is_own else []
        return fitting[0] if len(fitting) == 1 else ""

    def _probe_axes(self) -> None:
        """On a grid whose one half is solid, the wrong order starts it inside the wall."""
        solver = self._solver
        orders = [replace(solver.notation, coordinates=axes) for axes in AXES]
        solver.notation = self._that_goes_further(orders, lambda x, y: x >= y)

    def _that_goes_further(self, notations: list[Notation], is_floor: Any) -> Notation:
        """The first notation, unless the search does clearly more under the second."""
        solver, terms = self._solver, self._solver.terms
        width, height = terms.size or (_PROBE_SIDE + 2 * terms.border,) * 2
        edge = int(terms.border)
        start, end = (
            (width - 1 - edge - terms.to_edge, edge + terms.to_edge),
            (min(width, height) - 1 - edge,) * 2,
        )
        start, end = (
            (f[0] % width, f[1] % height) if f else p
            for f, p in ((terms.start, start), (terms.end, end))
        )
        if not terms.end and not terms.start and min(width, height) > 3:
            end = edge + 1, edge
        cells = {
            (x, y)
            for x, y in product(range(edge, width - edge), range(edge, height - edge))
            if is_floor(x, y)
        }
        rows = [
            bytes(
                FLOOR if (x, y) in cells | {start, end} else WALL for x in range(width)
            )
            for y in range(height)
        ]
        lines = []
        for solver.notation in notations:
            lines.append(self._work_on(Maze.from_bytes(rows, start, [end])))
        (first_kinds, first), (second_kinds, second) = lines
        return notations[(second_kinds, second) > (first_kinds, first * 1.15)]

    def _work_on(self, maze: Maze) -> tuple[int, int]:
        """How many of the search's lines ran at all, and how many in all."""
        numbers = set()
        onlookers = Onlookers(on_trace=lambda frame, *_: numbers.add(frame.f_lineno))
        call = self._solver.call(maze, _PROBE_LINES + 20 * maze.cell_count, onlookers)
        return len(numbers), call.lines_run

    # Terms

    def _terms(self) -> Terms:
        clues, notation = self._clues, self._solver.notation
        terms = Terms(costs=notation.digits, walls=notation.wall is not None)
        walls = [
            bytes(WALL if symbol == notation.wall else FLOOR for symbol in row)
            for row in self._rows
        ]
        gaps = [
            (x, y)
            for x, y in openings(walls)
            if WALL in walls[y] or self._counts[" "] == 0
        ]
        is_text = self._inputs.convention.show is not None  # its blanks may be stripped
        is_walled = (
            len(gaps) <= 2
            and min(self._width, self._height) > 2
            and len(gaps) < len(b"".join(walls).replace(bytes([WALL]), b""))
        )
        border = (
            is_walled
            if self._is_own
            else not clues.checks_bounds or clues.margin_of_end == 2 or is_text
        )
        start, end = (
            self._own_point(self._start, notation.start_mark),
            self._own_point(self._end, notation.end_mark),
        )
        if (
            self._is_own
            and border
            and (start in gaps or end in gaps)
            and not clues.ends_at_the_edge
        ):
            if self._start and self._end and clues.checks_bounds:
                border = False
            else:
                terms = replace(
                    terms,
                    **{
                        k: self._from_nearer_side(p)
                        for k, p in (("start", start), ("end", end))
                        if p in gaps
                    },
                )
        if not self._start and not self._finds_its_start:
            if not clues.first_cell:
                raise NotUnderstood(
                    f"nothing shows where `{self._solver.function.name}` takes the start to be"
                )
            terms = replace(terms, start=notation.point(clues.first_cell, 0))
        if not self._end and notation.end_mark is None:
            terms = self._with_its_end(terms)
        is_in_a_corner = terms.start == (0, 0) or terms.end == (-1, -1)
        border = border and not (terms.to_edge or is_in_a_corner)
        return self._with_its_size(replace(terms, border=border))

    def _with_its_end(self, terms: Terms) -> Terms:
        clues = self._clues
        if named := as_pair(clues.literal_named(names.is_end)):
            return replace(
                terms,
                end=self._solver.notation.point(named, 0),
                size=(self._width, self._height),
            )
        if margin := clues.margin_of_end:
            return replace(terms, end=(-margin, -margin))
        if clues.ends_at_the_edge:
            return replace(terms, to_edge=True)
        self.is_end_guessed = True
        return replace(terms, has_goal=False)

    def _with_its_size(self, terms: Terms) -> Terms:
        size = self._width, self._height
        sides = self._inputs.of(Role.SIZE)
        bounds = self._clues.literal_bounds
        is_literal = (
            any({side, side - 1} & bounds for side in size)
            and not sides
            and not self._clues.measures_width
        )
        is_literal = (
            is_literal
            and all({side, side - 1} & bounds for side in size)
            and not self._clues.measures_height
        )
        has_both = len(
            {each.axis for each in sides if is_whole(each.model)}
        ) > 1 or any(not is_whole(each.model) for each in sides)
        is_far = any(point and max(point) > 1 for point in (terms.start, terms.end))
        is_square = self._width == self._height and not (
            has_both or self._clues.measures_width
        )
        is_square = is_square and (bool(sides) or self._clues.measures_height)
        return replace(
            terms,
            size=size if is_literal or is_far else terms.size,
            square=is_square or (not self._is_own and self._makes_square_mazes()),
            small=any(each.is_global for each in sides),
        )

    def _makes_square_mazes(self) -> bool:
        """Whether the script has a function that makes a maze, and counts twice to one size."""
        for each in self._solver.own.source.functions.values():
            if (
                names.is_other_work(each.short_name)
                and names.is_maze(each.short_name)
                and len(each.defaults) == 1
            ):
                counts = [
                    ast.unparse(n)
                    for n in each.nodes
                    if isinstance(n, ast.Call) and name_of(n.func) == "range"
                ]
                if len(counts) == 2 and counts[0] == counts[1]:
                    return True
        return False

    def _from_nearer_side(self, point: Point) -> Point:
        x, y = point
        return (
            x if x < self._width / 2 else x - self._width,
            y if y < self._height / 2 else y - self._height,
        )

    # Its own maze

    def _own_point(self, pair: Pair | None, mark: Any) -> Point | None:
        if pair:
            return self._solver.notation.point(pair, self._height)
        return next(
            (
                (x, y)
                for y, row in enumerate(self._rows)
                for x, s in enumerate(row)
                if s == mark
            ),
            None,
        )

    def _own_maze(self) -> Maze | None:
        """None if some of its symbols or its ends are not understood."""
        notation, terms = self._solver.notation, self._solver.terms
        known = notation.wall, notation.floor, notation.start_mark, notation.end_mark
        if not (self._is_own and self._inputs.is_whole) or not (
            notation.digits or set(self._counts) <= set(known)
        ):
            return None
        rows = [
            bytes(
                WALL if s == notation.wall else int(s) if notation.digits else FLOOR
                for s in row
            )
            for row in self._rows
        ]
        start, end = (
            self._own_point(pair, mark)
            or (fixed and (fixed[0] % self._width, fixed[1] % self._height))
            for pair, mark, fixed in (
                (self._start, notation.start_mark, terms.start),
                (self._end, notation.end_mark, terms.end),
            )
        )
        ends = (
            openings(rows)
            if terms.to_edge
            else [end or start]
            if end or not terms.has_goal
            else []
        )
        ends = [each for each in ends if each != start or not terms.has_goal]
        with suppress(MazeError, ValueError):
            if start and ends:
                return Maze.from_bytes(rows, start, ends)
        return None
