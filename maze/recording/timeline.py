"""A recording with a cursor: the state of the run at any moment."""

import zlib

from maze.model.grid import MARK, Cell
from maze.recording.log import Event, Recording

# Inflating this many cells of a keyframe takes as long as playing one event.
_CELLS_PER_EVENT = 64


class Timeline:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.board = bytearray(recording.board)
        self.last_step = self.step = recording.last_step
        self.time = recording.end
        self.ended = True
        frontiers = range(len(recording.frontiers))
        self.sizes = [recording.growth(number, 0, self.time) for number in frontiers]

    def seek(self, step: int, time: int | None = None) -> None:
        """Go to the end of a step, or to a time within it."""
        recording = self.recording
        self.step = min(step, self.last_step)
        self.ended = self.step == self.last_step and time is None
        target = recording.events_of(self.step).stop if time is None else time
        for number in range(len(self.sizes)):
            self.sizes[number] += recording.growth(number, self.time, target)
            self.sizes[number] -= recording.growth(number, target, self.time)
        nearest = min(recording.keyframes, key=lambda time: abs(time - target))
        detour = abs(nearest - target) + len(self.board) // _CELLS_PER_EVENT
        if detour < abs(self.time - target):
            self.board[:] = zlib.decompress(recording.keyframes[nearest])
            self.time = nearest
        board, (first, last) = self.board, sorted((self.time, target))
        for flip in recording.flips[first:last]:
            board[flip >> 8] ^= flip & 0xFF
        self.time = target

    @property
    def current(self) -> Cell | None:
        return self.recording.cell_of(self.step)

    @property
    def events(self) -> range:
        """What has happened so far in this step."""
        return range(self.recording.step_starts[self.step], self.time)

    def touched_since(self, time: int) -> list[Cell]:
        """The cell of each event between another time and now."""
        first, last = sorted((time, self.time))
        return [flip >> 8 for flip in self.recording.flips[first:last]]

    def label(self, cell: Cell) -> float | None:
        return self.recording.label_at(cell, self.time)

    def parent(self, cell: Cell) -> Cell | None:
        """The cell from which the search has reached this one."""
        recording = self.recording
        # A walker's step back onto its own route marks nothing, and is no new link.
        history = recording.history(cell, Event.PUSH, self.time)
        walks = "trail" in recording.frontiers
        pushes = [push for push in history if recording.flips[push] & MARK or not walks]
        if not pushes:
            return None
        # A cell may be pushed twice. Only in a queue does the first entry win.
        kind = recording.frontiers[recording.frontier(pushes[0])]
        push = pushes[-1] if kind == "queue" else pushes[0]
        step = recording.step_of(push)
        if push == recording.step_starts[step]:  # it moved here from the step before
            step -= 1
        opening = recording.step_starts[step]
        at_root = recording.kind(opening) == (
            Event.POP if kind == "path" else Event.FILL
        )
        return None if at_root else recording.cell_of(step)

    def reached_at(self, cell: Cell) -> int | None:
        """The step that first reaches a cell, be it past or still to come."""
        recording = self.recording
        push = min(recording.history(cell, Event.PUSH, recording.end), default=None)
        return None if push is None else recording.step_of(push)
