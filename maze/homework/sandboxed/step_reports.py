"""Sending the steps that Run shows: a script's lines, or its accesses to a maze."""

import sys
import time
from collections.abc import Callable
from dataclasses import replace

from maze.errors import MazeError
from maze.formats.link import Scene, write_fragment
from maze.homework.attempts import Ending, SolverAttempt
from maze.homework.sandboxed.limits import Halt
from maze.homework.sandboxed.solver import CallHooks, Solver
from maze.homework.sandboxed.tracing.detected_search import (
    DetectedSearch,
    detect_search,
)
from maze.homework.sandboxed.tracing.tracer import LineTracer
from maze.homework.sandboxed.workspace import Workspace
from maze.homework.script_trace import MOST_STEPS
from maze.homework.transcript import MOST_EVENTS, Send
from maze.model.any_maze import AnyMaze
from maze.model.grid import Cell
from maze.model.maze import Maze
from maze.model.words import count

_BATCH = 2000  # steps or accesses in a message
_SENT_SINGLY = 200  # the first accesses, in case the search then hangs
_LINES_FOR_A_RUN, _LINES_PER_CELL = 1_000_000, 200


def run_with_steps(
    solver: Solver,
    maze: AnyMaze,
    send: Send,
    most_lines: float = 0,
    again: bool = False,
    is_silent: bool = False,
) -> SolverAttempt:
    """Call a solver on a maze, send its steps and output, and return the attempt.

    With `is_silent`, what it prints is not sent.
    """
    most_lines = most_lines or _LINES_FOR_A_RUN + _LINES_PER_CELL * maze.cell_count
    on_text = None if is_silent else lambda text: send({"output": text})
    workspace = solver.captured.workspace

    def run_with_accesses(on_text: Callable[[str], None] | None) -> SolverAttempt:
        accesses = _AccessReporter(workspace, maze, send)
        hooks = CallHooks(on_text, on_access=accesses.record)
        attempt = solver.attempt(maze, most_lines, hooks, again)
        accesses.flush()
        return attempt

    if solver.steps_by_accesses or not isinstance(maze, Maze):
        return run_with_accesses(on_text)
    reporter = LineReporter(workspace, send, given=maze)
    attempt = solver.attempt(
        maze, most_lines, CallHooks(on_text, reporter.tracer.on_trace), again
    )
    reporter.report()
    if reporter.tracer.is_full:
        # On a large maze a right search fills the trace too. It has fewer accesses
        # than lines, so those are its steps.
        untraced = solver.attempt(maze, most_lines, again=again)
        if untraced.ending is not Ending.ENDLESS:
            run_with_accesses(None)
            return untraced
    return attempt


class LineReporter:
    """Traces a script's lines, and sends them with the maze and search found in them.

    It also reports during the run, so that Stop keeps the steps so far. `given` is the
    maze, if we passed it in.
    """

    def __init__(
        self, workspace: Workspace, send: Send, given: Maze | None = None
    ) -> None:
        self.tracer = LineTracer(workspace, self._after_step)
        self.board_file: Callable[[], str] = str
        self._workspace, self._send, self._given = workspace, send, given
        self._next_step, self._next_time = 8, time.monotonic() + 1

    def report(self) -> None:
        """Send the trace so far, as `read_script_trace` reads it.

        What was detected comes first, and then the steps.
        """
        detected = self._detect_search()
        found = {
            "link": write_fragment(Scene(detected.maze)) if detected.maze else "",
            "row_first": detected.row_first,
            "names": detected.names,
            "has_end": detected.has_end,
            "stand_ins": sorted(self._workspace.mocks.used),
            "board_file": self.board_file(),
        }
        steps = [
            (
                line.depth,
                line.number,
                line.entered,
                line.changed,
                detected.changes.get(step, ()),
            )
            for step, line in enumerate(self.tracer.lines)
        ]
        self._send({"watched": found})
        for first in range(0, len(steps), _BATCH):
            self._send({"watched": {"steps": steps[first : first + _BATCH]}})
        self._send({"watched": None})

    def _after_step(self) -> None:
        """Halt the script if the trace is full, or else report if it is time to."""
        steps = len(self.tracer.lines)
        if self.tracer.is_full:
            raise Halt(
                f"it was still running after {count(steps, 'step', commas=True)}"
            )
        begins = time.monotonic()
        if self._next_step <= steps < MOST_STEPS / 2 or begins > self._next_time:
            self.report()
            self._next_step, ends = 4 * steps, time.monotonic()
            self._next_time = ends + 1 + 5 * (ends - begins)  # so reports stay cheap

    def _detect_search(self) -> DetectedSearch:
        """The maze and search in the trace. A maze that we gave is always the maze."""
        given = self._given
        try:
            rooms = self._workspace.mocks.rooms if given is None else None
            detected = detect_search(self.tracer, rooms, given)
        except (MazeError, TypeError, ValueError):  # its values make no maze
            detected = DetectedSearch()
        if given is None:
            return detected
        if detected.maze and detected.maze.rows() == given.rows():
            return replace(detected, maze=given, has_end=True)
        return DetectedSearch(given, row_first=detected.row_first)


class _AccessReporter:
    """Sends each access that a search makes to its maze, in batches."""

    def __init__(self, workspace: Workspace, maze: AnyMaze, send: Send) -> None:
        self._workspace, self._send = workspace, send
        self._most = min(50_000 + 2000 * maze.cell_count, MOST_EVENTS)
        self._events: list[int] = []
        self._count = 0

    def record(self, kind: int, cell: Cell) -> None:
        """Note one access with its line. Halt the search if it has made too many."""
        self._count += 1
        if self._count > self._most:
            raise Halt(
                f"it had looked at the maze {count(self._most, 'time', commas=True)}"
            )
        self._events += kind, cell, self._line()
        if self._count < _SENT_SINGLY or self._count % _BATCH == 0:
            self.flush()

    def flush(self) -> None:
        if self._events:
            self._send({"events": self._events})
            self._events = []

    def _line(self) -> int:
        """The number of the script's line that is running, or 0 if none is."""
        frame = sys._getframe()
        while frame.f_back and frame.f_code.co_filename != self._workspace.main_file:
            frame = frame.f_back
        return frame.f_lineno if frame.f_back else 0
