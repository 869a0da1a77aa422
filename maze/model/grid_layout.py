"""The layout of a square grid."""

from collections.abc import Sequence
from math import floor

from maze.model.grid import Cell, Grid, Point
from maze.model.layout import Layout, Position


class GridLayout(Layout):
    """`coordinates` says how cells are named: see `search_options.COORDINATES`."""

    def __init__(self, grid: Grid, coordinates: str = "xy") -> None:
        self._grid, self._coordinates = grid, coordinates

    def name(self, cell: Cell) -> str:
        return self.name_point(self._grid.point(cell))

    def name_point(self, point: Point) -> str:
        """The name of any point, even one that is far off the map."""
        x, y = point
        if self._coordinates == "row-column":
            return f"({y}, {x})"
        if self._coordinates == "y-up":
            return f"({x}, {self._grid.height - 1 - y})"
        return f"({x}, {y})"

    def centre(self, cell: Cell) -> Position:
        x, y = self._grid.point(cell)
        return x + 0.5, y + 0.5

    def outline(self, cell: Cell) -> str:
        x, y = self._grid.point(cell)
        return f"M{x} {y}h1v1h-1z"

    def cell_at(self, position: Position) -> Cell | None:
        point = floor(position[0]), floor(position[1])
        return self._grid.cell(point) if self._grid.contains(point) else None

    def line_through(self, path: Sequence[Cell]) -> str:
        return super().line_through(turns(path))


def turns(path: Sequence[Cell]) -> list[Cell]:
    """A path's two ends, and the cells where it changes direction."""
    triples = zip(path, path[1:], path[2:], strict=False)
    return [*path[:1], *(b for a, b, c in triples if b - a != c - b), *path[-1:]]
