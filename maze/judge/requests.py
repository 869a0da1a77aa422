"""What a solver's interpreter can be asked to do."""

import json

from maze.errors import MazeError
from maze.fast.router import cheapest
from maze.formats.link import Scene, write_fragment
from maze.grid import Maze
from maze.judge.transcript import MOST_CODE
from maze.rules import Rules


def to_solve(code: str, maze: Maze, rules: Rules) -> str:
    """A solver takes one end, so of several it is given the nearest."""
    if len(maze.ends) > 1:
        path = cheapest(maze, rules).path
        maze = maze.with_ends(end=(path or maze.ends)[-1])
    return _request(code, link=write_fragment(Scene(maze, rules=rules)))


def to_examine(code: str, shortest: bool, weights: bool) -> str:
    return _request(code, shortest=shortest, weights=weights)


def _request(code: str, **settings: object) -> str:
    if len(code) > MOST_CODE:
        raise MazeError(f"a solver may have up to {MOST_CODE:,} characters")
    return json.dumps({"code": code, **settings})
