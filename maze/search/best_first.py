"""Searches that always expand the most promising cell.

g is the cost from the start, and h the guess at the cost to the end.
"""

from collections.abc import Callable
from math import inf

from maze.model.grid import Cell
from maze.model.grid_graph import Graph
from maze.search.support.containers import Costs, Heap, Path, Tree
from maze.search.support.tree import path_to

Priority = Callable[[float, float], float]


def dijkstra(maze: Graph, heap: Heap, costs: Costs) -> Path:
    """Prefer the cell that is cheapest to reach."""
    return best_first(maze, heap, costs, lambda g, h: g)


def greedy(maze: Graph, heap: Heap, costs: Costs) -> Path:
    """Prefer the cell that looks nearest to the end."""
    return best_first(maze, heap, costs, lambda g, h: h)


def a_star(maze: Graph, heap: Heap, costs: Costs) -> Path:
    """Prefer the cell whose whole route looks cheapest."""
    return best_first(maze, heap, costs, lambda g, h: g + h)


def best_first(
    maze: Graph, heap: Heap, cost_so_far: Costs, f: Priority
) -> Path:
    """Always expand the cell with the lowest f(g, h)."""
    came_from: Tree = {maze.start: None}
    done: set[Cell] = set()
    cost_so_far[maze.start] = 0
    heap.push(maze.start, f(0, maze.estimate(maze.start)))
    while heap:
        cell = heap.pop()
        if cell in done:  # a cheaper entry for it came first
            continue
        if cell in maze.ends:
            return path_to(cell, came_from)
        done.add(cell)
        for neighbor in maze.neighbors(cell):
            g = cost_so_far[cell] + maze.cost(cell, neighbor)
            better = g < cost_so_far.get(neighbor, inf)
            if better and neighbor not in done:
                came_from[neighbor] = cell
                cost_so_far[neighbor] = g
                h = maze.estimate(neighbor)
                heap.push(neighbor, f(g, h), h)
    return []
