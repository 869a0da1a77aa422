"""Mazes, and the searches that solve them."""

from maze.api import check, generate, link, load, parse, read, save, show, solve
from maze.errors import MazeError
from maze.model.graphs.building import from_graph
from maze.model.maze import Maze
from maze.model.solution import Solution
from maze.router import Router

__all__ = [
    "Maze",
    "MazeError",
    "Router",
    "Solution",
    "check",
    "from_graph",
    "generate",
    "link",
    "load",
    "parse",
    "read",
    "save",
    "show",
    "solve",
]
