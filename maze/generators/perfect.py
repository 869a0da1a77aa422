"""Generators of perfect mazes, with one way between any two rooms.

The backtracker makes long, winding corridors with few forks. Prim's
and Kruskal's are minimum spanning trees, with many short dead ends.
In Wilson's (1996) every maze is equally likely. Eller's finishes one
row before the next, and recursive division builds walls instead of
carving. `open_loops` can then add other ways round.
"""

from collections import defaultdict
from collections.abc import Sequence
from itertools import pairwise
from math import ceil

from maze.generators.support import Dice, UnionFind
from maze.model.carving import Carving, CarvingGrid
from maze.model.grid import Cell
from maze.search.support.containers import Path, PriorityQueue


def backtracker(grid: Carving, dice: Dice, path: Path) -> None:
    """Dig on at random, and back up only when stuck."""
    visited = grid.checklist(grid.start)
    path.append(grid.start)
    while path:
        room = path[-1]
        fresh = [n for n in grid.neighbors(room) if not visited[n]]
        if fresh:
            neighbor = dice.pick(fresh)
            visited[neighbor] = True
            path.append(neighbor)
            grid.carve(room, neighbor)
        else:
            path.pop()


def prim(grid: Carving, dice: Dice, frontier: PriorityQueue) -> None:
    """Grow one region, always through its weakest wall."""
    weakest = grid.numbers(1)  # the weakest wall into each room
    came_from = grid.pointers()  # the room behind that wall
    inside = grid.checklist()
    frontier.push(grid.start, 0)
    while frontier:
        room = frontier.pop()
        if inside[room]:
            continue
        if room != grid.start:
            grid.carve(came_from[room], room)
        inside[room] = True
        for neighbor in grid.neighbors(room):
            if not inside[neighbor]:
                wall = dice.fraction(), room
                if wall < (weakest[neighbor], came_from[neighbor]):
                    weakest[neighbor], came_from[neighbor] = wall
                    frontier.push(neighbor, wall[0])


def kruskal(grid: Carving, dice: Dice) -> None:
    """Take the walls in any order; open those that make no loop."""
    regions = UnionFind(grid)
    for room, neighbor in dice.shuffled_walls(grid.walls()):
        if regions.join(room, neighbor):
            grid.carve(room, neighbor)


def wilson(grid: Carving, dice: Dice, walk: Path) -> None:
    """Wander until the maze is met, forgetting loops; carve that."""
    if grid.is_long_corridor:  # a walk would dither for ages
        grid.carve_all()
        return
    inside = grid.checklist(grid.middle)  # any room would do
    for room in grid.rooms():
        if inside[room]:
            continue
        on_walk = {room}
        walk.append(room)
        while not inside[walk[-1]]:
            neighbor = dice.pick(grid.neighbors(walk[-1]))
            if neighbor not in on_walk:
                on_walk.add(neighbor)
                walk.append(neighbor)
            while walk[-1] != neighbor:  # a loop
                on_walk.remove(walk.pop())
        while len(walk) > 1:
            grid.carve(walk.pop(), walk[-1])
            inside[walk[-1]] = True
        walk.pop()


def eller(grid: CarvingGrid, dice: Dice) -> None:
    """Join rooms along a row; lead each region into the next."""
    regions = UnionFind(grid)
    for row, below in pairwise([*grid.rows, range(0)]):
        for room, neighbor in pairwise(row):
            wanted = dice.chance(0.5) or not below
            if wanted and regions.join(room, neighbor):
                grid.carve(room, neighbor)
        ways_down = defaultdict(list)
        for room, neighbor in zip(row, below, strict=False):
            ways_down[regions.find(room)].append((room, neighbor))
        for ways in ways_down.values():
            needed = dice.pick(ways)
            for way in ways:
                if way == needed or dice.chance(0.3):
                    regions.join(*way)
                    grid.carve(*way)


def division(grid: CarvingGrid, dice: Dice) -> None:
    """Split the floor by a wall with one door; repeat each side."""

    def divide(rows: Sequence[Sequence[Cell]]) -> None:
        if len(rows) < len(rows[0]):  # cut across the longer side
            rows = list(zip(*rows, strict=True))
        if len(rows[0]) == 1:
            return
        cut = dice.pick(range(1, len(rows)))
        walls = list(zip(rows[cut - 1], rows[cut], strict=True))
        door = dice.pick(walls)
        for wall in walls:
            if wall != door:
                grid.build(*wall)
        divide(rows[:cut])
        divide(rows[cut:])

    grid.begin_open()
    divide(grid.rows)


def open_loops(grid: Carving, dice: Dice, share: float) -> None:
    """Knock through one more wall of this share of the dead ends."""

    def shut(room: Cell) -> list[Cell]:
        """The neighbours behind walls, if the room is a dead end."""
        around = grid.neighbors(room)
        walled = [n for n in around if not grid.joined(room, n)]
        return walled if len(around) - len(walled) == 1 else []

    dead_ends = dice.shuffled(filter(shut, grid.rooms()))
    for room in dead_ends[: ceil(share * len(dead_ends))]:
        if choices := shut(room):
            grid.carve(room, dice.pick(choices))
