"""What passes between calling a solver and judging it."""

from dataclasses import dataclass

from maze.model.grid import Point


@dataclass(frozen=True)
class Terms:
    """The puzzle that a solver solves, and so the mazes that are fair to give it.

    Mazes are tiles. A border or padding that the solver needs is added when it is
    called, and is no part of the terms.
    """

    # "anywhere"; "corners": from the top left to the bottom right; or "edge": the
    # start is anywhere inside, and every open cell on the edge is an end.
    ends: str = "anywhere"
    diagonal: bool = False  # such steps cost 1, and may pass between two walls
    size: tuple[int, int] | None = None  # the only width and height that it takes
    square: bool = False
    small: bool = False  # it names its size, so its arrays may fit no large maze
    weights: bool = False  # it can be told the cells' costs
    solvable: bool = False  # its course promises a path, so every maze must have one
    backwards: bool = False  # with "corners": from the bottom right to the top left


@dataclass(frozen=True)
class Reply:
    """A solver's answer on one maze, in our own (x, y). It may be wrong."""

    found: bool
    path: tuple[Point, ...] | None = None  # with both ends, if it gave cells or moves
    length: float | None = None  # in steps, or their cost, if that is all that it gave
    output: str = ""  # what it returned, printed or marked, in its own notation


@dataclass(frozen=True)
class Part:
    """One guess about how to call a solver, such as which value is a wall."""

    name: str
    chosen: str
    choices: tuple[str, ...]
