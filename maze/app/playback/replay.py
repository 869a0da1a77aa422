"""A recorded algorithm, with all that the page needs to show it."""

from collections.abc import Sequence
from dataclasses import dataclass

from maze.app.playback.outcome import Outcome
from maze.model.grid import VISITED, Cell, Point
from maze.recording.figures import Figures
from maze.recording.log import Recording
from maze.search.support.display import Display, Legend, Swatch

_NO_PATH: Legend = {VISITED: Swatch("reachable", "Reachable")}


@dataclass(frozen=True)
class Answer:
    """How a run came out. It can be shown before there are any steps to play."""

    outcome: Outcome
    path: Sequence[Cell] = ()
    line: str = ""  # the path as SVG path data
    reach: bytes = b""  # if there is no path, a board of all that the start reaches
    fault: tuple[Point, Point] | None = None  # a solver's first illegal move


@dataclass(frozen=True)
class Replay:
    """Flat arrays and short texts only, so that it leaves the worker quickly."""

    title: str
    recording: Recording
    display: Display
    answer: Answer
    figures: Figures | None = None  # only in a comparison

    def legend(self, ended: bool) -> Legend:
        return _NO_PATH if ended and self.answer.reach else self.display.legend
