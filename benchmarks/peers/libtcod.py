"""libtcod's A*, in C. Its diagonal steps may squeeze between two walls."""

from math import sqrt

import numpy
from tcod.path import AStar

from benchmarks.peers import Finder
from maze import Maze


def a_star(maze: Maze, diagonal: bool) -> Finder:
    by_x_then_y = numpy.array([list(row) for row in maze.rows()], numpy.int8).T.copy()
    finder = AStar(by_x_then_y, diagonal=sqrt(2) if diagonal else 0)
    return Finder(lambda start, end: finder.get_path(*start, *end), omits_start=True)
