"""The first stage of reading: find the lines of a text that hold the maze."""

import re
from itertools import takewhile
from typing import NamedTuple

from maze.errors import MazeError
from maze.grid import MAX_SIDE

MAX_LINES = 3 * MAX_SIDE  # room for a title, and for empty lines between rows
MAX_LINE_LENGTH = 32 * MAX_SIDE  # room for separators and padding
FILLER = " \t,;"  # all that an empty row holds, even one from a spreadsheet
WALLS = "#xX%█▓▒░■⬛🧱"
FLOORS = "-_0oO·□⬜"  # besides the dot and the space

_WORD = re.compile(r"[^\W\d_xX]{2,}")  # x is left out: a run of it is a wall
_QUOTES = ('"""', "'''", '""";', "`", "`;")
_MARKS = frozenset("segfab")


class Line(NamedTuple):
    number: int  # from 1, as an editor counts
    text: str

    @property
    def blank(self) -> bool:
        return not self.text.strip(FILLER)


def maze_lines(text: str, notes: list[str]) -> list[Line]:
    """The lines from the maze's first row to its last, without any captions."""
    every_line = split_lines(text)
    lines = every_line.copy()
    for edge in (0, -1):
        while lines and (lines[edge].blank or _is_caption(lines, edge)):
            line = lines.pop(edge)
            if not line.blank:
                words = line.text.strip(FILLER)
                notes.append(f"Line {line.number}, {words[:40]!r}, is skipped as text.")
    if not lines:
        raise MazeError("there is no maze here; draw one in rows, such as S.#E")
    above = every_line[: lines[0].number - 1][::-1]
    below = every_line[lines[-1].number :]
    width = max(len(line.text) for line in lines)
    return _spaces(above, width)[::-1] + lines + _spaces(below, width)


def _spaces(lines: list[Line], width: int) -> list[Line]:
    """The first lines that are spaces as wide as the maze, and so may be floor."""
    return list(takewhile(lambda line: line.text == " " * width, lines))


def dedent(texts: list[str]) -> tuple[list[str], int]:
    """The texts without the margin that they share, and its width."""
    indent = min(len(text) - len(text.lstrip(FILLER)) for text in texts if text)
    return [text[indent:] for text in texts], indent


def aligned(lines: list[Line]) -> tuple[list[Line], list[str], int]:
    """A drawing's lines, their texts as a rectangle, and the margin left of it."""
    filled = [index for index, line in enumerate(lines) if not line.blank]
    lines = lines[filled[0] : filled[-1] + 1]
    if not any(line.text for line in lines[1::2]):  # double spacing
        lines = lines[::2]
    rows, indent = dedent([line.text.rstrip(FILLER) for line in lines])
    width = max(map(len, rows))
    if width * len(rows) > 4 * MAX_SIDE**2:
        raise MazeError(f"the maze is too large: the limit is {MAX_SIDE:,} a side")
    return lines, [row.ljust(width) for row in rows], indent


def split_lines(text: str) -> list[Line]:
    text = text.rstrip("\n")
    texts = text.split("\n", MAX_LINES)
    if len(texts) > MAX_LINES or max(map(len, texts)) > MAX_LINE_LENGTH:
        raise MazeError(f"the maze is too large: the limit is {MAX_SIDE:,} a side")
    return [Line(number, line) for number, line in enumerate(texts, 1)]


def _is_caption(lines: list[Line], edge: int) -> bool:
    """Whether the first or last line holds words, and is not a row of letters."""
    text = lines[edge].text.strip(FILLER)
    if text.startswith("```") or text.endswith(_QUOTES):  # around code or a string
        return True
    if len(lines) > 1 and text.isalpha():
        inner = lines[-2 if edge else 1].text.strip(FILLER)
        if len(inner) == len(text) and inner.isalpha() and set(inner) & set(text):
            return False
    letters = set("".join(_WORD.findall(text)).lower())
    if len(letters) < 3 or letters <= _MARKS:
        return False
    fields = re.split(f"[{FILLER}]+", text)
    mostly_cells = 2 * sum(len(field) == 1 for field in fields) > len(fields)
    between_walls = text[0] == text[-1] and text[0] in WALLS
    return not (mostly_cells or between_walls)
