"""The package's front door."""

from collections.abc import Iterable
from os import PathLike

from maze.catalog import SEARCHES, make, search_name, simplest_optimal
from maze.courses import adjusted
from maze.errors import MazeError
from maze.formats.files import read_file
from maze.formats.link import is_link, read_link
from maze.formats.text import decode, read_text
from maze.grid import Maze, Point
from maze.recipe import Recipe, random_seed
from maze.rules import Rules
from maze.solution import Solution


def solve(
    maze: Maze,
    algorithm: str | None = None,
    start: Point | None = None,
    end: Point | Iterable[Point] | None = None,
    diagonal: bool = False,
    order: str | None = None,
    course: str | None = None,
    *,
    corners: str = "avoid",
    heuristic: str = "auto",
    weight: float = 1,
    push: str | None = None,
    mark: str | None = None,
    ties: str | None = None,
    count_end: bool | None = None,
) -> Solution:
    """Search a maze. With no algorithm named, find a cheapest path.

    A convention left as None is the course's, or else the usual one: order="DRUL".
    """
    if not isinstance(maze, Maze):
        raise MazeError("solve needs a Maze; make one with parse, load or from_rows")
    rules = Rules(
        diagonal=diagonal, corners=corners, heuristic=heuristic, weight=weight
    )
    rules = adjusted(
        rules, course, order=order, push=push, mark=mark, ties=ties, count_end=count_end
    )
    if algorithm is None:
        algorithm = simplest_optimal(maze, rules)
    return SEARCHES[search_name(algorithm)].run(maze.with_ends(start, end), rules)


def generate(
    name: str,
    width: int = 20,
    height: int = 20,
    seed: int | None = None,
    *,
    style: str | None = None,
    loops: float = 0.0,
) -> Maze:
    """Make a solvable maze. The same arguments, with a seed, give the same maze."""
    seed = random_seed() if seed is None else seed
    return make(Recipe(name, width, height, seed, style, loops))


def parse(text: str) -> Maze:
    """Read a maze from rows of characters, a number matrix or a link."""
    if not isinstance(text, str):
        raise MazeError("parse needs text; use load for a file, or from_rows for lists")
    return read_link(text).maze if is_link(text) else read_text(text).maze


def load(path: str | PathLike[str]) -> Maze:
    """Read a maze from a file."""
    return parse(decode(read_file(path)))
