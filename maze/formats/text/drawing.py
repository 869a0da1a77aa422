"""Cut lines into cells where a space is floor, and so is easily lost or added."""

from maze.errors import MazeError
from maze.formats.text.lines import FILLER, WALLS, Line, dedent
from maze.formats.text.table import Table, make_table
from maze.grid import check_size


def cut_drawing(lines: list[Line], notes: list[str]) -> Table:
    """Rows in which a space is floor, so an editor may have trimmed them."""
    rows, indent = dedent([line.text.rstrip(FILLER) for line in lines])
    width = max(map(len, rows))
    check_size(width, sum(map(bool, rows)))
    filled = [(line, row) for line, row in zip(lines, rows, strict=True) if row]
    _check_outline(filled)
    double_spaced = len(rows) > 3 and not any(line.text for line in lines[1::2])
    if double_spaced or _is_walled([row for _, row in filled]):
        lines, rows = [line for line, _ in filled], [row for _, row in filled]
    elif indent or all(len(line.text) > width for line, _ in filled):
        notes.append("Spaces beside the maze are a margin; draw floor there as '.'.")
    for line in lines:
        if line.blank and len(line.text) < indent + width:
            raise MazeError(
                f"line {line.number} is empty, which may be a gap or a row of "
                "floor; delete it, or fill it with '.'"
            )
    if any(len(line.text) < indent + width for line in lines):
        notes.append("Short rows are filled up with floor.")
    return make_table([row.ljust(width) for row in rows], lines, indent)


def _is_walled(rows: list[str]) -> bool:
    """Whether most rows have a wall at both sides."""
    width = max(map(len, rows))
    closed = [len(row) == width and {row[0], row[-1]} <= set(WALLS) for row in rows]
    return 2 * sum(closed) > len(rows)


def _check_outline(filled: list[tuple[Line, str]]) -> None:
    """Refuse drawings whose outer wall would leak if they were read as they are."""
    rows = [row for _, row in filled]
    if len(rows) < 3:
        return
    top, bottom = rows[0], rows[-1]
    if len(top) > 4 and " " not in top[::2] and not any(r[1::2].strip() for r in rows):
        raise MazeError(
            "every second column is empty, which may be spacing or floor; "
            "draw the floor as '.'"
        )
    if top == bottom.lstrip() and not top.strip(WALLS):
        for line, row in filled:
            if len(row) > len(top) and row[-1] in WALLS:
                raise MazeError(
                    f"line {line.number} has {len(row)} cells, but the top wall "
                    f"has {len(top)}; check its indent and its length"
                )
