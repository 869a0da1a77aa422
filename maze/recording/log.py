"""The log of one run: a few bytes for each thing that happened to a cell.

A *board* has a byte for each cell, with a mark in its top two bits. Every *event* holds
the bits that it flipped on the board, so applying it a second time undoes it, and the
log plays backwards as fast as forwards. *Time* is the number of events that have
happened, and a *step* is a group of events that is played as one.

An *entry* is one push onto a frontier. A cell that is pushed twice has two.
"""

import zlib
from array import array
from bisect import bisect_left, bisect_right
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from itertools import accumulate, compress, count
from typing import Any

from maze.model.grid import FRONTIER, IS_OPEN, MARK, VISITED, Cell, byte_table
from maze.recording.packing import PackedColumn
from maze.recording.progress import report

Entry = int  # its number, in the order of pushing

NONE = -1  # stands for None in the arrays, which hold only numbers


class Entries:
    """Every entry that a run pushed, with its parent and its distance from the start.

    They are kept in parallel arrays, since a run can have millions. `pushed_at`, and
    all that is worked out from it, is empty until `finish`.
    """

    def __init__(self, cells: int, exact: bool) -> None:
        self.pushed_at = array("I")  # the event that pushed it
        self.visited_at = array("i")  # the event that visited its cell, if one did
        self.parents = array("i")  # the cell from which it was reached
        # From the start: the cost if the search counts costs, or else the steps.
        self.distances = array("d" if exact else "f")
        self.counts_costs = False
        # In a tree search, each entry is a node, and none replaces another.
        self.is_tree_search = False
        self.priorities = array("d" if exact else "f")  # only if frontiers are heaps
        # The entries for one cell form a linked list, from the latest backwards.
        self.latest = array("i", [NONE]) * cells
        self.earlier = array("i")
        self.count = self.capacity = 0

    def __len__(self) -> int:
        return self.count

    @property
    def _columns(self) -> "tuple[array[Any], ...]":
        return self.visited_at, self.parents, self.distances, self.earlier

    def grow(self) -> None:
        """Lengthen the arrays by one entry for each cell of the board.

        Growing them a little at a time would fragment a browser's memory.
        """
        self.capacity += len(self.latest)
        for numbers in self._columns:
            numbers.extend(array(numbers.typecode, [NONE]) * len(self.latest))

    def finish(self, pushes: Iterable[int]) -> None:
        """Trim the arrays, and note the event that pushed each entry."""
        for numbers in self._columns:
            del numbers[self.count :]
        self.pushed_at = array("I", pushes)

    def parent(self, entry: Entry) -> Cell | None:
        """The cell from which an entry was reached, or None for a start."""
        return None if self.parents[entry] == NONE else self.parents[entry]

    def count_before(self, time: int) -> int:
        """How many entries had been pushed by this time."""
        return bisect_left(self.pushed_at, time)

    def of_cell(self, cell: Cell, events: range) -> Iterator[Entry]:
        """The entries that these events pushed for a cell, the latest first."""
        entry = self.latest[cell]
        while entry != NONE and self.pushed_at[entry] >= events.start:
            if self.pushed_at[entry] < events.stop:
                yield entry
            entry = self.earlier[entry]


MAX_CELLS = 2048 * 2048  # past this, a log would not fit in a browser's memory

_ALWAYS_EXACT = 100_000  # bytes of a board; a smaller log need not save memory
_FEW = 16  # events that `first_few` returns at most
_PACKING_GAP = 20_000  # events that are packed at a time
_BLOCK = 512  # events that `waiting` can pass over at once


class Event(IntEnum):
    """What happened. The comments say what an event's detail is."""

    START = 0  # the first event of every log
    PUSH = 1  # the entry
    POP = 2  # the entry
    FILL = 3  # none; a cell is ruled out
    LOOK = 4  # a `LookResult`; for a visitor's solver, the line
    CARVE = 5  # none; the maze itself changes
    RETURN = 6  # the entry; a recursion comes back to this cell
    WIPE = 7  # none; a new round forgets this cell
    ASK = 8  # the line on which a visitor's solver asks about a cell


# A byte of `kinds` has the event below this, and a frontier's number above.
_KINDS = 16
_PUSH, _POP = Event.PUSH.value, Event.POP.value  # plain numbers are quicker to add
_KIND = byte_table(lambda kind: kind % _KINDS)
_IS_PUSH = byte_table(lambda kind: kind % _KINDS == Event.PUSH)
_IS_POP = byte_table(lambda kind: kind % _KINDS == Event.POP)
# What an event adds to the size of its frontier, as a signed byte.
_GROWTH = byte_table(lambda kind: {_PUSH: 1, _POP: -1}.get(kind % _KINDS, 0) % 256)


class Recording:
    """Events in parallel arrays, grouped into steps, with a few whole boards.

    Until `finish`, only the board and the kinds of event can be read.
    Unless it is small or `exact`, it keeps distances to about seven digits, which
    is too few to show the ties between routes with diagonal moves.
    """

    def __init__(self, board: bytes, exact: bool = False) -> None:
        self.board = bytearray(board)  # after the last event
        self.kinds = bytearray([Event.START])
        # The cell, shifted left by 8 bits, and the bits that were flipped.
        self.flips = array("I" if len(board) <= 1 << 24 else "Q", [0])
        self.details = array("I", [0])
        self.entries = Entries(len(board), exact or len(board) <= _ALWAYS_EXACT)
        # Step 0 is the set-up. A later step begins with an event on its own cell.
        self.step_starts = array("I", [0])
        self._flips, self._details = (
            PackedColumn(self.flips.typecode),
            PackedColumn("I"),
        )
        self._step_starts = PackedColumn("I")
        for column in self._columns:
            column.newest.append(0)
        self.last_step = self.last_step_start = 0
        self.round_starts = [0]  # a search that deepens begins again in each round
        self.keyframes = {0: zlib.compress(board, 1)}  # time -> board
        self.frontier_count = self.end = 0
        self._remaining: list[Callable[[], Iterable[Entry]]] = []
        self._oldest_popped = array("I")  # for each block, the oldest entry it pops
        self._open_cells = board.translate(IS_OPEN).count(1) or len(board)
        self._keyframe_gap = max(40_000, len(board) // 8)
        self._next_keyframe, self._next_packing = self._keyframe_gap, _PACKING_GAP

    # Writing

    @property
    def _columns(self) -> tuple[PackedColumn, PackedColumn, PackedColumn]:
        return self._flips, self._details, self._step_starts

    def open_frontier(self, remaining: Callable[[], Iterable[Entry]]) -> int:
        """Register a new frontier, and return its number.

        At the end, `remaining` is called for the entries that it holds, the next first.
        """
        self._remaining.append(remaining)
        self.frontier_count += 1
        return self.frontier_count - 1

    def begin_step(self) -> None:
        self.last_step += 1
        self.last_step_start = now = len(self.kinds)
        self._step_starts.newest.append(now)
        if now >= self._next_packing:
            self._pack(now)

    def _pack(self, now: int) -> None:
        """Compress the newest events, and save a whole board if one is due."""
        self._next_packing = now + _PACKING_GAP
        for column in self._columns:
            column.pack_newest()
        if now >= self._next_keyframe:
            self.keyframes[now] = zlib.compress(self.board, 1)
            self._next_keyframe = now + self._keyframe_gap
            report(self.last_step / self._open_cells)  # an upper bound, for most

    def add(self, kind: int, cell: Cell, flip: int = 0, detail: int = 0) -> None:
        """Log an event on a cell, and flip these bits of the cell on the board."""
        self.board[cell] ^= flip
        self.kinds.append(kind)
        self._flips.newest.append(cell << 8 | flip)
        self._details.newest.append(detail)

    def mark(self, kind: Event, cell: Cell, mark: int, detail: int = 0) -> None:
        """Add an event that leaves the cell with this mark."""
        self.add(kind, cell, self.board[cell] & MARK ^ mark, detail)

    # A long run spends its time in `push` and `visit`, so they do `add`'s work too.

    def push(
        self, frontier: int, cell: Cell, mark: int, parent: Cell, distance: float
    ) -> Entry:
        """Log that a cell joins a frontier and gets a mark. Returns the new entry."""
        entries = self.entries
        entry = entries.count
        if entry == entries.capacity:
            entries.grow()
        entries.count = entry + 1
        entries.parents[entry] = parent
        entries.distances[entry] = distance
        if (earlier := entries.latest[cell]) != NONE:
            entries.earlier[entry] = earlier
        entries.latest[cell] = entry
        byte = self.board[cell]
        flip = byte & MARK ^ mark
        self.board[cell] = byte ^ flip
        self.kinds.append(frontier * _KINDS + _PUSH)
        self._flips.newest.append(cell * 256 + flip)
        self._details.newest.append(entry)
        return entry

    def visit(self, frontier: int, cell: Cell, entry: Entry) -> bool:
        """Begin a step by logging that an entry leaves its frontier.

        Returns whether its cell is now visited, and not skipped as visited already.
        """
        self.begin_step()
        byte = self.board[cell]
        mark = byte & MARK
        is_visit = mark == FRONTIER or self.entries.is_tree_search
        flip = 0
        if is_visit:
            flip = mark ^ VISITED
            self.board[cell] = byte ^ flip
            self.entries.visited_at[entry] = self.last_step_start
        self.kinds.append(frontier * _KINDS + _POP)
        self._flips.newest.append(cell * 256 + flip)
        self._details.newest.append(entry)
        return is_visit

    def pop(self, frontier: int, cell: Cell, mark: int, entry: Entry) -> None:
        """Log that an entry leaves a frontier, as when a recursive call returns."""
        flip = self.board[cell] & MARK ^ mark
        self.add(frontier * _KINDS + _POP, cell, flip, entry)

    def note_visit(self, entry: Entry) -> None:
        """Note that the step which has just begun visits this entry's cell."""
        self.entries.visited_at[entry] = self.last_step_start

    def mark_of(self, cell: Cell) -> int:
        """A cell's mark, such as `VISITED`, after the latest event."""
        return self.board[cell] & MARK

    def finish(self) -> None:
        """End the run, and unpack the log so that it can be read.

        What is left in the frontiers is logged as pops after `end`, for `waiting`.
        """
        self.end = len(self.kinds)
        self.entries.finish(compress(count(), self.kinds.translate(_IS_PUSH)))
        self.flips = self._flips.take_all()
        self.details = self._details.take_all()
        self.step_starts = self._step_starts.take_all()
        for frontier, remaining in enumerate(self._remaining):
            for entry in remaining():
                self.kinds.append(frontier * _KINDS + _POP)
                self.flips.append(self.cell_of_entry(entry) << 8)
                self.details.append(entry)
        self._remaining.clear()
        for first in range(0, len(self.kinds), _BLOCK):
            pops = self.kinds[first : first + _BLOCK].translate(_IS_POP)
            popped = compress(self.details[first : first + _BLOCK], pops)
            self._oldest_popped.append(min(popped, default=len(self.entries)))

    # Reading

    def events_of(self, step: int) -> range:
        stop = self.step_starts[step + 1] if step < self.last_step else self.end
        return range(self.step_starts[step], stop)

    def first_few(self, events: range, kind: Event) -> list[int]:
        """The first few events of one kind among these. A step may have a million."""
        kinds = self.kinds[events.start : events.stop].translate(_KIND)
        found: list[int] = []
        at = kinds.find(kind)
        while at >= 0 and len(found) < _FEW:
            found.append(events.start + at)
            at = kinds.find(kind, at + 1)
        return found

    def step_of(self, event: int) -> int:
        return bisect_right(self.step_starts, event) - 1

    def round_at(self, time: int) -> int:
        """The number, from 0, of the round in progress."""
        return max(bisect_left(self.round_starts, time) - 1, 0)

    def round_so_far(self, time: int) -> range:
        """The events of the current round up to a time. Most runs are one round."""
        return range(self.round_starts[self.round_at(time)], time)

    def kind(self, event: int) -> int:
        return self.kinds[event] % _KINDS

    def frontier(self, event: int) -> int:
        """The number of the frontier that a push or a pop changed."""
        return self.kinds[event] // _KINDS

    def cell(self, event: int) -> Cell:
        return self.flips[event] >> 8

    def cell_of_entry(self, entry: Entry) -> Cell:
        return self.cell(self.entries.pushed_at[entry])

    def cell_of_step(self, step: int) -> Cell | None:
        """The cell that a step is about, or None for step 0, the set-up."""
        return self.cell(self.step_starts[step]) if step else None

    def is_visit(self, event: int) -> bool:
        """Whether the event visits its cell, and does not skip or leave it."""
        if self.kind(event) in (Event.PUSH, Event.POP):
            return self.entries.visited_at[self.details[event]] == event
        return self.kind(event) == Event.ASK

    def growth(self, frontier: int, since: int, until: int) -> int:
        """By how many entries a frontier grew between two times."""
        pushes = self.kinds.count(frontier * _KINDS + Event.PUSH, since, until)
        pops = self.kinds.count(frontier * _KINDS + Event.POP, since, until)
        return pushes - pops

    @property
    def peak_frontier(self) -> int:
        """The most entries that were ever in the frontiers at once."""
        changes = memoryview(self.kinds.translate(_GROWTH)).cast("b")
        return max(accumulate(changes))

    def waiting(self, frontier: int, time: int) -> Iterator[Entry]:
        """A frontier's entries at a time, the next to leave first.

        Stack, queue or heap, its order is the order of the pops that are to come.
        """
        pop = frontier * _KINDS + Event.POP
        pushed = self.entries.count_before(time)
        for block in range(time // _BLOCK, len(self._oldest_popped)):
            if self._oldest_popped[block] < pushed:
                span = slice(max(time, block * _BLOCK), (block + 1) * _BLOCK)
                events = zip(self.kinds[span], self.details[span], strict=True)
                yield from [e for kind, e in events if kind == pop and e < pushed]
