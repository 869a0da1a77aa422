"""Making sure that open ground has a route."""

from maze.frontier import Heap
from maze.graph import Graph
from maze.grid import FLOOR, MAX_COST, WALL, Maze
from maze.plot import Plot
from maze.rules import Rules
from maze.search.best_first import a_star

_ROCK_IS_DEAR = bytes.maketrans(bytes([WALL]), bytes([MAX_COST]))


def tunnel(plot: Plot) -> None:
    """Dig from corner to corner, through little rock."""
    plot.start = plot.stride + 1
    plot.end = plot.stride * plot.height + plot.width
    for corner in plot.start, plot.end:
        plot.change({corner: FLOOR})
    maze = plot.finish()
    rows = [row.translate(_ROCK_IS_DEAR) for row in maze.rows()]
    rock = Maze.from_bytes(rows, maze.start, maze.ends)
    # A bold heuristic is quick, and the route need not be the best.
    for cell in a_star(Graph(rock, Rules(weight=3)), Heap(), {}):
        if plot.grid[cell] == WALL:
            plot.change({cell: FLOOR})
