"""A recording with a cursor: the state of the run at any step."""

import zlib
from collections.abc import Iterator

from maze.grid import Cell
from maze.trace.recording import Event, Recording

# Inflating this many cells of a keyframe takes as long as playing one event.
_CELLS_PER_EVENT = 64


class Timeline:
    def __init__(self, recording: Recording) -> None:
        self.recording = recording
        self.board = bytearray(recording.board)
        self.last_step = self.step = len(recording.step_starts) - 1
        self.time = len(recording.kinds)  # the number of events that have happened

    def seek(self, step: int) -> None:
        """Go to the end of a step."""
        self.step = min(step, self.last_step)
        target = self.events_of(self.step).stop
        keyframes = self.recording.keyframes
        nearest = min(keyframes, key=lambda time: abs(time - target))
        detour = abs(nearest - target) + len(self.board) // _CELLS_PER_EVENT
        if detour < abs(self.time - target):
            self.board[:] = zlib.decompress(keyframes[nearest])
            self.time = nearest
        board, (first, last) = self.board, sorted((self.time, target))
        for flip in self.recording.flips[first:last]:
            board[flip >> 8] ^= flip & 0xFF
        self.time = target

    def events_of(self, step: int) -> range:
        starts = self.recording.step_starts
        stop = starts[step + 1] if step < self.last_step else len(self.recording.kinds)
        return range(starts[step], stop)

    @property
    def ended(self) -> bool:
        return self.step == self.last_step

    @property
    def current(self) -> Cell | None:
        """The cell that this step is about."""
        if self.step == 0:
            return None
        return self.recording.flips[self.recording.step_starts[self.step]] >> 8

    def history(self, cell: Cell, kind: Event) -> Iterator[int]:
        """The events of one kind that have happened to a cell, latest first."""
        recording = self.recording
        event = recording.latest[cell]
        while event:
            if event < self.time and recording.kinds[event] == kind:
                yield event
            event = recording.previous[event]

    def label(self, cell: Cell) -> float | None:
        event = next(self.history(cell, Event.LABEL), None)
        return None if event is None else self.recording.values[event]
