"""Whether a length, given without its path, could be that of any route."""

from functools import lru_cache
from math import isclose

from maze.model.grid import Cell
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions

_SPARE_STEPS = 500  # to look for a route, on top of one for each cell


@lru_cache(maxsize=2048)
def is_impossible(
    length: float, maze: Maze, options: SearchOptions, by_steps: bool
) -> bool:
    """Whether it is certain that no route has it. A route visits no cell twice.

    An open maze has too many routes to try, and then the length may be right.
    """
    if by_steps and not options.diagonal and _has_wrong_parity(length, maze):
        return True
    graph = maze.graph(options)
    ends = set(map(maze.cell, maze.ends))
    route: list[Cell] = []
    waiting = [(graph.start, 0, 0)]  # a cell, its place in the route, and the length
    for _ in range(_SPARE_STEPS + maze.cell_count):
        if not waiting:
            return True
        cell, place, so_far = waiting.pop()
        route[place:] = [cell]
        if cell in ends and isclose(so_far, length):
            return False
        for neighbor in graph.neighbors(cell):
            if so_far < length and neighbor not in route:
                step = 1 if by_steps else maze.cost(maze.point(neighbor))
                waiting.append((neighbor, place + 1, so_far + step))
    return by_steps and length >= maze.cell_count


def _has_wrong_parity(steps: float, maze: Maze) -> bool:
    """With four-way moves, every detour adds an even number of steps."""
    x, y = maze.start
    direct = [abs(end_x - x) + abs(end_y - y) for end_x, end_y in maze.ends]
    return all((steps - fewest) % 2 for fewest in direct)
