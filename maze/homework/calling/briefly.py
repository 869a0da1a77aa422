"""Running someone's code for a moment, to see what it does."""

from collections.abc import Iterator
from contextlib import contextmanager
from itertools import count
from types import FrameType

from maze.homework.running.limits import Halt, Limits, OnTrace
from maze.homework.running.workspace import Workspace

_SECONDS = 4


class Attempt:
    """Holds the reason, if the code did not get to its end."""

    trouble = ""


@contextmanager
def briefly(
    workspace: Workspace, most_lines: int, on_trace: OnTrace | None = None
) -> Iterator[Attempt]:
    """Lines are counted, so that a busy machine comes to the same conclusion."""
    lines = count()

    def watch(frame: FrameType, event: str, argument: object) -> None:
        if next(lines) > most_lines:
            raise Halt("it did not finish")
        if on_trace:
            on_trace(frame, event, argument)

    attempt = Attempt()
    limits = Limits(workspace, _SECONDS, on_trace=watch)
    try:
        with limits.enforced():
            yield attempt
    except (Exception, Halt, SystemExit) as error:
        ending = limits.ending_for(error)
        where = f" on line {ending['line']}" if ending["line"] else ""
        attempt.trouble = f"{ending['text']}{where}"
