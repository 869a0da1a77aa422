"""A recorded search, with all that the page needs to show it."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass

from maze.catalog import SEARCHES, simplest_optimal
from maze.editor.outcome import Outcome, describe
from maze.editor.picture import polyline
from maze.errors import MazeError
from maze.grid import Cell, Maze
from maze.rules import Rules
from maze.trace.recorders import recording_kit
from maze.trace.recording import MAX_CELLS, Recording


@dataclass(frozen=True)
class Question:
    """What there is to run. The same question always has the same answer."""

    maze: Maze
    algorithms: tuple[str, ...]
    rules: Rules

    @property
    def is_quick(self) -> bool:
        """Whether answering takes about a frame, and so needs no worker."""
        return self.maze.width * self.maze.height * len(self.algorithms) <= 2500

    def check(self) -> None:
        if self.maze.width * self.maze.height > MAX_CELLS:
            raise MazeError(
                f"a search can be played on up to {MAX_CELLS:,} cells; "
                "make the maze smaller, or use the command maze solve"
            )


@dataclass(frozen=True)
class Run:
    """Flat arrays and short texts only, so that it leaves the worker quickly."""

    algorithm: str
    recording: Recording
    path: Sequence[Cell]
    line: str  # the path as SVG path data
    outcome: Outcome


def answer(question: Question) -> list[Run]:
    maze, rules = question.maze, question.rules
    runs = []
    for name in question.algorithms:
        search, recording = SEARCHES[name], Recording(maze.grid)
        best = solution = search.run(maze, rules, recording_kit(recording))
        if solution.found and not search.is_optimal(maze, rules):
            best = SEARCHES[simplest_optimal(maze, rules)].run(maze, rules)
        path = array("I", solution.path_cells)
        line = polyline(maze, path)
        runs.append(Run(name, recording, path, line, describe(solution, best)))
    return runs
