"""Running someone's code in a child process: in the sandbox, unless it is trusted."""

import asyncio
import os
import sys
from asyncio import StreamReader
from collections.abc import AsyncIterator
from contextlib import asynccontextmanager
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import Self

import maze
from maze.cli.homework import sandbox
from maze.cli.homework.processes import how_many_fit, running
from maze.homework.transcript import Transcript, listen

WARNING = "This runs the file with your own rights, and in no sandbox."
# What one run may send, as in static/sandbox/frame.js.
_ALLOWANCE = 60_000_000  # characters
_MESSAGE_COST = 1500  # characters, for each message besides its own


class Runner:
    """Answers each request in a new Python. Use it in an `async with` statement.

    Entering it, and `run`, raise `MazeError` if the sandbox cannot start. Code that
    is `trusted` runs in the user's own Python, and may also import from `folder`.
    """

    def __init__(self, trusted: bool, folder: Path | None = None) -> None:
        self._trusted, self._folder = trusted, folder
        self._places = asyncio.Semaphore(how_many_fit(sandbox.MOST_MEMORY))

    async def __aenter__(self) -> Self:
        self._scratch = TemporaryDirectory(ignore_cleanup_errors=True)
        try:
            if not self._trusted:
                await sandbox.prepare(Path(self._scratch.name))
        except BaseException:
            self._scratch.cleanup()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        self._scratch.cleanup()

    async def run(self, code: str, request: str) -> Transcript:
        """Return what the solver did. Cancelling this kills the solver.

        Many may be awaited at once: each waits until a core and memory are free.
        """
        transcript = Transcript(code)
        if self._trusted:
            child = _unconfined(request, self._folder)
        else:
            child = sandbox.confined(request, Path(self._scratch.name))
        async with self._places, child as messages:
            await _fill_in(transcript, messages)
        return transcript


async def _fill_in(transcript: Transcript, messages: StreamReader) -> None:
    allowance = _ALLOWANCE

    async def next_message() -> str:
        nonlocal allowance
        try:
            line = await messages.readline()
        except ValueError:  # the line is too long
            raise EOFError("it sent too much") from None
        if not line:
            raise EOFError("its Python stopped working")
        allowance -= len(line) + _MESSAGE_COST
        if allowance < 0:
            raise EOFError("it sent too much")
        return line.decode(errors="replace")

    await listen(transcript, next_message)


@asynccontextmanager
async def _unconfined(request: str, folder: Path | None) -> AsyncIterator[StreamReader]:
    """Start the user's own Python on a request, and yield its messages."""
    command = [sys.executable, "-P", "-m", "maze.homework.sandboxed.host"]
    if folder:
        command.append(str(folder.resolve()))
    places = [str(Path(maze.__file__).parents[1]), os.environ.get("PYTHONPATH")]
    # A child that is killed cannot tidy up, so its temporary files go in here.
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        settings = {
            "PYTHONPATH": os.pathsep.join(filter(None, places)),
            "PYTHONIOENCODING": "utf-8",
            "PYTHONHASHSEED": "0",  # so that a set has the same order in every run
            "TMPDIR": scratch,
            "OPENBLAS_NUM_THREADS": "1",  # or NumPy reserves memory for every core
        }
        async with running(command, os.environ | settings) as child:
            assert child.stdin and child.stdout
            child.stdin.write(request.encode())
            child.stdin.close()
            yield child.stdout
