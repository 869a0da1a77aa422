"""Kruskal's minimum spanning tree: many short dead ends."""

from maze.generators.dice import Dice
from maze.generators.regions import Regions
from maze.plot import Plot


def kruskal(plot: Plot, dice: Dice) -> None:
    """Take the walls in any order; open those that make no loop."""
    regions = Regions()
    for room, neighbor in dice.shuffled(plot.walls()):
        if regions.join(room, neighbor):
            plot.carve(room, neighbor)
