"""What a teacher asks of a solver."""

from dataclasses import dataclass

from maze.errors import MazeError, choose
from maze.model.any_maze import AnyMaze
from maze.model.numbers import count
from maze.model.search_options import DIRECTION_NAMES, DIRECTIONS, SearchOptions

SEARCHES_TO_REQUIRE = "bfs", "dfs", "dijkstra", "astar"
MOST_MAZES = 100
MOST_CELLS = 10_000  # in each of them


@dataclass(frozen=True)
class Assignment:
    shortest: bool = False  # whether a legal path must also be a shortest one
    weights: bool = False  # whether cells have costs
    mazes: tuple[AnyMaze, ...] = ()  # the teacher's own, in place of ours
    search: str = ""  # the one that is required, if any
    order: str = ""  # of neighbours, or the first alone; required with BFS or DFS
    function: str = ""  # the only one to test, if any

    def __post_init__(self) -> None:
        if self.search:
            search = choose("search to require", self.search, SEARCHES_TO_REQUIRE)
            object.__setattr__(self, "search", search)
        if self.order:
            object.__setattr__(self, "order", _read_order(self.order))
        if len(self.mazes) > MOST_MAZES:
            raise MazeError(f"a test may have up to {count(MOST_MAZES, 'maze')}")
        if any(maze.cell_count > MOST_CELLS for maze in self.mazes):
            most = count(MOST_CELLS, "cell", commas=True)
            raise MazeError(f"a maze for a test may have up to {most}")

    @property
    def options(self) -> SearchOptions:
        others = [letter for letter in DIRECTIONS if letter not in self.order]
        return SearchOptions(self.order + "".join(others))


def _read_order(text: str) -> str:
    """A whole order as its four letters, or "north first" as the one letter."""
    word = text.lower().removesuffix("first").strip()
    for letter, names in DIRECTION_NAMES.items():
        if word in names:
            return letter
    return SearchOptions(text).directions
