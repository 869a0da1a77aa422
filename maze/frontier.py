"""The containers that a search is handed to work in."""

from collections import deque
from collections.abc import Callable, Mapping
from heapq import heappop, heappush
from itertools import count

from maze.grid import Cell

Path = list[Cell]
Stack = list[Cell]
Queue = deque[Cell]
Labels = dict[Cell, int]
Costs = dict[Cell, float]
Tree = dict[Cell, Cell | None]  # each cell's parent; the root has none


class Heap:
    """A priority queue: lowest first, and first in, first out among equals."""

    def __init__(self) -> None:
        self._entries: list[tuple[float, int, Cell]] = []
        self._arrivals = count()

    def __len__(self) -> int:
        return len(self._entries)

    def push(self, cell: Cell, priority: float) -> None:
        heappush(self._entries, (priority, next(self._arrivals), cell))

    def pop(self) -> Cell:
        return heappop(self._entries)[-1]


# A kit makes each kind of container. The recorder has a kit of its own.
Kit = Mapping[str, Callable[[], object]]

PLAIN_KIT: Kit = {
    "path": list,
    "stack": list,
    "queue": deque,
    "heap": Heap,
    "labels": dict,
    "costs": dict,
}
