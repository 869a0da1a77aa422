"""Deciding which symbols of a grid are the wall, the floor, the start and the end."""

from collections import Counter
from dataclasses import dataclass, replace
from typing import Any

from maze.homework.sandboxed.conventions.convention import Notation, Rows
from maze.homework.sandboxed.conventions.grids import first_preferred
from maze.homework.sandboxed.inference.static_analysis import StaticAnalysis
from maze.homework.sandboxed.values import Pair

AXIS_ORDERS = {"row-column": "(row, column)", "xy": "(x, y)"}

_ALWAYS_WALL = "#█▓■%+"
_WALL_SIGNS = _ALWAYS_WALL + "W@X*x|1"
_FLOOR_SIGNS = " .0_-oO"
_START_SIGNS = "SAPsOMRIa"
_END_SIGNS = "EGBFTDXegfQC$Z239"


def usual_symbols(analysis: StaticAnalysis) -> Notation:
    """Guess the symbols from the code alone, for a script that has no maze.

    The wall and the floor may come out swapped.
    """
    symbols = analysis.symbols
    letters = [each for each in symbols if isinstance(each, str)]
    wall = first_preferred(_WALL_SIGNS, letters)
    floor = first_preferred(_FLOOR_SIGNS, letters)
    if wall is None and floor is None:
        odd = [n for n in symbols if isinstance(n, int) and n not in range(4)]
        wall, floor = odd[0] if odd and 1 not in symbols else 1, 0
    if wall is None:
        wall = "1" if floor == "0" else "#"
    if floor is None:
        floor = "0" if wall == "1" else " "
    marks = set(symbols) - {wall, floor}
    start = first_preferred(_START_SIGNS, marks)
    return Notation(wall, floor, start, first_preferred(_END_SIGNS, marks - {start}))


@dataclass
class GridSymbols:
    """Works out a grid's notation from the script's own grid, ends and code."""

    rows: Rows
    start: Pair | None  # as the search is given it, if it is
    end: Pair | None
    analysis: StaticAnalysis
    is_own: bool  # and not an example that we made up
    is_random: bool  # so that an end may be in a wall

    def __post_init__(self) -> None:
        self.counts = Counter(symbol for row in self.rows for symbol in row)
        self.is_sure = False  # of which is the wall and which the floor

    def notation(self, corrected_axes: str, corrected_wall: str) -> Notation:
        """The grid's notation, with any corrections that a person made.

        Its `coordinates` are "" if nothing shows their order.
        """
        start, end = self._marks()
        axes = corrected_axes or self._axes(start, end) or self.analysis.axes
        notation = Notation(start_mark=start, end_mark=end, coordinates=axes)
        plain = [s for s, _ in self.counts.most_common() if s not in (start, end)]
        costs = [s for s in plain if str(s).isdigit() and 0 < int(s) < 10]
        has_signs = any(str(s).isalpha() for s in self.analysis.symbols)
        may_have_costs = len(costs) > 1 if self.is_own else not has_signs
        if self.analysis.adds_up_cells and may_have_costs:
            others = [s for s in plain if s not in costs]
            walls = others if self.is_own else self.analysis.symbols
            self.is_sure, one = True, type([*costs, *plain][0])(1)
            return Notation(next(iter(walls), None), one, coordinates=axes, digits=True)
        return self._with_wall_and_floor(notation, plain, corrected_wall)

    def is_mentioned(self, symbol: Any) -> bool:
        """Whether a symbol appears in the search's code."""
        return symbol in self.analysis.symbols or symbol in self.analysis.letters

    def _at(self, pair: Pair, axes: str) -> Any:
        """The symbol at a cell in this order of axes, or None outside the grid."""
        row, column = pair[::-1] if axes == "xy" else pair
        is_inside = 0 <= row < len(self.rows) and 0 <= column < len(self.rows[0])
        return self.rows[row][column] if is_inside else None

    def _marks(self) -> tuple[Any, Any]:
        """The symbols that mark the start and the end, each None if there is none.

        A mark occurs once. It lies at an end of the script's call, or the search
        mentions it.
        """
        rare = [symbol for symbol, times in self.counts.items() if times == 1]
        if len(self.counts) <= 2:
            rare = [symbol for symbol in rare if str(symbol).isalpha()]

        def mark_at(pair: Pair | None, usual: Any = _START_SIGNS) -> Any:
            there = (self._at(pair, axes) for axes in AXIS_ORDERS if pair)
            marks = [symbol for symbol in there if symbol in rare]
            return first_preferred(usual, marks) or next(iter(marks), None)

        start, end = mark_at(self.start), mark_at(self.end, _END_SIGNS)
        named = [s for s in rare if self.is_mentioned(s) and s not in (start, end)]
        if named and not self.start and (len(named) > 1 or self.end):
            named.remove(start := first_preferred(_START_SIGNS, named) or named[0])
        if not self.end:
            sought = usual_symbols(self.analysis).end_mark
            named = named or [sought if sought not in self.counts else None]
            end = first_preferred(_END_SIGNS, named) or named[-1]
        if not self.start and start is None:
            first = mark_at(self.analysis.first_cell)
            start = None if first == end else first
        return start, end

    def _axes(self, start_mark: Any, end_mark: Any) -> str:
        """The order of axes that puts the ends on their marks, or on open cells.

        Returns "" unless exactly one order does.
        """
        wall = first_preferred(_ALWAYS_WALL, self.counts)
        ends = (self.start, start_mark), (self.end, end_mark)

        def fits(axes: str) -> bool:
            held = ((self._at(pair, axes), mark) for pair, mark in ends if pair)
            return all(s not in (None, wall) and mark in (None, s) for s, mark in held)

        fitting = list(filter(fits, AXIS_ORDERS))
        return fitting[0] if self.is_own and len(fitting) == 1 else ""

    def _with_wall_and_floor(
        self, notation: Notation, plain: list[Any], corrected: str
    ) -> Notation:
        """The notation, with a wall and a floor chosen from the `plain` symbols.

        Those are the symbols that are not marks. This also sets `is_sure`.
        """
        if len(plain) < 2:
            usual = usual_symbols(self.analysis)
            is_boolean = any(isinstance(symbol, bool) for symbol in plain)
            both = (False, True) if is_boolean else (usual.floor, usual.wall)
            plain += [symbol for symbol in both if symbol not in plain]
        walked = self._symbols_under_ends(notation.coordinates, plain)
        walls = [symbol for symbol in plain if repr(symbol) == corrected]
        walls += [symbol for symbol in plain if str(symbol) in set(_ALWAYS_WALL)]
        if self.is_own and len(edge := self.edge_symbols() & set(plain)) == 1:
            has_ends = walked or notation.end_mark is not None
            if has_ends or not self.analysis.checks_bounds:
                walls += edge - set(walked)
        self.is_sure = bool(walls or walked)
        floors = [symbol for symbol in plain if symbol not in walls[:1]]
        likely = [*walked, first_preferred(_FLOOR_SIGNS, floors), *floors]
        floor = next(symbol for symbol in likely if symbol in floors)
        others = [symbol for symbol in plain if symbol != floor]
        others = [
            symbol for symbol in others if symbol in self.analysis.symbols
        ] or others
        likely = [*walls, first_preferred(_WALL_SIGNS, others), *others]
        wall = next(symbol for symbol in likely if symbol is not None)
        return replace(notation, wall=wall, floor=floor)

    def _symbols_under_ends(self, axes: str, plain: list[Any]) -> list[Any]:
        """The one symbol under the script's ends, which must be the floor.

        The list is empty if they do not show it.
        """
        under = {self._at(pair, axes) for pair in (self.start, self.end) if pair}
        found = [symbol for symbol in plain if symbol in under]
        return found if self.is_own and not self.is_random and len(found) == 1 else []

    def edge_symbols(self) -> set[Any]:
        """The symbols in the first and last rows and columns."""
        rows = self.rows
        return {*rows[0], *rows[-1], *(row[side] for row in rows for side in (0, -1))}
