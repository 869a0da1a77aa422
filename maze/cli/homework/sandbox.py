"""Running someone's code in a child process: in the sandbox, unless it is trusted.

The sandbox is the page's own Python, in a Deno that has no permissions.
`static/sandbox/deno.js` is its other side. Each request gets a process of its own,
which is killed when its work is over.
"""

import asyncio
import json
import os
import signal
import sys
from asyncio import StreamReader
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager, suppress
from pathlib import Path
from tempfile import TemporaryDirectory
from typing import IO, Self

import maze
from maze.errors import MazeError
from maze.homework.assignment import Assignment, write_table
from maze.homework.requests import needs_package
from maze.homework.transcript import Transcript, listen
from maze.site.build import sandbox_files
from maze.site.runtime import WHEELS

WARNING = "This runs the file with your own rights, and in no sandbox."
# What one run may send, as in static/sandbox/frame.js.
_MOST_SENT = 60_000_000  # characters
_MESSAGE_COST = 1500  # characters, for each message besides its own

MOST_MEMORY = 600_000_000  # bytes in one process; deno.js ends one that takes more
_STARTING_SECONDS = 120
_SNAPSHOT = "snapshot.bin"
_ENGINE_FLAGS = (
    "--liftoff-only",  # a run is too short to repay optimising its WebAssembly
    "--stack-size=580",  # kB, so that recursion goes about as deep as on the page
)
_FLAGS = (
    "--allow-read=.",  # deno.js gives this up before it starts Python
    "--no-prompt",
    "--deny-import",  # a few hosts are allowed by default
    "--no-remote",
    "--no-npm",
    "--no-config",
    "--no-lock",
    "--no-code-cache",
    f"--v8-flags={','.join(_ENGINE_FLAGS)}",
)

_LONGEST_LINE = 2**26  # bytes in one message
_OWN_MEMORY = 150_000_000  # bytes, for the command itself
# A container's limit on memory, in version 2 and in version 1 of Linux's cgroups.
_MEMORY_LIMITS = (
    Path("/sys/fs/cgroup/memory.max"),
    Path("/sys/fs/cgroup/memory/memory.limit_in_bytes"),
)


class Runner:
    """Answers each request in a new Python. Use it in an `async with` statement.

    Entering it, and `run`, raise `MazeError` if the sandbox cannot start. Code that
    is `trusted` runs in the user's own Python, and may also import from `folder`.
    The sandbox makes the mazes of `assignment` once, and not for each request.
    """

    def __init__(
        self,
        trusted: bool,
        folder: Path | None = None,
        assignment: Assignment | None = None,
    ) -> None:
        self._trusted, self._folder, self._assignment = trusted, folder, assignment
        self._slots = asyncio.Semaphore(how_many_fit(MOST_MEMORY))

    async def __aenter__(self) -> Self:
        self._scratch = TemporaryDirectory(ignore_cleanup_errors=True)
        try:
            if not self._trusted:
                await prepare(Path(self._scratch.name), self._assignment)
        except BaseException:
            self._scratch.cleanup()
            raise
        return self

    async def __aexit__(self, *_: object) -> None:
        self._scratch.cleanup()

    async def run(self, code: str, request: str) -> Transcript:
        """Run a request, and return its transcript. Cancelling this kills the solver.

        Many may be awaited at once: each waits until a core and memory are free.
        """
        transcript = Transcript(code)
        if self._trusted:
            child = _unconfined(request, self._folder)
        else:
            child = confined(request, Path(self._scratch.name))
        async with self._slots, child as messages:
            await _read_messages(transcript, messages)
        return transcript


async def _read_messages(transcript: Transcript, messages: StreamReader) -> None:
    """Fill in a transcript from a child's messages, up to a limit on their size."""
    allowance = _MOST_SENT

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
        async with child_process(command, os.environ | settings) as child:
            assert child.stdin and child.stdout
            child.stdin.write(request.encode())
            child.stdin.close()
            yield child.stdout


async def prepare(folder: Path, assignment: Assignment | None = None) -> None:
    """Fill an empty folder with the runtime, and a snapshot of a started Python."""
    with _explain_start_failure():
        command = _deno_command()
        for name, data in sandbox_files().items():
            (folder / name).write_bytes(data)
        stated = assignment if assignment and assignment.call else Assignment()
        (folder / "assignment.json").write_text(json.dumps(write_table(stated)))
        with (folder / _SNAPSHOT).open("wb") as snapshot:
            async with (
                child_process(
                    command, _deno_environment(folder), folder, snapshot, PIPE
                ) as child,
                asyncio.timeout(_STARTING_SECONDS),
            ):
                if error := await _error_of(child):
                    raise MazeError(error)


@asynccontextmanager
async def confined(request: str, folder: Path) -> AsyncIterator[StreamReader]:
    """Start a Python from a prepared folder on a request, and yield its messages."""
    packages = [name for name in map(str.lower, WHEELS) if needs_package(request, name)]
    async with AsyncExitStack() as undo:
        with _explain_start_failure():
            command = [*_deno_command(), _SNAPSHOT, *packages]
            child = await undo.enter_async_context(
                child_process(command, _deno_environment(folder), folder, stderr=PIPE)
            )
            assert child.stdin and child.stdout
            child.stdin.write(f"{request}\n".encode())
            async with asyncio.timeout(_STARTING_SECONDS):
                if await child.stdout.readline() != b"ready\n":
                    raise MazeError(await _error_of(child))
        yield child.stdout


def _deno_command() -> list[str]:
    """The command that runs deno.js. Raises `MazeError` if Deno is missing."""
    try:
        from deno import find_deno_bin
    except ImportError:
        raise MazeError(
            "the package deno is not installed; it exists for Linux and macOS on "
            "x86-64 and Arm, and for Windows on x86-64"
        ) from None
    return [find_deno_bin(), "run", *_FLAGS, "deno.js"]


def _deno_environment(folder: Path) -> dict[str, str]:
    """Deno's environment. It has none of the user's variables: some grant rights."""
    # Deno needs no permission to write its own caches, `localStorage` or `caches`.
    # So they are sent to a folder inside a file, which cannot be made.
    nowhere = str(folder / "deno.js" / "nowhere")
    settings = dict.fromkeys(("DENO_DIR", "TMPDIR", "TMP", "TEMP"), nowhere)
    settings |= {"NO_COLOR": "1", "DENO_NO_UPDATE_CHECK": "1"}
    settings["DENO_NO_PACKAGE_JSON"] = "1"  # it would look in the folders above
    if "SYSTEMROOT" in os.environ:  # without which no program starts on Windows
        settings["SYSTEMROOT"] = os.environ["SYSTEMROOT"]
    return settings


async def _error_of(child: Process) -> str:
    """Wait for a process to end, and return why it failed, or "" if it did not."""
    assert child.stderr
    words = " ".join((await child.stderr.read()).decode(errors="replace").split())
    if status := await child.wait():
        return words[-300:] or f"Deno ended with status {status}"
    return ""


@contextmanager
def _explain_start_failure() -> Iterator[None]:
    """Turn a failure to start into an error that says what else can be done."""
    try:
        yield
    except (MazeError, OSError) as error:
        is_late = isinstance(error, TimeoutError)
        why = f"it took over {_STARTING_SECONDS} seconds" if is_late else error
        raise MazeError(
            f"the sandbox could not start ({why}). If you trust the code, add "
            "--trusted to run it with your own rights"
        ) from None


@asynccontextmanager
async def child_process(
    command: Sequence[str],
    environment: Mapping[str, str],
    folder: Path | None = None,
    stdout: IO[bytes] | int = PIPE,
    stderr: int = DEVNULL,
) -> AsyncIterator[Process]:
    """Start a process, and at the end kill it, with any processes that it started."""
    child = await asyncio.create_subprocess_exec(
        *command,
        stdin=PIPE,
        stdout=stdout,
        stderr=stderr,
        env=environment,
        cwd=folder,
        limit=_LONGEST_LINE,
        start_new_session=True,
    )
    try:
        yield child
    finally:
        with suppress(ProcessLookupError, PermissionError):  # it may have ended
            if sys.platform == "win32":
                child.kill()
            else:
                os.killpg(child.pid, signal.SIGKILL)
        await child.communicate()


def how_many_fit(memory_of_each: int) -> int:
    """How many processes to run at once: one for each core, as memory allows."""
    if sys.platform == "linux":
        cores = len(os.sched_getaffinity(0))
    else:
        cores = os.cpu_count() or 1
    by_memory = [(limit - _OWN_MEMORY) // memory_of_each for limit in _memory_limits()]
    return max(1, min([cores, *by_memory]))


def _memory_limits() -> Iterator[int]:
    """Yield the computer's memory and any container's limit, in bytes.

    Windows tells Python of neither.
    """
    if sys.platform != "win32":
        yield os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    for file in _MEMORY_LIMITS:
        with suppress(OSError, ValueError):  # there is no such file, or it says "max"
            yield int(file.read_text())
