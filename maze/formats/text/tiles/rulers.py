"""Digits that count along an edge of a maze of characters: labels, or costs?

Taken for costs, labels would open a way round the walls.
"""

from collections.abc import Iterable
from dataclasses import replace

from maze.formats.reading import Hints
from maze.formats.text.questions import LEAVE_OUT, keeps
from maze.formats.text.table import Table
from maze.formats.text.tiles.conventions import is_decimals, is_numbers


def without_rulers(table: Table, hints: Hints) -> Table:
    """Ask about each edge that counts, and cut it away if it is not maze."""
    if is_numbers(table) or is_decimals(table):
        return table

    def is_ruler(cells: Iterable[str], place: str, kind: str) -> bool:
        doubt = f"{place} may number the {kind}s"
        counts = _counts([table.name(cell) for cell in cells])
        return counts and not keeps(hints, f"{kind} numbers", doubt, LEAVE_OUT)

    rows, numbers, indent = list(table.rows), list(table.line_numbers), table.indent
    for edge in (0, -1):
        if len(rows) > 1 and is_ruler(rows[edge], f"line {numbers[edge]}", "column"):
            del rows[edge], numbers[edge]
    if is_ruler((row[0] for row in rows), "the first column", "row"):
        rows = [row[1:] for row in rows]
        indent += 1
    if rows[0] and is_ruler((row[-1] for row in rows), "the last column", "row"):
        rows = [row[:-1] for row in rows]
    if not rows[0] or rows == table.rows:
        return table
    return replace(table, rows=rows, line_numbers=numbers, indent=indent)


def _counts(labels: list[str]) -> bool:
    """Whether labels count up from 0 or 1, or down to there."""
    for first in (0, 1):
        numbers = [str(first + place) for place in range(len(labels))]
        if len(labels) > 1 and numbers in (labels, labels[::-1]):
            return True
    return False
