"""Depth-first search with a stack of its own."""

from maze.model.grid_graph import Graph
from maze.model.solution import FIRST_LABEL
from maze.search.support.containers import Labels, Path, Stack, Tree
from maze.search.support.tree import path_to


def depth_first(maze: Graph, stack: Stack, labels: Labels) -> Path:
    """Follow one branch to its end; each branch has a new label."""
    came_from: Tree = {maze.start: None}
    label = FIRST_LABEL
    stack.append(maze.start)
    while stack:
        cell = stack.pop()
        if cell in labels:
            continue
        labels[cell] = label
        if cell in maze.ends:
            return path_to(cell, came_from)
        exits = [n for n in maze.neighbors(cell) if n not in labels]
        if len(exits) != 1:  # a fork or a dead end
            label += 1
        for neighbor in maze.push_order(exits):
            came_from[neighbor] = cell
            stack.append(neighbor)
    return []


def depth_first_marking_on_push(
    maze: Graph, stack: Stack, labels: Labels
) -> Path:
    """Push no cell twice. This is not quite depth-first."""
    came_from: Tree = {maze.start: None}
    label = FIRST_LABEL
    stack.append(maze.start)
    while stack:
        cell = stack.pop()
        labels[cell] = label
        if cell in maze.ends:
            return path_to(cell, came_from)
        around = maze.neighbors(cell)
        exits = [n for n in around if n not in came_from]
        if len(exits) != 1:  # a fork or a dead end
            label += 1
        for neighbor in maze.push_order(exits):
            came_from[neighbor] = cell
            stack.append(neighbor)
    return []
