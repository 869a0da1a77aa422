"""Cut rows such as `1,0,1`, as a spreadsheet saves them. Empty cells may be floor."""

from dataclasses import replace

from maze.errors import MazeError
from maze.formats.text.answers import Answers
from maze.formats.text.lines import FLOORS, NO_MAZE, TextLine, dedent, filled
from maze.formats.text.table import SymbolTable, make_table, pack_words
from maze.formats.text.tiles.margins import without_margins
from maze.model.grid import MAX_SIDE, check_size


def cut_spreadsheet(
    lines: list[TextLine], separator: str, answers: Answers
) -> SymbolTable:
    lines = [line for line in lines if separator in line.text or not line.blank]
    widest = max(filled(lines), key=lambda line: len(line.text))
    check_size(widest.bare.count(separator) + 1, len(filled(lines)))
    rows, names = pack_words((_cells(line.text, separator) for line in lines), lines)
    used = {line: row for line, row in zip(lines, rows, strict=True) if row.strip(" ")}
    if not used:
        raise MazeError(NO_MAZE)
    if not _leaves_floor_empty(list(used.values())):
        return replace(_full_table(used), names=names)
    width = max(len(row.rstrip(" ")) for row in rows)
    width = max(width, min(map(len, used.values())))
    table = make_table([row[:width].ljust(width) for row in rows], lines)
    return without_margins(replace(table, names=names), answers)


def _cells(text: str, separator: str) -> list[str]:
    """The cells of a line, with a space for each that is empty."""
    cells = text.split(separator, 2 * MAX_SIDE)
    bare = {cell: cell.strip().strip("\"'").strip() or " " for cell in set(cells)}
    return list(map(bare.__getitem__, cells))


def _leaves_floor_empty(rows: list[str]) -> bool:
    """Whether empty cells are floor. They are not if the sheet uses 0 for that."""
    floors = {floor for floor in "." + FLOORS if any(floor in row for row in rows)}
    left = min(len(row) - len(row.lstrip(" ")) for row in rows)
    right = max(len(row.rstrip(" ")) for row in rows)
    has_holes = any(" " in row[left:right] for row in rows)
    return "0" not in floors and (has_holes or not floors)


def _full_table(rows: dict[TextLine, str]) -> SymbolTable:
    """A table whose floor has a symbol, so that an empty cell in it is an error."""
    texts, _ = dedent([row.rstrip(" ") for row in rows.values()])
    for line, text in zip(rows, texts, strict=True):
        if " " in text:
            raise MazeError(
                f"line {line.number}, column {text.index(' ') + 1} holds nothing; "
                "give every cell, such as 1 for a wall or 0 for floor"
            )
    return make_table(texts, list(rows))
