"""Moving through a run line by line."""

from functools import partial

from maze.app.jobs import Job
from maze.app.playback.position import Playback
from maze.app.playback.replay import source_lines
from maze.app.playback.runs import Question
from maze.recording.log import Recording
from maze.recording.source_lines import Line

_WINDOW = 200  # steps that are traced at a time
_UNASKED = 500_000  # events; a longer run is run again only for a step by line


class Debugger:
    """Between moves by line, a step rests on the line that did its last deed."""

    def __init__(self, playback: Playback) -> None:
        self._playback = playback
        self.shown = False  # someone is looking at the lines
        self.forget()

    def forget(self) -> None:
        self._lines: dict[int, list[Line]] = {}
        self._question: Question | None = None
        self._asked = False
        self._index: int | None = None
        self.line: Line | None = None

    def job(self, question: Question, recording: Recording) -> Job | None:
        playback = self._playback
        affordable = question.is_quick or (
            recording.end <= _UNASKED and not playback.playing
        )
        asked = self._asked or playback.line is not None
        if playback.step in self._lines or not (asked or (self.shown and affordable)):
            return None
        first = playback.step // _WINDOW * _WINDOW
        self._question, steps = question, range(first, first + _WINDOW)
        deliver, status = partial(self._receive, question), "Tracing…" * asked
        return Job(source_lines, (question, steps), deliver, question.is_quick, status)

    def _receive(self, question: Question, lines: dict[int, list[Line]]) -> None:
        if question == self._question:
            self._lines, self._asked = lines, False

    def follow_solver(self, recording: Recording) -> None:
        """A visitor's solver has one line a step, which its recording holds."""
        step = self._playback.step
        events = recording.events_of(step)
        number = int(recording.values[events.start])
        self._lines = {step: [Line("", "", number, events.stop, {})] if number else []}

    def settle(self, recording: Recording) -> int | None:
        """Find the current line. Returns its time, unless the step is at rest."""
        playback = self._playback
        lines = self._lines.get(playback.step)
        self.line = self._index = None
        if not lines:
            playback.line = playback.line if lines is None else None
            return None
        end, last = recording.events_of(playback.step).stop, len(lines) - 1
        rest = next((i for i, line in enumerate(lines) if line.time == end), last)
        if playback.step == recording.last_step:
            rest = last
        wanted = rest if playback.line is None else playback.line
        self._index = last if wanted < 0 else min(wanted, last)
        self.line = lines[self._index]
        playback.line = None if self._index == rest else self._index
        return None if playback.line is None else self.line.time

    def nudge(self, direction: int) -> None:
        """Go one line forward, or with -1 back."""
        playback, step = self._playback, self._playback.step
        playback.pause()
        if step not in self._lines:
            self._asked = True
            return
        index = (self._index or 0) + direction
        if 0 <= index < len(self._lines[step]):
            playback.seek(step, index)
        elif 0 <= step + direction <= (playback.length or 0):
            playback.seek(step + direction, 0 if direction > 0 else -1)
