"""What the catalog knows about a search, and how it runs one."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum
from math import inf
from typing import NamedTuple

from maze.errors import GaveUp, MazeError
from maze.model.any_maze import AnyMaze
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions
from maze.model.solution import Solution
from maze.search.support.containers import Path
from maze.search.support.display import Display, Stepping
from maze.search.support.recursion import deep_recursion
from maze.search.support.toolbox import PLAIN_TOOLBOX, Tool, Toolbox
from maze.search.support.views import GraphView


class Finds(Enum):
    ANY = "Finds a path if there is one, but not always a shortest"
    FEWEST_STEPS = "Finds a path with the fewest steps, ignoring costs"
    CHEAPEST = "Finds a cheapest path"
    MAYBE = "Finds a path if the maze has no loops, but may circle in others"


class Need(NamedTuple):
    """Something that a search needs of the maze or the options."""

    words: str
    is_met: Callable[[AnyMaze, SearchOptions], bool]


SQUARE_GRID = Need("a square grid", lambda maze, _: isinstance(maze, Maze))
EQUAL_COSTS = Need("every cell to cost 1", lambda maze, _: not maze.weighted)
FOUR_WAY = Need("diagonal moves to be off", lambda _, options: not options.diagonal)
NO_CUTTING = Need(
    "the corner rule “avoid”",
    lambda _, options: not options.diagonal or options.corners == "avoid",
)


class Preference(NamedTuple):
    """Which cell a search takes next, whichever way its ties are broken."""

    words: str
    priority: Callable[[float, float], float] | None = None  # of g and h; None: newest


@dataclass(frozen=True)
class Search:
    title: str
    function: Callable[..., Path]
    tools: tuple[Tool, ...]  # what the function is handed after the maze
    finds: Finds
    display: Display
    informed: bool = False  # it uses the heuristic
    needs: tuple[Need, ...] = ()
    visit_limit: float = inf  # after so many visits it gives up
    effort: int = 1  # roughly how often it may visit each cell
    preference: Preference | None = None  # given if a solver can be checked against it
    by_mark: Mapping[str, Callable[..., Path]] = field(default_factory=dict)

    def function_for(self, options: SearchOptions) -> Callable[..., Path]:
        """A convention that changes the code's shape is a function of its own."""
        return self.by_mark.get(options.mark, self.function)

    @property
    def summary(self) -> str:
        """What it guarantees and needs, in one line."""
        promise = self.finds.value
        if self.visit_limit < inf:
            promise += ", or stops at its limit"
        if not self.needs:
            return f"{promise}. Runs on any maze."
        *others, last = (need.words for need in self.needs)
        needs = f"{', '.join(others)} and {last}" if others else last
        return f"{promise}. Needs {needs}."

    def warning(self, options: SearchOptions) -> str:
        if self.informed and self.finds is Finds.CHEAPEST and options.overestimates:
            times = f" times {options.weight:g}" if options.weight != 1 else ""
            return f"The heuristic{times} can overestimate: the path may cost too much."
        return ""

    def is_optimal(self, maze: AnyMaze, options: SearchOptions) -> bool:
        """Whether a path that it finds in this maze is sure to be a cheapest one."""
        if self.finds is Finds.FEWEST_STEPS:
            return not (maze.weighted or options.diagonal)
        return self.finds is Finds.CHEAPEST and not self.warning(options)

    def run(
        self, maze: AnyMaze, options: SearchOptions, toolbox: Toolbox = PLAIN_TOOLBOX
    ) -> Solution:
        for need in self.needs:
            if not need.is_met(maze, options):
                raise MazeError(f"{self.title} needs {need.words}")
        if not self.informed:
            options = replace(options, heuristic="none")
        view = toolbox.view(maze.graph(options), options)
        view.limit = self.visit_limit
        tools = [toolbox.make(tool, options.ties) for tool in self.tools]
        try:
            path = self._call(view, tools)
        except GaveUp as reason:
            return Solution(maze, [], view.expanded, str(reason))
        if path and options.count_end and path[-1] not in view.expanded:
            view.expanded.append(path[-1])
        return Solution(maze, path, view.expanded)

    def _call(self, view: GraphView, tools: list[object]) -> Path:
        function = self.function_for(view.options)
        if self.display.stepping is Stepping.RECURSES:
            with deep_recursion():
                path = function(view, *tools)
        else:
            path = function(view, *tools)
        if not path and len(view.expanded) >= view.limit:
            raise GaveUp(f"it reached its limit of {view.limit:,} visits")
        return path
