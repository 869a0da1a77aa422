"""Cut lines into a table of symbols, by whatever stands between their cells."""

import re

from maze.errors import MazeError
from maze.formats.text.answers import Answers
from maze.formats.text.lines import (
    FILLER,
    NO_MAZE,
    SEPARATORS,
    TOO_LARGE,
    WALLS,
    TextLine,
    dedent,
    filled,
    shows_floor,
)
from maze.formats.text.table import SymbolTable, make_table, word_table
from maze.formats.text.tiles.drawing import cut_drawing
from maze.formats.text.tiles.spreadsheet import cut_spreadsheet
from maze.model.grid import MAX_SIDE

_LONG_WALL = re.compile(r"(?<![\d.,])([^\s.])\1{3}")


def tabulate(lines: list[TextLine], answers: Answers, notes: list[str]) -> SymbolTable:
    rows = filled(lines)
    if not rows:
        raise MazeError(NO_MAZE)
    if len(rows) > MAX_SIDE:
        raise MazeError(TOO_LARGE)
    texts = [row.bare for row in rows]
    if separator := _separator(rows, texts):
        return cut_spreadsheet(lines, separator, answers)
    has_spaces = any(" " in text for text in texts)
    if has_spaces and _is_spaced(rows, texts):
        return word_table((text.split(None, MAX_SIDE) for text in texts), rows)
    if not has_spaces and shows_floor(rows) and not rows[0].exact:
        return _packed(rows)
    return cut_drawing(lines, answers, notes)


def _separator(rows: list[TextLine], texts: list[str]) -> str | None:
    for separator in SEPARATORS:
        if any(separator in text for text in texts):
            return separator
    if all(len(text) == 1 for text in texts):  # every other cell may be empty
        return next((s for s in SEPARATORS if any(s in row.text for row in rows)), None)
    return None


def _is_spaced(rows: list[TextLine], texts: list[str]) -> bool:
    """Whether spaces stand between the cells, rather than for floor."""
    if _LONG_WALL.search(texts[0]) or _LONG_WALL.search(texts[-1]):
        return False
    if texts[0].startswith("0x"):
        return True
    has_walls = any(wall in text for wall in WALLS for text in texts)
    if not has_walls and any(re.search(r"\d", text) for text in texts):
        return True
    if any(len(cell) > 1 for text in texts for cell in text.split()):
        return False
    if shows_floor(rows):  # the columns may be padded, as in a printed table
        is_even = len({len(text.split()) for text in texts}) == 1
        return is_even or not any(text[1::2].strip() for text in texts)
    is_full = not any(" " in text[::2] for text in texts)
    is_large = len(texts) > 2 and len(texts[0]) > 4
    return is_full and is_large and not set("".join(texts)) <= set(WALLS + " SE")


def _packed(lines: list[TextLine]) -> SymbolTable:
    """Rows such as `#.#` or `101`."""
    rows, indent = dedent([line.text.rstrip(FILLER) for line in lines])
    bare = [row.lstrip(FILLER) for row in rows]
    evenly_long = len(set(map(len, bare))) == 1  # then any other indent is a slip
    return make_table(bare if evenly_long else rows, lines, indent)
