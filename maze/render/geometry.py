"""Cutting a rectangle out of a board, and tracing its thin walls, row by row."""

import re

from maze.model.grid import WALL_BELOW, WALL_RIGHT, byte_table
from maze.model.maze import Maze

Board = bytes | bytearray  # a byte for each cell

_THIN_WALLS = [
    byte_table(lambda byte: bool(byte & WALL_BELOW)),
    byte_table(lambda byte: bool(byte & WALL_RIGHT)),
]
_UNBROKEN_WALL = re.compile(b"\1+")


def thinned(cells: range, most: int) -> range:
    """An evenly spaced sample of at most `most` of the cells."""
    step = (len(cells) - 1) // most + 1
    if step % 2 == 0:  # in a maze of tiles, an even step could land only on walls
        step += 1
    return cells[::step]


def window(maze: Maze, board: Board, columns: range, rows: range) -> list[bytes]:
    """Some columns of some rows of a board."""
    firsts = (maze.cell((columns.start, y)) for y in rows)
    span = columns.stop - columns.start
    return [bytes(board[first : first + span : columns.step]) for first in firsts]


def thin_walls(rows: list[bytes], left: int, top: int) -> str:
    """SVG path data for the thin walls in a window, joined into long lines."""
    below, right = (b"".join(rows).translate(table) for table in _THIN_WALLS)
    width = len(rows[0])
    lines = [
        f"M{left + wall.start()} {top + y + 1}h{len(wall[0])}"
        for y in range(len(rows))
        for wall in _UNBROKEN_WALL.finditer(below[y * width : (y + 1) * width])
    ]
    lines += [
        f"M{left + x + 1} {top + wall.start()}v{len(wall[0])}"
        for x in range(width)
        for wall in _UNBROKEN_WALL.finditer(right[x::width])
    ]
    return "".join(lines)
