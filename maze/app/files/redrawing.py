"""Keeping what the visitor drew on a file's maze when the file is read again."""

from dataclasses import replace

from maze.model.grid import COST, FLOOR, WALL, WALL_BELOW, WALL_RIGHT, Cell, Point
from maze.model.maze import Maze

_PARTS = COST, WALL_RIGHT, WALL_BELOW  # of a cell's byte; each is edited by itself


class Changes:
    """What has been drawn since a file was opened, whichever way it was read."""

    def __init__(self, as_read: Maze) -> None:
        self._shown = as_read
        self._drawn: dict[tuple[Cell, int], int] = {}  # (cell, part) -> its bits
        self._start: Point | None = None
        self._ends: tuple[Point, ...] | None = None

    def carry_over(self, present: Maze, corrected: Maze) -> Maze | None:
        """The corrected reading with every change, or None if they do not fit it."""
        if _shape(present) != _shape(self._shown):
            return None
        self._note(present)
        is_changed = bool(self._drawn or self._start or self._ends)
        if is_changed and _shape(corrected) != _shape(present):
            return None
        self._shown = self._redraw(corrected) if is_changed else corrected
        return self._shown

    def _note(self, present: Maze) -> None:
        shown = self._shown
        if present.start != shown.start:
            self._start = present.start
        if present.ends != shown.ends:
            self._ends = present.ends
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


def _shape(maze: Maze) -> tuple[int, int, bool]:
    return maze.width, maze.height, maze.rooms
