"""Read a maze from text. The content chooses the reader."""

import re
from dataclasses import replace

from maze.errors import MazeError
from maze.formats.reading import Hints, Reading
from maze.formats.text.arrays import find_array
from maze.formats.text.art import read_art
from maze.formats.text.cells import split_size, tabulate
from maze.formats.text.footer import apply_footer, split_footer
from maze.formats.text.lattice import cut_lattice, is_lattice
from maze.formats.text.lines import Line, maze_lines
from maze.formats.text.listing import cut_listing
from maze.formats.text.matrix import read_tiles
from maze.formats.text.movingai import is_moving_ai, read_moving_ai
from maze.formats.text.strokes import cut_strokes, is_boxes, is_dashes
from maze.formats.text.table import Table
from maze.formats.text.underscores import cut_underscores, is_underscores
from maze.grid import MAX_SIDE

MAX_INPUT = 4 * MAX_SIDE**2  # in bytes or characters

_BINARY = re.compile(r"[\x00-\x08]")
_MARKUP = re.compile(r"\s*<(\?xml|!doctype|!--|svg|html|head|body|div)", re.IGNORECASE)
_DRAWINGS = [
    (is_lattice, cut_lattice, "a drawing of rooms"),
    (is_boxes, cut_strokes, "rooms in box-drawing characters"),
    (is_dashes, cut_strokes, "rooms in dashes and pipes"),
    (is_underscores, cut_underscores, "rooms in underscores and pipes"),
]


def read_text(text: str, hints: Hints | None = None) -> Reading:
    """Read tiles or rooms in any of the forms that text can take."""
    check_bytes(len(text))
    text = text.removeprefix("\ufeff").replace("\r\n", "\n").replace("\r", "\n")
    text = text.replace("\N{NO-BREAK SPACE}", " ")
    text = text.replace("\N{VARIATION SELECTOR-16}", "")  # it trails some emoji
    if _MARKUP.match(text[:1000]):
        raise MazeError(
            "this is SVG or HTML, which is not read; save the maze as a PNG picture "
            "or take a screenshot of it, and open that"
        )
    body, footer = split_footer(text)
    reading = _read(body, hints or Hints(), [])
    return replace(reading, maze=apply_footer(reading.maze, footer))


def _read(text: str, hints: Hints, notes: list[str]) -> Reading:
    if is_moving_ai(text):
        return read_moving_ai(text, hints, notes)
    if listing := cut_listing(text, notes):
        if hints.style == "tiles":
            raise MazeError("this is a list of rooms, which cannot be read as tiles")
        return read_art(*listing, hints, notes)
    array = find_array(text, notes)
    if isinstance(array, Table):
        return read_tiles(array, hints, notes, "an array of rows")
    return _read_lines(array or maze_lines(text, notes), hints, notes)


def _read_lines(lines: list[Line], hints: Hints, notes: list[str]) -> Reading:
    heading, drawing = split_size(lines)
    for fits, cut, form in _DRAWINGS:
        if hints.style != "tiles" and fits(drawing):
            notes += [f"Line {line.number} is skipped as a size." for line in heading]
            return read_art(cut(drawing), form, hints, notes)
    return read_tiles(tabulate(lines, notes), hints, notes)


def read_bytes(data: bytes, hints: Hints | None = None) -> Reading:
    """Read the contents of a file."""
    return read_text(decode(data), hints)


def decode(data: bytes) -> str:
    check_bytes(len(data))
    try:
        text = data.decode("utf-8-sig")
    except UnicodeDecodeError:
        raise MazeError("the file is not UTF-8 text; save the maze as UTF-8") from None
    if _BINARY.search(text[:1000]):
        raise MazeError("the file is binary, not text; save the maze as UTF-8 text")
    return text


def check_bytes(length: int) -> None:
    if length > MAX_INPUT:
        raise MazeError(f"the input is too large: the limit is {MAX_INPUT >> 20} MiB")
