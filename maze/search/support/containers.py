"""The containers that a search works in."""

from collections import deque
from collections.abc import MutableMapping
from heapq import heappop, heappush
from itertools import count
from math import inf

from maze.model.grid import Cell

Path = list[Cell]
Trail = list[Cell]  # a walker's every step, with its loops
Stack = list[Cell]
Queue = deque[Cell]
Costs = MutableMapping[Cell, float]
Tree = dict[Cell, Cell | None]  # each cell's parent; the root has none

HeapEntry = tuple[float, float, int, Cell]  # priority, tie-break, arrival, cell


class Heap:
    """A priority queue, lowest first. `ties` is one of `search_options.TIES`."""

    def __init__(self, ties: str = "nearest") -> None:
        self.entries: list[HeapEntry] = []
        self._by_nearness = ties == "nearest"
        self._arrivals = count(0, -1 if ties == "lifo" else 1)

    def __len__(self) -> int:
        return len(self.entries)

    @property
    def lowest(self) -> float:
        """The priority of the entry that is next."""
        return self.entries[0][0] if self.entries else inf

    def push(self, cell: Cell, priority: float, h: float = 0) -> None:
        tie = h if self._by_nearness else 0
        heappush(self.entries, (priority, tie, next(self._arrivals), cell))

    def pop(self) -> Cell:
        return heappop(self.entries)[-1]


def path_to(cell: Cell, came_from: Tree) -> Path:
    """Follow the links back to the root, and turn the list round."""
    path = [cell]
    while (parent := came_from[path[-1]]) is not None:
        path.append(parent)
    return path[::-1]
