"""Making a `Maze` of a script's grid: its costs, its start and its ends."""

from collections import Counter
from collections.abc import Mapping

from maze.homework.watching.finding import Fit
from maze.homework.watching.pairs import Pair
from maze.homework.watching.record import FRONTIER, MARKS, PATH, VISITED
from maze.homework.watching.trails import Trail
from maze.model.grid import FLOOR, WALL
from maze.model.maze import Maze

NamedEnds = list[tuple[int, str, Pair]]  # the step, "start" or "end", and the cell

_LETTERS = {"start": set("SsAP"), "end": set("EeGgBFT")}
_COSTS = set("123456789")


def build_maze(
    fit: Fit, layers: Mapping[str, Trail], named: NamedEnds
) -> tuple[Maze, bool]:
    """The maze, and whether its end is known. If not, it is put on the start."""
    first = _first_cell(fit, layers)
    start = (_named(fit, named, "start", first) or _lettered(fit, "start") or [first])[
        0
    ]
    ends = (
        _named(fit, named, "end", first)
        or _lettered(fit, "end")
        or _odd_ones(fit, start)
        or _reached(fit, layers, start)
    )
    costs = _costs(fit, {start, *ends})
    rows = [
        bytes(costs.get((row, column), WALL) for column in range(_width(fit)))
        for row in range(len(fit.rows))
    ]
    points = [(column, row) for row, column in ends or [start]]
    return Maze.from_bytes(rows, (start[1], start[0]), points), bool(ends)


def _width(fit: Fit) -> int:
    return 1 + max(column for _, column in fit.symbols)


def _costs(fit: Fit, ends: set[Pair]) -> dict[Pair, int]:
    """The cost of each open cell. If all of them are digits from 1, these are costs."""
    floor = {cell: held for cell, held in fit.symbols.items() if fit.is_open(cell)}
    kinds = {held for cell, held in floor.items() if cell not in ends}
    is_weighted = len(kinds) > 1 and kinds <= _COSTS
    costs = {
        cell: int(held) if is_weighted and held in _COSTS else FLOOR
        for cell, held in floor.items()
    }
    return dict.fromkeys(ends, FLOOR) | costs


def _first_cell(fit: Fit, layers: Mapping[str, Trail]) -> Pair:
    """The cell that the search took up first."""
    trails = [layers[layer] for layer in (FRONTIER, VISITED, MARKS) if layer in layers]
    arrivals = [
        (step, cell)
        for trail in [*trails, fit.trail]
        for cell, step in zip(fit.walk(trail), trail.walk.values(), strict=True)
        if cell in fit.symbols and (fit.is_open(cell) or step == fit.first)
    ]
    return min(arrivals, key=lambda arrival: arrival[0])[1]


def _named(fit: Fit, named: NamedEnds, which: str, first: Pair) -> list[Pair]:
    """The cell that a variable such as `goal` held during the search."""
    cells = [
        fit.turned(cell)
        for step, name, cell in named
        if name == which and step <= fit.last
    ]
    if which == "start":
        return [cell for cell in cells if fit.is_open(cell) or cell == first][-1:]
    return list(filter(fit.is_open, cells))[-1:]


def _lettered(fit: Fit, which: str) -> list[Pair]:
    letters = _LETTERS[which] - fit.walls
    cells = [cell for cell, held in fit.symbols.items() if held in letters]
    return cells if len(cells) <= 4 else []


def _odd_ones(fit: Fit, start: Pair) -> list[Pair]:
    """The cell, apart from the start, that alone has its symbol, such as a 9."""
    counts = Counter(fit.symbols.values())
    cells = [
        cell
        for cell, held in fit.symbols.items()
        if counts[held] == 1 and cell != start and fit.is_open(cell)
    ]
    return cells if len(cells) == 1 else []


def _reached(fit: Fit, layers: Mapping[str, Trail], start: Pair) -> list[Pair]:
    """The end, as far as the course of the search shows it."""
    height, width = len(fit.rows), _width(fit)
    path = layers.get(PATH)
    if path and not path.in_grid and path.last:
        tips = fit.cells(path, [path.last[-1], path.last[0]])
        return [cell for cell in tips if cell != start and fit.is_open(cell)][:1]
    corner = height - 1, width - 1
    if start == (0, 0) and fit.is_open(corner):
        return [corner]
    row, column = last = fit.walk(fit.trail)[-1]
    is_on_edge = row in (0, height - 1) or column in (0, width - 1)
    return [last] if is_on_edge and fit.is_open(last) else []
