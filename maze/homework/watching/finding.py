"""Finding the maze among a script's grids, by the walls that its search avoided.

Every trail of cells is laid on every grid, both ways round. The wall is the symbol
that the trail keeps off, and the fit that runs along the most wall is the maze.
"""

from bisect import bisect_left
from collections import Counter
from collections.abc import Iterator
from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise

from maze.homework.watching.history import History, Rows
from maze.homework.watching.names import layer_named
from maze.homework.watching.observer import Line
from maze.homework.watching.pairs import Pair
from maze.homework.watching.record import VISITED
from maze.homework.watching.trails import (
    AROUND,
    Splice,
    Trail,
    changed_cells,
    shape,
    symbol,
)

Symbols = dict[Pair, str]  # by (row, column)

WALL_SIGNS = frozenset("#█▓■+-|%@*XxW")
_NEVER_FLOOR = frozenset("#█▓■")
_MOST_TRIED = 12  # trails, and grids
_MOST_SYMBOLS = 16


@dataclass(frozen=True)
class Fit:
    """A grid as it was when a search began."""

    grid: History
    rows: Rows
    symbols: Symbols
    walls: set[str]
    trail: Trail
    row_first: bool
    first: int  # the steps of the search
    last: int
    score: float

    def turned(self, cell: Pair) -> Pair:
        """One of their cells as (row, column)."""
        return cell if self.row_first else (cell[1], cell[0])

    def cells(self, trail: Trail, cells: list[Pair]) -> list[Pair]:
        """Some of a trail's cells as (row, column)."""
        return cells if trail.in_grid else list(map(self.turned, cells))

    def walk(self, trail: Trail) -> list[Pair]:
        return self.cells(trail, list(trail.walk))

    @cached_property
    def walked(self) -> set[Pair]:
        return set(self.walk(self.trail))

    def is_open(self, cell: Pair) -> bool:
        return cell in self.symbols and self.symbols[cell] not in self.walls


def find_maze(
    histories: list[History], trails: list[Trail], lines: list[Line]
) -> Fit | None:
    grids = [history for history in histories if history.grids]
    grids.sort(key=lambda grid: len(grid.looks), reverse=True)
    del grids[_MOST_TRIED:]
    markings = [trail for grid in grids for trail in _markings(grid, lines)]
    searches = [trail for trail in trails + markings if is_search(trail)]
    searches.sort(key=lambda trail: len(trail.walk), reverse=True)
    fits = [
        fit
        for trail in searches[:_MOST_TRIED]
        for grid in grids
        if layer_named(grid.names[0]) != VISITED
        for fit in _fits(trail, grid)
    ]
    best = max(fits, key=lambda fit: fit.score, default=None)
    if best is None:
        return None
    # Marks may spoil the grid before the best trail begins, so ask the earliest.
    alike = [
        fit
        for fit in fits
        if fit.grid is best.grid
        and fit.last >= best.first
        and fit.score >= 0.9 * best.score
    ]
    earliest = min(alike, key=lambda fit: (fit.first, -fit.score))
    # Marks in a grid do not show which way round their cells are.
    of_cells = [fit for fit in fits if fit.grid is best.grid and not fit.trail.in_grid]
    if earliest.trail.in_grid and of_cells:
        row_first = max(of_cells, key=lambda fit: fit.score).row_first
        return replace(earliest, row_first=row_first)
    return earliest


def is_search(trail: Trail) -> bool:
    if len(set(trail.walk.values())) < 2 or trail.is_scan:
        return False
    return bool(trail.named) or (trail.spreads and len(trail.walk) > 3)


def _markings(grid: History, lines: list[Line]) -> list[Trail]:
    """The cells that each function changed, until the grid is made anew."""
    trails = []
    by_function: dict[str, Trail] = {}
    for (_, before), (step, rows) in pairwise(grid.grids):
        same_shape = shape(before) == shape(rows)
        cells = list(changed_cells(before, rows)) if same_shape else []
        if not 0 < len(cells) <= 2 or step >= len(lines):
            by_function = {}
            continue
        function = lines[step].function
        if function not in by_function:
            by_function[function] = Trail(grid, [], in_grid=True)
            trails.append(by_function[function])
        splice = Splice(step, 0, 0, [(cell, "") for cell in cells])
        by_function[function].splices.append(splice)
    return trails


def _fits(trail: Trail, grid: History) -> Iterator[Fit]:
    steps = list(trail.walk.values())
    first, last = steps[0], steps[-1]
    # By the second cell, a maze that is made after the frontier is there too.
    second = next(step for step in steps if step > first)
    rows = grid.grid_at(first - 1)
    if shape(rows) != shape(grid.grid_at(second)):
        rows = grid.grid_at(second - 1)
    if not rows or shape(rows) != shape(grid.grid_at(last)):
        return
    symbols = {
        (row, column): symbol(value)
        for row, values in enumerate(rows)
        for column, value in enumerate(values)
        if value != "\n"
    }
    if len(set(symbols.values())) > _MOST_SYMBOLS:
        return
    in_reach = bisect_left(grid.looks, last + 1) > bisect_left(grid.looks, first)
    for row_first in (True,) if trail.in_grid else (True, False):
        cells = [cell if row_first else (cell[1], cell[0]) for cell in trail.walk]
        walls = _walls(symbols, cells, is_marked=rows != grid.grid_at(last))
        score = _score(symbols, walls, cells)
        for is_doubtful in not in_reach, not trail.spreads:
            if is_doubtful:
                score /= 2
        if score > 0:
            yield Fit(grid, rows, symbols, walls, trail, row_first, first, last, score)


def _walls(symbols: Symbols, cells: list[Pair], is_marked: bool) -> set[str]:
    # The first cell says nothing, since it is often marked before the search begins.
    stepped = Counter(symbols[cell] for cell in cells[1:] if cell in symbols)
    counts = Counter(held for cell, held in symbols.items() if cell != cells[0])
    if not stepped:
        return set()
    [(floor, _)] = stepped.most_common(1)
    if signs := {sign for sign in WALL_SIGNS & set(counts) if sign not in stepped}:
        # Such a sign that occurs once, beside others, marks the end.
        return {sign for sign in signs if counts[sign] > 1} or signs
    # A grid that is being filled in may well have a single odd cell.
    fewest = 2 if is_marked or len(counts) > 2 else 1
    common = [held for held, times in counts.most_common() if times >= fewest]
    avoided = [held for held in common if held not in stepped]
    if avoided and floor not in _NEVER_FLOOR:
        return {avoided[0]}
    # Some searches take up a wall before they test it, and some have a bug.
    solid = set(common) & _NEVER_FLOOR
    if len(common) == 2 and not is_marked:
        start = symbols.get(cells[0])
        floor = start if start in common else floor
        return solid or set(common) - {floor}
    return solid if len(common) > 1 else set()


def _score(symbols: Symbols, walls: set[str], cells: list[Pair]) -> float:
    """How much wall the cells run along, less if they also run into it or outside."""
    on_floor = [
        cell for cell in cells if cell in symbols and symbols[cell] not in walls
    ]
    near = {(a + down, b + across) for a, b in on_floor for down, across in AROUND}
    astray = set(cells[1:]).difference(on_floor)
    # Even a search that takes up walls goes on only from the floor.
    if len(astray - near) > len(cells) / 10:
        return 0
    beside = sum(symbols.get(cell) in walls for cell in near)
    return beside * (1 - len(astray) / len(cells)) ** 3
