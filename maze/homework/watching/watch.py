"""Watching one run of a script, and sending what was seen."""

from collections.abc import Callable

from maze.homework.running.limits import Limits
from maze.homework.running.workspace import Workspace
from maze.homework.transcript import Message


def watch(workspace: Workspace, link: str, send: Callable[[Message], None]) -> None:
    """Run the script as the main program. `link` holds the board's maze, if any."""
    limits = Limits(workspace, on_text=lambda text: send({"output": text}))
    try:
        with limits.enforced():
            workspace.load(as_main=True)
    except BaseException as error:
        send(limits.ending_for(error))
    else:
        send({"end": "returned"})
