"""Every algorithm by name: its function, its tools and its guarantees."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any, Literal

from maze.errors import choose
from maze.frontier import PLAIN_KIT, Kit, Path
from maze.graph import Graph
from maze.grid import Maze
from maze.rules import Rules
from maze.search.backtracking import backtracking
from maze.search.best_first import dijkstra
from maze.search.breadth_first import breadth_first
from maze.search.depth_first import depth_first
from maze.solution import Solution


@dataclass(frozen=True)
class Search:
    """A search function, and all that the package knows about it."""

    title: str
    function: Callable[..., Path]
    tools: tuple[str, ...]  # the containers that it is handed after the maze
    finds: Literal["any", "fewest steps", "cheapest"]

    def is_optimal(self, maze: Maze, rules: Rules) -> bool:
        """Whether its path through this maze is sure to be a cheapest one."""
        if self.finds == "fewest steps":
            return not (maze.weighted or rules.diagonal)
        return self.finds == "cheapest"

    def run(self, maze: Maze, rules: Rules, kit: Kit = PLAIN_KIT) -> Solution:
        graph = Graph(maze, rules)
        tools: dict[str, Any] = {name: kit[name]() for name in self.tools}
        path = self.function(graph, *tools.values())
        return Solution(
            maze,
            path,
            visited_cells=graph.expanded + path[-1:],
            cell_labels=tools.get("labels", tools.get("costs", {})),
            numbered="labels" in tools,
        )


SEARCHES = {
    "backtracking": Search("Backtracking", backtracking, ("path",), "any"),
    "dfs": Search("Depth-first (DFS)", depth_first, ("stack", "labels"), "any"),
    "bfs": Search(
        "Breadth-first (BFS)", breadth_first, ("queue", "labels"), "fewest steps"
    ),
    "dijkstra": Search("Dijkstra", dijkstra, ("heap", "costs"), "cheapest"),
}


def search_name(name: object) -> str:
    """The catalog's spelling of an algorithm's name."""
    return choose("algorithm", name, SEARCHES)


def simplest_optimal(maze: Maze, rules: Rules) -> str:
    """The name of the first search that is sure to find a cheapest path."""
    return next(name for name in SEARCHES if SEARCHES[name].is_optimal(maze, rules))
