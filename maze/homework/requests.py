"""What a solver's interpreter can be asked to do."""

import json
from dataclasses import asdict

from maze.errors import MazeError
from maze.formats.link import Scene, write_fragment
from maze.homework.submission import Submission
from maze.homework.transcript import MOST_CODE
from maze.model.maze import Maze
from maze.model.numbers import count
from maze.model.search_options import SearchOptions
from maze.router.router import cheapest


def to_solve(code: str, maze: Maze, options: SearchOptions) -> str:
    scene = Scene(with_nearest_end(maze, options), options=options)
    return _request("solve", code, link=write_fragment(scene))


def to_examine(code: str, shortest: bool, weights: bool, options: SearchOptions) -> str:
    """Ask for an exam. Its moves are four-way, in the order that the options give."""
    return _request(
        "test", code, shortest=shortest, weights=weights, order=options.order
    )


def with_nearest_end(maze: Maze, options: SearchOptions) -> Maze:
    """A solver takes one end, so of several it is given the nearest."""
    if len(maze.ends) == 1:
        return maze
    path = cheapest(maze, options).path
    return maze.with_ends(end=(path or maze.ends)[-1])


def _request(task: str, code: str, **settings: object) -> str:
    if len(code) > MOST_CODE:
        most = count(MOST_CODE, "character", commas=True)
        raise MazeError(f"a solver may have up to {most}")
    return json.dumps(
        {"task": task, "submission": asdict(Submission(code)), **settings}
    )
