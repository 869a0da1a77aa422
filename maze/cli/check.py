"""`maze check`: test a solver in a child process, which can be killed if it hangs."""

import asyncio
import os
import sys
from asyncio.subprocess import PIPE
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path

from maze.errors import MazeError
from maze.formats.link import read_link
from maze.homework.assignment import Assignment
from maze.homework.conversation import listen
from maze.homework.judging.verdict import Verdict, judge, why_undecided
from maze.homework.requests import to_examine
from maze.homework.submission import Submission
from maze.homework.transcript import Transcript
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions

WARNING = "This runs the file with your own rights, and in no sandbox."
_LONGEST_LINE = 2**26  # bytes in one message


@dataclass(frozen=True)
class Failure:
    maze: Maze
    verdict: Verdict
    traceback: str


def check(
    code: str, shortest: bool, weights: bool, folder: Path = Path()
) -> Failure | int:
    """Return the smallest failure or, if there is none, the number of mazes passed.

    Raises `MazeError` if the solver could not be tested.
    """
    exam = converse(
        code, to_examine(Submission(code), Assignment(shortest, weights)), folder
    )
    if reason := why_undecided(exam):
        raise MazeError(reason)
    if exam.ending == "passed":
        return exam.tried
    maze = read_link(exam.trying).maze
    return Failure(maze, judge(exam, maze, SearchOptions()), exam.traceback)


def converse(code: str, request: str, folder: Path) -> Transcript:
    """Send a request to a child process, and return what the solver did."""
    transcript = Transcript(code)
    asyncio.run(_run_in_child(transcript, request, folder))
    return transcript


async def _run_in_child(transcript: Transcript, request: str, folder: Path) -> None:
    places = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")]
    settings = {
        "PYTHONPATH": os.pathsep.join(filter(None, places)),
        "PYTHONIOENCODING": "utf-8",
    }
    command = sys.executable, "-P", "-m", "maze.homework.host", str(folder.resolve())
    child = await asyncio.create_subprocess_exec(
        *command,
        stdin=PIPE,
        stdout=PIPE,
        env=os.environ | settings,
        limit=_LONGEST_LINE,
    )

    async def next_message() -> str:
        assert child.stdout
        if line := await child.stdout.readline():
            return line.decode(errors="replace")
        raise EOFError("its Python stopped working")

    try:
        assert child.stdin
        child.stdin.write(request.encode())
        child.stdin.close()
        await listen(transcript, next_message)
    finally:
        with suppress(ProcessLookupError):  # it may have ended by itself
            child.kill()
        await child.communicate()
