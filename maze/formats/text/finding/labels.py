"""Leave out the numbers of rows and columns, as pandas or a textbook prints them."""

import re
from string import ascii_uppercase, digits

from maze.formats.reading import Hints
from maze.formats.text.lines import SEPARATORS, Line, filled
from maze.formats.text.questions import LEAVE_OUT, keeps

_ROW_NUMBER = re.compile(r""" *"?(\d{1,4})"?(?: *[:|] ?|[,;\t ]|$)""")
_CORNER = re.compile(r"[./\\+]|\D\D.*")  # above the row numbers, as in "y/x"


def without_labels(lines: list[Line], hints: Hints, notes: list[str]) -> list[Line]:
    """The lines without a first row, or a first column, that only counts."""
    if len(filled(lines)) < 2:
        return lines
    header, *rows = filled(lines)
    below = lines[lines.index(header) + 1 :]
    if _row_numbers(rows) and _has_corner(header, rows[0]):
        notes.append(f"Line {header.number} and the first column are taken as labels.")
        return _without_numbers(below)
    if _is_header(header, rows, hints):
        notes.append(f"Line {header.number} is taken as column numbers.")
        lines = below
    if numbers := _row_numbers(filled(lines)):
        rest = _without_numbers(lines)
        doubt = "the first column may number the rows"
        if filled(rest) and _are_labels(numbers, rest, hints, "row numbers", doubt):
            notes.append("The first column is taken as row numbers.")
            return rest
    return lines


def _count(labels: list[str]) -> range:
    """The numbers that the labels are, if they count up from 0 or from 1."""
    for first in (0, 1):
        numbers = range(first, first + len(labels))
        if labels == [str(number) for number in numbers]:
            return numbers
    return range(0)


def _are_names(labels: list[str]) -> bool:
    """Whether labels count in another way: A B C, V1 V2 V3, or 0123456789012."""
    if len(labels) == 1:
        packed = digits * (len(labels[0]) // 10 + 2)
        return len(labels[0]) > 4 and labels[0] in (
            packed[: len(labels[0])],
            packed[1 : len(labels[0]) + 1],
        )
    if len(labels) > 2 and ascii_uppercase.startswith("".join(labels[:26]).upper()):
        return True
    prefix = labels[0].rstrip(digits) if labels else ""
    return prefix.isalpha() and bool(_count([x.removeprefix(prefix) for x in labels]))


def _row_numbers(rows: list[Line]) -> range:
    starts = [_ROW_NUMBER.match(row.text) for row in rows]
    return _count([start[1] if start else "" for start in starts])


def _has_corner(header: Line, row: Line) -> bool:
    """Whether a line has labels for the columns, and leaves room for the rows' own."""
    labels, text = header.fields, header.text.lstrip(" ")
    if labels and _CORNER.fullmatch(labels[0]) and not _are_names(labels):
        labels = labels[1:]
    elif not text.startswith((*SEPARATORS, '""')):
        indent = len(header.text) - len(text)
        if indent <= len(row.text) - len(row.text.lstrip(" ")):
            return False
    counts = _count(labels) or _count(list("".join(labels)))
    return bool(counts) or _are_names(labels) or labels == ["A", "B"]


def _is_header(header: Line, rows: list[Line], hints: Hints) -> bool:
    labels = header.fields
    if _are_names(labels):
        return True
    numbers = _count(labels)
    is_spaced = not set(SEPARATORS) & set(header.bare)
    may_be_size = is_spaced and len(labels) < 5 and len(labels) != len(rows[0].fields)
    if not numbers or may_be_size:
        return False
    if numbers == range(1, 4) and _are_numbers(rows) and not _holds(rows, "2"):
        return False  # a wall, the start and an end
    doubt = f"line {header.number} may number the columns"
    return _are_labels(numbers, rows, hints, "column numbers", doubt)


def _are_labels(
    numbers: range, others: list[Line], hints: Hints, part: str, doubt: str
) -> bool:
    """Whether numbers that count up cannot well be cells of the other rows' maze."""
    if len(numbers) < 2:
        return False
    if _are_numbers(others):  # where 0 to 3 are floor, wall, the start and an end
        if numbers[-1] < 2:
            return False
        if numbers[-1] > 3 or _holds(others, "2S"):
            return True
        if _holds(others, "3"):
            return False
    else:  # among characters they could be costs, which run from 1 to 9
        are_only_digits = len(numbers) > 2 and not _holds(others, digits)
        if are_only_digits or 0 in numbers or 10 in numbers:
            return True
    return not keeps(hints, part, doubt, LEAVE_OUT)


def _are_numbers(lines: list[Line]) -> bool:
    return _holds(lines, "01") and (_holds(lines, "0") or not _holds(lines, ".#"))


def _holds(lines: list[Line], symbols: str) -> bool:
    return any(symbol in line.text for line in lines for symbol in symbols)


def _without_numbers(lines: list[Line]) -> list[Line]:
    """The lines without their numbers, and still lined up as they were."""
    starts = [_ROW_NUMBER.match(line.text) for line in lines]
    widest = max(start.end() for start in starts if start)
    rest = []
    for line, start in zip(lines, starts, strict=True):
        cut = start.end() if start else 0
        is_padded = not line.text[cut:widest].strip(" ")
        rest.append(line._replace(text=line.text[widest if is_padded else cut :]))
    return rest
