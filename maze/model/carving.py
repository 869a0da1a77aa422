"""A generator's view of a maze: rooms, and walls to carve away between them."""

from abc import ABC, abstractmethod
from array import array
from collections.abc import Callable, Iterator
from itertools import islice, pairwise

from maze.model.any_maze import AnyMaze
from maze.model.grid import COST, FLOOR, WALL, WALL_BELOW, WALL_RIGHT, Cell, Point
from maze.model.maze import Maze

Wall = tuple[Cell, Cell]  # the rooms on its two sides
Change = dict[Cell, int]  # new bytes, by their places on the board

_LONG = 100  # rooms


class Carving(ABC):
    """A maze of any shape while it is being made. At first it is solid wall."""

    cells: bytearray  # the board so far
    start: Cell
    middle: Cell  # a room near the centre
    is_setting_up = False  # true while the changes are not yet steps of the generator
    on_change: Callable[[Change], None] | None = None  # told just before each

    @abstractmethod
    def rooms(self) -> Iterator[Cell]:
        """Every room, carved or not."""

    @abstractmethod
    def walls(self) -> Iterator[Wall]:
        """Every place for a wall between two rooms."""

    @abstractmethod
    def neighbors(self, room: Cell) -> list[Cell]:
        """The rooms next to this one, with or without a wall between."""

    @abstractmethod
    def joined(self, room: Cell, neighbor: Cell) -> bool:
        """Whether the wall between two rooms has been carved away."""

    @abstractmethod
    def carve(self, room: Cell, neighbor: Cell) -> None:
        """Open two rooms, and the wall between them.

        The change lists the rooms first, since its narration names the first two.
        """

    @abstractmethod
    def finish(self) -> AnyMaze:
        """The maze as it has been carved."""

    @property
    def is_long_corridor(self) -> bool:
        """Whether there are many rooms, and only one way to join them all.

        A random walk needs about n² steps to get n rooms along a corridor.
        """
        rooms = sum(1 for _ in self.rooms())
        walls = sum(1 for _ in islice(self.walls(), rooms))
        return rooms > _LONG and walls == rooms - 1

    def checklist(self, *ticked: Cell) -> bytearray:
        """Make a flag for each room, True for those given.

        A set of rooms would take eighty times the memory.
        """
        flags = bytearray(len(self.cells))
        for room in ticked:
            flags[room] = True
        return flags

    def numbers(self, first: float) -> "array[float]":
        """Make a table with a number for each room. It is far smaller than a dict."""
        return array("d", [first]) * len(self.cells)

    def pointers(self) -> "array[Cell]":
        """Make a table in which each room can name another."""
        return array("I", [0]) * len(self.cells)

    def carve_all(self) -> None:
        """Carve away every wall."""
        for wall in self.walls():
            self.carve(*wall)

    def change(self, bytes_by_cell: Change) -> None:
        """Write new bytes on the board, after telling whoever records the changes."""
        if self.on_change:
            self.on_change(bytes_by_cell)
        for cell, byte in bytes_by_cell.items():
            self.cells[cell] = byte


class CarvingGrid(Carving):
    """A grid of rooms, with walls between them that can be carved away.

    If `rooms` is true, every cell is a room and the walls are thin. Otherwise every
    second tile is a room, and the tiles between them are the walls.
    """

    def __init__(self, width: int, height: int, rooms: bool) -> None:
        self.width, self.height = width, height
        self.stride = stride = width + 2
        self._has_thin_walls = rooms
        self.cells = solid_grid(width, height, rooms)
        xs, ys = self._places(width), self._places(height)
        firsts = [(y + 1) * stride + 1 for y in ys]
        self.rows = [
            range(first + xs.start, first + xs.stop, xs.step) for first in firsts
        ]
        self.start, self.end = self.rows[0][0], self.rows[-1][-1]
        middle_row = self.rows[len(self.rows) // 2]
        self.middle = middle_row[len(middle_row) // 2]
        self._down, self._right = xs.step * stride, xs.step
        self._is_room = bytearray(len(self.cells) + stride)  # tiles reach past the rim
        for row in self.rows:
            self._is_room[row.start : row.stop : row.step] = b"\1" * len(row)

    def _places(self, size: int) -> range:
        """The coordinates of the rooms along a side of this size."""
        if self._has_thin_walls:
            return range(size)
        return range(1 if size >= 5 else 0, size, 2)  # a border, if one fits

    def rooms(self) -> Iterator[Cell]:
        return (room for row in self.rows for room in row)

    def tiles(self) -> Iterator[Cell]:
        """Every tile, row by row, be it a room or a wall."""
        firsts = range(self.stride + 1, self.stride * (self.height + 1), self.stride)
        return (cell for first in firsts for cell in range(first, first + self.width))

    @property
    def corners(self) -> tuple[Cell, Cell]:
        """The top left and the bottom right tile."""
        return self.stride + 1, self.stride * self.height + self.width

    def walls_in_blocks(self) -> Iterator[tuple[Cell, int]]:
        """Each tile, with the number of walls that its 3×3 block had at first."""
        before = bytes(self.cells)
        for cell in self.tiles():
            rows = cell - self.stride, cell, cell + self.stride
            yield cell, b"".join([before[c - 1 : c + 2] for c in rows]).count(WALL)

    def walls(self) -> Iterator[Wall]:
        for row in self.rows:
            yield from pairwise(row)
        for above, below in pairwise(self.rows):
            yield from zip(above, below, strict=True)

    def neighbors(self, room: Cell) -> list[Cell]:
        """The rooms below, right, above and left. Written out for speed."""
        is_room, down, right = self._is_room, self._down, self._right
        rooms = []
        if is_room[below := room + down]:
            rooms.append(below)
        if is_room[after := room + right]:
            rooms.append(after)
        if is_room[above := room - down]:
            rooms.append(above)
        if is_room[before := room - right]:
            rooms.append(before)
        return rooms

    def joined(self, room: Cell, neighbor: Cell) -> bool:
        if self._has_thin_walls:
            return not self.cells[min(room, neighbor)] & _wall_bit(room, neighbor)
        return self.cells[(room + neighbor) // 2] != WALL

    def carve(self, room: Cell, neighbor: Cell) -> None:
        changed = {
            neighbor: self.cells[neighbor] | FLOOR,
            room: self.cells[room] | FLOOR,
        }
        if self._has_thin_walls:
            changed[room if room < neighbor else neighbor] &= ~_wall_bit(room, neighbor)
        else:
            changed[(room + neighbor) // 2] = FLOOR
        self.change(changed)

    def begin_open(self) -> None:
        """Carve every wall before the generator's first step."""
        self.is_setting_up = True
        self.carve_all()
        self.is_setting_up = False

    def build(self, room: Cell, neighbor: Cell) -> None:
        """Put the wall between two rooms back."""
        if self._has_thin_walls:
            first = min(room, neighbor)
            self.change({first: self.cells[first] | _wall_bit(room, neighbor)})
        else:
            self.change({(room + neighbor) // 2: WALL})

    def finish(self) -> Maze:
        if self.cells[self.start] & COST == WALL:  # a single room has nothing to carve
            self.change({self.start: FLOOR})
        start, end = self._point(self.start), self._point(self.end)
        grid = bytes(self.cells)
        return Maze(self.width, self.height, grid, start, (end,), self._has_thin_walls)

    def _point(self, cell: Cell) -> Point:
        y, x = divmod(cell, self.stride)
        return x - 1, y - 1


def solid_grid(width: int, height: int, rooms: bool) -> bytearray:
    """The board of a grid before anything is carved."""
    right, below = (WALL_RIGHT, WALL_BELOW) if rooms else (0, 0)
    row = [0, *[right | below] * (width - 1), below, 0]
    last = [0, *[right] * (width - 1), 0, 0]
    rim = bytearray(len(row))
    return rim + bytes(row) * (height - 1) + bytes(last) + rim


def _wall_bit(room: Cell, neighbor: Cell) -> int:
    """The bit of the wall between two rooms. The upper or left one holds it."""
    return WALL_RIGHT if abs(room - neighbor) == 1 else WALL_BELOW
