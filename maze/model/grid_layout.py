"""The layout of a square grid."""

from collections.abc import Sequence
from math import floor

from maze.errors import MazeError
from maze.model.grid import WALL, Cell, Grid, Point, parse_points
from maze.model.layout import Layout, Position


class GridLayout(Layout):
    """`coordinates` says how cells are named: see `search_options.COORDINATES`."""

    def __init__(self, grid: Grid, coordinates: str = "xy") -> None:
        self._grid, self._coordinates = grid, coordinates

    def name(self, cell: Cell) -> str:
        return self.name_point(self._grid.point(cell))

    def name_point(self, point: Point) -> str:
        """The name of any point, even one that is far off the map."""
        first, second = self._convert(point)
        return f"({first}, {second})"

    def row_number(self, y: int) -> int:
        return self._grid.height - 1 - y if self._coordinates == "y-up" else y

    def read_open_points(self, text: str) -> list[Point]:
        """The open cells that some text names, such as "(1, 2) 3,0"."""
        points = [self._convert(pair) for pair in parse_points(text)]
        for point in points:
            if not self._grid.contains(point):
                raise MazeError(
                    f"{self.name_point(point)} is outside the maze, whose rows go from "
                    f"0 to {self._grid.height - 1}, and columns from 0 to "
                    f"{self._grid.width - 1}"
                )
            if self._grid.cost(point) == WALL:
                raise MazeError(
                    f"{self.name_point(point)} is a wall; choose an open cell"
                )
        return points

    def _convert(self, point: Point) -> Point:
        """Between (x, y) and the pair that names it. It is the same either way."""
        x, y = point
        return (y, x) if self._coordinates == "row-column" else (x, self.row_number(y))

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
