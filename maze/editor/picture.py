"""Turning a board into pixels and lines, with no loop over its cells."""

from collections.abc import Callable, Sequence

from maze.grid import COST, FLOOR, MAX_COST, WALL, Cell, Maze
from maze.trace.recording import ABANDONED, FRONTIER, MARK, UNSEEN, VISITED

Color = tuple[int, ...]  # red, green, blue

# The names of the colours for each mark.
SEARCHING = {
    UNSEEN: "floor",
    FRONTIER: "frontier",
    VISITED: "visited",
    ABANDONED: "abandoned",
}
NO_PATH = dict.fromkeys(SEARCHING, "reachable") | {UNSEEN: "floor"}


class Palette:
    """A colour for each byte of a board, as one table a channel."""

    def __init__(self, color: Callable[[str], Color], names: dict[int, str]) -> None:
        def shade(byte: int) -> Color:
            if byte & COST == WALL:
                return color("wall")
            share = 0.6 * min((byte & COST) - FLOOR, MAX_COST) / MAX_COST
            pairs = zip(color(names[byte & MARK]), color("terrain"), strict=True)
            return tuple(round(a + (b - a) * share) for a, b in pairs)

        self._channels = list(map(bytes, zip(*map(shade, range(256)), strict=True)))

    def rgba(self, cells: bytes) -> bytearray:
        pixels = bytearray(b"\xff") * (4 * len(cells))
        for offset, channel in enumerate(self._channels):
            pixels[offset::4] = cells.translate(channel)
        return pixels


def thinned(cells: range, most: int) -> range:
    """At most so many of the cells. An even step would meet only a maze's walls."""
    return cells[:: (len(cells) - 1) // most + 1 | 1]


def window(maze: Maze, board: bytes | bytearray, columns: range, rows: range) -> bytes:
    """The bytes of some columns and rows of a board, row by row."""
    firsts = (maze.cell((columns.start, y)) for y in rows)
    span = columns.stop - columns.start
    return b"".join(board[first : first + span : columns.step] for first in firsts)


def polyline(maze: Maze, path: Sequence[Cell]) -> str:
    """SVG path data through the middles of a path's cells."""
    triples = zip(path, path[1:], path[2:], strict=False)
    turns = [*path[:1], *(b for a, b, c in triples if b - a != c - b), *path[-1:]]
    return "M" + " ".join(f"{x}.5 {y}.5" for x, y in map(maze.point, turns))
