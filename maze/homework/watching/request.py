"""Asking a script's interpreter to watch it."""

import json
from collections.abc import Mapping
from dataclasses import asdict

from maze.formats.link import Scene, write_fragment
from maze.homework.submission import Submission
from maze.model.maze import Maze


def to_watch(
    submission: Submission,
    board_maze: Maze | None,
    corrections: Mapping[str, str] | None = None,
) -> str:
    """The script gets `board_maze` if it opens a file that is not beside it.

    With `corrections`, even empty ones, its solver is called on that maze instead.
    """
    link = write_fragment(Scene(board_maze)) if board_maze else ""
    return json.dumps(
        {
            "task": "watch",
            "submission": asdict(submission),
            "link": link,
            "corrections": corrections,
        }
    )
