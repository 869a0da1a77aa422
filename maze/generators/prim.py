"""Prim's minimum spanning tree, on walls with random weights."""

from maze.frontier import Heap
from maze.generators.dice import Dice
from maze.grid import Cell
from maze.plot import Plot


def prim(plot: Plot, dice: Dice, heap: Heap) -> None:
    """Grow one region, always through its weakest wall."""
    weakest: dict[Cell, tuple[float, Cell]] = {}
    inside: set[Cell] = set()
    heap.push(plot.start, 0)
    while heap:
        room = heap.pop()
        if room in inside:
            continue
        if room in weakest:
            plot.carve(weakest.pop(room)[1], room)
        inside.add(room)
        for neighbor in plot.neighbors(room):
            if neighbor not in inside:
                wall = dice.fraction(), room
                if wall < weakest.get(neighbor, (1, room)):
                    weakest[neighbor] = wall
                    heap.push(neighbor, wall[0])
