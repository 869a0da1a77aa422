"""Turning a board into windows and lines, with no loop over its cells."""

import re
from collections.abc import Sequence

from maze.model.grid import WALL_BELOW, WALL_RIGHT, Cell, byte_table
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


def turns(path: Sequence[Cell]) -> list[Cell]:
    """A path's two ends, and the cells where it changes direction."""
    triples = zip(path, path[1:], path[2:], strict=False)
    return [*path[:1], *(b for a, b, c in triples if b - a != c - b), *path[-1:]]


def polyline(maze: Maze, path: Sequence[Cell]) -> str:
    """SVG path data through the middles of a path's cells."""
    return "M" + " ".join(f"{x}.5 {y}.5" for x, y in map(maze.point, turns(path)))
