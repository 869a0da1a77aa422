"""The package's front door."""

from collections.abc import Iterable

from maze.catalog import SEARCHES, search_name, simplest_optimal
from maze.errors import MazeError
from maze.grid import Maze, Point
from maze.rules import Rules
from maze.solution import Solution


def solve(
    maze: Maze,
    algorithm: str | None = None,
    start: Point | None = None,
    end: Point | Iterable[Point] | None = None,
    diagonal: bool = False,
    order: str = "DRUL",
    *,
    corners: str = "avoid",
) -> Solution:
    """Search a maze. With no algorithm named, find a cheapest path."""
    if not isinstance(maze, Maze):
        raise MazeError("solve needs a Maze; make one with parse, load or from_rows")
    rules = Rules(order, diagonal, corners)
    if algorithm is None:
        algorithm = simplest_optimal(maze, rules)
    return SEARCHES[search_name(algorithm)].run(maze.with_ends(start, end), rules)
