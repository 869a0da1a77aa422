"""A run of one search, or of several side by side."""

from array import array
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import ClassVar

from maze.app.playback.outcome import Outcome, describe, describe_route
from maze.app.playback.replay import Answer, Replay
from maze.app.playback.run import BuiltInRun
from maze.errors import MazeError
from maze.model.grid import VISITED
from maze.model.search_options import TREE_RULES
from maze.model.solution import Solution
from maze.recording.figures import Figures, measure
from maze.recording.log import Recording
from maze.recording.recorder import record
from maze.recording.source_lines import SourceLine, record_lines
from maze.router.router import cheapest
from maze.search.catalog import SEARCHES
from maze.search.support.definition import Search
from maze.search.support.display import Stepping

_QUICK_VISITS = 2500
_LARGE = 300_000  # cells; recording more takes seconds
_LARGE_WITH_COSTS = 20_000  # such as a traced picture, whose route is waited for


@dataclass(frozen=True)
class SearchRun(BuiltInRun):
    algorithms: tuple[str, ...]

    status: ClassVar[str] = "Searching…"

    @property
    def searches(self) -> list[Search]:
        return [SEARCHES[name] for name in self.algorithms]

    @property
    def panel_count(self) -> int:
        return len(self.algorithms)

    @cached_property
    def is_quick(self) -> bool:
        passes = sum(search.effort for search in self.searches)
        ends = len(self.maze.graph(self.options).ends)  # each slows the heuristic
        if self.maze.cell_count * passes * (1 + ends // 8) > _QUICK_VISITS:
            return False
        is_tree = self.options.repeats in TREE_RULES
        return not is_tree or all(map(self._ends_soon, self.searches))

    def _ends_soon(self, search: Search) -> bool:
        """A tree search's work does not follow from the maze's size, so try it."""
        brief = replace(search, visit_limit=_QUICK_VISITS)
        try:
            return not brief.run(self.maze, self.options).gave_up
        except MazeError:
            return True

    @property
    def wants_early_answer(self) -> bool:
        if self.is_too_large:
            return True
        large = _LARGE_WITH_COSTS if self.maze.weighted else _LARGE
        return self.maze.cell_count > large and all(
            search.is_optimal(self.maze, self.options) for search in self.searches
        )

    def early_answer(self) -> Answer:
        best = cheapest(self.maze, self.options)
        return self._answer(best, describe_route(best, self.options))

    @property
    def function(self) -> Callable[..., object]:
        return self.searches[0].function_for(self.maze, self.options)

    def source_lines(self, steps: range) -> dict[int, list[SourceLine]]:
        search = self.searches[0]
        run = partial(search.run, self.maze, self.options)
        recursive = search.display.stepping is Stepping.RECURSES
        return record_lines(self.maze.blank_board, run, steps, recursive)

    def _record(self) -> list[Replay]:
        return [self._record_one(search) for search in self.searches]

    def _record_one(self, search: Search) -> Replay:
        log = Recording(self.maze.blank_board, exact=self.options.diagonal)
        figures = None
        try:
            solution = record(log, partial(search.run, self.maze, self.options))
        except MazeError as error:
            answer = Answer(Outcome("Cannot run", f"{error}."))
            if self.panel_count > 1:
                figures = Figures(cannot_run=str(error))
        else:
            answer = self._judge(search, solution)
            if self.panel_count > 1:
                figures = measure(search, self.options, solution, log)
        return Replay(search.title, log, search.display, answer, figures)

    def _judge(self, search: Search, solution: Solution) -> Answer:
        if not (solution.found or solution.gave_up):
            outcome = describe(solution, solution, self.options)
            return Answer(outcome, reach=self._reachable())
        if solution.found and search.is_optimal(self.maze, self.options):
            best = solution
        else:
            best = cheapest(self.maze, self.options)
        return self._answer(solution, describe(solution, best, self.options))

    def _answer(self, solution: Solution, outcome: Outcome) -> Answer:
        path = array("I", solution.path_cells)
        return Answer(outcome, path, self.maze.layout(self.options).line_through(path))

    def _reachable(self) -> bytes:
        """A board on which all that the start reaches is marked."""
        graph = self.maze.graph(self.options)
        board = bytearray(self.maze.blank_board)
        board[graph.start] |= VISITED
        waiting = array("I", [graph.start])
        while waiting:
            for neighbor in graph.neighbors(waiting.pop()):
                if not board[neighbor] & VISITED:
                    board[neighbor] |= VISITED
                    waiting.append(neighbor)
        return bytes(board)
