"""What a reader hands back."""

from dataclasses import dataclass

from maze.grid import Maze


@dataclass(frozen=True)
class Reading:
    """A maze, the form that it came in, and what was assumed on the way."""

    maze: Maze
    form: str
    notes: tuple[str, ...] = ()
