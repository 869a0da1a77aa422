"""Keeping what the visitor drew on a file's maze when the file is read again."""

from dataclasses import replace

from maze.model.any_maze import AnyMaze
from maze.model.grid import COST, FLOOR, WALL, WALL_BELOW, WALL_RIGHT, Cell, Point
from maze.model.maze import Maze

DO_NOT_FIT = "your changes do not fit this reading; that version is in My mazes"
_PARTS = COST, WALL_RIGHT, WALL_BELOW  # of a cell's byte; each is edited by itself


class DrawnChanges:
    """What has been drawn since a file was opened, whichever way it was read."""

    def __init__(self, as_read: AnyMaze) -> None:
        self._shown = as_read
        self._drawn: dict[tuple[Cell, int], int] = {}  # (cell, part) -> its bits
        self._start: Point | None = None
        self._ends: tuple[Point, ...] | None = None

    def carry_over(self, present: AnyMaze, corrected: AnyMaze) -> AnyMaze | None:
        """The corrected reading with every change, or None if they do not fit it."""
        shown = self._shown
        if isinstance(shown, Maze) and isinstance(present, Maze):
            if _shape(present) != _shape(shown):
                return None
            self._note(shown, present)
        elif present != shown:  # only the changes to a square maze are kept
            return None
        is_changed = bool(self._drawn or self._start or self._ends)
        if not is_changed:
            self._shown = corrected
        elif isinstance(corrected, Maze) and _shape(corrected) == _shape(present):
            self._shown = self._redraw(corrected)
        else:
            return None
        return self._shown

    def _note(self, shown: Maze, present: Maze) -> None:
        if present.start != shown.start:
            self._start = present.start
        if present.ends != shown.ends:
            self._ends = present.ends
        self._drawn = dict(self._drawn)  # a copy of this object may share the old one
        for y, (old, new) in enumerate(zip(shown.rows(), present.rows(), strict=True)):
            if old == new:
                continue
            for x in range(present.width):
                for part in _PARTS:
                    if old[x] & part != new[x] & part:
                        self._drawn[present.cell((x, y)), part] = new[x] & part

    def _redraw(self, corrected: Maze) -> Maze:
        grid = bytearray(corrected.grid)
        for (cell, part), bits in self._drawn.items():
            grid[cell] = grid[cell] & ~part | bits
        start, ends = self._start or corrected.start, self._ends or corrected.ends
        for cell in map(corrected.cell, (start, *ends)):
            if grid[cell] & COST == WALL:  # a wall under a mark opens
                grid[cell] |= FLOOR
        return replace(corrected, grid=bytes(grid), start=start, ends=ends)


def _shape(maze: AnyMaze) -> tuple[int, int, bool] | None:
    return (maze.width, maze.height, maze.rooms) if isinstance(maze, Maze) else None
