"""Read a maze from text: lines, then cells, then their meanings, then the ends."""

from maze.errors import MazeError
from maze.formats.ends import complete_ends
from maze.formats.footer import apply_footer, split_footer
from maze.formats.reading import Hints, Reading
from maze.formats.text.art import read_art
from maze.formats.text.cells import tabulate
from maze.formats.text.lattice import cut_lattice, is_lattice
from maze.formats.text.legend import guess_legend, marked_ends
from maze.formats.text.lines import Line, maze_lines
from maze.grid import MAX_SIDE, Maze

MAX_INPUT = 4 * MAX_SIDE**2  # in bytes or characters


def read_text(text: str, hints: Hints | None = None) -> Reading:
    """Read rows of characters, a number matrix or `+--+` art."""
    _check_length(len(text))
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    if text[:100].lstrip().startswith("type octile"):
        raise MazeError("this is a Moving AI map; only characters and numbers are read")
    body, footer = split_footer(text)
    notes: list[str] = []
    lines = maze_lines(body, notes)
    if is_lattice(lines):
        maze, form = read_art(cut_lattice(lines), notes), "rooms"
    else:
        maze, form = _read_tiles(lines, notes)
    return Reading(apply_footer(maze, footer), form, tuple(notes))


def _read_tiles(lines: list[Line], notes: list[str]) -> tuple[Maze, str]:
    table = tabulate(lines, notes)
    legend = guess_legend(table, notes)
    rows = legend.cells(table)
    start, ends = complete_ends(rows, *marked_ends(table, legend), notes)
    return Maze.from_bytes(rows, start, ends), legend.form


def read_bytes(data: bytes) -> Reading:
    """Read the contents of a file."""
    return read_text(decode(data))


def decode(data: bytes) -> str:
    _check_length(len(data))
    try:
        return data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise MazeError("the file is not UTF-8 text; save the maze as UTF-8") from None


def _check_length(length: int) -> None:
    if length > MAX_INPUT:
        raise MazeError(f"the input is too large: the limit is {MAX_INPUT >> 20} MiB")
