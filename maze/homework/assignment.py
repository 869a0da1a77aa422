"""What a teacher asks of a solver."""

from dataclasses import dataclass

from maze.errors import MazeError, choose
from maze.model.maze import Maze
from maze.model.numbers import count
from maze.model.search_options import SearchOptions

SEARCHES_TO_REQUIRE = "bfs", "dfs", "dijkstra", "astar"
MOST_MAZES = 100
MOST_CELLS = 10_000  # in each of them


@dataclass(frozen=True)
class Assignment:
    shortest: bool = False  # whether a legal path must also be a shortest one
    weights: bool = False  # whether cells have costs
    mazes: tuple[Maze, ...] = ()  # the teacher's own, in place of ours
    search: str = ""  # the one that is required, if any
    order: str = ""  # of `maze.neighbors`; with a search, it is required too

    def __post_init__(self) -> None:
        if self.search:
            search = choose("search to require", self.search, SEARCHES_TO_REQUIRE)
            object.__setattr__(self, "search", search)
        if self.order:
            object.__setattr__(self, "order", SearchOptions(self.order).order)
        if len(self.mazes) > MOST_MAZES:
            raise MazeError(f"a test may have up to {count(MOST_MAZES, 'maze')}")
        if any(maze.cell_count > MOST_CELLS for maze in self.mazes):
            most = count(MOST_CELLS, "cell", commas=True)
            raise MazeError(f"a maze for a test may have up to {most}")

    @property
    def options(self) -> SearchOptions:
        return SearchOptions(self.order) if self.order else SearchOptions()
