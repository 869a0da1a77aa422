"""Dead-end filling."""

from maze.model.grid import Cell
from maze.search.best_first import dijkstra
from maze.search.support.containers import Costs, Heap, Path
from maze.search.support.views import GraphView


def dead_end_filling(
    maze: GraphView,
    filled: set[Cell],
    frontier: Heap,
    cost_so_far: Costs,
) -> Path:
    """Fill each dead end back to its fork, then search the rest."""

    def is_dead_end(cell: Cell) -> bool:
        if cell in filled or cell == maze.start or cell in maze.ends:
            return False
        return len(set(maze.peek(cell)) - filled) <= 1

    for cell in maze.cells():
        while is_dead_end(cell):
            filled.add(cell)
            way_out = set(maze.neighbors(cell)) - filled
            cell = way_out.pop() if way_out else cell
    return dijkstra(maze.without(filled), frontier, cost_so_far)
