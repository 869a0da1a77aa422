"""networkx's A*: pure Python, on a general graph. Here, for mazes without costs."""

from collections.abc import Iterator
from math import sqrt

import networkx

from benchmarks.peers import Finder
from maze import Maze
from maze.model.grid import Cell

_EXTRA = sqrt(2) - 1  # what a diagonal step costs beyond a straight one


def a_star(maze: Maze, diagonal: bool) -> Finder:
    graph, stride = networkx.Graph(), maze.stride
    graph.add_weighted_edges_from(_edges(maze, diagonal))

    def distance(cell: Cell, end: Cell) -> float:
        dx, dy = abs(cell % stride - end % stride), abs(cell // stride - end // stride)
        return max(dx, dy) + _EXTRA * min(dx, dy) if diagonal else dx + dy

    return Finder(
        lambda *ends: networkx.astar_path(graph, *map(maze.cell, ends), distance),
        lambda cells: list(map(maze.point, cells)),
    )


def _edges(maze: Maze, diagonal: bool) -> Iterator[tuple[Cell, Cell, float]]:
    grid, down = maze.grid, maze.stride
    for cell in (cell for cell, byte in enumerate(grid) if byte):
        for move in 1, down:
            if grid[cell + move]:
                yield cell, cell + move, 1
        if diagonal and grid[cell + down]:
            for side in cell - 1, cell + 1:
                if grid[side] and grid[side + down]:
                    yield cell, side + down, sqrt(2)
