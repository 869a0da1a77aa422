"""Searches that a person inside the maze could carry out."""

from collections import Counter

from maze.errors import GaveUp
from maze.model.grid import Cell
from maze.model.grid_graph import Graph
from maze.search.support.containers import Path, Trail


def wall_follower(maze: Graph, trail: Trail) -> Path:
    """Walk on to a wall, then keep the right hand on it."""
    clockwise = [maze.right, maze.down, -maze.right, -maze.down]
    cell, facing = maze.start, clockwise.index(maze.moves[0])
    touching, been = False, set()
    trail.append(cell)
    while cell not in maze.ends:
        exits = maze.neighbors(cell)
        if not exits:
            raise GaveUp("it is walled in on every side")
        if (cell, facing, touching) in been:
            raise GaveUp("it looped, and would go round for ever")
        been.add((cell, facing, touching))
        right, left, back = [(facing + n) % 4 for n in (1, 3, 2)]
        if touching or cell + clockwise[right] not in exits:
            touching, ways = True, [right, facing, left, back]
        else:
            touching = cell + clockwise[facing] not in exits
            ways = [facing, left, back, right]
        facing = next(w for w in ways if cell + clockwise[w] in exits)
        cell += clockwise[facing]
        trail.append(cell)
    return without_loops(trail)


def tremaux(maze: Graph, trail: Trail) -> Path:
    """Chalk each passage on the way, and take none a third time."""
    chalk: Counter[tuple[Cell, Cell]] = Counter()
    seen: set[Cell] = set()
    cell = behind = maze.start
    trail.append(cell)
    while cell not in maze.ends:
        marks = {n: chalk[cell, n] for n in maze.neighbors(cell)}
        if min(marks.values(), default=2) == 2:
            return []
        if cell in seen and marks[behind] == 1:
            neighbor = behind  # a new way to an old place: go back
        else:
            neighbor = min(marks, key=marks.__getitem__)
        seen.add(cell)
        chalk[cell, neighbor] += 1
        chalk[neighbor, cell] += 1
        behind, cell = cell, neighbor
        trail.append(cell)
    return without_loops(trail)


def without_loops(trail: Trail) -> Path:
    """Cut out each stretch that comes back to where it began."""
    path: dict[Cell, None] = {}  # a set that keeps its order
    for cell in trail:
        while cell in path:
            path.popitem()
        path[cell] = None
    return list(path)
