"""`maze check`: test a solver in a child process, which can be killed if it hangs."""

import os
import subprocess
import sys
import time
from dataclasses import dataclass
from pathlib import Path
from queue import Empty, SimpleQueue
from threading import Thread

from maze.errors import MazeError
from maze.formats.link import read_link
from maze.homework.requests import to_examine
from maze.homework.transcript import SILENCE, WHOLE_EXAM, Transcript
from maze.homework.verdict import Verdict, judge, why_undecided
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions

WARNING = "This runs the file with your own rights, and in no sandbox."


@dataclass(frozen=True)
class Failure:
    maze: Maze
    verdict: Verdict
    traceback: str


def check(
    code: str, shortest: bool, weights: bool, folder: Path = Path()
) -> Failure | int:
    """The smallest failure, or the number of mazes passed, or else a `MazeError`."""
    exam = converse(code, to_examine(code, shortest, weights, SearchOptions()), folder)
    if reason := why_undecided(exam):
        raise MazeError(reason)
    if exam.ending == "passed":
        return exam.tried
    maze = read_link(exam.trying).maze
    return Failure(maze, judge(exam, maze, SearchOptions()), exam.traceback)


def converse(code: str, request: str, folder: Path) -> Transcript:
    transcript, lines = Transcript(code), SimpleQueue[str]()
    places = [str(Path(__file__).parents[2]), os.environ.get("PYTHONPATH")]
    settings = {
        "PYTHONPATH": os.pathsep.join(filter(None, places)),
        "PYTHONIOENCODING": "utf-8",
    }
    with subprocess.Popen(
        [sys.executable, "-P", "-m", "maze.homework.host", folder.resolve()],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        env=os.environ | settings,
        encoding="utf-8",
    ) as child:

        def listen() -> None:
            for line in child.stdout or ():
                lines.put(line)
            lines.put("")

        assert child.stdin
        child.stdin.write(request)
        child.stdin.close()
        listener = Thread(target=listen, daemon=True)
        listener.start()
        deadline = time.monotonic() + WHOLE_EXAM
        try:
            while not transcript.ending:
                if time.monotonic() > deadline:
                    transcript.close_as_overdue()
                elif line := lines.get(timeout=SILENCE):
                    transcript.take(line)
                else:
                    transcript.close("dead", "its Python stopped working.")
        except Empty:
            transcript.close_as_silent()
        finally:
            child.kill()
            listener.join(1)
    return transcript
