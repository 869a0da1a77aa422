"""What recording a run gives, and how the page shows it.

A `Replay` is one recorded algorithm with its answer, and never changes. A `Panel` is a
replay at one moment. A comparison has one of each for each search.
"""

from collections.abc import Sequence
from dataclasses import dataclass

from maze.model.any_maze import AnyMaze
from maze.model.grid import VISITED, Cell, Point
from maze.model.search_options import SearchOptions
from maze.recording.labels import LABEL_MEANINGS, Labels, kind_of_label
from maze.recording.log import Event, Recording
from maze.recording.statistics import SearchStatistics
from maze.recording.timeline import Timeline
from maze.search.support.display import Display, Legend, Stepping, Swatch

_NO_PATH: Legend = {VISITED: Swatch("reachable", "Reachable")}


@dataclass(frozen=True)
class RunOutcome:
    """A result in words, such as "14 steps" and a sentence, with the numbers in it."""

    headline: str
    detail: str
    cost: float | None = None
    best_cost: float | None = None
    expanded: int | None = None  # None if no search ran


@dataclass(frozen=True)
class RunAnswer:
    """A run's outcome and its path. They can be shown before any step is recorded."""

    outcome: RunOutcome
    path: Sequence[Cell] = ()
    line: str = ""  # the path as SVG path data
    reach: bytes = b""  # if there is no path, a board that marks all reachable cells
    fault: tuple[Point, Point] | None = None  # a solver's first illegal move


@dataclass(frozen=True)
class Replay:
    """A recorded algorithm, with all that the page needs to show it.

    It holds only flat arrays and short texts, so that it leaves the worker quickly.
    """

    title: str
    recording: Recording
    display: Display
    answer: RunAnswer
    statistics: SearchStatistics | None = None  # only in a comparison


class Panel:
    """A replay at one moment: what the board and the panes draw."""

    def __init__(self, replay: Replay, maze: AnyMaze, options: SearchOptions) -> None:
        self.replay, self.maze = replay, maze
        self.title, self.log = replay.title, replay.recording
        self.display, self.answer = replay.display, replay.answer
        self.graph, self.layout = maze.graph(options), maze.layout(options)
        self.timeline = Timeline(replay.recording)
        self.labels = Labels(replay.recording, self.graph)

    @property
    def board(self) -> bytes | bytearray:
        """The marks to draw now. After "No path", they show all reachable cells."""
        if self.timeline.ended and self.answer.reach:
            return self.answer.reach
        return self.timeline.board

    @property
    def legend(self) -> Legend:
        is_no_path = self.timeline.ended and self.answer.reach
        return _NO_PATH if is_no_path else self.display.legend

    @property
    def current(self) -> Cell | None:
        """The cell to highlight as the one that this step is about."""
        return self.timeline.current

    @property
    def line_so_far(self) -> str:
        """SVG path data for the path that a script is still building, if any."""
        return ""

    @property
    def symbols(self) -> dict[Cell, str]:
        """The characters that a script has written into its grid, by cell."""
        return {}

    def label(self, cell: Cell, choice: str) -> float | None:
        """A cell's label now. `choice` is one of `search_options.LABELS`."""
        kind = kind_of_label(choice, self.display)
        return self.labels.at(kind, cell, self.timeline.time)

    def meaning_of_labels(self, choice: str) -> str:
        """What the labels count, with this choice of them; "" if there are none."""
        kind, entries = kind_of_label(choice, self.display), self.log.entries
        if kind == "distance" and entries.counts_costs:
            kind = "g"
        if kind == "g" and self.log.frontier_count > 1:
            return "cost from the start or the end"
        return LABEL_MEANINGS.get(kind, "") if len(entries) else ""

    def frame_steps(self) -> Sequence[int]:
        """The steps that a film may show, from the first to the last."""
        return range(self.log.last_step + 1)

    def next_turning_point(self, direction: int) -> int:
        """The nearest later step, or with -1 earlier step, that is a turning point.

        If there is none, it is the last step or the first.
        """
        limit = self.log.last_step if direction > 0 else 0
        steps = range(self.timeline.step + direction, limit, direction)
        return next(filter(self._is_turning_point, steps), limit)

    def _is_turning_point(self, step: int) -> bool:
        """Whether a step is at a fork or a dead end."""
        log = self.log
        events = log.events_of(step)
        kind = log.kind(events.start)
        if kind == Event.POP and self.display.stepping is Stepping.TAKES:
            pushes = log.first_few(events, Event.PUSH)
            return log.is_visit(events.start) and len(pushes) != 1
        is_stuck = kind == Event.PUSH and log.kind(events.stop) == Event.RETURN
        return is_stuck or len(self.graph.neighbors(log.cell(events.start))) != 2
