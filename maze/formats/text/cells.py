"""The second stage of reading: cut lines into a table of symbols."""

import re

from maze.errors import MazeError
from maze.formats.text.drawing import cut_drawing
from maze.formats.text.lines import FILLER, WALLS, Line, dedent
from maze.formats.text.table import Table, make_table
from maze.grid import check_size

_SIZE = re.compile(r"(\d{1,4})(?:[ \t,;]+| ?[x×] ?)(\d{1,4})")
_WHOLE_NUMBER = re.compile(r"\d([.,]0+)?([eE]\+0+)?")  # 1.0, as NumPy writes a 1


def tabulate(lines: list[Line], notes: list[str]) -> Table:
    """Cut lines into cells, leaving out a first line that gives the size."""
    size = _SIZE.fullmatch(lines[0].text.strip(FILLER))
    if size and not all(line.blank for line in lines[1:]):
        below: list[str] = []
        table = _cut(lines[1:], below)
        width, height = len(table.rows[0]), len(table.rows)
        # Above a table that is two wide, two numbers are one more row.
        if width != 2 and {width, height} == set(map(int, size.groups())):
            notes += [f"Line {lines[0].number} is taken as the size.", *below]
            return table
    return _cut(lines, notes)


def _cut(lines: list[Line], notes: list[str]) -> Table:
    filled = [line for line in lines if not line.blank]
    texts = [line.text.strip(FILLER) for line in filled]
    for separator in ";,\t":
        if any(separator in text for text in texts):
            return _separated(filled, separator)
    if not any(" " in text for text in texts) and _has_floor(texts):
        return _packed(filled)
    if _is_spaced(texts):
        return _separated(filled, None)
    return cut_drawing(lines, notes)


def _has_floor(texts: list[str]) -> bool:
    """Whether the rows show floor by a symbol, so that a space need not be."""
    return any(re.search(r"[.\d]", text) for text in texts)


def _is_spaced(texts: list[str]) -> bool:
    """Whether spaces stand between the cells, rather than for floor."""
    if not any(wall in text for wall in WALLS for text in texts):
        return any(re.search(r"\d", text) for text in texts) or _is_dotted(texts)
    return _is_dotted(texts)


def _is_dotted(texts: list[str]) -> bool:
    return _has_floor(texts) and not any(text[1::2].strip() for text in texts)


def _packed(lines: list[Line]) -> Table:
    """Rows such as `#.#` or `101`."""
    rows, indent = dedent([line.text.rstrip(FILLER) for line in lines])
    bare = [row.lstrip(FILLER) for row in rows]
    evenly_long = len(set(map(len, bare))) == 1  # then any other indent is a slip
    return make_table(bare if evenly_long else rows, lines, indent)


def _separated(lines: list[Line], separator: str | None) -> Table:
    """Rows such as `1, 0, 1`. No separator means any run of spaces."""
    texts, _ = dedent([line.text.rstrip(FILLER) for line in lines])
    rows = []
    for line, text in zip(lines, texts, strict=True):
        cells = text.split(separator)
        check_size(len(cells), len(lines))
        symbols = {cell: _symbol(cell) for cell in dict.fromkeys(cells)}
        for cell, symbol in symbols.items():
            if len(symbol) != 1:
                raise MazeError(
                    f"line {line.number}, column {cells.index(cell) + 1} holds "
                    f"{repr(symbol[:20]) if symbol else 'nothing'}; "
                    "a cell is one character, such as 1 for a wall or 0 for floor"
                )
        rows.append("".join(map(symbols.__getitem__, cells)))
    return make_table(rows, lines)


def _symbol(cell: str) -> str:
    symbol = cell.strip().strip('"')
    return symbol[0] if _WHOLE_NUMBER.fullmatch(symbol) else symbol
