"""Opening loops in a finished maze."""

from math import ceil

from maze.generators.dice import Dice
from maze.grid import Cell
from maze.plot import Plot


def open_loops(plot: Plot, dice: Dice, share: float) -> None:
    """Knock through one more wall of this share of the dead ends."""

    def shut(room: Cell) -> list[Cell]:
        """The neighbours behind walls, if the room is a dead end."""
        around = plot.neighbors(room)
        walled = [n for n in around if not plot.joined(room, n)]
        return walled if len(around) - len(walled) == 1 else []

    dead_ends = dice.shuffled(filter(shut, plot.rooms()))
    for room in dead_ends[: ceil(share * len(dead_ends))]:
        if choices := shut(room):
            plot.carve(room, dice.pick(choices))
