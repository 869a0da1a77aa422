"""Playing a run: getting it recorded, and moving through it by step or by line.

The `Player` holds the run, a `Playhead` for the position, and a `LineStepper` for the
source line. It does no slow work itself, but says which `Job` it needs.
"""

from maze.app.jobs import RECORDING, Job, WorkerCall
from maze.formats.link import LAST_STEP
from maze.recording.log import Recording
from maze.recording.replay import Panel, Replay, RunAnswer
from maze.recording.runs import BuiltInRun, Run
from maze.recording.source_lines import SourceLine

_AUTOMATIC_SECONDS = 10  # for which a run plays if no speed is chosen
_SLOWEST_AUTOMATIC = 5  # steps a second
_REDUCED_MOTION_SECONDS = 1  # between two moves, with reduced motion

_TRACED_STEPS = 200  # steps that are traced at a time
_LONGEST_TRACED_UNASKED = (
    500_000  # events; a longer run is traced only when the visitor asks
)


class Playhead:
    """The position on the timeline, and its movement while playing.

    If it was at the end, it stays at the end when the run changes.
    """

    def __init__(self) -> None:
        self.position = 0  # a step, or LAST_STEP
        self.line: int | None = None  # an index among the step's lines; -1 is the last
        self.length: int | None = None  # None while there is no run yet
        self.playing = False
        self.speed: float | None = None  # steps a second; None to suit the run's length
        self._is_motion_reduced = False
        self._still_for = 0.0  # seconds since it last moved
        self._steps_due = 0.0  # the fraction of a step that is due, but not yet taken

    @property
    def step(self) -> int:
        return min(self.position, self.length or 0)

    @property
    def finished(self) -> bool:
        """Whether it is at the very end of the run."""
        return self.position == LAST_STEP and self.line is None

    def load(self, length: int) -> None:
        """Called when the run has been recorded, with its number of steps."""
        self.length = length
        self._move(self.position, self.line)

    def unload(self) -> None:
        """Called when the run is out of date. Rewinds, unless it is at the end."""
        self.length = None
        self.seek(LAST_STEP if self.finished else 0)

    def seek(self, step: int, line: int | None = None) -> None:
        """Pause, and go to a step or to one of that step's lines."""
        self.pause()
        self._move(step, line)

    def move_by(self, steps: int) -> None:
        """Pause, and go so many steps forward, or back if the number is negative."""
        self.seek(self.step + steps)

    def pause(self) -> None:
        self.playing = False

    def toggle(self) -> None:
        """Play or pause. At the end, play from the beginning."""
        if self.finished:
            self.position = 0
        self.playing = not self.playing
        self._steps_due = 0

    def set_speed(self, speed: float | None) -> None:
        """Play so many steps a second; with None, choose a speed to suit the run."""
        self.speed = speed

    def set_reduced_motion(self, is_reduced: bool) -> None:
        """Switch reduced motion: the same pace, but only one move a second."""
        self._is_motion_reduced = is_reduced

    def restore(self, earlier: "Playhead") -> None:
        """Go back to where a copy of the playhead stood, and play if it was playing."""
        self.seek(earlier.position, earlier.line)
        self.playing = earlier.playing

    def advance(self, seconds: float) -> None:
        """Move on by the steps that are due after so many seconds of playing."""
        if not self.playing or self.length is None:
            return
        speed = self.speed or max(self.length / _AUTOMATIC_SECONDS, _SLOWEST_AUTOMATIC)
        self._steps_due += speed * seconds
        self._still_for += seconds
        if self._is_motion_reduced and self._still_for < _REDUCED_MOTION_SECONDS:
            return
        steps, self._steps_due = divmod(self._steps_due, 1)
        self._still_for = 0
        self._move(self.position + int(steps))

    def _move(self, step: int, line: int | None = None) -> None:
        self.position, self.line = max(step, 0), line
        if self.length is not None and step >= self.length:
            self.position = LAST_STEP
            self.playing = False


class LineStepper:
    """Tracks the highlighted source line of one run.

    By default that is the line that made the last change of the current step.
    """

    def __init__(self, playhead: Playhead) -> None:
        self.line: SourceLine | None = None
        self._playhead = playhead
        self._lines: dict[int, list[SourceLine]] = {}  # by step
        self._asked = False  # for a move by line, before the lines were known
        self._index = 0  # of the line, among those of its step

    def job(self, run: BuiltInRun, log: Recording, visible: bool) -> Job | None:
        """The job that finds the source lines of the steps near this one.

        Returns None if they are known or not wanted. `visible` says whether the Code
        pane is open.
        """
        playhead = self._playhead
        affordable = run.is_quick or (
            log.end <= _LONGEST_TRACED_UNASKED and not playhead.playing
        )
        asked = self._asked or playhead.line is not None
        if playhead.step in self._lines or not (asked or (visible and affordable)):
            return None
        first = playhead.step // _TRACED_STEPS * _TRACED_STEPS
        steps = range(first, first + _TRACED_STEPS)
        call = WorkerCall(type(run).source_lines, (run, steps), run.is_quick)
        return Job(call, self._receive, "Tracing…" if asked else "")

    def _receive(self, lines: dict[int, list[SourceLine]]) -> None:
        self._lines = lines
        self._asked = False

    def follow_solver(self, log: Recording) -> None:
        """Take this step's one line from the log of a visitor's code."""
        step = self._playhead.step
        events = log.events_of(step)
        number = log.details[events.start]
        lines = [SourceLine("", "", number, events.stop, {})] if number else []
        self._lines = {step: lines}

    def settle(self, log: Recording) -> int | None:
        """Set `line` to the source line at the playhead.

        Returns the time in the log after that line, or None to show the whole step.
        """
        playhead = self._playhead
        lines = self._lines.get(playhead.step)
        self.line, self._index = None, 0
        if lines is None:  # not traced yet
            return None
        if not lines:
            playhead.line = None
            return None
        default = _default_line(lines, log, playhead.step)
        if playhead.line is None:
            self._index = default
        elif 0 <= playhead.line < len(lines):
            self._index = playhead.line
        else:
            self._index = len(lines) - 1
        self.line = lines[self._index]
        playhead.line = None if self._index == default else self._index
        return None if playhead.line is None else self.line.time

    def move_by(self, direction: int) -> None:
        """Go one line forward, or with -1 back; or ask for lines not yet known."""
        playhead, step = self._playhead, self._playhead.step
        playhead.pause()
        if step not in self._lines:
            self._asked = True
            return
        index = self._index + direction
        if 0 <= index < len(self._lines[step]):
            playhead.seek(step, index)
        elif 0 <= step + direction <= (playhead.length or 0):
            playhead.seek(step + direction, 0 if direction > 0 else -1)


def _default_line(lines: list[SourceLine], log: Recording, step: int) -> int:
    """The index of the line that completes a step, or of the run's very last line."""
    last = len(lines) - 1
    if step == log.last_step:
        return last
    end = log.events_of(step).stop
    return next((index for index, line in enumerate(lines) if line.time == end), last)


class Player:
    """The run that is shown, with its panels and the position in it."""

    def __init__(self, run: Run) -> None:
        self.run = run
        self.playhead = Playhead()
        self.lines = LineStepper(self.playhead)
        self.panels: list[Panel] = []  # empty until the run is recorded
        self.early_answer: RunAnswer | None = None

    @property
    def answer(self) -> RunAnswer | None:
        """The first panel's answer or, until the run is recorded, the early one."""
        return self.panels[0].answer if self.panels else self.early_answer

    def show(self, run: Run) -> None:
        """Make this the run that is shown, unless it already is."""
        if run != self.run:
            self.run = run
            self.forget()

    def show_finished(self, run: Run) -> None:
        """Show a run at its last step, with its answer ready before it is recorded."""
        self.show(run)
        self.early_answer = run.early_answer()
        self.playhead.seek(LAST_STEP)

    def forget(self) -> None:
        """Drop the run's recording, answer and source lines."""
        self.panels = []
        self.early_answer = None
        self.playhead.unload()
        self.lines = LineStepper(self.playhead)

    def recording_job(self) -> Job | None:
        """The next job towards playing the run, or None once it is recorded.

        If the visitor waits for the result of a slow run, its early answer comes first.
        """
        run = self.run
        if self.panels:
            return None
        at_end = self.playhead.finished or run.is_too_large
        if at_end and run.wants_early_answer and not self.early_answer:
            call = WorkerCall(type(run).early_answer, (run,))
            return Job(call, self._receive_early_answer, "Solving…", RECORDING)
        quick = run.is_quick or run.is_too_large  # which is refused at once
        return Job(
            WorkerCall(Run.replays, (run,), quick),
            self._receive_replays,
            run.status,
            RECORDING,
        )

    def tracing_job(self, code_is_visible: bool) -> Job | None:
        """The job that finds the source lines near the playhead, if they are wanted."""
        if (
            isinstance(self.run, BuiltInRun)
            and len(self.panels) == 1
            and self.playhead.length
        ):
            return self.lines.job(self.run, self.panels[0].log, code_is_visible)
        return None

    def follow_playhead(self) -> None:
        """Move the source line and every panel to the playhead's position."""
        if not self.panels:
            return
        log = self.panels[0].log
        if not isinstance(self.run, BuiltInRun):
            self.lines.follow_solver(log)
        time = self.lines.settle(log)
        for panel in self.panels:
            panel.timeline.seek(self.playhead.step, time)

    def move_by_line(self, direction: int) -> None:
        self.lines.move_by(direction)

    def to_turning_point(self, direction: int) -> None:
        """Go to the next fork or dead end, or with -1 to the one before."""
        if self.panels:
            self.playhead.seek(self.panels[0].next_turning_point(direction))

    def _receive_early_answer(self, answer: RunAnswer) -> None:
        self.early_answer = answer

    def _receive_replays(self, replays: list[Replay]) -> None:
        self.panels = [self.run.panel_for(replay) for replay in replays]
        self.playhead.load(max(panel.log.last_step for panel in self.panels))
