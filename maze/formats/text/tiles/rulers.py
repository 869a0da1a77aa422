"""Ask about digits that count, up or down, along any edge of a maze of characters.

They may number the rows or the columns. Read as costs, they would open a way round
the walls. The clear cases were taken out earlier, by `finding/labels`.
"""

from collections.abc import Iterable
from dataclasses import replace

from maze.formats.text.answers import Answers
from maze.formats.text.counting import counted, is_numbering
from maze.formats.text.table import SymbolTable
from maze.formats.text.tiles.conventions import is_decimals, is_numbers


def without_rulers(table: SymbolTable, answers: Answers) -> SymbolTable:
    """Ask about each edge that counts, and cut it away if it is not maze."""
    if is_numbers(table) or is_decimals(table):
        return table

    def is_ruler(cells: Iterable[str], place: str, axis: str) -> bool:
        names = [table.name(cell) for cell in cells]
        counts = len(names) > 1 and bool(counted(names) or counted(names[::-1]))
        return counts and is_numbering(answers, place, axis)

    rows = list(table.rows)
    numbers = list(table.line_numbers)
    indent = table.indent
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
