"""The settings of a search, and the values that well-known courses give them."""

import re
from dataclasses import dataclass, replace
from itertools import combinations
from math import sqrt
from typing import Any, NamedTuple

from maze.errors import MazeError, check_range, choose
from maze.model.distances import DISTANCES, Distance
from maze.model.grid import Point

DIRECTIONS: dict[str, Point] = {"D": (0, 1), "R": (1, 0), "U": (0, -1), "L": (-1, 0)}
DIRECTION_NAMES = {
    "D": ("d", "down", "s", "south"),
    "R": ("r", "right", "e", "east"),
    "U": ("u", "up", "n", "north"),
    "L": ("l", "left", "w", "west"),
}

CORNERS = {
    "avoid": "needs both side cells open",
    "cut": "needs one side cell open",
    "squeeze": "may pass between two walls",
}

HEURISTICS = ("auto", *DISTANCES)
MAX_WEIGHT = 100

# The conventions in which courses differ.
PUSHES = {"reversed": "the first on top", "in-order": "the last on top"}
MARKS = {"usual": "DFS on pop, BFS on push", "push": "on push", "pop": "on pop"}
TIES = {
    "nearest": "lowest h first",
    "fifo": "oldest first",
    "lifo": "newest first",
    "alphabetical": "alphabetical",
}
REPEATS = {
    "usual": "as the search usually does",
    "never": "never expand twice",
    "reopen": "reopen if reached more cheaply",
    "path": "not twice on one path",
    "tree": "no check: tree search",
}
TREE_RULES = "path", "tree"  # those that keep no list of the cells seen
GOAL_TESTS = {"pop": "on pop", "push": "on push"}

# The orders that need no directions. Where there are none, "DRUL" and its like are
# "listed". A cell's name is its (x, y), so on a grid "alphabetical" begins at the left.
ORDERS = {"listed": "as listed", "alphabetical": "alphabetical"}
_ON_A_GRID = {"listed": "DRUL", "alphabetical": "LUDR"}
COORDINATES = {
    "xy": "(x, y)",
    "row-column": "(row, column)",
    "y-up": "(x, y), y upwards",
}

# The kinds of label. They are a view of a search, and do not change it.
LABELS = {
    "auto": "What suits the search",
    "distance": "Distance searched so far",
    "order": "Order of visit",
    "g": "g, the cost so far",
    "h": "h, the estimate",
    "f": "f = g + h",
    "numbers": "Stack and queue numbers, from 4",
    "none": "None",
}


def _read_order(order: object) -> str:
    """Spell an order such as "NWSE" or "up, left, down, right" as "ULDR"."""
    if isinstance(order, str) and sorted(order) == sorted(DIRECTIONS):
        return order
    words = re.findall(r"[^\s,-]+", str(order).lower())
    names = list(words[0]) if len(words) == 1 else words
    letters = [
        letter
        for name in names
        for letter, spellings in DIRECTION_NAMES.items()
        if name in spellings
    ]
    if len(letters) != len(names) or sorted(letters) != sorted(DIRECTIONS):
        raise MazeError(
            f"the order {order!r:.40} must have each of D, R, U and L once; "
            "or each of N, E, S and W; or words, as in up,left,down,right; "
            "or else be listed or alphabetical"
        )
    return "".join(letters)


@dataclass(frozen=True)
class SearchOptions:
    """How a search moves and judges distance, and the conventions that it follows."""

    order: str = "DRUL"
    diagonal: bool = False
    corners: str = "avoid"
    heuristic: str = "auto"
    weight: float = 1  # multiplies the heuristic
    push: str = "reversed"  # how `dfs` stacks a cell's neighbours
    mark: str = "usual"  # when `dfs` and `bfs` mark a cell
    ties: str = "nearest"
    count_end: bool = True  # as expanded
    coordinates: str = "xy"  # as shown; points themselves are always (x, y)
    repeats: str = "usual"  # whether a cell may be expanded again
    goal_test: str = "pop"

    def __post_init__(self) -> None:
        named = str(self.order).strip().lower()
        self._set("order", named if named in ORDERS else _read_order(self.order))
        self._set("corners", choose("corner rule", self.corners, CORNERS))
        self._set("heuristic", choose("heuristic", self.heuristic, HEURISTICS))
        self._set("push", choose("order of pushing", self.push, PUSHES))
        self._set("mark", choose("time to mark", self.mark, MARKS))
        self._set("ties", choose("tie-break", self.ties, TIES))
        self._set("coordinates", choose("notation", self.coordinates, COORDINATES))
        self._set("repeats", choose("rule for repeats", self.repeats, REPEATS))
        self._set("goal_test", choose("goal test", self.goal_test, GOAL_TESTS))
        check_range("the weight", self.weight, 0, MAX_WEIGHT)

    def _set(self, name: str, value: object) -> None:
        """Tidy a field as the options are made; afterwards they are frozen."""
        object.__setattr__(self, name, value)

    @property
    def directions(self) -> str:
        """The order on a square grid, as four letters such as "DRUL"."""
        return _ON_A_GRID.get(self.order, self.order)

    @property
    def moves(self) -> list[Point]:
        """Each move as (dx, dy): the four straight ones, then any diagonals."""
        straight = [DIRECTIONS[letter] for letter in self.directions]
        if not self.diagonal:
            return straight
        sums = [(a + c, b + d) for (a, b), (c, d) in combinations(straight, 2)]
        return straight + [move for move in sums if move != (0, 0)]

    @property
    def distance(self) -> Distance:
        """The heuristic. "auto" is the true distance where there are no walls."""
        fitting = "octile" if self.diagonal else "manhattan"
        return DISTANCES.get(self.heuristic, DISTANCES[fitting])

    @property
    def overestimates(self) -> bool:
        """Whether the heuristic rates some move as dearer than it can be."""
        return any(
            self.weight * self.distance(abs(dx), abs(dy))
            > sqrt(dx * dx + dy * dy) + 1e-6
            for dx, dy in self.moves
        )


class Course(NamedTuple):
    """The conventions with which a search matches a course's published answers."""

    title: str
    conventions: dict[str, Any]  # fields of `SearchOptions`


def _course(title: str, options: SearchOptions) -> Course:
    """Make a course from the conventions among these options."""
    names = "order", "push", "mark", "ties", "count_end", "coordinates"
    return Course(title, {name: getattr(options, name) for name in names})


COURSES = {
    "default": _course("Mazescope's own", SearchOptions()),
    "cs50": _course(
        "Harvard CS50 AI",
        SearchOptions(
            "UDLR", push="in-order", mark="push", ties="fifo", coordinates="row-column"
        ),
    ),
    "berkeley": _course(
        "Berkeley CS188",
        SearchOptions(
            "UDRL",
            push="in-order",
            mark="pop",
            ties="fifo",
            count_end=False,
            coordinates="y-up",
        ),
    ),
}


def with_course(
    options: SearchOptions, course: str | None = None, **settings: Any
) -> SearchOptions:
    """Apply a course's conventions, and then each setting that is not None."""
    if course is not None:
        options = replace(
            options, **COURSES[choose("course", course, COURSES)].conventions
        )
    given = {name: value for name, value in settings.items() if value is not None}
    return replace(options, **given)


def course_of(options: SearchOptions) -> str | None:
    """The course whose conventions these options follow, if there is one."""
    return next(
        (name for name in COURSES if with_course(options, name) == options), None
    )
