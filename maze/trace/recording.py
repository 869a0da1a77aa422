"""The log of one run: a few bytes for each thing that happened to a cell.

A *board* is a maze's grid with a mark in the top two bits of each byte. Every
event holds the bits that it flipped on the board, so applying it a second time
undoes it, and the log plays backwards as fast as forwards.
"""

import zlib
from array import array
from enum import IntEnum

from maze.grid import Cell

MARK = 0xC0
UNSEEN, FRONTIER, VISITED, ABANDONED = 0x00, 0x40, 0x80, 0xC0

MAX_CELLS = 2048 * 2048  # past this, a log would not fit in a browser's memory


class Event(IntEnum):
    START = 0  # only the first entry, so that 0 can mean "no event"
    PUSH = 1
    POP = 2
    LABEL = 3
    FILL = 4  # a cell is ruled out
    LOOK = 5
    CARVE = 6  # the maze itself changes


class Recording:
    """Events in parallel arrays, grouped into steps, with a few whole boards."""

    def __init__(self, grid: bytes) -> None:
        self.board = bytearray(grid)  # after the last event
        self.kinds = bytearray([Event.START])
        self.flips = array("I", [0])  # cell << 8 | the bits flipped
        self.values = array("f", [0])
        # Each cell's events form a linked list, from the latest backwards.
        self.latest = array("I", [0]) * len(grid)
        self.previous = array("I", [0])
        # Step 0 is the set-up. A later step opens with the event on its cell.
        self.step_starts = array("I", [0])
        self.keyframes = {0: zlib.compress(grid, 1)}  # events so far -> board
        self.frontier_size = self.peak_frontier = 0
        self._keyframe_gap = max(40_000, len(grid) // 8)
        self._next_keyframe = self._keyframe_gap

    def begin_step(self) -> None:
        now = len(self.kinds)
        self.step_starts.append(now)
        if now >= self._next_keyframe:
            self.keyframes[now] = zlib.compress(self.board, 1)
            self._next_keyframe = now + self._keyframe_gap

    def add(self, kind: Event, cell: Cell, flip: int = 0, value: float = 0) -> None:
        self.board[cell] ^= flip
        self.previous.append(self.latest[cell])
        self.latest[cell] = len(self.kinds)
        self.kinds.append(kind)
        self.flips.append(cell << 8 | flip)
        self.values.append(value)

    def mark(self, kind: Event, cell: Cell, mark: int, value: float = 0) -> None:
        """Add an event that leaves the cell with this mark."""
        self.add(kind, cell, self.board[cell] & MARK ^ mark, value)

    def push(self, cell: Cell, mark: int, priority: float = 0) -> None:
        self.frontier_size += 1
        if self.frontier_size > self.peak_frontier:
            self.peak_frontier = self.frontier_size
        self.mark(Event.PUSH, cell, mark, priority)

    def pop(self, cell: Cell, mark: int) -> None:
        self.frontier_size -= 1
        self.mark(Event.POP, cell, mark)

    def mark_of(self, cell: Cell) -> int:
        return self.board[cell] & MARK
