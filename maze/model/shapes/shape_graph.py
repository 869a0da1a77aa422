"""What a search sees of a shaped maze."""

from collections.abc import Iterable
from functools import cached_property
from math import dist, sqrt

from maze.model.distances import times
from maze.model.graph import Graph
from maze.model.grid import WALL, Cell
from maze.model.nearest import Nearest
from maze.model.search_options import SearchOptions
from maze.model.shapes.squares import STEPS
from maze.model.shapes.tiling import Tiling


class ShapeGraph(Graph):
    """Every move crosses a side of a cell, so the option `diagonal` has no effect.

    Squares follow the options `order` and `heuristic`, as a plain grid does.

    The other shapes have no four directions. The order "alphabetical" sorts neighbours
    by their points. Any other goes clockwise: round a hexagon or a triangle from its
    right side, and round a cell of a ring from its outer side. The heuristic can be
    "none" or "euclidean". Any other is "auto", the exact number of moves if there were
    no walls and no outline.
    """

    has_walls = True

    def __init__(
        self,
        tiling: Tiling,
        board: bytes,
        start: Cell,
        ends: Iterable[Cell],
        options: SearchOptions,
    ) -> None:
        self.start, self.ends = start, frozenset(ends)
        self._tiling, self._board, self._options = tiling, board, options
        self._weighted = times(options.weight)
        self._order: list[int] = []  # of a square's sides
        if tiling.is_square:
            self._order = [STEPS.index(move) for move in options.moves if move in STEPS]

    def cells(self) -> list[Cell]:
        cells = range(len(self._tiling.points))
        return [cell for cell in cells if self._board[cell] != WALL]

    def neighbors(self, cell: Cell) -> list[Cell]:
        board, sides = self._board, self._tiling.sides[cell]
        if self._order:
            sides = [sides[number] for number in self._order]
        cells = [
            neighbor
            for neighbor, wall, _ in sides
            if neighbor is not None and wall is not None
            if board[wall] != WALL and board[neighbor] != WALL
        ]
        if self._options.order == "alphabetical":
            cells.sort(key=self._tiling.points.__getitem__)
        return cells

    def cost(self, cell: Cell, neighbor: Cell) -> float:
        return self._board[neighbor]

    def estimate(self, cell: Cell) -> float:
        """With a weight of 1 it is consistent, and so never overestimates."""
        return self._weighted(self._distance(cell))

    def _distance(self, cell: Cell) -> float:
        tiling, heuristic = self._tiling, self._options.heuristic
        if heuristic == "none":
            return 0
        if tiling.is_square and heuristic != "auto":
            return self._nearest_end.distance_from(*tiling.points[cell])
        if heuristic == "euclidean":
            centres = tiling.centres
            nearest = min(dist(centres[cell], centres[end]) for end in self.ends)
            # The centres are not exact. Among hexagons or triangles this square is a
            # whole number, and among rings it is the same for mirror images.
            return sqrt(round((nearest / tiling.longest_move) ** 2, 8))
        return self._moves_to_an_end[cell]

    @cached_property
    def _nearest_end(self) -> Nearest:
        ends = (self._tiling.points[end] for end in self.ends)
        return Nearest(ends, self._options.distance)

    @cached_property
    def _moves_to_an_end(self) -> dict[Cell, int]:
        return self._tiling.moves_from(self.ends)
