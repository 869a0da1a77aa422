"""What an activity has the board show, in place of a run."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from maze.model.any_maze import AnyMaze
from maze.model.grid import Cell
from maze.model.search_options import SearchOptions
from maze.recording.log import Recording
from maze.recording.replay import Panel, Replay, RunAnswer, RunOutcome
from maze.search.support.display import Display, Legend


@dataclass(frozen=True)
class Marks:
    """The colours, numbers and rings that an activity puts on the cells."""

    cells: Mapping[Cell, int] = field(default_factory=dict)  # such as `VISITED`
    legend: Legend = field(default_factory=dict)
    labels: Mapping[Cell, str] = field(default_factory=dict)
    notes: Mapping[Cell, str] = field(default_factory=dict)  # smaller than labels
    rings: Mapping[Cell, str] = field(default_factory=dict)  # the colour of each
    current: Cell | None = None  # it is shown only while there is no path
    path: Sequence[Cell] = ()
    shows_names: bool = False  # in the cells of a shape, which has no rulers


class MarksPanel(Panel):
    """Marks in the form that the painters take: the panel of a run with no steps."""

    def __init__(self, marks: Marks, maze: AnyMaze, options: SearchOptions) -> None:
        board = bytearray(maze.blank_board)
        for cell, mark in marks.cells.items():
            board[cell] |= mark
        line = maze.layout(options).line_through(marks.path)
        answer = RunAnswer(RunOutcome("", ""), marks.path, line)
        display = Display(legend=marks.legend)
        replay = Replay("", Recording(bytes(board)), display, answer)
        super().__init__(replay, maze, options)
        self.timeline.ended = bool(marks.path)
        self._marks = marks

    @property
    def current(self) -> Cell | None:
        return self._marks.current

    @property
    def symbols(self) -> dict[Cell, str]:
        return dict(self._marks.labels)

    def label(self, cell: Cell, choice: str) -> float | None:
        return None
