"""What a solver's interpreter can be asked to do."""

import json
from collections.abc import Mapping
from dataclasses import asdict

from maze.errors import MazeError
from maze.formats.link import Scene, write_fragment
from maze.homework.assignment import Assignment
from maze.homework.submission import Submission
from maze.homework.transcript import MOST_CODE
from maze.model.maze import Maze
from maze.model.numbers import count
from maze.model.search_options import SearchOptions
from maze.model.wall_styles import as_tiles
from maze.router.router import cheapest


def to_solve(submission: Submission, maze: Maze, options: SearchOptions) -> str:
    scene = Scene(with_nearest_end(maze, options), options=options)
    return _request("solve", submission, link=write_fragment(scene))


def to_examine(
    submission: Submission,
    assignment: Assignment,
    corrections: Mapping[str, str] | None = None,
) -> str:
    """Ask for an exam. `corrections` overrule guesses about how to call the solver."""
    settings = {
        name: value for name, value in vars(assignment).items() if name != "mazes"
    }
    mazes = [write_fragment(Scene(as_tiles(maze))) for maze in assignment.mazes]
    return _request(
        "test",
        submission.in_its_own_folder(),
        assignment=settings,
        mazes=mazes,
        corrections=dict(corrections or {}),
    )


def with_nearest_end(maze: Maze, options: SearchOptions) -> Maze:
    """A solver takes one end, so of several it is given the nearest."""
    if len(maze.ends) == 1:
        return maze
    path = cheapest(maze, options).path
    return maze.with_ends(end=(path or maze.ends)[-1])


def _request(task: str, submission: Submission, **settings: object) -> str:
    if len(submission.code) > MOST_CODE:
        most = count(MOST_CODE, "character", commas=True)
        raise MazeError(f"a solver may have up to {most}")
    return json.dumps({"task": task, "submission": asdict(submission), **settings})
