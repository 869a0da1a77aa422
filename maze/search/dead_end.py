"""Dead-end filling."""

from maze.model.grid import Cell
from maze.model.grid_graph import Graph
from maze.search.best_first import dijkstra
from maze.search.support.containers import Costs, Heap, Path


def dead_end_filling(
    maze: Graph, filled: set[Cell], heap: Heap, costs: Costs
) -> Path:
    """Fill each dead end back to its fork, then search the rest."""

    def is_dead_end(cell: Cell) -> bool:
        if cell in filled or cell == maze.start or cell in maze.ends:
            return False
        beside = [cell + move for move in maze.moves_from(cell)]
        return len(set(beside) - filled) <= 1

    for cell in maze.cells():
        while is_dead_end(cell):
            filled.add(cell)
            way_out = set(maze.neighbors(cell)) - filled
            cell = way_out.pop() if way_out else cell
    return dijkstra(maze.without(filled), heap, costs)
