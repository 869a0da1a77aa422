"""Depth-first search in which Python's call stack is the stack."""

from maze.model.grid import Cell
from maze.model.grid_graph import Graph
from maze.search.support.containers import Path
from maze.search.support.recursion import deep_recursion


def backtracking(maze: Graph, path: Path, seen: set[Cell]) -> Path:
    """Try each direction in turn, and back out of dead ends."""

    def walk(cell: Cell, parent: Cell | None) -> bool:
        if maze.off_map(cell):
            return False
        if maze.blocked(parent, cell):
            return False
        if cell in seen:
            return False
        if cell in maze.ends:
            path.append(cell)
            return True
        seen.add(cell)
        path.append(cell)
        for neighbor in maze.around(cell):
            if walk(neighbor, cell):
                return True
        path.pop()
        return False

    with deep_recursion():
        walk(maze.start, None)
    return path
