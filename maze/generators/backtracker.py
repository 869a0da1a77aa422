"""Long, winding corridors with few forks."""

from maze.frontier import Path
from maze.generators.dice import Dice
from maze.plot import Plot


def backtracker(plot: Plot, dice: Dice, path: Path) -> None:
    """Dig on at random, and back up only when stuck."""
    seen = {plot.start}
    path.append(plot.start)
    while path:
        room = path[-1]
        fresh = [n for n in plot.neighbors(room) if n not in seen]
        if fresh:
            neighbor = dice.pick(fresh)
            seen.add(neighbor)
            path.append(neighbor)
            plot.carve(room, neighbor)
        else:
            path.pop()
