"""A file that the visitor gave, and each attempt to read it."""

from collections.abc import Mapping
from dataclasses import dataclass, field

from maze.app.files.drafts import Document
from maze.app.files.redrawing import Changes
from maze.errors import MazeError
from maze.files.opening import Content, read
from maze.formats.reading import Hints, Reading, Unclear
from maze.picture.pixels import Pixels


@dataclass(frozen=True)
class Source:
    name: str
    content: Content
    picture_url: str = ""  # at which the browser can show it

    @property
    def is_picture(self) -> bool:
        return isinstance(self.content, Pixels)

    @property
    def is_quick(self) -> bool:
        """Whether reading it takes less time than starting a worker would."""
        if isinstance(self.content, Pixels):
            return self.content.width * self.content.height <= 4_500_000
        return len(self.content) <= 300_000


@dataclass(frozen=True)
class Attempt:
    reading: Reading | None
    problem: str
    meanings: Mapping[str, str]  # to offer for correction; "" where there is no guess


@dataclass(eq=False)
class OpenedFile:
    """What the File pane is about."""

    source: Source
    hints: Hints = field(default_factory=Hints)
    attempt: Attempt = field(default_factory=lambda: Attempt(None, "", {}))
    document: Document | None = None  # of the maze that was read, once there is one
    changes: Changes | None = None
    was_saved: bool = False  # that maze had a draft before this file was opened


def attempt(content: Content, hints: Hints) -> Attempt:
    try:
        reading = read(content, hints)
    except Unclear as doubt:
        return Attempt(None, str(doubt), {**doubt.meanings, **hints.meanings})
    except MazeError as error:
        return Attempt(None, str(error), hints.meanings)
    return Attempt(reading, "", reading.meanings)
