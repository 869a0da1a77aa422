"""Recording an algorithm from outside, by handing it containers that log their use.

Each behaves as Python's own does, but logs every push and pop, and begins the steps. A
search pushes the neighbours of the cell that it is visiting, so that cell is the parent
of each new entry.
"""

from array import array
from collections import deque
from collections.abc import Callable, Iterable, Iterator, MutableMapping
from functools import partial
from typing import Any, SupportsIndex, TypeVar

from maze.model.carving import Carving, Change
from maze.model.grid import ABANDONED, FRONTIER, MARK, UNSEEN, VISITED, Cell
from maze.recording.log import NONE, Entry, Event, Recording
from maze.search.support.containers import Costs, Heap, HeapEntry
from maze.search.support.toolbox import Tool, Toolbox
from maze.search.support.views import LookResult

T = TypeVar("T")

HUGE = 1_500_000  # cells; from this size on, costs are kept in a `_CostArray`

_ABSENT = -1  # no cost is negative


def record(log: Recording, run: Callable[[Toolbox], T]) -> T:
    """Call `run` with a toolbox that writes to the log, and return its result."""
    try:
        return run(Recorder(log))
    finally:
        log.finish()


class RecordedFrontier:
    """The base of the five frontiers: it tracks each entry's parent and distance."""

    def __init__(self, log: Recording) -> None:
        self.costs: Costs | None = None  # the search's own, if it counts costs
        self._log = log
        self._number = log.open_frontier(self._remaining)
        self._entries = array("I")  # the entry for each cell that it holds
        self._parent, self._depth = NONE, 0.0  # of the next entry

    def _remaining(self) -> Iterable[Entry]:
        """The entries that are still in the frontier, the next to leave first."""
        return reversed(self._entries)

    def _push(self, cell: Cell, mark: int) -> Entry:
        """Log a push of a cell, as a child of the cell that is being visited."""
        distance = self._depth if self.costs is None else self.costs[cell]
        return self._log.push(self._number, cell, mark, self._parent, distance)

    def _push_again(self, cell: Cell, mark: int) -> Entry:
        """Log another push of a cell, with the parent and distance that it had."""
        entries = self._log.entries
        earlier = entries.latest[cell]
        parent, distance = entries.parents[earlier], entries.distances[earlier]
        return self._log.push(self._number, cell, mark, parent, distance)

    def _set_parent(self, cell: Cell, entry: Entry) -> None:
        """Make this cell the parent of the entries that are pushed next."""
        self._parent = cell
        self._depth = self._log.entries.distances[entry] + 1

    def _take(self, cell: Cell, entry: Entry) -> bool:
        """Log a pop, and return whether it visits the cell and does not skip it."""
        is_visit = self._log.visit(self._number, cell, entry)
        if is_visit:
            self._set_parent(cell, entry)
        return is_visit


class RecordedQueue(RecordedFrontier, deque[Cell]):
    """A queue that logs its pushes and pops.

    The searches that use it are the quickest, so it writes to the log directly where
    the others call a helper.
    """

    def __init__(self, log: Recording) -> None:
        super().__init__(log)
        self._next_out: Entry = 0  # it is the only frontier, so entries leave in order

    def _remaining(self) -> Iterable[Entry]:
        return range(self._next_out, len(self._log.entries))

    def append(self, cell: Cell) -> None:
        deque.append(self, cell)
        log = self._log
        if log.board[cell] & MARK == FRONTIER and not log.entries.is_tree_search:
            self._push_again(cell, FRONTIER)  # its first entry will leave first
        else:
            log.push(self._number, cell, FRONTIER, self._parent, self._depth)

    def popleft(self) -> Cell:
        log = self._log
        cell, entry = self[0], self._next_out
        self._next_out = entry + 1
        if log.visit(self._number, cell, entry):
            self._parent = cell
            self._depth = log.entries.distances[entry] + 1.0
        return deque.popleft(self)


class RecordedStack(RecordedFrontier, list[Cell]):
    """A stack that logs its pushes and pops, and each branch that is abandoned."""

    def __init__(self, log: Recording) -> None:
        super().__init__(log)
        self._branch: list[Cell] = []  # from the start to the current cell

    def append(self, cell: Cell) -> None:
        super().append(cell)
        self._entries.append(self._push(cell, FRONTIER))

    def pop(self, index: SupportsIndex = -1) -> Cell:
        cell, entry = self[-1], self._entries.pop()
        # In a tree search, a cell on one branch may be on another too.
        if self._take(cell, entry) and not self._log.entries.is_tree_search:
            parent = self._log.entries.parents[entry]
            while self._branch and self._branch[-1] != parent:
                self._log.mark(Event.FILL, self._branch.pop(), ABANDONED)
            self._branch.append(cell)
        return super().pop()


class RecordedHeap(RecordedFrontier, Heap):
    """A priority queue that logs its pushes, with their priorities, and its pops.

    `_entries` keeps even those that have left, in the order of arrival.
    """

    def __init__(self, log: Recording, ties: str) -> None:
        RecordedFrontier.__init__(self, log)
        Heap.__init__(self, ties)

    def _remaining(self) -> Iterable[Entry]:
        return map(self._entry_for, sorted(self.entries))

    def _entry_for(self, heap_entry: HeapEntry) -> Entry:
        """The log's entry for an item of the heap."""
        _, _, arrival, _ = heap_entry
        return self._entries[abs(arrival)]

    def push(self, cell: Cell, priority: float, h: float = 0) -> None:
        super().push(cell, priority, h)
        self._entries.append(self._push(cell, FRONTIER))
        self._log.entries.priorities.append(priority)

    def pop(self) -> Cell:
        lowest = self.entries[0]
        self._take(lowest[-1], self._entry_for(lowest))
        return super().pop()


class RecordedPath(RecordedFrontier, list[Cell]):
    """The path of a recursive search. Each call and each return is logged as a step."""

    def __init__(self, log: Recording) -> None:
        super().__init__(log)
        self._entered = array("I")  # the cells of this round

    def append(self, cell: Cell) -> None:
        log = self._log
        is_new_round = not self and len(log.entries) > 0
        log.begin_step()
        super().append(cell)
        self._entries.append(entry := self._push(cell, VISITED))
        log.note_visit(entry)
        self._set_parent(cell, entry)
        if is_new_round:
            self._clear_last_round()
        self._entered.append(cell)

    def pop(self, index: SupportsIndex = -1) -> Cell:
        self._log.begin_step()
        cell, entry = super().pop(), self._entries.pop()
        if self:
            self._log.add(Event.RETURN, self[-1], detail=self._entries[-1])
            self._set_parent(self[-1], self._entries[-1])
        else:
            self._parent, self._depth = NONE, 0
        is_still_on_path = self._log.entries.is_tree_search and cell in self
        mark = VISITED if is_still_on_path else ABANDONED
        self._log.pop(self._number, cell, mark, entry)
        return cell

    def _clear_last_round(self) -> None:
        """Begin a new round in the log, and unmark the cells of the last one."""
        log = self._log
        log.round_starts.append(log.last_step_start)
        for cell in self._entered:
            if log.mark_of(cell) == ABANDONED:
                log.mark(Event.WIPE, cell, UNSEEN)
        del self._entered[:]


class RecordedTrail(RecordedFrontier, list[Cell]):
    """A walker's trail. Each move is a step, and a loop is abandoned as it closes."""

    def __init__(self, log: Recording) -> None:
        super().__init__(log)
        self._route: list[Cell] = []

    def append(self, cell: Cell) -> None:
        log = self._log
        log.begin_step()
        super().append(cell)
        if log.mark_of(cell) == VISITED:  # it is back on its own route
            entry = self._push_again(cell, VISITED)
        else:
            entry = self._push(cell, VISITED)
            self._route.append(cell)
        self._entries.append(entry)
        log.note_visit(entry)
        self._set_parent(cell, entry)
        while self._route[-1] != cell:
            log.mark(Event.FILL, self._route.pop(), ABANDONED)


_FRONTIERS: dict[Tool, type[RecordedFrontier]] = {
    Tool.STACK: RecordedStack,
    Tool.QUEUE: RecordedQueue,
    Tool.PATH: RecordedPath,
    Tool.TRAIL: RecordedTrail,
}


class Recorder(Toolbox):
    """A toolbox whose containers and hooks write to a log."""

    def __init__(self, log: Recording) -> None:
        self._log = log
        self._frontier: RecordedFrontier  # the one that was made last

    def make(self, tool: Tool, ties: str = "nearest") -> object:
        log = self._log
        match tool:
            case Tool.VISITED:
                return _RecordedVisited(log)
            case Tool.FILLED:
                return _RecordedFilled(log)
            case Tool.COSTS:  # its frontier reads each pushed cell's g from it
                log.entries.counts_costs = True
                cells = len(log.board)
                self._frontier.costs = {} if cells < HUGE else _CostArray(cells)
                return self._frontier.costs
            case Tool.HEAP | Tool.COMPACT_HEAP:
                self._frontier = RecordedHeap(log, ties)
            case _:
                self._frontier = _FRONTIERS[tool](log)
        return self._frontier

    def watch(self, grid: Carving) -> None:
        grid.on_change = partial(_log_carving, self._log, grid)

    def expect_tree(self) -> None:
        self._log.entries.is_tree_search = True

    def on_look(self, cell: Cell, sight: LookResult) -> None:
        if sight is not LookResult.SCANNED:
            self._log.add(Event.LOOK, cell, detail=sight)
        elif self._log.mark_of(cell) == UNSEEN:
            self._log.mark(Event.LOOK, cell, ABANDONED, detail=sight)


class _RecordedFilled(set[Cell]):
    """The set of filled dead ends. Each cell that is added is logged as a step."""

    def __init__(self, log: Recording) -> None:
        self._log = log

    def add(self, cell: Cell) -> None:
        super().add(cell)
        self._log.begin_step()
        self._log.mark(Event.FILL, cell, ABANDONED)


class _RecordedVisited(set[Cell]):
    """A set of visited cells that logs each time a cell is found to be in it."""

    def __init__(self, log: Recording) -> None:
        self._log = log

    def __contains__(self, cell: object) -> bool:
        is_visited = super().__contains__(cell)
        if is_visited and isinstance(cell, int):
            self._log.add(Event.LOOK, cell, detail=LookResult.VISITED)
        return is_visited


class _CostArray(MutableMapping[Cell, float]):
    """A table of costs for a huge maze: slower than a dict, but a sixth as large."""

    def __init__(self, cells: int) -> None:
        self._values = array("d", [_ABSENT]) * cells

    def clear(self) -> None:
        self._values = array("d", [_ABSENT]) * len(self._values)

    def __setitem__(self, cell: Cell, value: float) -> None:
        self._values[cell] = value

    def __getitem__(self, cell: Cell) -> float:
        if (value := self._values[cell]) == _ABSENT:
            raise KeyError(cell)
        return value

    def get(self, cell: Cell, default: Any = None) -> Any:
        value = self._values[cell]
        return default if value == _ABSENT else value

    def __delitem__(self, cell: Cell) -> None:
        self._values[cell] = _ABSENT

    def __iter__(self) -> Iterator[Cell]:
        return (cell for cell, value in enumerate(self._values) if value != _ABSENT)

    def __len__(self) -> int:
        return len(self._values) - self._values.count(_ABSENT)


def _log_carving(log: Recording, grid: Carving, bytes_by_cell: Change) -> None:
    """Log a change that a generator is about to make to the maze.

    Each change is a step, unless a push or a pop has just begun one.
    """
    step_is_open = log.kind(len(log.kinds) - 1) in (Event.PUSH, Event.POP)
    if not (grid.is_setting_up or step_is_open):
        log.begin_step()
    for cell, byte in bytes_by_cell.items():
        log.add(Event.CARVE, cell, grid.cells[cell] ^ byte)
