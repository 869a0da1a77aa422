"""Turning a board into pixels and lines, with no loop over its cells."""

import re
from collections.abc import Callable, Sequence

from maze.editor.legends import Legend
from maze.grid import (
    COST,
    FLOOR,
    MAX_COST,
    WALL,
    WALL_BELOW,
    WALL_RIGHT,
    Cell,
    Maze,
    byte_table,
)
from maze.trace.recording import MARK

Color = tuple[int, ...]  # red, green, blue
Board = bytes | bytearray

# A board of distances holds these, and beyond them a shade from near to far.
SOLID, UNREACHED, NEAREST, FARTHEST = 0, 1, 2, 255

_THIN_WALLS = [
    byte_table(lambda byte: bool(byte & WALL_BELOW)),
    byte_table(lambda byte: bool(byte & WALL_RIGHT)),
]


class Palette:
    """A colour for each byte of a board, as one table a channel."""

    def __init__(self, shade: Callable[[int], Color]) -> None:
        self._channels = list(map(bytes, zip(*map(shade, range(256)), strict=True)))

    @classmethod
    def of_board(cls, color: Callable[[str], Color], legend: Legend) -> "Palette":
        def shade(byte: int) -> Color:
            key = legend.get(byte & MARK)
            if byte & COST == WALL:
                return color(key.color if key else "wall")
            extra = min(byte & COST, MAX_COST) - FLOOR
            share = 0.1 + 0.06 * extra if extra else 0
            return _mix(color(key.color if key else "floor"), color("terrain"), share)

        return cls(shade)

    @classmethod
    def of_distances(cls, color: Callable[[str], Color]) -> "Palette":
        def shade(byte: int) -> Color:
            if byte < NEAREST:
                return color("wall" if byte == SOLID else "floor")
            return _mix(color("near"), color("far"), byte / FARTHEST)

        return cls(shade)

    def rgba(self, cells: bytes) -> bytearray:
        pixels = bytearray(b"\xff") * (4 * len(cells))
        for offset, channel in enumerate(self._channels):
            pixels[offset::4] = cells.translate(channel)
        return pixels


def _mix(color: Color, other: Color, share: float) -> Color:
    return tuple(round(a + (b - a) * share) for a, b in zip(color, other, strict=True))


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


def polyline(maze: Maze, path: Sequence[Cell]) -> str:
    """SVG path data through the middles of a path's cells."""
    triples = zip(path, path[1:], path[2:], strict=False)
    turns = [*path[:1], *(b for a, b, c in triples if b - a != c - b), *path[-1:]]
    return "M" + " ".join(f"{x}.5 {y}.5" for x, y in map(maze.point, turns))
