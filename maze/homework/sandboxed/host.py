"""The sandbox's entry point, which answers one request.

It runs in a worker on the page and in Deno, or in a child process with `--trusted`.
"""

import gc
import json
import os
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager, suppress

from maze.formats.link import read_link
from maze.homework.assignment import Assignment, read_table
from maze.homework.attempts import Ending
from maze.homework.sandboxed.runner import run_script
from maze.homework.sandboxed.tester import make_mazes_ahead, run_tests
from maze.homework.sandboxed.workspace import workspace_for
from maze.homework.submission import Submission
from maze.homework.transcript import Message, Send

MOST_MEMORY = 2**30  # bytes, in a child process


def prepare(assignment: str = "") -> None:
    """Do the work that is the same for every solver, before the snapshot is made.

    That is making the mazes for an assignment, given as JSON, or else the usual ones.
    """
    make_mazes_ahead(read_table(json.loads(assignment)) if assignment else Assignment())
    gc.freeze()  # so that no run searches all of this for garbage


def serve(request: str, post: Callable[[str], object]) -> None:
    """Answer a request from `maze.homework.requests`, posting each message as JSON."""

    def send(message: Message) -> None:
        post(json.dumps(message))

    asked = json.loads(request)
    with (
        workspace_for(Submission(**asked["submission"])) as workspace,
        excusing_our_errors(send),
    ):
        assignment = read_table(asked["assignment"])
        if asked["task"] == "test":
            run_tests(workspace, assignment, asked["replay"], send)
        else:
            board = read_link(asked["board"]) if asked["board"] else None
            run_script(workspace, assignment, board, asked["on_board"], send)


@contextmanager
def excusing_our_errors(send: Send) -> Iterator[None]:
    """End the transcript at an error of ours, so that the solver is not blamed."""
    try:
        yield
    except Exception as error:
        problem = f"Mazescope could not make sense of its values ({error!r:.100})"
        send({"end": Ending.RETURNED, "problem": problem})


def _limit_memory() -> None:
    """Limit this process's memory. Only Linux enforces such a limit."""
    if sys.platform == "linux":
        import resource

        with suppress(ValueError):  # there is a lower one already
            resource.setrlimit(resource.RLIMIT_AS, (MOST_MEMORY, MOST_MEMORY))


if __name__ == "__main__":
    _limit_memory()
    sys.path += sys.argv[1:]  # the solver's folder; last, so it shadows no module
    with os.fdopen(os.dup(1), "w", buffering=1) as channel:
        os.dup2(2, 1)  # so that nothing the solver does writes into the channel
        serve(sys.stdin.read(), lambda line: channel.write(line + "\n"))
