"""The two things that the sandbox can be asked: to run a file, and to test it."""

import json
from dataclasses import asdict
from typing import Any

from maze.errors import MazeError
from maze.formats.link import Scene, read_link, write_fragment
from maze.homework.assignment import Assignment
from maze.homework.submission import Submission
from maze.homework.transcript import MOST_CODE
from maze.model.numbers import count


def to_run(submission: Submission, board: Scene | None, on_board: bool = False) -> str:
    """Ask for a script to be run as it is, and watched.

    Its search is called on the board's maze if it makes no search of its own, or if
    `on_board` says so.
    """
    link = write_fragment(board) if board else ""
    return _request("run", submission, board=link, on_board=on_board)


def to_test(
    submission: Submission, assignment: Assignment, replay: bool = False
) -> str:
    """Ask for every search to be tested, and with `replay` for a failure's steps."""
    if not submission.code and not submission.name.endswith(".py"):
        raise MazeError("there is no Python script, and no notebook that can be read")
    mazes = [write_fragment(Scene(maze)) for maze in assignment.mazes]
    asked = vars(assignment) | {"mazes": mazes}
    submission = submission.in_its_own_folder()
    return _request("test", submission, assignment=asked, replay=replay)


def assignment_in(request: dict[str, Any]) -> Assignment:
    asked = request["assignment"]
    mazes = tuple(read_link(link).maze for link in asked["mazes"])
    return Assignment(**asked | {"mazes": mazes})


def _request(task: str, submission: Submission, **settings: object) -> str:
    if len(submission.code) > MOST_CODE:
        most = count(MOST_CODE, "character", commas=True)
        raise MazeError(f"a solver may have up to {most}")
    return json.dumps({"task": task, "submission": asdict(submission), **settings})
