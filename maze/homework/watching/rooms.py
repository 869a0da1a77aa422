"""The maze of a script that uses pyamaze, which holds doors and no grid.

Its rooms count from (1, 1), so the board has an empty margin above and to the left.
"""

from maze.homework.running.pyamaze import Rooms
from maze.homework.watching.finding import Fit, is_search
from maze.homework.watching.history import History, Item
from maze.homework.watching.trails import Trail
from maze.model.grid import FLOOR, WALL_BELOW, WALL_RIGHT
from maze.model.maze import Maze


def fit_rooms(rooms: Rooms, trails: list[Trail]) -> Fit | None:
    """The longest search through the rooms, laid on a grid that is all floor."""
    searches = [trail for trail in trails if is_search(trail)]
    inside = [trail for trail in searches if set(trail.walk) <= set(rooms.maze_map)]
    if not inside:
        return None
    trail = max(inside, key=lambda trail: len(trail.walk))
    first, *_, last = trail.walk.values()
    symbols = dict.fromkeys(rooms.maze_map, ".")
    no_grid = History("maze_map", lambda value: Item({}, ""))
    return Fit(no_grid, [], symbols, set(), trail, True, first, last, score=1)


def maze_of_rooms(rooms: Rooms, fit: Fit) -> Maze:
    rows = [bytearray([FLOOR] * (rooms.cols + 1)) for _ in range(rooms.rows + 1)]
    for (row, col), doors in rooms.maze_map.items():
        if not doors["W"]:
            rows[row][col - 1] |= WALL_RIGHT
        if not doors["N"]:
            rows[row - 1][col] |= WALL_BELOW
    start, goal = fit.walk(fit.trail)[0], rooms._goal
    return Maze.from_bytes(
        list(map(bytes, rows)), start[::-1], [goal[::-1]], rooms=True
    )
