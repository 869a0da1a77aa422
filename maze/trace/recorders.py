"""Containers that behave as the plain ones do, and log what is done to them."""

from collections import deque
from functools import partial
from typing import SupportsIndex

from maze.frontier import Heap, Kit
from maze.grid import Cell
from maze.trace.recording import ABANDONED, FRONTIER, VISITED, Event, Recording


def _log_pop(log: Recording, cell: Cell) -> bool:
    """Open a step, and say whether the cell was still waiting for its visit."""
    log.begin_step()
    fresh = log.mark_of(cell) == FRONTIER
    log.add(Event.POP, cell, FRONTIER ^ VISITED if fresh else 0)
    return fresh


class RecordedPath(list[Cell]):
    """The cells of the calls in progress. Every push and every pop is a step."""

    def __init__(self, log: Recording) -> None:
        self._log = log

    def append(self, cell: Cell) -> None:
        super().append(cell)
        self._log.begin_step()
        self._log.mark(Event.PUSH, cell, VISITED)

    def pop(self, index: SupportsIndex = -1) -> Cell:
        cell = super().pop(index)
        self._log.begin_step()
        self._log.mark(Event.POP, cell, ABANDONED)
        return cell


class RecordedStack(list[Cell]):
    """A stack that also notices when the search leaves a branch behind."""

    def __init__(self, log: Recording) -> None:
        self._log = log
        self._branch: list[Cell] = []  # from the start to the current cell
        self._depths: list[int] = []  # the branch's length at each push

    def append(self, cell: Cell) -> None:
        super().append(cell)
        self._depths.append(len(self._branch))
        self._log.mark(Event.PUSH, cell, FRONTIER)

    def pop(self, index: SupportsIndex = -1) -> Cell:
        cell, depth = super().pop(index), self._depths.pop(index)
        if _log_pop(self._log, cell):
            while len(self._branch) > depth:
                self._log.mark(Event.FILL, self._branch.pop(), ABANDONED)
            self._branch.append(cell)
        return cell


class RecordedQueue(deque[Cell]):
    def __init__(self, log: Recording) -> None:
        self._log = log

    def append(self, cell: Cell) -> None:
        super().append(cell)
        self._log.mark(Event.PUSH, cell, FRONTIER)

    def popleft(self) -> Cell:
        cell = super().popleft()
        _log_pop(self._log, cell)
        return cell


class RecordedHeap(Heap):
    def __init__(self, log: Recording) -> None:
        super().__init__()
        self._log = log

    def push(self, cell: Cell, priority: float) -> None:
        super().push(cell, priority)
        self._log.mark(Event.PUSH, cell, FRONTIER, priority)

    def pop(self) -> Cell:
        cell = super().pop()
        _log_pop(self._log, cell)
        return cell


class RecordedTable(dict[Cell, float]):
    """Labels or costs."""

    def __init__(self, log: Recording) -> None:
        self._log = log

    def __setitem__(self, cell: Cell, value: float) -> None:
        super().__setitem__(cell, value)
        self._log.add(Event.LABEL, cell, 0, value)


def recording_kit(log: Recording) -> Kit:
    return {
        "path": partial(RecordedPath, log),
        "stack": partial(RecordedStack, log),
        "queue": partial(RecordedQueue, log),
        "heap": partial(RecordedHeap, log),
        "labels": partial(RecordedTable, log),
        "costs": partial(RecordedTable, log),
    }
