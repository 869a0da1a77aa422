"""The command's sandbox: the page's own Python, in a Deno that is allowed nothing.

`static/sandbox/deno.js` is the other side. Each request gets a process of its own.
"""

import asyncio
import os
from asyncio import StreamReader
from asyncio.subprocess import PIPE, Process
from collections.abc import AsyncIterator, Iterator
from contextlib import AsyncExitStack, asynccontextmanager, contextmanager
from pathlib import Path

from maze.cli.homework.processes import running
from maze.errors import MazeError
from maze.homework.requests import needs_package
from maze.site.build import sandbox_files
from maze.site.runtime import WHEELS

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


async def prepare(folder: Path) -> None:
    """Fill an empty folder with the runtime, and a snapshot of a started Python."""
    with _refusing():
        command = _command()
        for name, data in sandbox_files().items():
            (folder / name).write_bytes(data)
        with (folder / _SNAPSHOT).open("wb") as snapshot:
            async with (
                running(command, _environment(folder), folder, snapshot, PIPE) as child,
                asyncio.timeout(_STARTING_SECONDS),
            ):
                if complaint := await _complaint(child):
                    raise MazeError(complaint)


@asynccontextmanager
async def confined(request: str, folder: Path) -> AsyncIterator[StreamReader]:
    """Start a Python from a prepared folder on a request, and yield its messages."""
    packages = [name for name in map(str.lower, WHEELS) if needs_package(request, name)]
    async with AsyncExitStack() as undo:
        with _refusing():
            command = [*_command(), _SNAPSHOT, *packages]
            child = await undo.enter_async_context(
                running(command, _environment(folder), folder, stderr=PIPE)
            )
            assert child.stdin and child.stdout
            child.stdin.write(f"{request}\n".encode())
            async with asyncio.timeout(_STARTING_SECONDS):
                if await child.stdout.readline() != b"ready\n":
                    raise MazeError(await _complaint(child))
        yield child.stdout


def _command() -> list[str]:
    try:
        from deno import find_deno_bin
    except ImportError:
        raise MazeError(
            "the package deno is not installed; it exists for Linux and macOS on "
            "x86-64 and Arm, and for Windows on x86-64"
        ) from None
    return [find_deno_bin(), "run", *_FLAGS, "deno.js"]


def _environment(folder: Path) -> dict[str, str]:
    """Deno's settings. It gets none of the user's, as some of those grant rights."""
    # Deno needs no permission to write its own caches, `localStorage` or `caches`.
    # So they are sent to a folder inside a file, which cannot be made.
    nowhere = str(folder / "deno.js" / "nowhere")
    settings = dict.fromkeys(("DENO_DIR", "TMPDIR", "TMP", "TEMP"), nowhere)
    settings |= {"NO_COLOR": "1", "DENO_NO_UPDATE_CHECK": "1"}
    settings["DENO_NO_PACKAGE_JSON"] = "1"  # it would look in the folders above
    if "SYSTEMROOT" in os.environ:  # without which no program starts on Windows
        settings["SYSTEMROOT"] = os.environ["SYSTEMROOT"]
    return settings


async def _complaint(child: Process) -> str:
    """Wait for a process to end, and return why it failed, or "" if it did not."""
    assert child.stderr
    words = " ".join((await child.stderr.read()).decode(errors="replace").split())
    if status := await child.wait():
        return words[-300:] or f"Deno ended with status {status}"
    return ""


@contextmanager
def _refusing() -> Iterator[None]:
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
