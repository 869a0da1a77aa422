"""One moment of a maze, ready to be drawn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from maze.model.any_maze import AnyMaze
from maze.model.grid import Cell
from maze.model.maze import Maze

MOST_LABELLED = 10_000  # cells; in a larger maze no number could be read
MOST_LABELLED_AT_A_GLANCE = 1000  # the same, in a picture that nobody zooms in on


@dataclass(frozen=True)
class Snapshot:
    maze: AnyMaze
    path: Sequence[Cell] = ()
    board: bytes = b""  # the maze's blank board with a search's marks, if there is one
    marks: Mapping[int, str] = field(default_factory=dict)  # each mark's colour
    current: Cell | None = None
    labels: Mapping[Cell, str] = field(default_factory=dict)

    @property
    def grid_maze(self) -> Maze:
        """The maze as a square grid, for code that takes no other kind."""
        assert isinstance(self.maze, Maze)
        return self.maze
