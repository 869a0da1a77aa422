"""Obstacles at random."""

from maze.generators.dice import Dice
from maze.generators.tunnel import tunnel
from maze.grid import FLOOR
from maze.plot import Plot


def scatter(plot: Plot, dice: Dice) -> None:
    """Leave three tiles in ten as walls, and ensure a route."""
    sprinkle(plot, dice, walls=0.3)
    tunnel(plot)


def sprinkle(plot: Plot, dice: Dice, walls: float) -> None:
    for cell in plot.tiles():
        if not dice.chance(walls):
            plot.change({cell: FLOOR})
