"""Caves, by a cellular automaton."""

from maze.generators.dice import Dice
from maze.generators.scatter import sprinkle
from maze.generators.tunnel import tunnel
from maze.grid import FLOOR, WALL
from maze.plot import Plot


def caves(plot: Plot, dice: Dice) -> None:
    """Begin with noise; let each tile follow those around it."""
    sprinkle(plot, dice, walls=0.44)
    for _ in range(4):
        before = bytes(plot.grid)
        for cell in plot.tiles():
            rows = cell - plot.stride, cell, cell + plot.stride
            block = b"".join([before[c - 1 : c + 2] for c in rows])
            tile = WALL if block.count(WALL) >= 5 else FLOOR
            if tile != before[cell]:
                plot.change({cell: tile})
    tunnel(plot)
