"""Decide which of 0 and 1 is the wall. It is 1, unless the maze says otherwise."""

from maze.formats.reading import Unclear
from maze.formats.text.legend import Meanings, named
from maze.formats.text.table import Table
from maze.grid import Point

_SWAPPED = {"0": "wall", "1": "floor"}
_SMALL = 10_000  # cells; a search of so few takes no time to speak of


def orient(table: Table, meanings: Meanings, notes: list[str]) -> Meanings:
    """The meanings, with 0 and 1 swapped if need be. In doubt, ask."""
    marks = "".join(s for s in meanings if meanings[s] in ("start", "end"))
    if _is_walled_by_zeros(table):
        if _has_posts_of_zeros(table):
            notes.append("0 surrounds corridors of 1, so 0 is taken as a wall.")
            return meanings | _SWAPPED
        raise _doubt(table, meanings, "0", "0 surrounds the maze")
    if not marks and _is_crossed_by_ones(table):
        raise _doubt(table, meanings, "1", "a path of 1s joins the corners")
    if not marks:
        notes.append("1 is taken as a wall and 0 as floor.")
    elif len(table.rows) * len(table.rows[0]) <= _SMALL:
        first, *others = table.find(marks)
        by_zeros, by_ones = (_region(table, first, wall) for wall in "10")
        if by_zeros.isdisjoint(others) and not by_ones.isdisjoint(others):
            notes.append("1 is taken as a wall; there is a path only if it is floor.")
    return meanings


def _doubt(table: Table, meanings: Meanings, digit: str, reason: str) -> Unclear:
    return Unclear(
        f"{table.quote(digit)} may be wall or floor: 1 is usually the wall, but "
        f"here {reason}; say which of 0 and 1 is the wall",
        named(table, meanings | _SWAPPED),
    )


def _is_walled_by_zeros(table: Table) -> bool:
    """Whether 0s enclose one network of corridors, and not a few obstacles."""
    width, height = len(table.rows[0]), len(table.rows)
    rest = width * height - table.count("0")
    return (
        min(width, height) >= 5
        and len(table.border) - table.border.count("0") <= 2
        and 5 * rest >= 2 * (width - 2) * (height - 2)
        and 10 * len(_region(table, next(table.find("1")), "0")) >= 9 * rest
    )


def _has_posts_of_zeros(table: Table) -> bool:
    """Whether 0s and 1s alternate like the posts and rooms of a generated maze."""
    posts = "".join(row[::2] for row in table.rows[::2])
    rooms = "".join(row[1::2] for row in table.rows[1::2])
    return "1" not in posts and "0" not in rooms


def _is_crossed_by_ones(table: Table) -> bool:
    """Whether 1s lead from corner to corner, other than as an outer wall."""
    corner = len(table.rows[0]) - 1, len(table.rows) - 1
    gaps, border = table.border.count("0"), len(table.border)
    if table.rows[0][0] + table.rows[-1][-1] != "11" or 8 * gaps <= border:
        return False
    if 3 * gaps <= border:  # a wall with wide gaps, if it holds a single region
        zeros = _region(table, next(table.find("0")), "1")
        if len(zeros) == table.count("0") > gaps:
            return False
    return corner in _region(table, (0, 0), "0")


def _region(table: Table, first: Point, wall: str) -> set[Point]:
    """The cells that can be reached from the first."""
    width, height = len(table.rows[0]), len(table.rows)
    reached, frontier = {first}, [first]
    while frontier:
        x, y = frontier.pop()
        for point in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            inside = 0 <= point[0] < width and 0 <= point[1] < height
            if inside and table.rows[point[1]][point[0]] != wall:
                frontier += [] if point in reached else [point]
                reached.add(point)
    return reached
