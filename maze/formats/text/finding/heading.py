"""Read the numbers above a maze: its size, and perhaps its ends or its symbols.

10 20           the size, either way round
10 20 0 1 9 18  the size, the start and the end, on one line or on three
10x20* o12      the size, and the symbols of wall, floor, path, start and end
"""

import re
from dataclasses import dataclass

from maze.formats.text.answers import Answers
from maze.formats.text.coordinates import Coordinates
from maze.formats.text.lines import SEPARATORS, TextLine, filled, shows_floor, span
from maze.formats.text.meanings import Meanings
from maze.formats.text.table import SymbolTable

_NUMBERS = re.compile(r"\d{1,4}(?:[ \t,;]+\d{1,4}){0,5}")
_SIZE = re.compile(r"([1-9]\d{0,3}) ?[x×] ?(\d{1,4})(\D.{0,9})?")
_CELL = re.compile(r".|[\d.]+|[\da-fA-F]{2}")
_SYMBOL_ORDER = "wall", "floor", "floor", "start", "end"  # the third is a drawn path


@dataclass(frozen=True)
class Heading:
    lines: list[TextLine]

    @property
    def numbers(self) -> list[int]:
        return [number for line in self.lines for number in _numbers(line)]

    @property
    def notes(self) -> list[str]:
        return [f"Line {line.number} is taken as a heading." for line in self.lines]

    @property
    def coordinates(self) -> Coordinates | None:
        """The start and the end, if they follow the size."""
        numbers = self.numbers
        if len(numbers) not in (4, 6):
            return None
        pairs = zip(numbers[2::2], numbers[3::2], strict=True)
        return Coordinates(dict(zip(("start", "end"), pairs, strict=False)))

    def meanings(self, rows: list[TextLine]) -> Meanings | None:
        """The meanings of the symbols after the size, if the rows use just those."""
        size = _SIZE.fullmatch(self.lines[0].bare) if self.lines else None
        symbols = size[3] if size and size[3] else ""
        if not len(symbols) == len(set(symbols)) == len(_SYMBOL_ORDER):
            return None
        if any(row.text.strip(symbols + " ") for row in rows):
            return None
        return dict(zip(symbols, _SYMBOL_ORDER, strict=True))

    def check(self, table: SymbolTable, answers: Answers, notes: list[str]) -> None:
        """Ask, unless the numbers begin with the size of the table below them."""
        if not self.lines:
            return
        width, height = len(table.rows[0]), len(table.rows)
        sizes = [{width, height}, {height}, {(width - 1) / 2, (height - 1) / 2}]
        numbers = self.numbers
        place = span(self.lines)
        if len(numbers) not in (1, 2, 4, 6) or set(numbers[:2]) not in sizes:
            answers.require_left_out(
                place,
                f"the heading at {place} is not the size of the {width}×{height} "
                "maze below it, and not one of its rows",
            )
        notes += self.notes


def split_heading(lines: list[TextLine]) -> tuple[Heading, list[TextLine]]:
    """Split off the first lines, if they hold numbers that are not rows of the maze."""
    rows = filled(lines)
    heading: list[TextLine] = []
    if not rows or rows[0].exact:
        return Heading([]), lines
    for index, line in enumerate(rows[:-1][:3]):
        if not _numbers(line) or _is_a_row(line, rows[index + 1 :]):
            break
        heading.append(line)
    if not heading and len(rows) > 2 and _is_size(_numbers(rows[0]), rows[1:]):
        heading = rows[:1]
    first = lines.index(heading[-1]) + 1 if heading else 0
    return Heading(heading), lines[first:]


def _numbers(line: TextLine) -> list[int]:
    if size := _SIZE.fullmatch(line.bare):
        return [int(size[1]), int(size[2])]
    return list(map(int, line.fields)) if _NUMBERS.fullmatch(line.bare) else []


def _is_a_row(line: TextLine, rows: list[TextLine]) -> bool:
    """Whether a line of numbers has the shape of the last rows."""
    if _SIZE.fullmatch(line.bare):
        return False
    last = rows[-2:]  # one of them may be mistyped
    for separator in SEPARATORS:
        if count := line.text.lstrip().count(separator):
            return any(row.text.lstrip().count(separator) == count for row in last)
    equally_long = [row.bare for row in last if len(row.bare) == len(line.bare)]
    if line.bare.isdecimal():
        return bool(equally_long)
    if any(set(line.bare) == set(row) for row in equally_long):
        return True  # as in a drawing whose wall is a digit
    return shows_floor(rows) and any(
        len(row.fields) == len(line.fields) and all(map(_CELL.fullmatch, row.fields))
        for row in last
    )


def _is_size(numbers: list[int], rows: list[TextLine]) -> bool:
    """Whether a line that looks like a row of numbers is really the maze's size."""
    if len(numbers) % 2 or set(numbers[:2]) != {len(rows[-1].fields), len(rows)}:
        return False
    cells = {cell for row in rows for cell in row.fields}
    if not all(cell in ("0", "1", "2", "3") or not cell.isdecimal() for cell in cells):
        return False  # they may be costs, or wall bits, like the rest
    return max(numbers) > 3 or numbers[:2] == [2, 2] or {"0", "2"} <= cells
