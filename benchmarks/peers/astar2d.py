"""pyastar2d, in C++. A diagonal step costs 1, and may squeeze between two walls."""

import numpy
from pyastar2d import astar_path

from benchmarks.peers import Finder
from maze import Maze


def a_star(maze: Maze, diagonal: bool) -> Finder:
    costs = numpy.array([list(row) for row in maze.rows()], numpy.float32)
    costs[costs == 0] = numpy.inf
    return Finder(
        lambda start, end: astar_path(costs, start[::-1], end[::-1], diagonal),
        lambda path: [] if path is None else [(x, y) for y, x in path.tolist()],
    )
