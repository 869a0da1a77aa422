"""What the timeline can show: a `Run`, and the runs of our searches and generators.

A run says what is to be played, and knows how to record it. The runs of a visitor's
code are in `homework/solver_runs.py`.
"""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable
from dataclasses import dataclass, replace
from functools import cached_property, partial
from typing import ClassVar

from maze.errors import MazeError
from maze.generators.catalog import GENERATORS, make, uncarved
from maze.generators.support import Recipe
from maze.model.any_maze import AnyMaze
from maze.model.graphs.named_graph import NamedGraph
from maze.model.grid import VISITED
from maze.model.search_options import CORNERS, TREE_RULES, SearchOptions
from maze.model.solution import Solution
from maze.model.words import count, write_number
from maze.recording.log import MAX_CELLS, Recording
from maze.recording.recorder import record
from maze.recording.replay import Panel, Replay, RunAnswer, RunOutcome
from maze.recording.source_lines import SourceLine, record_lines
from maze.recording.statistics import SearchStatistics, measure
from maze.router.router import cheapest
from maze.search.catalog import SEARCHES
from maze.search.support.definition import Search
from maze.search.support.display import Stepping
from maze.search.support.requirements import has_costs, moves_diagonally

MAX_GROWN = 512 * 512  # cells of a maze whose making can be watched
_QUICK_GENERATED = 1000  # cells of a maze that is generated without the worker

_QUICK_VISITS = 2500  # of a search that is recorded without the worker
_LARGE = 300_000  # cells; recording more takes seconds
_LARGE_WITH_COSTS = 20_000  # such as a traced picture, whose route is waited for


@dataclass(frozen=True)
class Run(ABC):
    """Something that can be recorded and played on a maze.

    A run is a value: equal runs always give the same replays.
    """

    maze: AnyMaze
    options: SearchOptions

    status: ClassVar[str] = "Working…"  # what to say while it is recorded

    @property
    def panel_count(self) -> int:
        """How many boards it shows side by side."""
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

    def early_answer(self) -> RunAnswer | None:
        """The answer without the steps, if that can be found more quickly."""
        return None

    def is_same_under(self, options: SearchOptions) -> bool:
        """Whether these options would give the same steps as the run's own."""
        return replace(options, coordinates=self.options.coordinates) == self.options

    def replays(self) -> list[Replay]:
        """Record the run, and return a replay for each panel.

        Raises `MazeError` if the maze is too large.
        """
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
    """A run of one of our own functions, whose lines are found by running it again."""

    @property
    @abstractmethod
    def function(self) -> Callable[..., object]:
        """The function that the Code pane lists first."""

    @abstractmethod
    def source_lines(self, steps: range) -> dict[int, list[SourceLine]]:
        """The source lines that each of these steps goes through, by step."""


@dataclass(frozen=True)
class GeneratorRun(BuiltInRun):
    """A run of a generator, which shows `maze` being made from its recipe."""

    recipe: Recipe

    @property
    def most_cells(self) -> int:
        return MAX_GROWN

    @property
    def is_quick(self) -> bool:
        return self.maze.cell_count <= _QUICK_GENERATED

    @property
    def function(self) -> Callable[..., object]:
        return GENERATORS[self.recipe.generator].function

    def is_same_under(self, options: SearchOptions) -> bool:
        return True

    def source_lines(self, steps: range) -> dict[int, list[SourceLine]]:
        run = partial(make, self.recipe)
        return record_lines(self._uncarved_board(), run, steps, recursive=False)

    def _record(self) -> list[Replay]:
        recipe, generator = self.recipe, GENERATORS[self.recipe.generator]
        log = Recording(self._uncarved_board())
        made = record(log, partial(make, recipe))
        if made.blank_board != self.maze.blank_board:
            raise MazeError("this maze is not the one that its seed makes")
        size = made.size_in_words
        if recipe.mask is not None:
            size = count(len(made.cells()), "room")
        words = f"{generator.title} made {size} from seed {recipe.seed}."
        answer = RunAnswer(RunOutcome("Generated", words))
        return [Replay(generator.title, log, generator.display, answer)]

    def _uncarved_board(self) -> bytes:
        return bytes(uncarved(self.recipe).cells)


@dataclass(frozen=True)
class SearchRun(BuiltInRun):
    """A run of one search from the catalog, or of several side by side."""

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
        """Whether a search ends within `_QUICK_VISITS`, found by trying it.

        A tree search's work does not follow from the size of the maze.
        """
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

    def early_answer(self) -> RunAnswer:
        """A cheapest path from the router, which is far quicker than recording."""
        best = cheapest(self.maze, self.options)
        outcome = RunOutcome("No path", "")
        if best.steps is not None:
            detail = f"{_compare_with_best(best, best, self.options)}."
            outcome = RunOutcome(count(best.steps, "step"), detail)
        return self._answer(best, outcome)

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
        """Record one search. If it cannot run, its replay's answer says why."""
        log = Recording(self.maze.blank_board, exact=self.options.diagonal)
        statistics = None
        try:
            solution = record(log, partial(search.run, self.maze, self.options))
        except MazeError as error:
            answer = RunAnswer(RunOutcome("Cannot run", f"{error}."))
            if self.panel_count > 1:
                statistics = SearchStatistics(cannot_run=str(error))
        else:
            answer = self._judged_answer(search, solution)
            if self.panel_count > 1:
                statistics = measure(search, self.options, solution, log)
        return Replay(search.title, log, search.display, answer, statistics)

    def _judged_answer(self, search: Search, solution: Solution) -> RunAnswer:
        """The answer for a solution, which compares it with a cheapest path."""
        if not (solution.found or solution.gave_up):
            outcome = _describe_solution(solution, solution, self.options)
            return RunAnswer(outcome, reach=self._reachable_board())
        if solution.found and search.is_optimal(self.maze, self.options):
            best = solution
        else:
            best = cheapest(self.maze, self.options)
        return self._answer(solution, _describe_solution(solution, best, self.options))

    def _answer(self, solution: Solution, outcome: RunOutcome) -> RunAnswer:
        path = array("I", solution.path_cells)
        return RunAnswer(
            outcome, path, self.maze.layout(self.options).line_through(path)
        )

    def _reachable_board(self) -> bytes:
        """A board on which every cell that the start leads to is marked as visited."""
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


def _describe_solution(
    solution: Solution, best: Solution, options: SearchOptions
) -> RunOutcome:
    """Say what `solution` found, and how it compares with a cheapest path."""
    work, expanded = _describe_work(solution), solution.expanded
    if solution.gave_up:
        why = f"The search stopped because {solution.gave_up}."
        if best.steps is not None:
            why += f" There is a path of {count(best.steps, 'step')}."
        return RunOutcome("Gave up", why, expanded=expanded)
    if solution.cost is None or best.cost is None:
        why = _why_no_path(solution.maze, options)
        return RunOutcome("No path", f"{why} {work}.", expanded=expanded)
    return RunOutcome(
        count(solution.steps or 0, "step"),
        f"{_compare_with_best(solution, best, options)}. {work}.",
        solution.cost,
        best.cost,
        expanded,
    )


def _why_no_path(maze: AnyMaze, options: SearchOptions) -> str:
    """A sentence on why the start does not lead to an end."""
    if isinstance(maze, NamedGraph):
        why = "No chain of edges leads from the start to an end."
        if maze.has_path_both_ways:
            why += " There is one if the edges go both ways."
        return why
    if moves_diagonally(maze, options):
        rule = options.corners
        return f"By the corner rule “{rule}”, a diagonal step {CORNERS[rule]}."
    return "The end is outside the region that the start reaches."


def _describe_work(solution: Solution) -> str:
    """How much a search visited, such as "40 cells visited, in 52 visits"."""
    seen = bytearray(len(solution.maze.blank_board))  # far smaller than a set
    for cell in solution.visited_cells:
        seen[cell] = 1
    cells = seen.count(1)
    work = f"{count(cells, solution.maze.noun, commas=True)} visited"
    if cells < solution.expanded:
        work += f", in {count(solution.expanded, 'visit', commas=True)}"
    return work


def _compare_with_best(
    solution: Solution, best: Solution, options: SearchOptions
) -> str:
    """Say how a path compares with the best: in cost, or in steps if all cost 1."""
    cost, least = (write_number(each.cost or 0) for each in (solution, best))
    if not has_costs(solution.maze, options):
        if solution.cost == best.cost:
            return "A shortest path"
        fewest = count(best.steps or 0, "step")
        return f"Not a shortest path: the shortest takes {fewest}"
    if solution.cost == best.cost:
        return f"Cost {cost}: a cheapest path"
    return f"Cost {cost}, against {least} for a cheapest path"
