"""What a solver's interpreter can be asked to do."""

import json

from maze.errors import MazeError
from maze.fast.router import cheapest
from maze.formats.link import Scene, write_fragment
from maze.grid import Maze
from maze.judge.transcript import MOST_CODE
from maze.rules import Rules


def to_solve(code: str, maze: Maze, rules: Rules) -> str:
    scene = Scene(with_nearest_end(maze, rules), rules=rules)
    return _request(code, link=write_fragment(scene))


def to_examine(code: str, shortest: bool, weights: bool, rules: Rules) -> str:
    """An exam's moves are always four-way, in the order that the rules give."""
    return _request(code, shortest=shortest, weights=weights, order=rules.order)


def with_nearest_end(maze: Maze, rules: Rules) -> Maze:
    """A solver takes one end, so of several it is given the nearest."""
    if len(maze.ends) == 1:
        return maze
    path = cheapest(maze, rules).path
    return maze.with_ends(end=(path or maze.ends)[-1])


def _request(code: str, **settings: object) -> str:
    if len(code) > MOST_CODE:
        raise MazeError(f"a solver may have up to {MOST_CODE:,} characters")
    return json.dumps({"code": code, **settings})
