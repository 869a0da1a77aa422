"""Tell a file of several mazes from one maze with an empty line in it."""

from itertools import groupby, pairwise

from maze.formats.text.answers import Answers
from maze.formats.text.finding.captions import rows_of
from maze.formats.text.lines import WALLS, TextLine, filled, shows_floor, span

_MARKS = [("Ss", "EeGgFf"), ("Aa", "Bb"), ("2", "3")]  # of the start, and of an end


def one_maze(
    lines: list[TextLine], answers: Answers, notes: list[str]
) -> list[TextLine]:
    """All the lines, or those that the user chose among several mazes."""
    blocks = _blocks(lines)
    if sum(len(block) > 1 for block in blocks) < 2:
        return lines
    if share_marks(blocks) or _share_outer_wall(blocks):
        return lines
    mazes = {span(rows): rows for rows in map(rows_of, blocks) if rows}
    if len(mazes) < 2:
        return lines
    first, second, *_ = mazes
    doubt = f"there may be {len(mazes)} mazes here, as in {first} and in {second}"
    kept = answers.kept_among(list(mazes), doubt)
    notes.append(f"Only what is in {' and '.join(kept)} is read.")
    return [line for name in kept for line in mazes[name]]


def _blocks(lines: list[TextLine]) -> list[list[TextLine]]:
    """Split the lines at each empty one, unless it may be a row of floor."""
    if not any(line.blank for line in lines):
        return [lines]
    width = max(len(line.text.rstrip()) for line in lines)
    floor_is_empty = not shows_floor(lines)

    def is_gap(line: TextLine) -> bool:
        holds_cells = line.text.strip(" ") != "" or len(line.text) >= width
        return line.blank and not (line.exact or (floor_is_empty and holds_cells))

    runs = [list(run) for gap, run in groupby(lines, is_gap) if not gap]
    return [run for run in runs if filled(run)]


def share_marks(blocks: list[list[TextLine]]) -> bool:
    """Whether the only start is in one block, and the ends are in others."""

    def holding(symbols: str) -> list[list[TextLine]]:
        return [
            block
            for block in blocks
            if any(symbol in line.text for line in block for symbol in symbols)
        ]

    for start, end in _MARKS:
        if starts := holding(start):
            ends = holding(end)
            return len(starts) == 1 and bool(ends) and starts[0] not in ends
    return False


def _share_outer_wall(blocks: list[list[TextLine]]) -> bool:
    """Whether there is a wall above and below them all, but not around each."""

    def is_wall(line: TextLine) -> bool:
        is_spaced = set(map(len, line.fields)) == {1}
        cells = line.fields if is_spaced else line.bare
        return 4 * sum(cell in WALLS + "1*" for cell in cells) >= 3 * len(cells)

    if not (is_wall(blocks[0][0]) and is_wall(blocks[-1][-1])):
        return False
    return not any(is_wall(a[-1]) and is_wall(b[0]) for a, b in pairwise(blocks))
