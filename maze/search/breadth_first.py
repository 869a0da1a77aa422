"""Breadth-first search."""

from maze.model.grid import Cell
from maze.model.grid_graph import Graph
from maze.model.solution import FIRST_LABEL
from maze.search.support.containers import Labels, Path, Queue, Tree
from maze.search.support.tree import path_to


def breadth_first(maze: Graph, queue: Queue, labels: Labels) -> Path:
    """Explore in rings of equal distance from the start."""
    came_from: Tree = {maze.start: None}
    labels[maze.start] = FIRST_LABEL - 1
    queue.append(maze.start)
    while queue:
        cell = queue.popleft()
        if cell in maze.ends:
            return path_to(cell, came_from)
        for neighbor in maze.neighbors(cell):
            if neighbor not in came_from:
                came_from[neighbor] = cell
                labels[neighbor] = labels[cell] + 1
                queue.append(neighbor)
    return []


def breadth_first_marking_on_pop(
    maze: Graph, queue: Queue, labels: Labels
) -> Path:
    """Explore in rings. A cell may wait in the queue twice."""
    came_from: Tree = {maze.start: None}
    visited: set[Cell] = set()
    labels[maze.start] = FIRST_LABEL - 1
    queue.append(maze.start)
    while queue:
        cell = queue.popleft()
        if cell in visited:
            continue
        visited.add(cell)
        if cell in maze.ends:
            return path_to(cell, came_from)
        for neighbor in maze.neighbors(cell):
            if neighbor not in came_from:  # the first entry wins
                came_from[neighbor] = cell
                labels[neighbor] = labels[cell] + 1
            if neighbor not in visited:
                queue.append(neighbor)
    return []
