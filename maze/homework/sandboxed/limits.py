"""Running a student's code within limits on work, depth and output.

Work is counted in lines, so that a busy computer comes to the same verdict.
"""

import sys
import threading
import traceback
import weakref
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from dataclasses import dataclass
from io import StringIO
from queue import Empty, Queue
from types import FrameType
from typing import Any

from maze.homework.attempts import Ending
from maze.homework.sandboxed.workspace import Workspace
from maze.homework.transcript import MOST_OUTPUT, Message
from maze.model.words import count

MOST_DEPTH = 9000  # calls
# The depth for calls that decide no verdict. It fits a browser's stack even if the
# recursion goes through a built-in such as `any`.
SAFE_DEPTH = 300
_CALLS_SHOWN = 6  # in a traceback
MOST_PRINTED = 1_000_000  # characters

# Freeing a long traceback recurses in C, which overflows a browser worker's stack.
_never_freed: list[BaseException] = []

TraceHook = Callable[[FrameType, str, Any], None]  # as for `sys.settrace`


class Halt(BaseException):
    """Raised when a limit is reached. A solver's `except Exception` cannot catch it."""


@dataclass(frozen=True)
class RunFailure:
    """Why some code stopped early: an exception, an `exit` or a limit.

    Its texts name only lines of the submission, and none of ours.
    """

    error: BaseException
    text: str
    line: int  # of the script itself; `text` names any other file
    traceback: str
    is_deliberate: bool  # on purpose, by a `raise` or an `exit` of the script's

    @property
    def ending(self) -> Ending:
        """How the run counts: as endless if it reached a limit, or else as a crash."""
        return Ending.ENDLESS if isinstance(self.error, Halt) else Ending.CRASH

    @property
    def is_clean_exit(self) -> bool:
        """Whether the code only called `exit()` or `exit(0)`, which is no error."""
        return isinstance(self.error, SystemExit) and not self.error.code

    @property
    def message(self) -> Message:
        """The message that ends a transcript with this failure."""
        facts = {"text": self.text, "line": self.line, "traceback": self.traceback}
        return {"end": self.ending} | facts


class Printout(StringIO):
    """A replacement for standard output, which raises `Halt` if too much is printed.

    `on_text` is called with each piece of text, up to what a transcript can hold.
    """

    def __init__(self, on_text: Callable[[str], object] | None) -> None:
        super().__init__()
        self._on_text = on_text
        self._printed = 0

    def write(self, text: str) -> int:
        if text and self._on_text and self._printed <= MOST_OUTPUT:
            self._on_text(text[: MOST_OUTPUT + 1])
        self._printed += max(len(text), 1)
        if self._printed > MOST_PRINTED:
            most = count(MOST_PRINTED, "character", commas=True)
            raise Halt(f"it had printed over {most}")
        return super().write(text)

    def reconfigure(self, **settings: object) -> None:
        """Do nothing. Scripts call this to print UTF-8, which works already."""


class Limits:
    """Runs some code once, within limits, and keeps what it printed.

    `on_trace` is called for each line, call and return in the submission's own files.
    """

    def __init__(
        self,
        workspace: Workspace,
        most_lines: float,
        on_text: Callable[[str], object] | None = None,
        on_trace: TraceHook | None = None,
        most_depth: int = MOST_DEPTH,
    ) -> None:
        self.printout = Printout(on_text)
        self.lines_run = 0  # calls and returns count too
        self._workspace = workspace
        self._on_trace = on_trace
        self._most_lines, self._most_depth = most_lines, most_depth
        self._is_running = False

    def run(self, work: Callable[[], object]) -> RunFailure | None:
        """Call `work`. Return why it stopped early, or None if it finished."""
        depth, tracer = sys.getrecursionlimit(), sys.gettrace()
        try:
            with (
                redirect_stdout(self.printout),
                redirect_stderr(self.printout),
                _no_waiting_on_empty_queues(),
            ):
                sys.setrecursionlimit(self._most_depth)
                self._is_running = True
                sys.settrace(self._tracer())
                try:
                    work()
                finally:
                    self._is_running = False
                    sys.settrace(tracer)
                    sys.setrecursionlimit(depth)
        except BaseException as error:
            if (
                isinstance(error, KeyboardInterrupt)
                and self._workspace.can_be_interrupted
            ):
                raise
            return failure_from(error, self._workspace)
        return None

    def _tracer(self) -> Callable[[FrameType, str, Any], Any]:
        """A function for `sys.settrace` that counts lines, and halts at the limit."""
        most, on_trace = self._most_lines, self._on_trace
        is_own = self._workspace.is_own

        def trace(frame: FrameType, event: str, argument: object) -> Any:
            if event == "call" and not is_own(frame.f_code.co_filename):
                return None
            self.lines_run += 1
            try:
                if self.lines_run > most:
                    lines = count(int(most), "line", commas=True)
                    raise Halt(f"it was still running after {lines}")
                if on_trace:
                    on_trace(frame, event, argument)
            except Halt as halt:
                weakref.finalize(halt, resume)
                raise
            return trace

        def resume() -> None:
            """Trace again, once a bare `except` has caught a `Halt` and dropped it.

            Python switches off a tracer that raises, so nothing else would end the run.
            """
            if self._is_running and not sys.gettrace():
                for frame, _ in traceback.walk_stack(sys._getframe()):
                    if is_own(frame.f_code.co_filename):
                        frame.f_trace = trace
                sys.settrace(trace)

        return trace


def failure_from(error: BaseException, workspace: Workspace) -> RunFailure:
    """Describe an exception, with a short traceback of the submission's own lines."""
    if isinstance(error, RecursionError | Halt) and sys.platform == "emscripten":
        _never_freed.append(error)
    frames = traceback.walk_tb(error.__traceback__)
    places = [(frame.f_code.co_filename, number) for frame, number in frames]
    places = [place for place in places if workspace.is_own(place[0])]
    words = str(error)
    if isinstance(error, SyntaxError) and workspace.is_own(error.filename or ""):
        places, words = [(error.filename or "", error.lineno or 1)], error.msg
    if isinstance(error, RecursionError):
        calls = count(len(places), "call", commas=True)
        words = f"it was {calls} deep; is a visited set missing?"
    line = next((n for file, n in reversed(places) if file == workspace.main_file), 0)
    elsewhere = ""
    if places and places[-1][0] != workspace.main_file:
        elsewhere = f" (in {workspace.name_of(places[-1][0])}, line {places[-1][1]})"
    if isinstance(error, Halt):
        return RunFailure(error, words + elsewhere, line, "", is_deliberate=False)
    shown = [workspace.quote(*place) for place in places[-_CALLS_SHOWN:]]
    is_deliberate = isinstance(error, SystemExit) or (
        bool(shown) and any(word in shown[-1].split() for word in ("raise", "assert"))
    )
    if len(places) > _CALLS_SHOWN:
        hidden = count(len(places) - _CALLS_SHOWN, "earlier call", commas=True)
        shown.insert(0, f"  {hidden}…")
    cause = f"{type(error).__name__}: {words[:300]}".removesuffix(": ")
    lines = ["Traceback (most recent call last):", *shown, cause]
    return RunFailure(error, cause + elsewhere, line, "\n".join(lines), is_deliberate)


@contextmanager
def _no_waiting_on_empty_queues() -> Iterator[None]:
    """Make `Queue.get` raise `Empty` where it would otherwise wait for ever.

    A wait runs no line, so the limit on lines would never end it.
    """
    real_get = Queue.get
    solvers_thread = threading.current_thread()
    earlier_threads = set(threading.enumerate())

    def get(queue: Queue[Any], block: bool = True, timeout: float | None = None) -> Any:
        if block and timeout is None and queue.empty():
            started_no_thread = set(threading.enumerate()) <= earlier_threads
            if started_no_thread and threading.current_thread() is solvers_thread:
                raise Empty("it would wait for ever to get from an empty queue")
        return real_get(queue, block, timeout)

    Queue.get = get  # type: ignore[assignment, method-assign]
    try:
        yield
    finally:
        Queue.get = real_get  # type: ignore[method-assign]
