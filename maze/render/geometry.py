"""Turning a board into windows and lines, with no loop over its cells."""

import re

from maze.model.grid import WALL_BELOW, WALL_RIGHT, byte_table
from maze.model.maze import Maze

Board = bytes | bytearray

_THIN_WALLS = [
    byte_table(lambda byte: bool(byte & WALL_BELOW)),
    byte_table(lambda byte: bool(byte & WALL_RIGHT)),
]


def thinned(cells: range, most: int) -> range:
    """At most so many of the cells. An even step would meet only a maze's walls."""
    return cells[:: (len(cells) - 1) // most + 1 | 1]


def window(maze: Maze, board: Board, columns: range, rows: range) -> list[bytes]:
    """Some columns of some rows of a board."""
    firsts = (maze.cell((columns.start, y)) for y in rows)
    span = columns.stop - columns.start
    return [bytes(board[first : first + span : columns.step]) for first in firsts]


def thin_walls(rows: list[bytes], left: int, top: int) -> str:
    """SVG path data for the thin walls in a window, each run of them as one line."""
    below, right = (b"".join(rows).translate(table) for table in _THIN_WALLS)
    width, runs = len(rows[0]), re.compile(b"\1+").finditer
    lines = [
        f"M{left + run.start()} {top + y + 1}h{len(run[0])}"
        for y in range(len(rows))
        for run in runs(below[y * width : (y + 1) * width])
    ]
    lines += [
        f"M{left + x + 1} {top + run.start()}v{len(run[0])}"
        for x in range(width)
        for run in runs(right[x::width])
    ]
    return "".join(lines)
