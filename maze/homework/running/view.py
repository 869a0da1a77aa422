"""The maze as a visitor's solver sees it: rows to read, and two methods."""

from collections.abc import Callable
from copy import copy
from operator import index
from typing import Any

from maze.model.grid import SYMBOL_OF, Cell, Point
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions

READ, EXPAND = 0, 1
Listener = Callable[[int, Cell], None]


class NeedsTiles(BaseException):
    """The solver read the rows of a maze of rooms, and rows cannot show thin walls."""


class WatchedRow(list[str]):
    """A row that reports each cell that is read, and is otherwise a plain list."""

    def __init__(self, symbols: str, first: Cell, listener: Listener) -> None:
        super().__init__(symbols)
        self._first = first
        self._listener = listener

    def __getitem__(self, x: Any) -> Any:
        symbol = super().__getitem__(x)
        if not isinstance(x, slice):
            self._listener(READ, self._first + index(x) % len(self))
        return symbol

    def __deepcopy__(self, _: object) -> "WatchedRow":
        return WatchedRow("".join(map(str, self)), self._first, self._listener)


class SolverMaze(list[WatchedRow]):
    def __init__(self, maze: Maze, options: SearchOptions, listener: Listener) -> None:
        def on_read(kind: int, cell: Cell) -> None:
            if maze.rooms:
                raise NeedsTiles
            listener(kind, cell)

        super().__init__(
            WatchedRow(row.translate(SYMBOL_OF).decode(), maze.cell((0, y)), on_read)
            for y, row in enumerate(maze.rows())
        )
        self._maze = maze
        self._graph = maze.graph(options)
        self._listener = listener

    def neighbors(self, cell: Point) -> list[Point]:
        """The cells that are one legal move away."""
        here = self._cell(cell)
        self._listener(EXPAND, here)
        return self._maze.points(self._graph.neighbors(here))

    def cost(self, cell: Point, neighbor: Point) -> float:
        """The cost of a legal move."""
        here, there = self._cell(cell), self._cell(neighbor)
        if there not in self._graph.neighbors(here):
            raise ValueError(f"there is no move from {cell} to {neighbor}")
        return self._graph.cost(here, there)

    def __deepcopy__(self, memo: object) -> "SolverMaze":
        twin = copy(self)
        twin[:] = [row.__deepcopy__(memo) for row in self]
        return twin

    def _cell(self, point: Point) -> Cell:
        x, y = map(index, point)
        if not self._maze.contains((x, y)):
            raise IndexError(f"{point} is off the map; a cell is (x, y)")
        return self._maze.cell((x, y))
