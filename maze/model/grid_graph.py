"""The graph of a square grid."""

from collections.abc import Iterator, Sequence
from functools import cached_property, lru_cache
from itertools import compress, pairwise
from math import sqrt

from maze.model.distances import DIAGONAL, times
from maze.model.exits import exit_masks
from maze.model.graph import Graph
from maze.model.grid import COST, IS_OPEN, Cell, Grid, Point
from maze.model.nearest import Nearest
from maze.model.search_options import SearchOptions

Move = int  # what to add to a cell to reach the next one in some direction


class GridGraph(Graph):
    has_walls = has_directions = True

    def __init__(self, grid: Grid, options: SearchOptions) -> None:
        self.start = grid.cell(grid.start)
        self.ends = grid.end_cells
        self.right, self.down = 1, grid.stride
        self.board_size = len(grid.grid)
        self.moves = tuple(dx * self.right + dy * self.down for dx, dy in options.moves)
        self._grid, self._options = grid, options
        self._weighted = times(options.weight)
        self._straight = self.moves[:4]
        self._moves_in = _subsets(self.moves)

    @cached_property
    def _exits(self) -> bytes:
        return exit_masks(self._grid, self._options)

    @cached_property
    def _nearest_end(self) -> Nearest:
        return Nearest(self._grid.ends, self._options.distance)

    def cells(self) -> Iterator[Cell]:
        cells = self._grid.grid
        return compress(range(len(cells)), cells.translate(IS_OPEN))

    def neighbors(self, cell: Cell) -> list[Cell]:
        return [cell + move for move in self._moves_in[self._exits[cell]]]

    predecessors = neighbors  # every move can be made both ways

    def cost(self, cell: Cell, neighbor: Cell) -> float:
        cost = self._grid.grid[neighbor] & COST
        return cost if neighbor - cell in self._straight else cost * DIAGONAL

    def estimate(self, cell: Cell) -> float:
        y, x = divmod(cell, self.down)
        return self._weighted(self._nearest_end.distance_from(x - 1, y - 1))

    def path_cost(self, path: Sequence[Cell]) -> float:
        """With the true √2, which `cost` rounds."""
        cells, straight_moves = self._grid.grid, self._straight
        straight = diagonal = 0
        for cell, following in pairwise(path):
            if following - cell in straight_moves:
                straight += cells[following] & COST
            else:
                diagonal += cells[following] & COST
        return straight + diagonal * sqrt(2) if diagonal else straight

    def moves_from(self, cell: Cell) -> tuple[Move, ...]:
        """The moves that are legal from a cell."""
        return self._moves_in[self._exits[cell]]

    def off_map(self, cell: Cell) -> bool:
        return not self._grid.contains(self._grid.point(cell))

    def heading(self, cell: Cell, target: Cell) -> Move:
        """The move that leads along a straight line from one cell to another."""
        (x, y), (to_x, to_y) = self._grid.point(cell), self._grid.point(target)
        return _sign(to_x - x) * self.right + _sign(to_y - y) * self.down

    def line(self, cell: Cell, target: Cell) -> range:
        """The cells on a straight line, after one cell and as far as another."""
        move = self.heading(cell, target)
        return range(cell + move, target + move, move)

    def steps_between(self, cell: Cell, successor: Cell) -> int:
        is_next = successor - cell in self.moves_from(cell)
        return 1 if is_next else len(self.line(cell, successor))

    def direction(self, move: Move) -> Point:
        """A move as (dx, dy)."""
        return self._grid.point(self._grid.cell((0, 0)) + move)


def _sign(number: int) -> int:
    return (number > 0) - (number < 0)


@lru_cache(maxsize=16)
def _subsets(moves: tuple[Move, ...]) -> list[tuple[Move, ...]]:
    """For each bit mask, the moves that it selects."""
    return [
        tuple(move for bit, move in enumerate(moves) if mask >> bit & 1)
        for mask in range(1 << len(moves))
    ]
