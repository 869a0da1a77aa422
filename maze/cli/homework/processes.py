"""Child processes that cannot outlast their work, and how many there is room for."""

import asyncio
import os
import signal
import sys
from asyncio.subprocess import DEVNULL, PIPE, Process
from collections.abc import AsyncIterator, Iterator, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from pathlib import Path
from typing import IO

_LONGEST_LINE = 2**26  # bytes in one message
_OWN_MEMORY = 150_000_000  # bytes, for the command itself
# A container's limit on memory, in version 2 and in version 1 of Linux's cgroups.
_MEMORY_LIMITS = (
    Path("/sys/fs/cgroup/memory.max"),
    Path("/sys/fs/cgroup/memory/memory.limit_in_bytes"),
)


@asynccontextmanager
async def running(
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
    """One process for each core, or fewer if there is not the memory for them."""
    if sys.platform == "linux":
        cores = len(os.sched_getaffinity(0))
    else:
        cores = os.cpu_count() or 1
    by_memory = [(limit - _OWN_MEMORY) // memory_of_each for limit in _memory_limits()]
    return max(1, min([cores, *by_memory]))


def _memory_limits() -> Iterator[int]:
    """In bytes: the computer's and the container's. Windows tells Python of neither."""
    if sys.platform != "win32":
        yield os.sysconf("SC_PHYS_PAGES") * os.sysconf("SC_PAGE_SIZE")
    for file in _MEMORY_LIMITS:
        with suppress(OSError, ValueError):  # there is no such file, or it says "max"
            yield int(file.read_text())
