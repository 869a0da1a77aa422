"""Reading a path out of a search's tree."""

from maze.model.grid import Cell
from maze.search.support.containers import Path, Tree


def path_to(cell: Cell, came_from: Tree) -> Path:
    """Follow the links back to the root, and turn the list round."""
    path = [cell]
    while (parent := came_from[path[-1]]) is not None:
        path.append(parent)
    return path[::-1]
