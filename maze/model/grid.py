"""The maze itself: an immutable, flat grid of bytes with a rim of wall.

The rim lets a search step from a cell by plain addition, with no test of the
bounds. Users see `Point`s; everything that must be fast uses `Cell`s.
"""

import re
from collections import Counter
from collections.abc import Callable, Iterable, Sequence, Sized
from dataclasses import dataclass, field, replace
from functools import cached_property
from itertools import repeat
from operator import index
from typing import Any

from maze.errors import MazeError

Point = tuple[int, int]  # (x, y) from the top left, from 0
Cell = int  # a position in `Maze.grid`
Symbol = str | float  # a cell in the rows that a user gives

MAX_SIDE = 4096

# The low four bits of a cell's byte are the cost to enter it.
COST = 0x0F
WALL, FLOOR, MAX_COST = 0, 1, 9
# A room has two more bits, for the thin walls between it and the next rooms.
# The outer wall of the maze is always there, and is not stored.
WALL_RIGHT, WALL_BELOW = 0x10, 0x20
# The top two bits are free in a maze. On a board they hold a search's mark.
MARK = 0xC0


def byte_table(function: Callable[[int], int]) -> bytes:
    """Tabulate a function of one byte, for `bytes.translate`."""
    return bytes(map(function, range(256)))


IS_OPEN = byte_table(lambda byte: byte & COST != WALL)
IS_COSTLY = byte_table(lambda byte: byte & COST > FLOOR)
COST_OF = byte_table(lambda byte: byte & COST)
NO_THIN_WALLS = byte_table(lambda byte: byte & ~(WALL_RIGHT | WALL_BELOW))
SYMBOL_OF = bytes.maketrans(bytes(range(10)), b"#.23456789")


@dataclass(frozen=True)
class Maze:
    """Tiles, or rooms with thin walls, with one start and one or more ends."""

    width: int
    height: int
    grid: bytes = field(repr=False)
    start: Point
    ends: tuple[Point, ...]
    rooms: bool = False

    def __post_init__(self) -> None:
        if not self.ends:
            raise MazeError("the maze has no end; give it at least one")
        self._check_open("start", self.start)
        for end in self.ends:
            self._check_open("end", end)

    def _check_open(self, name: str, point: Point) -> None:
        if not self.contains(point):
            raise MazeError(
                f"the {name} {point} is outside the maze: x runs from 0 to "
                f"{self.width - 1} and y from 0 to {self.height - 1}"
            )
        if self.cost(point) == WALL:
            raise MazeError(f"the {name} {point} is a wall; choose an open cell")

    @classmethod
    def from_bytes(
        cls,
        rows: Sequence[bytes],
        start: Point,
        ends: Iterable[Point],
        rooms: bool = False,
    ) -> "Maze":
        """Build a maze from rows that hold each cell's byte."""
        width, height = measure(rows)
        rim = bytes(width + 3)
        grid = rim + bytes(2).join(rows) + rim
        return cls(width, height, grid, start, tuple(dict.fromkeys(ends)), rooms)

    @classmethod
    def from_rows(
        cls,
        rows: Iterable[Sequence[Symbol]],
        wall: Symbol | Iterable[Symbol] = "#",
        start: Point | None = None,
        end: Point | Iterable[Point] | None = None,
    ) -> "Maze":
        """Build tiles from strings or lists. `wall` is one symbol, or several.

        Numbers from 1 to 9 are costs, and other symbols are floor. `S` and `E`
        stand in for a `start` or an `end` that is not given. So do 2 and 3 in
        the usual matrix, where 1 is the wall.
        """
        try:
            table = _table(rows)
            symbols = set[Symbol]().union(*table)
        except TypeError:
            raise MazeError("rows must be a list of strings or of lists") from None
        measure(table)
        walls = _walls(wall, symbols)
        costs = {symbol: _cost(symbol, walls) for symbol in symbols}
        starts: list[Symbol] = ["S", "s"]
        ends: list[Symbol] = ["E", "e"]
        if 1 in walls and _has_number_marks(table, symbols):
            starts, ends = [2, "2"], [3, "3"]
            costs |= {mark: FLOOR for mark in starts + ends if costs.get(mark)}
        return cls.from_bytes(
            _cost_rows(table, costs),
            _only_start(_marked(table, starts)) if start is None else as_point(start),
            _marked(table, ends) if end is None else as_points(end),
        )

    def with_ends(
        self, start: Point | None = None, end: Point | Iterable[Point] | None = None
    ) -> "Maze":
        """The same maze with another start, other ends, or both."""
        return replace(
            self,
            start=self.start if start is None else as_point(start),
            ends=self.ends if end is None else as_points(end),
        )

    @property
    def stride(self) -> int:
        """The distance in `grid` from a cell to the one below it."""
        return self.width + 2

    @cached_property
    def weighted(self) -> bool:
        """Whether any cell costs more than 1 to enter."""
        return 1 in self.grid.translate(IS_COSTLY)

    def cell(self, point: Point) -> Cell:
        x, y = point
        return (y + 1) * self.stride + x + 1

    def point(self, cell: Cell) -> Point:
        y, x = divmod(cell, self.stride)
        return x - 1, y - 1

    def contains(self, point: Point) -> bool:
        x, y = point
        return 0 <= x < self.width and 0 <= y < self.height

    def cost(self, point: Point) -> int:
        """The cost to enter a point of the maze, or 0 for a wall."""
        point = as_point(point)
        if not self.contains(point):
            raise MazeError(f"the point {point} is outside the maze")
        return self.grid[self.cell(point)] & COST

    def rows(self) -> list[bytes]:
        """Each cell's byte, row by row, without the rim."""
        firsts = (self.cell((0, y)) for y in range(self.height))
        return [self.grid[first : first + self.width] for first in firsts]

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        """Jupyter shows a maze as a picture."""
        from maze.render.notebook import picture_of

        return picture_of(self)


def check_size(width: int, height: int) -> None:
    if not (1 <= width <= MAX_SIDE and 1 <= height <= MAX_SIDE):
        raise MazeError(
            f"the maze is {width:,}×{height:,}, "
            f"but a side must be from 1 to {MAX_SIDE:,} cells"
        )


def measure(rows: Sequence[Sized]) -> tuple[int, int]:
    """The width and height of rows, which must all be equally long."""
    if not any(map(len, rows)):
        raise MazeError("the maze is empty")
    [(width, _)] = Counter(map(len, rows)).most_common(1)
    check_size(width, len(rows))
    for number, row in enumerate(rows, 1):
        if len(row) != width:
            raise MazeError(
                f"row {number} has {len(row)} cells, but the others have {width}"
            )
    return width, len(rows)


def as_point(value: Any) -> Point:
    try:
        x, y = value
        return index(x), index(y)
    except (TypeError, ValueError):
        raise MazeError(
            f"{value!r:.40} is not a point; give two whole numbers, as (x, y)"
        ) from None


def as_points(value: Any) -> tuple[Point, ...]:
    """One point, or a collection of them, as a tuple of distinct points."""
    items = list(value) if isinstance(value, Iterable) else [value]
    if all(isinstance(item, Iterable) for item in items):
        return tuple(dict.fromkeys(map(as_point, items)))
    return (as_point(value),)


def parse_points(text: str) -> list[Point]:
    """Points as they are typed, such as "3,0 (4, 2)"."""
    pair = r"\(?(-?\d{1,9})\s*,\s*(-?\d{1,9})\)?"
    points = [(int(x), int(y)) for x, y in re.findall(pair, text)]
    if not points or re.sub(pair, "", text).strip(" ;,"):
        raise MazeError(f"{text!r:.40} is not a point such as 3,0")
    return points


def _table(rows: Iterable[Sequence[Symbol]]) -> list[list[Symbol]]:
    """The cells of rows. Line ends, and empty lines around the rows, are none."""
    if isinstance(rows, str):
        rows = rows.splitlines()
    table: list[list[Symbol]] = [
        list(row.rstrip("\r\n") if isinstance(row, str) else row) for row in rows
    ]
    used = [y for y, row in enumerate(table) if row]
    return table[used[0] : used[-1] + 1] if used else []


def _value(symbol: Any) -> Any:
    """The number that a symbol is or spells, or else the symbol."""
    try:
        return float(symbol)
    except (TypeError, ValueError, OverflowError):
        return symbol


def _walls(wall: Any, symbols: set[Symbol]) -> set[Symbol]:
    """The values of the wall symbols. A string such as "#x" names several."""
    is_one = isinstance(wall, str) and (wall in symbols or _value(wall) != wall)
    several = isinstance(wall, Iterable) and not is_one
    try:
        walls = set(map(_value, wall if several else [wall]))
    except TypeError:
        raise MazeError(f"the wall is {wall!r:.40}; give symbols or numbers") from None
    has_text = any(isinstance(symbol, str) for symbol in symbols)
    if not has_text and walls and all(isinstance(value, str) for value in walls):
        raise MazeError("the rows hold numbers; say which is the wall, as wall=1")
    return walls


def _cost(symbol: Symbol, walls: set[Symbol]) -> int:
    value = _value(symbol)
    if value in walls:
        return WALL
    if not isinstance(value, float | int) or value == 0:
        return FLOOR
    if value not in range(FLOOR, MAX_COST + 1):
        raise MazeError(
            f"the rows hold {symbol!s:.40}, but a cost is a whole number from 1 to "
            f"{MAX_COST}; scale the costs, or name it as a wall"
        )
    return int(value)


def _has_number_marks(table: list[list[Symbol]], symbols: set[Symbol]) -> bool:
    """Whether 2 and 3 are the start and the ends, and not costs among others."""
    if not set(map(_value, symbols)) <= {0, 1, 2, 3}:
        return False
    twos = symbols & {2, "2"}
    return sum(row.count(two) for row in table for two in twos) <= 1


def _cost_rows(table: list[list[Any]], costs: dict[Symbol, int]) -> list[bytes]:
    """Each symbol's cost. Rows of small whole numbers are translated at once."""
    by_byte = byte_table(lambda byte: costs.get(byte, FLOOR))
    try:
        return [bytes(bytearray(row)).translate(by_byte) for row in table]
    except (TypeError, ValueError):
        return [bytes(map(costs.get, row, repeat(FLOOR))) for row in table]


def _marked(table: list[list[Symbol]], marks: list[Symbol]) -> list[Point]:
    return [
        (x, y)
        for y, row in enumerate(table)
        if any(mark in row for mark in marks)
        for x, symbol in enumerate(row)
        if symbol in marks
    ]


def _only_start(starts: list[Point]) -> Point:
    if not starts:
        raise MazeError("the maze has no start; mark it with S or pass start=(x, y)")
    if len(starts) > 1:
        raise MazeError(f"there are two starts, at {starts[0]} and {starts[1]}")
    return starts[0]
