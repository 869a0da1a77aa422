"""Running someone's code in a child process, which can be killed if it hangs."""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from contextlib import suppress
from pathlib import Path
from tempfile import TemporaryDirectory

import maze
from maze.homework.transcript import Transcript, listen

WARNING = "This runs the file with your own rights, and in no sandbox."
_LONGEST_LINE = 2**26  # bytes in one message


def converse(code: str, request: str, folder: Path | None = None) -> Transcript:
    """Send a request to a child process, and return what the solver did.

    The solver may also import from `folder`.
    """
    return asyncio.run(run_in_child(code, request, folder))


async def run_in_child(code: str, request: str, folder: Path | None) -> Transcript:
    transcript = Transcript(code)
    # A child that is killed cannot tidy up, so its temporary files go in here.
    with TemporaryDirectory(ignore_cleanup_errors=True) as scratch:
        child = await _start(scratch, folder)

        async def next_message() -> str:
            assert child.stdout
            with suppress(ValueError):  # the line is too long
                if line := await child.stdout.readline():
                    return line.decode(errors="replace")
            raise EOFError("its Python stopped working")

        try:
            assert child.stdin
            child.stdin.write(request.encode())
            child.stdin.close()
            await listen(transcript, next_message)
        finally:
            _kill(child)
            await child.communicate()
    return transcript


async def _start(scratch: str, folder: Path | None) -> Process:
    places = [str(Path(maze.__file__).parents[1]), os.environ.get("PYTHONPATH")]
    settings = {
        "PYTHONPATH": os.pathsep.join(filter(None, places)),
        "PYTHONIOENCODING": "utf-8",
        "PYTHONHASHSEED": "0",  # so that a set has the same order in every run
        "TMPDIR": scratch,
        "OPENBLAS_NUM_THREADS": "1",  # or NumPy reserves memory for every core
    }
    command = [sys.executable, "-P", "-m", "maze.homework.sandboxed.host"]
    if folder:
        command.append(str(folder.resolve()))
    return await asyncio.create_subprocess_exec(
        *command,
        stdin=PIPE,
        stdout=PIPE,
        stderr=DEVNULL,
        env=os.environ | settings,
        limit=_LONGEST_LINE,
        start_new_session=True,
    )


def _kill(child: Process) -> None:
    """End it, with any processes that it started."""
    with suppress(ProcessLookupError, PermissionError):  # it may have ended by itself
        if sys.platform == "win32":
            child.kill()
        else:
            os.killpg(child.pid, signal.SIGKILL)
