"""One moment of a maze, ready to be drawn."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from maze.model.grid import Cell
from maze.model.maze import Maze
from maze.render.geometry import window
from maze.render.palette import Palette, on_paper


@dataclass(frozen=True)
class Snapshot:
    maze: Maze
    path: Sequence[Cell] = ()
    board: bytes = b""  # the maze's grid with a search's marks, if there is one
    marks: Mapping[int, str] = field(default_factory=dict)  # each mark's colour
    current: Cell | None = None
    labels: Mapping[Cell, str] = field(default_factory=dict)

    @property
    def palette(self) -> Palette:
        return Palette.of_board(on_paper, self.marks)

    def rows(self) -> list[bytes]:
        maze = self.maze
        return window(
            maze, self.board or maze.grid, range(maze.width), range(maze.height)
        )
