"""mazelib: generators in Python, on a numpy array."""

from mazelib import Maze
from mazelib.generate.BacktrackingGenerator import BacktrackingGenerator


def backtracker(side: int, seed: int) -> None:
    maze = Maze(seed)
    maze.generator = BacktrackingGenerator(side, side)
    maze.generate()
