"""The square maze: how one is made, and how it is seen."""

from collections.abc import Iterable, Sequence
from dataclasses import replace
from functools import cached_property

from maze.model.grid import WALL, Grid, Point, as_point, as_points, measure
from maze.model.grid_graph import GridGraph
from maze.model.grid_layout import GridLayout
from maze.model.rows import Symbol, read_rows
from maze.model.search_options import SearchOptions


class Maze(Grid):
    """Tiles, or rooms with thin walls, with one start and one or more ends."""

    @classmethod
    def from_bytes(
        cls,
        rows: Sequence[bytes],
        start: Point,
        ends: Iterable[Point],
        rooms: bool = False,
    ) -> "Maze":
        """Build a maze from rows that hold each cell's byte."""
        width, height = measure(rows)
        rim = bytes(width + 3)
        grid = rim + bytes(2).join(rows) + rim
        return cls(width, height, grid, start, tuple(dict.fromkeys(ends)), rooms)

    @classmethod
    def from_rows(
        cls,
        rows: Iterable[Sequence[Symbol]],
        wall: Symbol | Iterable[Symbol] = "#",
        start: Point | None = None,
        end: Point | Iterable[Point] | None = None,
    ) -> "Maze":
        """Build tiles from strings or lists. `wall` is one symbol, or several.

        Numbers from 1 to 9 are costs, and other symbols are floor. `S` and `E`
        stand in for a `start` or an `end` that is not given. So do 2 and 3 in
        the usual matrix, where 1 is the wall.
        """
        return cls.from_bytes(*read_rows(rows, wall, start, end))

    def with_ends(
        self, start: Point | None = None, end: Point | Iterable[Point] | None = None
    ) -> "Maze":
        """The same maze with another start, other ends, or both."""
        return replace(
            self,
            start=self.start if start is None else as_point(start),
            ends=self.ends if end is None else as_points(end),
        )

    @property
    def cell_count(self) -> int:
        return self.width * self.height

    @property
    def blank_board(self) -> bytes:
        return self.grid

    def cells(self) -> list[Point]:
        """Every open point, row by row."""
        return self.points(self._plain_graph.cells())

    def neighbors(self, point: Point) -> list[Point]:
        """The open points that are one step down, right, up or left."""
        if self.cost(point) == WALL:
            return []
        return self.points(self._plain_graph.neighbors(self.cell(point)))

    @cached_property
    def _plain_graph(self) -> GridGraph:
        return self.graph(SearchOptions())

    def __getstate__(self) -> dict[str, object]:
        """Leave the cached graph out of a pickle, as it holds functions."""
        return {name: v for name, v in vars(self).items() if name != "_plain_graph"}

    def graph(self, options: SearchOptions) -> GridGraph:
        return GridGraph(self, options)

    def layout(self, options: SearchOptions) -> GridLayout:
        return GridLayout(self, options.coordinates)

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        """Jupyter shows a maze as a picture."""
        from maze.render.notebook import picture_of

        return picture_of(self)
