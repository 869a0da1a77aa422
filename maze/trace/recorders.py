"""Containers that behave as the plain ones do, and log what is done to them."""

from collections import deque
from collections.abc import Callable
from functools import partial
from typing import SupportsIndex

from maze.frontier import Heap
from maze.graph import Graph, Move
from maze.grid import Cell, Maze
from maze.kit import Kit
from maze.plot import Plot
from maze.recipe import Recipe
from maze.rules import Rules
from maze.trace.recording import ABANDONED, FRONTIER, UNSEEN, VISITED, Event, Recording


def _log_pop(log: Recording, cell: Cell) -> bool:
    """Open a step, and say whether the cell was still waiting for its visit."""
    log.begin_step()
    mark = log.mark_of(cell)
    log.pop(cell, VISITED if mark == FRONTIER else mark)
    return mark == FRONTIER


class RecordedPath(list[Cell]):
    """The cells of the calls in progress. Every push and every pop is a step."""

    def __init__(self, log: Recording) -> None:
        self._log = log

    def append(self, cell: Cell) -> None:
        super().append(cell)
        self._log.begin_step()
        self._log.push(cell, VISITED)

    def pop(self, index: SupportsIndex = -1) -> Cell:
        cell = super().pop(index)
        self._log.begin_step()
        self._log.pop(cell, ABANDONED)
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
        self._log.push(cell, FRONTIER)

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
        self._log.push(cell, FRONTIER)

    def popleft(self) -> Cell:
        cell = super().popleft()
        _log_pop(self._log, cell)
        return cell


class RecordedHeap(Heap):
    def __init__(self, log: Recording) -> None:
        super().__init__()
        self._log = log

    def push(self, cell: Cell, priority: float, tie: float = 0) -> None:
        super().push(cell, priority, tie)
        self._log.push(cell, FRONTIER, priority)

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


class RecordedTrail(list[Cell]):
    """Every cell that a walker steps on. A loop is abandoned once it closes."""

    def __init__(self, log: Recording) -> None:
        self._log = log
        self._route: list[Cell] = []

    def append(self, cell: Cell) -> None:
        super().append(cell)
        closes_loop = self._log.mark_of(cell) == VISITED
        self._log.begin_step()
        self._log.mark(Event.PUSH, cell, VISITED)
        if not closes_loop:
            self._route.append(cell)
        while self._route[-1] != cell:
            self._log.mark(Event.FILL, self._route.pop(), ABANDONED)


class RecordedFill(set[Cell]):
    def __init__(self, log: Recording) -> None:
        self._log = log

    def add(self, cell: Cell) -> None:
        super().add(cell)
        self._log.begin_step()
        self._log.mark(Event.FILL, cell, ABANDONED)


class RecordedGraph(Graph):
    """It shows the cells that a search scans without putting them anywhere."""

    def __init__(self, log: Recording, maze: Maze, rules: Rules) -> None:
        super().__init__(maze, rules)
        self._log = log

    def step(self, cell: Cell, move: Move) -> Cell | None:
        reached = super().step(cell, move)
        if reached and self._log.mark_of(reached) == UNSEEN:
            self._log.mark(Event.LOOK, reached, ABANDONED)
        return reached


class RecordedPlot(Plot):
    """Each change is a step, unless a push or a pop has just opened one."""

    def __init__(self, log: Recording, recipe: Recipe) -> None:
        super().__init__(recipe)
        self._log = log
        self._setting_up = False

    def carve_all(self) -> None:
        self._setting_up = True
        super().carve_all()
        self._setting_up = False

    def change(self, bytes_by_cell: dict[Cell, int]) -> None:
        log = self._log
        last = len(log.kinds) - 1
        paced = (
            log.kinds[last] in (Event.PUSH, Event.POP) and log.step_starts[-1] == last
        )
        if not (self._setting_up or paced):
            log.begin_step()
        for cell, byte in bytes_by_cell.items():
            log.add(Event.CARVE, cell, self.grid[cell] ^ byte)
        super().change(bytes_by_cell)


def recording_kit(log: Recording) -> Kit:
    kinds: dict[str, Callable[..., object]] = {
        "graph": RecordedGraph,
        "plot": RecordedPlot,
        "path": RecordedPath,
        "trail": RecordedTrail,
        "stack": RecordedStack,
        "queue": RecordedQueue,
        "heap": RecordedHeap,
        "labels": RecordedTable,
        "costs": RecordedTable,
        "filled": RecordedFill,
    }
    return {name: partial(kind, log) for name, kind in kinds.items()}
