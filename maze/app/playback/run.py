"""What the timeline can show: searches, a generator, or a visitor's solver."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass, replace
from typing import ClassVar

from maze.app.playback.panel import Panel
from maze.app.playback.replay import Answer, Replay
from maze.errors import MazeError
from maze.model.any_maze import AnyMaze
from maze.model.search_options import SearchOptions
from maze.recording.log import MAX_CELLS
from maze.recording.source_lines import SourceLine


@dataclass(frozen=True)
class Run(ABC):
    """A run is a value: equal runs always give the same replays."""

    maze: AnyMaze
    options: SearchOptions

    status: ClassVar[str] = "Working…"  # what to say while it is recorded

    @property
    def panel_count(self) -> int:
        return 1

    @property
    def most_cells(self) -> int:
        """The size of the largest maze on which it can be recorded."""
        return MAX_CELLS // self.panel_count

    @property
    def is_too_large(self) -> bool:
        return self.maze.cell_count > self.most_cells

    @property
    @abstractmethod
    def is_quick(self) -> bool:
        """Whether recording takes a frame or two, and so needs no worker."""

    @property
    def wants_early_answer(self) -> bool:
        """Whether `early_answer` is worth having while the run is recorded."""
        return False

    def early_answer(self) -> Answer | None:
        """The result alone, found more quickly than the steps."""
        return None

    def is_same_under(self, options: SearchOptions) -> bool:
        """Whether these options would give the same steps."""
        return replace(options, coordinates=self.options.coordinates) == self.options

    def replays(self) -> list[Replay]:
        """One for each panel."""
        if self.is_too_large:
            most = f"{self.most_cells:,}"
            raise MazeError(f"playing step by step needs at most {most} cells")
        return self._record()

    def panel_for(self, replay: Replay) -> Panel:
        return Panel(replay, self.maze, self.options)

    @abstractmethod
    def _record(self) -> list[Replay]: ...


@dataclass(frozen=True)
class BuiltInRun(Run):
    """A run of our own code. Its lines are found by running it again."""

    @property
    @abstractmethod
    def function(self) -> Callable[..., object]:
        """The function that the Code pane lists first."""

    @abstractmethod
    def source_lines(self, steps: range) -> dict[int, list[SourceLine]]:
        """The lines that each of these steps goes through."""
