"""The maze of a script that uses pyamaze, which holds doors and no grid."""

from itertools import product

from maze.homework.sandboxed.pyamaze import Rooms
from maze.homework.sandboxed.watching.recognising.finding import Fit, is_search
from maze.homework.sandboxed.watching.recognising.trails import Trail
from maze.model.grid import FLOOR, WALL_BELOW, WALL_RIGHT
from maze.model.maze import Maze


def fit_rooms(rooms: Rooms, trails: list[Trail]) -> Fit | None:
    """The longest search through the rooms, laid on a grid that is all floor."""
    searches = [trail for trail in trails if is_search(trail)]
    inside = [trail for trail in searches if set(trail.walk) <= set(rooms.maze_map)]
    if not inside:
        return None
    trail = max(inside, key=lambda trail: len(trail.walk))
    first, last = trail.span[0], trail.span[-1]
    symbols = dict.fromkeys(product(range(rooms.rows), range(rooms.cols)), ".")
    return Fit(None, [], symbols, set(), trail, True, first, last, counted_from=1)


def maze_of_rooms(rooms: Rooms, fit: Fit) -> Maze:
    rows = [bytearray([FLOOR] * rooms.cols) for _ in range(rooms.rows)]
    for room, doors in rooms.maze_map.items():
        row, column = fit.turned(room)
        if not doors["E"] and column < rooms.cols - 1:
            rows[row][column] |= WALL_RIGHT
        if not doors["S"] and row < rooms.rows - 1:
            rows[row][column] |= WALL_BELOW
    start, goal = fit.walk(fit.trail)[0], fit.turned(rooms._goal)
    return Maze.from_bytes(
        list(map(bytes, rows)), start[::-1], [goal[::-1]], rooms=True
    )
