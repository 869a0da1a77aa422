"""Write a maze of tiles as text."""

from collections.abc import Iterable, Mapping
from textwrap import dedent

from maze.errors import MazeError
from maze.formats.numbers import write_number
from maze.formats.text.footer import write_footer
from maze.formats.text.legend import START_AND_END
from maze.grid import SYMBOL_OF, Maze, Point
from maze.solution import END_NUMBER, START_NUMBER


def write_tiles(maze: Maze, path: Iterable[Point] = ()) -> str:
    """Rows of characters. Without a path, they read back as the same maze."""
    rows = [bytearray(row.translate(SYMBOL_OF)) for row in _tile_rows(maze)]
    marks = dict.fromkeys(path, "*") | end_marks(maze)
    for (x, y), mark in marks.items():
        rows[y][x] = ord(mark)
    return "\n".join([row.decode() for row in rows] + write_footer(maze))


def write_labels(maze: Maze, labels: Mapping[Point, float]) -> str:
    """The number matrix, with each label in place of its cell's 0."""
    rows = [["0" if cost else "1" for cost in row] for row in _tile_rows(maze)]
    marks = {**labels, **dict.fromkeys(maze.ends, END_NUMBER), maze.start: START_NUMBER}
    return _aligned(rows, _written(marks))


def write_costs(maze: Maze, costs: Mapping[Point, float]) -> str:
    """Costs among characters: in a number matrix, 1 to 3 are walls and ends."""
    rows = [["." if cost else "#" for cost in row] for row in _tile_rows(maze)]
    return _aligned(rows, _written(costs) | end_marks(maze))


def end_marks(maze: Maze) -> dict[Point, str]:
    start = START_AND_END if maze.start in maze.ends else "S"
    return dict.fromkeys(maze.ends, "E") | {maze.start: start}


def _written(labels: Mapping[Point, float]) -> dict[Point, str]:
    return {point: write_number(label) for point, label in labels.items()}


def _aligned(rows: list[list[str]], marks: Mapping[Point, str]) -> str:
    """The rows with the marks put in, in equally wide columns."""
    for (x, y), mark in marks.items():
        rows[y][x] = mark
    width = max(len(cell) for row in rows for cell in row)
    lines = (" ".join(cell.rjust(width) for cell in row) for row in rows)
    return dedent("\n".join(lines))


def _tile_rows(maze: Maze) -> list[bytes]:
    if maze.rooms:
        raise MazeError("a maze of rooms has thin walls, which tiles cannot show")
    return maze.rows()
