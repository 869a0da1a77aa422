"""The settings of a search, apart from the maze and the algorithm."""

from dataclasses import dataclass
from itertools import combinations

from maze.errors import MazeError, choose
from maze.grid import Point

DIRECTIONS: dict[str, Point] = {"D": (0, 1), "R": (1, 0), "U": (0, -1), "L": (-1, 0)}

CORNERS = {
    "avoid": "a diagonal step needs both side cells open",
    "cut": "a diagonal step needs one side cell open",
    "squeeze": "a diagonal step may pass between two walls",
}


@dataclass(frozen=True)
class Rules:
    """How a search may move, and in which order it tries the moves."""

    order: str = "DRUL"
    diagonal: bool = False
    corners: str = "avoid"

    def __post_init__(self) -> None:
        order = str(self.order).upper()
        if sorted(order) != sorted(DIRECTIONS):
            raise MazeError(
                f"the order {self.order!r:.40} must have each of D, R, U and L once"
            )
        self._set("order", order)
        self._set("corners", choose("corner rule", self.corners, CORNERS))

    def _set(self, name: str, value: object) -> None:
        object.__setattr__(self, name, value)

    @property
    def moves(self) -> list[Point]:
        """Each move as (dx, dy): the four straight ones, then any diagonals."""
        straight = [DIRECTIONS[letter] for letter in self.order]
        if not self.diagonal:
            return straight
        sums = [(a + c, b + d) for (a, b), (c, d) in combinations(straight, 2)]
        return straight + [move for move in sums if move != (0, 0)]
