"""The containers that a search is handed to work in."""

from collections import deque
from heapq import heappop, heappush
from itertools import count
from math import inf

from maze.grid import Cell

Path = list[Cell]
Trail = list[Cell]  # a walker's every step, with its loops
Stack = list[Cell]
Queue = deque[Cell]
Labels = dict[Cell, int]
Costs = dict[Cell, float]
Tree = dict[Cell, Cell | None]  # each cell's parent; the root has none


class Heap:
    """A priority queue: lowest priority first, then lowest tie, then oldest."""

    def __init__(self) -> None:
        self._entries: list[tuple[float, float, int, Cell]] = []
        self._arrivals = count()

    def __len__(self) -> int:
        return len(self._entries)

    @property
    def lowest(self) -> float:
        """The priority of the entry that is next."""
        return self._entries[0][0] if self._entries else inf

    def push(self, cell: Cell, priority: float, tie: float = 0) -> None:
        heappush(self._entries, (priority, tie, next(self._arrivals), cell))

    def pop(self) -> Cell:
        return heappop(self._entries)[-1]
