"""Stacks, queues and heaps that log each push and pop, and open the steps."""

from array import array
from collections import deque
from typing import SupportsIndex

from maze.model.grid import Cell
from maze.recording.log import ABANDONED, FRONTIER, VISITED, Event, Recording
from maze.search.support.containers import Entry, Heap


def _visit(log: Recording, frontier: int, push: int) -> bool:
    """Open a step with a pop, and say whether the cell was still to be visited."""
    log.begin_step()
    mark = log.mark_of(log.cell(push))
    log.pop(frontier, push, VISITED if mark == FRONTIER else mark)
    return mark == FRONTIER


class RecordedPath(list[Cell]):
    """The cells of the calls in progress. Every push and every pop is a step."""

    def __init__(self, log: Recording) -> None:
        self._log, self._pushes = log, array("I")
        self._number = log.open_frontier("path", lambda: reversed(self._pushes))

    def append(self, cell: Cell) -> None:
        self._log.begin_step()
        super().append(cell)
        self._pushes.append(self._log.push(self._number, cell, VISITED))

    def pop(self, index: SupportsIndex = -1) -> Cell:
        self._log.begin_step()
        cell = super().pop()
        if self:
            self._log.add(Event.RETURN, self[-1])
        self._log.pop(self._number, self._pushes.pop(), ABANDONED)
        return cell


class RecordedStack(list[Cell]):
    """A stack that also notices when the search leaves a branch behind."""

    def __init__(self, log: Recording) -> None:
        self._log, self._pushes = log, array("I")
        self._number = log.open_frontier("stack", lambda: reversed(self._pushes))
        self._branch: list[Cell] = []  # from the start to the current cell
        self._depths = array("I")  # the branch's length at each push

    def append(self, cell: Cell) -> None:
        super().append(cell)
        self._depths.append(len(self._branch))
        self._pushes.append(self._log.push(self._number, cell, FRONTIER))

    def pop(self, index: SupportsIndex = -1) -> Cell:
        fresh = _visit(self._log, self._number, self._pushes.pop())
        cell, depth = super().pop(), self._depths.pop()
        if fresh:
            while len(self._branch) > depth:
                self._log.mark(Event.FILL, self._branch.pop(), ABANDONED)
            self._branch.append(cell)
        return cell


class RecordedQueue(deque[Cell]):
    def __init__(self, log: Recording) -> None:
        self._log = log
        self._pushes: deque[int] = deque()
        self._number = log.open_frontier("queue", lambda: self._pushes)

    def append(self, cell: Cell) -> None:
        super().append(cell)
        self._pushes.append(self._log.push(self._number, cell, FRONTIER))

    def popleft(self) -> Cell:
        _visit(self._log, self._number, self._pushes.popleft())
        return super().popleft()


class RecordedHeap(Heap):
    def __init__(self, log: Recording, ties: str = "nearest") -> None:
        super().__init__(ties)
        self._log, self._pushes = log, array("I")  # in the order of arrival
        self._number = log.open_frontier(
            "heap", lambda: map(self._push_of, sorted(self.entries))
        )

    def _push_of(self, entry: Entry) -> int:
        return self._pushes[abs(entry[2])]

    def push(self, cell: Cell, priority: float, h: float = 0) -> None:
        super().push(cell, priority, h)
        self._pushes.append(self._log.push(self._number, cell, FRONTIER, priority))

    def pop(self) -> Cell:
        _visit(self._log, self._number, self._push_of(self.entries[0]))
        return super().pop()


class RecordedTrail(list[Cell]):
    """Every cell that a walker steps on. A loop is abandoned once it closes."""

    def __init__(self, log: Recording) -> None:
        self._log, self._pushes = log, array("I")
        self._number = log.open_frontier("trail", lambda: reversed(self._pushes))
        self._route: list[Cell] = []

    def append(self, cell: Cell) -> None:
        closes_loop = self._log.mark_of(cell) == VISITED
        self._log.begin_step()
        super().append(cell)
        self._pushes.append(self._log.push(self._number, cell, VISITED))
        if not closes_loop:
            self._route.append(cell)
        while self._route[-1] != cell:
            self._log.mark(Event.FILL, self._route.pop(), ABANDONED)
