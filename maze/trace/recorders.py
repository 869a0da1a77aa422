"""Containers that behave as the plain ones do, and log what is done to them."""

from array import array
from collections import deque
from collections.abc import Callable, Iterator, MutableMapping
from functools import partial
from typing import Any, SupportsIndex, TypeVar

from maze.frontier import Entry, Heap
from maze.graph import Graph, Move
from maze.grid import Cell, Maze
from maze.kit import Kit
from maze.plot import Plot
from maze.recipe import Recipe
from maze.rules import Rules
from maze.trace.recording import (
    ABANDONED,
    FRONTIER,
    UNSEEN,
    VISITED,
    Event,
    Recording,
    Sight,
)

T = TypeVar("T")

HUGE = 1_500_000  # cells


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


class RecordedTable(dict[Cell, float]):
    """Labels or costs."""

    def __init__(self, log: Recording) -> None:
        self._log = log

    def __setitem__(self, cell: Cell, value: float) -> None:
        super().__setitem__(cell, value)
        self._log.label(cell, value)


class RecordedArray(MutableMapping[Cell, float]):
    """The same table for a huge maze: slower, but in a sixth of the memory."""

    def __init__(self, log: Recording) -> None:
        self._log = log
        self.clear()

    def clear(self) -> None:
        self._values = array("d", [-1]) * len(self._log.board)

    def __setitem__(self, cell: Cell, value: float) -> None:
        self._values[cell] = value
        self._log.label(cell, value)

    def __getitem__(self, cell: Cell) -> float:
        if (value := self._values[cell]) < 0:
            raise KeyError(cell)
        return value

    def get(self, cell: Cell, default: Any = None) -> Any:
        return default if (value := self._values[cell]) < 0 else value

    def __contains__(self, cell: Any) -> bool:
        return bool(self._values[cell] >= 0)

    def __delitem__(self, cell: Cell) -> None:
        self._values[cell] = -1

    def __iter__(self) -> Iterator[Cell]:
        return (cell for cell, value in enumerate(self._values) if value >= 0)

    def __len__(self) -> int:
        return len(self._values) - self._values.count(-1)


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


class RecordedFill(set[Cell]):
    def __init__(self, log: Recording) -> None:
        self._log = log

    def add(self, cell: Cell) -> None:
        super().add(cell)
        self._log.begin_step()
        self._log.mark(Event.FILL, cell, ABANDONED)


class RecordedSeen(set[Cell]):
    def __init__(self, log: Recording) -> None:
        self._log = log

    def __contains__(self, cell: object) -> bool:
        seen = super().__contains__(cell)
        if seen and isinstance(cell, int):
            self._log.add(Event.LOOK, cell, value=Sight.SEEN)
        return seen


class RecordedGraph(Graph):
    """It logs the cells that a search rejects, or scans without keeping."""

    def __init__(self, log: Recording, maze: Maze, rules: Rules) -> None:
        super().__init__(maze, rules)
        self._log = log

    def step(self, cell: Cell, move: Move) -> Cell | None:
        reached = super().step(cell, move)
        if reached and self._log.mark_of(reached) == UNSEEN:
            self._log.mark(Event.LOOK, reached, ABANDONED)
        return reached

    def off_map(self, cell: Cell) -> bool:
        if off_map := super().off_map(cell):
            self._log.add(Event.LOOK, cell, value=Sight.OFF_MAP)
        return off_map

    def blocked(self, cell: Cell | None, target: Cell) -> bool:
        if blocked := super().blocked(cell, target):
            self._log.add(Event.LOOK, target, value=Sight.WALL)
        return blocked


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
        paced = log.kind(len(log.kinds) - 1) in (Event.PUSH, Event.POP)
        if not (self._setting_up or paced):
            log.begin_step()
        for cell, byte in bytes_by_cell.items():
            log.add(Event.CARVE, cell, self.grid[cell] ^ byte)
        super().change(bytes_by_cell)


def recording_kit(log: Recording) -> Kit:
    table = RecordedTable if len(log.board) < HUGE else RecordedArray
    kinds: dict[str, Callable[..., object]] = {
        "graph": RecordedGraph,
        "plot": RecordedPlot,
        "path": RecordedPath,
        "trail": RecordedTrail,
        "stack": RecordedStack,
        "queue": RecordedQueue,
        "heap": RecordedHeap,
        "labels": table,
        "costs": table,
        "filled": RecordedFill,
        "seen": RecordedSeen,
    }
    return {name: partial(kind, log) for name, kind in kinds.items()}


def record(log: Recording, run: Callable[[Kit], T]) -> T:
    """Have `run` work with containers that write to the log."""
    try:
        return run(recording_kit(log))
    finally:
        log.finish()
