"""The searches by name."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass, field, replace
from enum import Enum

from maze.errors import GaveUp, MazeError, choose
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions
from maze.model.solution import Solution
from maze.search.backtracking import backtracking
from maze.search.best_first import a_star, dijkstra, greedy
from maze.search.bidirectional import bidirectional
from maze.search.breadth_first import (
    breadth_first,
    breadth_first_marking_on_pop,
)
from maze.search.dead_end import dead_end_filling
from maze.search.deepening import ida_star
from maze.search.depth_first import (
    depth_first,
    depth_first_marking_on_push,
)
from maze.search.jump_point import jump_point
from maze.search.support.containers import Path
from maze.search.support.toolbox import PLAIN_KIT, Kit
from maze.search.walkers import tremaux, wall_follower


class Finds(Enum):
    ANY = "Finds a path if there is one, but not always a shortest"
    FEWEST_STEPS = (
        "Finds a path with the fewest steps, ignoring costs"
    )
    CHEAPEST = "Finds a cheapest path"
    MAYBE = "Finds a path if the maze has no loops, but may circle in others"


@dataclass(frozen=True)
class Limit:
    """Something that a search needs of the maze or the rules."""

    need: str
    is_met: Callable[[Maze, SearchOptions], bool]


EQUAL_COSTS = Limit(
    "every cell to cost 1", lambda maze, _: not maze.weighted
)
FOUR_WAY = Limit(
    "diagonal moves to be off",
    lambda _, options: not options.diagonal,
)
NO_CUTTING = Limit(
    "the corner rule “avoid”",
    lambda _, options: (
        not options.diagonal or options.corners == "avoid"
    ),
)


_TABLES = "labels", "costs"


@dataclass(frozen=True)
class Search:
    """A search function, and all that the package knows about it."""

    title: str
    function: Callable[..., Path]
    tools: tuple[
        str, ...
    ]  # the containers that it is handed after the maze
    finds: Finds
    informed: bool = False  # it uses the heuristic
    limits: tuple[Limit, ...] = ()
    may_give_up: bool = False
    effort: int = 1  # roughly how often it may visit each cell
    scans: bool = False  # it looks far ahead without visiting
    by_mark: Mapping[str, Callable[..., Path]] = field(
        default_factory=dict
    )

    def function_for(
        self, options: SearchOptions
    ) -> Callable[..., Path]:
        """A convention that changes the code's shape is a function of its own."""
        return self.by_mark.get(options.mark, self.function)

    @property
    def summary(self) -> str:
        """What it guarantees and supports, in one line."""
        needs = " and ".join(limit.need for limit in self.limits)
        capped = self.may_give_up and self.finds is not Finds.MAYBE
        promise = (
            self.finds.value + ", or stops at its limit" * capped
        )
        return f"{promise}. {f'Needs {needs}' if needs else 'Runs on any maze'}."

    def warning(self, options: SearchOptions) -> str:
        if (
            self.informed
            and self.finds is Finds.CHEAPEST
            and options.overestimates
        ):
            times = (
                f" times {options.weight:g}"
                if options.weight != 1
                else ""
            )
            return f"The heuristic{times} can overestimate: the path may cost too much."
        return ""

    def is_optimal(self, maze: Maze, options: SearchOptions) -> bool:
        """Whether a path that it finds in this maze is sure to be a cheapest one."""
        if self.finds is Finds.FEWEST_STEPS:
            return not (maze.weighted or options.diagonal)
        return self.finds is Finds.CHEAPEST and not self.warning(
            options
        )

    def run(
        self, maze: Maze, options: SearchOptions, kit: Kit = PLAIN_KIT
    ) -> Solution:
        for limit in self.limits:
            if not limit.is_met(maze, options):
                raise MazeError(f"{self.title} needs {limit.need}")
        if not self.informed:
            options = replace(options, heuristic="none")
        graph = kit["graph"](maze, options)
        tools = [
            kit[n](options.ties) if n == "heap" else kit[n]()
            for n in self.tools
        ]
        try:
            path, gave_up = (
                self.function_for(options)(graph, *tools),
                None,
            )
        except GaveUp as reason:
            path, gave_up = [], str(reason)
        visited = graph.expanded
        if path and options.count_end and path[-1] not in visited:
            visited.append(path[-1])
        # Of two tables, the first counts from the start, as all other labels do.
        tables = [
            t
            for n, t in zip(self.tools, tools, strict=True)
            if n in _TABLES
        ]
        labels = tables[0] if tables else {}
        return Solution(
            maze,
            path,
            visited,
            labels,
            "labels" in self.tools,
            gave_up,
        )


_BEST_FIRST = "heap", "costs"

SEARCHES = {
    "backtracking": Search(
        "Backtracking", backtracking, ("path", "seen"), Finds.ANY
    ),
    "dfs": Search(
        "Depth-first (DFS)",
        depth_first,
        ("stack", "labels"),
        Finds.ANY,
        by_mark={"push": depth_first_marking_on_push},
    ),
    "bfs": Search(
        "Breadth-first (BFS)",
        breadth_first,
        ("queue", "labels"),
        Finds.FEWEST_STEPS,
        by_mark={"pop": breadth_first_marking_on_pop},
    ),
    "dijkstra": Search(
        "Dijkstra", dijkstra, _BEST_FIRST, Finds.CHEAPEST
    ),
    "astar": Search(
        "A*", a_star, _BEST_FIRST, Finds.CHEAPEST, informed=True
    ),
    "greedy": Search(
        "Greedy best-first",
        greedy,
        _BEST_FIRST,
        Finds.ANY,
        informed=True,
    ),
    "bidirectional": Search(
        "Bidirectional",
        bidirectional,
        _BEST_FIRST * 2,
        Finds.CHEAPEST,
    ),
    "idastar": Search(
        "IDA*",
        ida_star,
        ("path", "costs"),
        Finds.CHEAPEST,
        informed=True,
        may_give_up=True,
        effort=25,
    ),
    "jps": Search(
        "Jump point search",
        jump_point,
        _BEST_FIRST,
        Finds.CHEAPEST,
        informed=True,
        limits=(EQUAL_COSTS, NO_CUTTING),
        scans=True,
    ),
    "wall-follower": Search(
        "Wall follower",
        wall_follower,
        ("trail",),
        Finds.MAYBE,
        limits=(FOUR_WAY,),
        may_give_up=True,
    ),
    "tremaux": Search("Trémaux", tremaux, ("trail",), Finds.ANY),
    "dead-end": Search(
        "Dead-end filling",
        dead_end_filling,
        ("filled", *_BEST_FIRST),
        Finds.CHEAPEST,
    ),
}


def search_name(name: object) -> str:
    """The catalog's spelling of an algorithm's name."""
    return choose("algorithm", name, SEARCHES)


def simplest_optimal(maze: Maze, options: SearchOptions) -> str:
    """The name of the first search that is sure to find a cheapest path."""
    return next(
        name
        for name in SEARCHES
        if SEARCHES[name].is_optimal(maze, options)
    )


def needs_search(course: str | None, **conventions: object) -> bool:
    """Whether a course or a convention is given. The router would ignore it."""
    return any(
        value is not None for value in (course, *conventions.values())
    )
