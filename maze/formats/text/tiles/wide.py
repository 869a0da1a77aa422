"""Tiles that are drawn two characters wide, so that they look square."""

from dataclasses import replace
from unicodedata import east_asian_width

from maze.formats.reading import KEEP, LEAVE_OUT
from maze.formats.text.answers import Answers
from maze.formats.text.lines import WALLS
from maze.formats.text.table import SymbolTable
from maze.formats.text.tiles.margins import has_outer_wall

_PART = "every second column"
_MANY = 20  # pairs of wall and floor; so many do not line up by chance


def narrowed(table: SymbolTable, answers: Answers, notes: list[str]) -> SymbolTable:
    """The table with one character a tile, if it has two: `██` or `# `."""
    rows = table.rows
    if _is_spaced(table):
        doubt = "every second column is empty, which may be spacing or floor"
        if answers.keeps(_PART, doubt, LEAVE_OUT):
            return table
        return replace(table, rows=[row[::2] for row in rows])
    halves = _halves(list(rows))
    if not halves or answers.about(_PART) == KEEP:
        return table
    if len(rows) > 2 and rows[::2] == rows[1::2]:
        return table  # it is as much too high as too wide, so it was drawn to scale
    edges = sum(row.count(f"{wall} ") for row in halves for wall in WALLS)
    if edges < _MANY and not has_outer_wall(halves):
        doubt = "each tile may be two characters wide"
        if answers.keeps(_PART, doubt, LEAVE_OUT):
            return table
    notes.append("Each tile is two characters wide.")
    return replace(table, rows=halves)


def widened(rows: list[str]) -> list[str] | None:
    """Double each emoji, if the floor between them is pairs of spaces; else None."""
    if len(set(map(len, rows))) == 1 or all(row.isascii() for row in rows):
        return None
    wide = [s for s in set[str]().union(*rows) if east_asian_width(s) == "W"]
    twice = {ord(symbol): symbol * 2 for symbol in wide}
    rows = [row.translate(twice) for row in rows]
    width = max(map(len, rows))
    rows = [row.ljust(width) for row in rows]
    return rows if wide and _halves(rows) else None


def _is_spaced(table: SymbolTable) -> bool:
    """Whether every second column is empty, in a way that floor seldom is."""
    rows = table.rows
    if len(rows) < 3 or len(rows[0]) < 5 or any(row[1::2].strip(" ") for row in rows):
        return False
    return " " not in rows[0][::2]


def _halves(rows: list[str]) -> list[str] | None:
    """One symbol for each pair, if all are a symbol twice or a mark and a space."""
    if len(rows[0]) < 4 or not any(" " in row for row in rows):
        return None
    halves = []
    marks = set()
    for row in rows:
        left, right = row[::2], row[1::2].ljust(len(row[::2]))
        if left != right:
            pairs = list(zip(left, right, strict=True))
            unlike = {a + b for a, b in set(pairs) if a != b}
            if any(" " not in pair or pair.strip() in WALLS for pair in unlike):
                return None
            marks |= {pair.strip() for pair in unlike}
            left = "".join(map(max, pairs))
        halves.append(left)
    if any(mark * 2 in row for mark in marks for row in rows):
        return None
    walls = set[str]().union(*halves) - marks - {" "}
    return halves if walls else None
