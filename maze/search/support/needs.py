"""What a search may need of the maze or the options."""

from collections.abc import Callable
from typing import NamedTuple

from maze.model.any_maze import AnyMaze
from maze.model.search_options import SearchOptions


class Need(NamedTuple):
    words: str
    is_met: Callable[[AnyMaze, SearchOptions], bool]


def has_directions(maze: AnyMaze, options: SearchOptions) -> bool:
    return maze.graph(options).has_directions


def moves_diagonally(maze: AnyMaze, options: SearchOptions) -> bool:
    return options.diagonal and has_directions(maze, options)


def has_costs(maze: AnyMaze, options: SearchOptions) -> bool:
    """Whether a cheapest path can differ from one with the fewest steps."""
    return maze.weighted or moves_diagonally(maze, options)


def _is_two_way(maze: AnyMaze, options: SearchOptions) -> bool:
    graph = maze.graph(options)
    return graph.has_walls or all(
        set(graph.neighbors(cell)) == set(graph.predecessors(cell))
        for cell in graph.cells()
    )


SQUARE_GRID = Need("a square grid", has_directions)
WALLS = Need("a maze with walls", lambda maze, options: maze.graph(options).has_walls)
TWO_WAY = Need("every edge to go both ways", _is_two_way)
EQUAL_COSTS = Need("every cell to cost 1", lambda maze, _: not maze.weighted)
FOUR_WAY = Need(
    "diagonal moves to be off",
    lambda maze, options: not moves_diagonally(maze, options),
)
NO_CUTTING = Need(
    "the corner rule “avoid”",
    lambda _, options: not options.diagonal or options.corners == "avoid",
)
