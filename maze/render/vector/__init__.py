"""The vector drawing of each kind of maze, for SVG, PNG, GIF, print and the canvas.

`cells` draws grids and shaped mazes. `graph` draws a graph where `figure` and `edges`
have placed its parts. The page imports all this late: a grid's board needs none of it.
"""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, Protocol

from maze.model.any_maze import AnyMaze
from maze.model.grid import Cell
from maze.render.drawing import Drawing, Item
from maze.render.snapshot import Snapshot
from maze.render.vector.cells import GridArtist, ShapeArtist
from maze.render.vector.graph import GraphArtist


class Artist(Protocol):
    """Draws one maze, whole or in layers. The layers are listed from the back."""

    def draw(self, snapshot: Snapshot) -> Drawing:
        """All the layers of a snapshot."""

    def behind(self, snapshot: Snapshot) -> list[Item]:
        """What lies behind the cells, such as a graph's edges."""

    def cell_outlines(self) -> dict[Cell, str]:
        """SVG path data for the area that each cell's colour fills."""

    def in_front(self, snapshot: Snapshot) -> list[Item]:
        """What lies on the cells, such as walls, costs and names."""

    def labels(self, texts: Mapping[Cell, str], path: Sequence[Cell]) -> list[Item]:
        """A search's numbers."""

    def markers(self) -> list[Item]:
        """The marks of the start and the ends that hide their labels."""


_ARTISTS: dict[str, Callable[[Any], Artist]] = {
    "grid": GridArtist,
    "shaped": ShapeArtist,
    "graph": GraphArtist,
}


def artist_for(maze: AnyMaze) -> Artist:
    """The artist for a maze. Raises `MazeError` for a graph that is too large."""
    maze.check_fits_page()  # since a picture carries its link
    return _ARTISTS[maze.kind](maze)


def draw(snapshot: Snapshot) -> Drawing:
    """The drawing of a snapshot of any kind of maze."""
    return artist_for(snapshot.maze).draw(snapshot)
