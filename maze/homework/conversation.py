"""Listening to a solver's interpreter, within the time limits."""

import asyncio
import time
from collections.abc import Awaitable, Callable

from maze.homework.transcript import SILENCE, WHOLE_EXAM, Transcript


async def listen(
    transcript: Transcript, next_message: Callable[[], Awaitable[str]]
) -> None:
    """Fill in the transcript until the run ends. The caller must then kill the run.

    `next_message` raises `EOFError`, with the reason, if the interpreter has died.
    """
    deadline = time.monotonic() + WHOLE_EXAM
    try:
        while not transcript.ending:
            transcript.take(await asyncio.wait_for(next_message(), SILENCE))
            if time.monotonic() > deadline:
                transcript.close_as_overdue()
    except TimeoutError:
        transcript.close_as_silent()
    except EOFError as reason:
        transcript.close("dead", f"{reason}.")
