"""Mazes, and the searches that solve them."""

from maze.api import generate, load, parse, read, save, solve
from maze.errors import MazeError
from maze.fast import Router
from maze.grid import Maze
from maze.solution import Solution

__all__ = [
    "Maze",
    "MazeError",
    "Router",
    "Solution",
    "generate",
    "load",
    "parse",
    "read",
    "save",
    "solve",
]
