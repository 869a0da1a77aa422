"""Tell mazes that stand side by side from one maze with an empty column in it."""

import re
from collections.abc import Sequence
from itertools import pairwise

from maze.formats.text.answers import Answers
from maze.formats.text.finding.blocks import share_marks
from maze.formats.text.lines import SEPARATORS, WALLS, TextLine, filled, shows_floor
from maze.formats.text.rooms.strokes import ARMS
from maze.model.grid import byte_table

_MIN_SIDE = 3  # anything narrower or lower may be labels, or a piece of a maze
_WIDE_GAP = 2  # spaces, beyond those that stand between any two cells
_IS_USED = byte_table(lambda byte: byte != ord(" "))
_SIDE_WALLS = frozenset([*WALLS, *ARMS, *"+o*"])


def one_of_side_by_side(
    lines: list[TextLine], answers: Answers, notes: list[str]
) -> list[TextLine]:
    """All the columns, or those that the user chose among several mazes."""
    rows = filled(lines)
    if len(rows) < 2 or rows[0].exact:
        return lines
    separator = next((sign for sign in SEPARATORS if sign in rows[0].bare), "")
    blocks = _blocks(_used_columns(rows, separator))
    if len(blocks) < 2 or min(map(len, blocks)) < _MIN_SIDE:
        return lines
    if not _are_mazes(rows, blocks, separator):
        return lines
    mazes = {f"columns {block.start + 1}-{block.stop}": block for block in blocks}
    first, second, *_ = mazes
    doubt = f"there may be {len(mazes)} mazes side by side, in {first} and in {second}"
    kept = answers.kept_among(list(mazes), doubt)
    if len(kept) == len(mazes):
        return lines
    notes.append(f"Only what is in {' and '.join(kept)} is read.")
    columns = {x for name in kept for x in mazes[name]}
    return filled([_only_columns(row, columns, separator) for row in rows])


def _cells(row: TextLine, separator: str) -> Sequence[str]:
    return row.text.split(separator) if separator else row.text


def _outline(row: TextLine, separator: str) -> str:
    """The row with one character a column, which is a space if the cell is empty."""
    if not separator:
        return row.text
    return "".join([cell.strip(' "')[:1] or " " for cell in row.text.split(separator)])


def _used_columns(rows: list[TextLine], separator: str) -> bytes:
    """For each column, 1 if any row has a symbol there. Stops once there is no gap."""
    used = 0  # a byte for each column, so that a whole row is added at once
    columns = b""
    for row in rows:
        symbols = _outline(row, separator).encode("ascii", "replace")
        used |= int.from_bytes(symbols.translate(_IS_USED), "little")
        columns = used.to_bytes(max(len(columns), len(symbols)), "little")
        if 0 not in columns.strip(b"\0"):
            break
    return columns


def _blocks(used_columns: bytes) -> list[range]:
    """The runs of used columns. If some gaps are much wider, only those part them."""
    runs = [range(*run.span()) for run in re.finditer(b"\1+", used_columns)]
    gaps = [right.start - left.stop for left, right in pairwise(runs)]
    if not gaps or max(gaps) < min(gaps) + _WIDE_GAP:
        return runs
    wide_gap = min(gaps) + _WIDE_GAP
    blocks = runs[:1]
    for gap, run in zip(gaps, runs[1:], strict=True):
        if gap >= wide_gap:
            blocks.append(run)
        else:
            blocks[-1] = range(blocks[-1].start, run.stop)
    return blocks


def _are_mazes(rows: list[TextLine], blocks: list[range], separator: str) -> bool:
    """Whether the blocks have a start each, or a gap that cannot well be floor."""
    outlines = [row._replace(text=_outline(row, separator)) for row in rows]
    mazes = [filled([_cut(row, block) for row in outlines]) for block in blocks]
    if min(map(len, mazes)) < 2 or share_marks(mazes):
        return False
    texts = ["".join(row.text for row in maze) for maze in mazes]
    if all(text.count("S") == 1 for text in texts):
        return True
    gap = min(right.start - left.stop for left, right in pairwise(blocks))
    is_wide = bool(separator) or gap >= _WIDE_GAP
    # A maze may have a door in its side, but a narrow gap between doors is a corridor.
    doors = 1 if gap >= _WIDE_GAP else 0
    if all(_has_side_walls(maze, doors) for maze in mazes):
        return True
    if not (is_wide and all(map(shows_floor, mazes))):
        return False
    return bool(separator) or all(map(_has_several_cells, mazes))


def _has_side_walls(maze: list[TextLine], doors: int) -> bool:
    """Whether the left and right edges are wall. The top row may be underscores."""
    if len(maze) < _MIN_SIDE + doors:
        return False
    for edge in (0, -1):
        if sum(row.text[edge] not in _SIDE_WALLS for row in maze[1:]) > doors:
            return False
    return True


def _has_several_cells(maze: list[TextLine]) -> bool:
    """Whether a block is rows of tiles, and not one column of long numbers or words."""
    if all(len(row.fields) >= _MIN_SIDE for row in maze):
        return True
    walls = [wall for wall in WALLS if not wall.isalpha()]
    return any(wall in row.text for row in maze for wall in walls)


def _cut(row: TextLine, block: range) -> TextLine:
    return row._replace(text=row.text[block.start : block.stop].ljust(len(block)))


def _only_columns(row: TextLine, columns: set[int], separator: str) -> TextLine:
    """The row with other columns emptied, so that messages still count rightly."""
    cells = _cells(row, separator)[: max(columns) + 1]
    kept = [cell if x in columns else " " for x, cell in enumerate(cells)]
    return row._replace(text=separator.join(kept))
