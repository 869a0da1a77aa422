"""One call of a visitor's `solve`, within limits."""

import sys
import time
import traceback
from collections.abc import Callable, Iterator
from contextlib import contextmanager, redirect_stderr, redirect_stdout
from io import StringIO, TextIOBase
from itertools import islice
from operator import index
from types import FrameType, ModuleType
from typing import Any

from maze.homework.transcript import (
    MOST_EVENTS,
    MOST_OUTPUT,
    SECONDS,
    TOO_SLOW,
    Message,
)
from maze.homework.view import NeedsTiles, SolverMaze
from maze.model.grid import Cell
from maze.model.maze import Maze
from maze.model.numbers import count
from maze.model.search_options import SearchOptions

FILE = "solver.py"
_MOST_DEPTH = 9000  # calls
_CALLS_SHOWN = 6  # in a traceback
_MOST_PRINTED = 1_000_000  # characters printed
_BATCH = 2000  # events; the first ones go singly, in case the solver then hangs

# Freeing a long traceback recurses in C, which overflows a browser worker's stack.
_never_freed: list[BaseException] = []


class _Halt(BaseException):
    """A limit was reached. A solver's `except Exception` does not catch it."""


class Trial(TextIOBase):
    """Runs a solver on one maze, and stands in for its standard output."""

    def __init__(self, code: str, send: Callable[[Message], None]) -> None:
        self._code = code
        self._send = send
        self._events: list[int] = []
        self._count = 0  # events so far
        self._printed = 0  # characters
        self._ticks = 0  # calls of the tracer
        self._line = 0  # the line that the solver is on

    def run(self, maze: Maze, options: SearchOptions) -> Message:
        """Run the solver, and return the message that says how it ended."""
        self._most_events = min(50_000 + 2000 * maze.width * maze.height, MOST_EVENTS)
        view = SolverMaze(maze, options, self._note)
        solve = None
        try:
            with self._watching():
                solve = self._load()
                path = solve(view, maze.start, maze.ends[0])
                self._check_time()
                return _as_message(path, longest=4 * len(maze.grid) + 1000)
        except NeedsTiles:
            return {"end": "needs tiles"}
        except _Halt as limit:
            _never_freed.append(limit)
            return {"end": "timeout", "text": str(limit), "line": self._line}
        except BaseException as error:
            _never_freed.append(error)
            return self._crash(error, "not loaded" if solve is None else "crash")
        finally:
            self._flush()

    @contextmanager
    def _watching(self) -> Iterator[None]:
        limit = sys.getrecursionlimit()
        tracer = sys.gettrace()
        stdin = sys.stdin
        self._deadline = time.monotonic() + SECONDS
        sys.setrecursionlimit(_MOST_DEPTH)
        sys.stdin = StringIO()
        sys.settrace(self._trace)
        try:
            with redirect_stdout(self), redirect_stderr(self):
                yield
        finally:
            sys.settrace(tracer)
            sys.setrecursionlimit(limit)
            sys.stdin = stdin

    def _load(self) -> Any:
        module = sys.modules["solver"] = ModuleType("solver")
        exec(compile(self._code, FILE, "exec", dont_inherit=True), vars(module))
        if not callable(getattr(module, "solve", None)):
            raise NameError("there is no function solve(maze, start, end)")
        return module.solve

    def _trace(self, frame: FrameType, event: str, argument: object) -> Any:
        if frame.f_code.co_filename != FILE:
            return None
        self._line = frame.f_lineno
        self._ticks += 1
        if self._ticks % 64 == 0:
            self._check_time()
        return self._trace

    def _check_time(self) -> None:
        if time.monotonic() > self._deadline:
            raise _Halt(TOO_SLOW)

    def _note(self, kind: int, cell: Cell) -> None:
        self._count += 1
        if self._count > self._most_events:
            times = count(self._most_events, "time", commas=True)
            raise _Halt(f"it had looked at the maze {times}")
        self._events += kind, cell, self._line
        if self._count < 200 or self._count % _BATCH == 0:
            self._flush()

    def _flush(self) -> None:
        if self._events:
            self._send({"events": self._events})
            self._events = []

    def write(self, text: str) -> int:
        if text and self._printed <= MOST_OUTPUT:
            self._send({"output": text[: MOST_OUTPUT + 1]})
        self._printed += max(len(text), 1)
        if self._printed > _MOST_PRINTED:
            most = count(_MOST_PRINTED, "character", commas=True)
            raise _Halt(f"it had printed over {most}")
        return len(text)

    def _crash(self, error: BaseException, ending: str) -> Message:
        """The message for an error, with a traceback of the solver's own lines."""
        source = self._code.splitlines()
        numbers = [
            number
            for frame, number in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename == FILE
        ]
        words = str(error)
        if isinstance(error, SyntaxError) and error.filename == FILE:
            numbers = [error.lineno or 1]
            words = error.msg
        if isinstance(error, RecursionError):
            calls = count(_MOST_DEPTH, "call", commas=True)
            words = f"over {calls} deep; is a visited set missing?"
        shown = []
        if len(numbers) > _CALLS_SHOWN:
            hidden = count(len(numbers) - _CALLS_SHOWN, "earlier call", commas=True)
            shown.append(f"  {hidden}…")
        for number in numbers[-_CALLS_SHOWN:]:
            text = source[number - 1] if 1 <= number <= len(source) else ""
            shown.append(f"  line {number}: {text.strip()}")
        cause = f"{type(error).__name__}: {words[:300]}"
        lines = "\n".join(["Traceback (most recent call last):", *shown, cause])
        return {
            "end": ending,
            "text": cause,
            "line": numbers[-1] if numbers else 0,
            "traceback": lines,
        }


def _as_message(path: Any, longest: int) -> Message:
    try:
        points = [
            [index(x), index(y)]
            for x, y in islice(() if path is None else path, longest)
        ]
    except (TypeError, ValueError):
        return {"end": "nonsense", "text": f"{path!r:.60}"}
    return {"end": "returned", "path": points}
