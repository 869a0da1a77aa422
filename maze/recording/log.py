"""The log of one run: a few bytes for each thing that happened to a cell.

A *board* is a maze's grid with a mark in the top two bits of each byte. Every
event holds the bits that it flipped on the board, so applying it a second time
undoes it, and the log plays backwards as fast as forwards.

*Time* is the number of events that have happened.
"""

import zlib
from array import array
from bisect import bisect_right
from collections.abc import Callable, Iterable, Iterator
from enum import IntEnum
from itertools import compress

from maze.model.grid import IS_OPEN, MARK, Cell, byte_table
from maze.recording.progress import report

UNSEEN, FRONTIER, VISITED, ABANDONED = 0x00, 0x40, 0x80, 0xC0

MAX_CELLS = 2048 * 2048  # past this, a log would not fit in a browser's memory

_FEW = 16
_BLOCK = 512  # events that `waiting` can pass over at once


class Event(IntEnum):
    START = 0  # only the first entry, so that 0 can mean "no event"
    PUSH = 1  # its value is the priority
    POP = 2
    LABEL = 3  # its value is the label
    FILL = 4  # a cell is ruled out
    LOOK = 5  # its value is a `Sight`
    CARVE = 6  # the maze itself changes
    RETURN = 7  # a recursion comes back to this cell
    VISIT = 8  # a visitor's solver asks about a cell; its value is the line


class Sight(IntEnum):
    OPEN, OFF_MAP, WALL, SEEN = range(4)


# An entry of `kinds` has the event below this, and a frontier's number above.
_KINDS = 16
_KIND = byte_table(lambda kind: kind % _KINDS)
_IS_POP = byte_table(lambda kind: kind % _KINDS == Event.POP)


class Recording:
    """Events in parallel arrays, grouped into steps, with a few whole boards."""

    def __init__(self, grid: bytes) -> None:
        self.board = bytearray(grid)  # after the last event
        self.kinds = bytearray([Event.START])
        self.flips = array("I", [0])  # cell << 8 | the bits flipped
        self.values = array("f", [0])
        # A cell's pushes and labels form a linked list, from the latest backwards.
        # A pop links to the push whose entry it takes.
        self.latest = array("I", [0]) * len(grid)
        self.previous = array("I", [0])
        # Step 0 is the set-up. A later step opens with the event on its cell.
        self.step_starts = array("I", [0])
        self.keyframes = {0: zlib.compress(grid, 1)}  # time -> board
        self.frontiers: list[str] = []  # the kind of each, such as "queue"
        self.peak_frontier = self.end = 0
        self._waiting = 0
        self._leftovers: list[Callable[[], Iterable[int]]] = []
        self._oldest = array("I")  # for each block, the first push that it pops
        self._open_cells = grid.translate(IS_OPEN).count(1) or len(grid)
        self._keyframe_gap = max(40_000, len(grid) // 8)
        self._next_keyframe = self._keyframe_gap

    # Writing

    def open_frontier(self, kind: str, leftovers: Callable[[], Iterable[int]]) -> int:
        """Number a frontier. `leftovers` gives the pushes that it holds, next first."""
        self.frontiers.append(kind)
        self._leftovers.append(leftovers)
        return len(self.frontiers) - 1

    def begin_step(self) -> None:
        now = len(self.kinds)
        self.step_starts.append(now)
        if now >= self._next_keyframe:
            self.keyframes[now] = zlib.compress(self.board, 1)
            self._next_keyframe = now + self._keyframe_gap
            report(self.last_step / self._open_cells)  # an upper bound, for most

    def add(
        self, kind: int, cell: Cell, flip: int = 0, value: float = 0, link: int = 0
    ) -> None:
        self.board[cell] ^= flip
        self.kinds.append(kind)
        self.flips.append(cell << 8 | flip)
        self.values.append(value)
        self.previous.append(link)

    def mark(self, kind: Event, cell: Cell, mark: int) -> None:
        """Add an event that leaves the cell with this mark."""
        self.add(kind, cell, self.board[cell] & MARK ^ mark)

    def label(self, cell: Cell, value: float) -> None:
        link, self.latest[cell] = self.latest[cell], len(self.kinds)
        self.add(Event.LABEL, cell, 0, value, link)

    def push(self, frontier: int, cell: Cell, mark: int, priority: float = 0) -> int:
        """Add a push, and return it for the pop to refer to."""
        self._waiting += 1
        if self._waiting > self.peak_frontier:
            self.peak_frontier = self._waiting
        link, self.latest[cell] = self.latest[cell], len(self.kinds)
        flip = self.board[cell] & MARK ^ mark
        self.add(frontier * _KINDS + Event.PUSH, cell, flip, priority, link)
        return len(self.kinds) - 1

    def pop(self, frontier: int, push: int, mark: int) -> None:
        self._waiting -= 1
        cell = self.flips[push] >> 8
        flip = self.board[cell] & MARK ^ mark
        self.add(frontier * _KINDS + Event.POP, cell, flip, 0, push)

    def mark_of(self, cell: Cell) -> int:
        return self.board[cell] & MARK

    def finish(self) -> None:
        """End the run. What is left in the frontiers is popped after the end."""
        self.end = len(self.kinds)
        for frontier, leftovers in enumerate(self._leftovers):
            for push in leftovers():
                self.add(frontier * _KINDS + Event.POP, self.cell(push), link=push)
        self._leftovers.clear()
        for first in range(0, len(self.kinds), _BLOCK):
            pops = self.kinds[first : first + _BLOCK].translate(_IS_POP)
            pushes = compress(self.previous[first : first + _BLOCK], pops)
            self._oldest.append(min(pushes, default=self.end))

    # Reading

    @property
    def last_step(self) -> int:
        return len(self.step_starts) - 1

    def events_of(self, step: int) -> range:
        stop = self.step_starts[step + 1] if step < self.last_step else self.end
        return range(self.step_starts[step], stop)

    def among(self, events: range, kind: Event) -> list[int]:
        """The first few events of a kind. One step may have a million."""
        kinds, found = self.kinds[events.start : events.stop].translate(_KIND), [-1]
        while len(found) <= _FEW and (at := kinds.find(kind, found[-1] + 1)) >= 0:
            found.append(at)
        return [events.start + at for at in found[1:]]

    def step_of(self, event: int) -> int:
        return bisect_right(self.step_starts, event) - 1

    def kind(self, event: int) -> int:
        return self.kinds[event] % _KINDS

    def frontier(self, event: int) -> int:
        return self.kinds[event] // _KINDS

    def cell(self, event: int) -> Cell:
        return self.flips[event] >> 8

    def cell_of(self, step: int) -> Cell | None:
        """The cell that a step is about."""
        return self.cell(self.step_starts[step]) if step else None

    def is_stale(self, event: int) -> bool:
        """Whether it pops an entry for a cell that has had its visit."""
        return self.kind(event) == Event.POP and not self.flips[event] & MARK

    def history(self, cell: Cell, kind: Event, time: int) -> Iterator[int]:
        """A cell's pushes, or its labels, before a time; the latest first."""
        event = self.latest[cell]
        while event:
            if event < time and self.kinds[event] % _KINDS == kind:
                yield event
            event = self.previous[event]

    def label_at(self, cell: Cell, time: int) -> float | None:
        event = next(self.history(cell, Event.LABEL, time), None)
        return None if event is None else self.values[event]

    def growth(self, frontier: int, since: int, until: int) -> int:
        """By how many entries a frontier grew between two times."""
        count, base = self.kinds.count, frontier * _KINDS
        return count(base + Event.PUSH, since, until) - count(
            base + Event.POP, since, until
        )

    def waiting(self, frontier: int, time: int) -> Iterator[int]:
        """The pushes of a frontier's entries at a time, the next to leave first.

        Stack, queue or heap, its order is the order of the pops that are to come.
        """
        pop = frontier * _KINDS + Event.POP
        for block in range(time // _BLOCK, len(self._oldest)):
            if self._oldest[block] < time:
                span = slice(max(time, block * _BLOCK), (block + 1) * _BLOCK)
                pairs = zip(self.kinds[span], self.previous[span], strict=True)
                yield from [push for kind, push in pairs if kind == pop and push < time]
