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
from maze.model.search_options import SearchOptions

FILE = "solver.py"
_DEEPEST = 9000  # calls
_FLOOD = 1_000_000  # characters printed
_BATCH = 2000  # events; the first ones go singly, in case the solver then hangs

# Freeing a long traceback recurses in C, which overflows a browser worker's stack.
_never_freed: list[BaseException] = []


class _Halt(BaseException):
    """A limit was reached. A solver's `except Exception` does not catch it."""


class Trial(TextIOBase):
    """It is also the solver's standard output."""

    def __init__(self, code: str, send: Callable[[Message], None]) -> None:
        self._code, self._send = code, send
        self._events: list[int] = []
        self._count = self._printed = self._ticks = self._line = 0

    def run(self, maze: Maze, options: SearchOptions) -> Message:
        """Returns the message that says how it ended."""
        self._most = min(50_000 + 2000 * maze.width * maze.height, MOST_EVENTS)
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
        limit, tracer, stdin = sys.getrecursionlimit(), sys.gettrace(), sys.stdin
        self._deadline = time.monotonic() + SECONDS
        sys.setrecursionlimit(_DEEPEST)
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
        self._line, self._ticks = frame.f_lineno, self._ticks + 1
        if self._ticks % 64 == 0:
            self._check_time()
        return self._trace

    def _check_time(self) -> None:
        if time.monotonic() > self._deadline:
            raise _Halt(TOO_SLOW)

    def _note(self, kind: int, cell: Cell) -> None:
        self._count += 1
        if self._count > self._most:
            raise _Halt(f"it had looked at the maze {self._most:,} times")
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
        if self._printed > _FLOOD:
            raise _Halt(f"it had printed over {_FLOOD:,} characters")
        return len(text)

    def _crash(self, error: BaseException, ending: str) -> Message:
        """A traceback of the solver's own lines, and no others."""
        source = self._code.splitlines()
        numbers = [
            number
            for frame, number in traceback.walk_tb(error.__traceback__)
            if frame.f_code.co_filename == FILE
        ]
        words = str(error)
        if isinstance(error, SyntaxError) and error.filename == FILE:
            numbers, words = [error.lineno or 1], error.msg
        if isinstance(error, RecursionError):
            words = f"over {_DEEPEST:,} calls deep; is a visited set missing?"
        shown = [f"  {len(numbers) - 6:,} earlier calls…"] * (len(numbers) > 6)
        shown += [
            f"  line {n}: {''.join(source[n - 1 : n]).strip()}" for n in numbers[-6:]
        ]
        cause = f"{type(error).__name__}: {words[:300]}"
        lines = "\n".join(["Traceback (most recent call last):", *shown, cause])
        return {
            "end": ending,
            "text": cause,
            "line": [0, *numbers][-1],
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
