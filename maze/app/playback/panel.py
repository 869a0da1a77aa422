"""A replay at one moment. A comparison has a panel for each of its searches."""

from maze.app.playback.replay import Replay
from maze.model.any_maze import AnyMaze
from maze.model.grid import Cell
from maze.model.search_options import SearchOptions
from maze.recording.labels import Labels, kind_of_label
from maze.recording.timeline import Timeline
from maze.search.support.display import Legend


class Panel:
    def __init__(self, replay: Replay, maze: AnyMaze, options: SearchOptions) -> None:
        self.replay, self.maze = replay, maze
        self.title, self.log = replay.title, replay.recording
        self.display, self.answer = replay.display, replay.answer
        self.graph, self.layout = maze.graph(options), maze.layout(options)
        self.timeline = Timeline(replay.recording)
        self.labels = Labels(replay.recording, self.graph)

    @property
    def board(self) -> bytes | bytearray:
        """The marks to draw. After "No path" they are all that the start reaches."""
        if self.timeline.ended and self.answer.reach:
            return self.answer.reach
        return self.timeline.board

    @property
    def legend(self) -> Legend:
        return self.replay.legend(self.timeline.ended)

    @property
    def current(self) -> Cell | None:
        return self.timeline.current

    @property
    def line_so_far(self) -> str:
        """SVG path data for a path that is still being made, if one is known."""
        return ""

    @property
    def symbols(self) -> dict[Cell, str]:
        """What the run itself has written in the cells."""
        return {}

    def label(self, cell: Cell, choice: str) -> float | None:
        """A cell's label now. `choice` is one of `search_options.LABELS`."""
        kind = kind_of_label(choice, self.display)
        return self.labels.at(kind, cell, self.timeline.time)
