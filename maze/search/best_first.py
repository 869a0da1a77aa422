"""Searches that always expand the most promising cell."""

from math import inf

from maze.frontier import Costs, Heap, Path, Tree
from maze.graph import Graph
from maze.grid import Cell
from maze.search.tree import path_to


def dijkstra(maze: Graph, heap: Heap, cost_so_far: Costs) -> Path:
    """Always expand the cell that is cheapest to reach."""
    came_from: Tree = {maze.start: None}
    done: set[Cell] = set()
    cost_so_far[maze.start] = 0
    heap.push(maze.start, 0)
    while heap:
        cell = heap.pop()
        if cell in done:  # a cheaper entry for it came first
            continue
        if cell in maze.ends:
            return path_to(cell, came_from)
        done.add(cell)
        for neighbor in maze.neighbors(cell):
            g = cost_so_far[cell] + maze.cost(cell, neighbor)
            if g < cost_so_far.get(neighbor, inf):
                came_from[neighbor] = cell
                cost_so_far[neighbor] = g
                heap.push(neighbor, g)
    return []
