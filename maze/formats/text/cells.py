"""The second stage of reading: cut lines into a table of symbols."""

import re
from itertools import takewhile

from maze.errors import MazeError
from maze.formats.text.drawing import cut_drawing
from maze.formats.text.lines import FILLER, FLOORS, WALLS, Line, dedent
from maze.formats.text.table import Table, make_table, word_table
from maze.grid import MAX_SIDE

# One or two numbers. After `9x9`, some courses list the symbols.
_SIZE = re.compile(r"(\d{1,4})(?:[ \t,;]+(\d{1,4})| ?[x×] ?(\d{1,4})(?:\D.{0,9})?)?")
_FLOOR = re.compile(rf"[.\d{re.escape(FLOORS)}]")
_LONG_WALL = re.compile(r"(?<![\d.,])([^\s.])\1{3}")


def split_size(lines: list[Line]) -> tuple[list[Line], list[Line]]:
    """The first lines, as far as they could give a size, and the others."""
    heading = list(takewhile(_numbers, lines[:-1][:3]))
    return heading, lines[len(heading) :]


def _numbers(line: Line) -> list[int]:
    size = _SIZE.fullmatch(line.text.strip(FILLER))
    return [int(number) for number in size.groups() if number] if size else []


def tabulate(lines: list[Line], notes: list[str]) -> Table:
    """Cut lines into cells, leaving out a size or column numbers above them."""
    heading, rest = split_size(lines)
    while heading and _is_like(heading[-1], rest):
        rest.insert(0, heading.pop())
    if heading and not all(line.blank for line in rest):
        below: list[str] = []
        table = _cut(rest, below)
        width, height = len(table.rows[0]), len(table.rows)
        numbers = [number for line in heading for number in _numbers(line)]
        # Above a table that is two wide, two numbers are one more row.
        if width != 2 and len(numbers) <= 2 and set(numbers) == {width, height}:
            notes += [f"Line {line.number} is taken as the size." for line in heading]
            notes += below
            return table
        if width > 2 and len(numbers) > 2 and set(numbers[:2]) == {width, height}:
            raise MazeError(
                f"line {heading[-1].number} may give a start or an end, with the row "
                "or the column first; delete the lines above the maze, and mark the "
                "start with S and the end with E"
            )
    labels = re.findall(r"[^ \t,;]+", lines[0].text)
    counting = len(labels) > 4 and labels == list(map(str, range(len(labels))))
    if counting and not all(line.blank for line in lines[1:]):
        notes.append(f"Line {lines[0].number} is taken as column numbers.")
        lines = lines[1:]
    return _cut(lines, notes)


def _is_like(line: Line, rest: list[Line]) -> bool:
    """Whether digits are a packed row, as long as the last of the rest."""
    text = line.text.strip(FILLER)
    return text.isdecimal() and len(text) == len(rest[-1].text.strip(FILLER))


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
    return any(_FLOOR.search(text) for text in texts)


def _is_spaced(texts: list[str]) -> bool:
    """Whether spaces stand between the cells, rather than for floor."""
    if _LONG_WALL.search(texts[0]) or _LONG_WALL.search(texts[-1]):
        return False
    if len(texts) > 2 and len(texts[0]) > 4 and all(map(_alternates, texts)):
        return True
    if not any(wall in text for wall in WALLS for text in texts):
        return any(re.search(r"\d", text) for text in texts) or _is_dotted(texts)
    return _is_dotted(texts)


def _alternates(text: str) -> bool:
    return " " not in text[::2] and not text[1::2].strip()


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
    # A spreadsheet that marks only its walls leaves the floor empty.
    empty = " " if any(wall in texts[0] for wall in WALLS) else ""
    rows = (_cells(text, separator, empty) for text in texts)
    return word_table(rows, lines)


def _cells(text: str, separator: str | None, empty: str) -> list[str]:
    cells = text.split(separator, 2 * MAX_SIDE)
    bare = {cell: cell.strip().strip("\"'") or empty for cell in set(cells)}
    return list(map(bare.__getitem__, cells))
