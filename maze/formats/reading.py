"""What a reader is told, and what it hands back."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from maze.errors import MazeError, choose
from maze.model.grid import as_point
from maze.model.maze import Maze
from maze.model.wall_styles import STYLES

MEANINGS = ("wall", "floor", "start", "end", "cost")


@dataclass(frozen=True)
class Hints:
    """The user's corrections. What they leave open, the reader works out."""

    style: str | None = None  # "tiles" or "rooms"
    meanings: Mapping[str, str] = field(default_factory=dict)  # by symbol or part
    size: tuple[int, int] | None = None  # the columns and rows of a picture
    light_walls: bool | None = None  # in a picture

    def __post_init__(self) -> None:
        if self.style is not None:
            object.__setattr__(self, "style", choose("style", self.style, STYLES))
        if self.size is not None:
            try:
                object.__setattr__(self, "size", as_point(self.size))
            except MazeError:
                raise MazeError(
                    f"the size is {self.size!r:.40}; give the columns and the rows "
                    "as two whole numbers, such as (30, 20)"
                ) from None

    def meanings_with(self, corrections: Mapping[str, str]) -> dict[str, str]:
        """Of 0 and 1, naming one as wall or floor outdates what the other was named."""
        meanings = dict(self.meanings)
        for digit, other in ("0", "1"), ("1", "0"):
            if corrections.get(digit) in ("wall", "floor"):
                meanings.pop(other, None)
        return meanings | dict(corrections)


@dataclass(frozen=True)
class Reading:
    """A maze, how it was read, and what was assumed on the way."""

    maze: Maze
    form: str  # for people, such as "a number matrix"
    notes: tuple[str, ...] = ()
    meanings: Mapping[str, str] = field(default_factory=dict)  # of each symbol
    # In a picture, the pixels of the grid's left, top, right and bottom edges.
    frame: tuple[float, float, float, float] | None = None
    light_walls: bool = False


class Unclear(MazeError):
    """The file can be read in several ways, and `Hints.meanings` would settle it."""

    def __init__(self, message: str, meanings: Mapping[str, str]) -> None:
        super().__init__(message, meanings)
        self.meanings = meanings  # the best guess for each, or "" for none

    def __str__(self) -> str:
        return str(self.args[0])
