"""The package's front door."""

from collections.abc import Iterable
from os import PathLike
from pathlib import Path
from typing import Any

from maze.catalog import SEARCHES, make, search_name
from maze.courses import adjusted
from maze.errors import MazeError
from maze.fast import Router
from maze.formats import opening
from maze.formats.files import read_file, write_file
from maze.formats.reading import Reading
from maze.formats.saving import form_for, write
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
    """Search a maze. With no algorithm named, `Router` finds a cheapest path.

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
        return Router(maze, diagonal, corners=corners).route(start, end)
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


def parse(text: str, **hints: Any) -> Maze:
    """Read a maze from any text form, or a link. The hints are those of `read`."""
    if not isinstance(text, str):
        raise MazeError("parse needs text; use load for a file, or from_rows for lists")
    return opening.read(text, opening.hints_from(**hints)).maze


def load(path: str | PathLike[str], **hints: Any) -> Maze:
    """Read a maze from a text file or a picture. The hints are those of `read`."""
    return read(path, **hints).maze


def read(path: str | PathLike[str], **hints: Any) -> Reading:
    """As `load`, but also say how the file was read and what was assumed.

    Hints correct that: `wall`, `floor`, `start_mark` and `end_mark` for text,
    `size` and `light_walls` for a picture, and `style` for both.
    """
    return opening.read(
        opening.content_of(read_file(path)), opening.hints_from(**hints)
    )


def save(
    subject: Maze | Solution, path: str | PathLike[str], form: str | None = None
) -> tuple[str, ...]:
    """Write a maze or a solution to a file. Returns what the form cannot hold."""
    if not isinstance(subject, Maze | Solution):
        raise MazeError("save needs a Maze or a Solution")
    form = form or form_for(Path(path).suffix)
    if isinstance(subject, Solution):
        saved = write(subject.maze, form, subject.path_cells)
    else:
        saved = write(subject, form)
    write_file(path, saved.data)
    return saved.notes
