"""Decide which of 0 and 1 is the wall. It is 1, unless the maze says otherwise."""

from maze.formats.reading import Unclear
from maze.formats.text.coordinates import Coordinates
from maze.formats.text.legend import Meanings, named
from maze.formats.text.table import Table
from maze.model.grid import Point

_SWAPPED = {"0": "wall", "1": "floor"}
_SMALL = 10_000  # cells; a search of so few takes no time to speak of


def orient(
    table: Table, meanings: Meanings, coordinates: Coordinates, notes: list[str]
) -> Meanings:
    """The meanings, with 0 and 1 swapped if need be. In doubt, ask."""
    marks = "".join(s for s in meanings if meanings[s] in ("start", "end"))
    if _is_walled_by_zeros(table, marks):
        if _has_posts_of_zeros(table):
            notes.append("0 surrounds corridors of 1, so 0 is taken as a wall.")
            return meanings | _SWAPPED
        raise _doubt(table, meanings, "0", "0 surrounds the maze")
    if not marks:
        if reason := _ends_on_ones(table, coordinates):
            raise _doubt(table, meanings, "1", reason)
        notes.append("1 is taken as a wall and 0 as floor.")
    elif _only_ones_join(table, marks) and not _is_walled_by_ones(table):
        if not marks.isdecimal():  # 2 and 3 come with the custom that 1 is wall
            raise _doubt(table, meanings, "1", "only 1s lead from the start to an end")
        notes.append("1 is taken as a wall; there is a path only if it is floor.")
    return meanings


def _doubt(table: Table, meanings: Meanings, digit: str, reason: str) -> Unclear:
    return Unclear(
        f"{table.quote(digit)} may be wall or floor: 1 is usually the wall, but "
        f"here {reason}; say which of 0 and 1 is the wall",
        named(table, meanings | _SWAPPED),
    )


def _ends_on_ones(table: Table, coordinates: Coordinates) -> str | None:
    """The reason to think that an unmarked start or end stands on a 1, if any."""
    rows = table.rows
    given = coordinates.inside(len(rows[0]), len(rows)).values()
    digits = [{rows[y][x] for x, y in points.values()} for points in given]
    if {"0"} in digits:
        return None
    if {"1"} in digits:
        return "the coordinates beside the maze point at 1s"
    if "1" in (rows[0][0], rows[-1][-1]) and not _is_walled_by_ones(table):
        return "a corner, where the way would begin or end, is 1"
    return None


def _is_walled_by_ones(table: Table) -> bool:
    """Whether 1s are an outer wall, and not a field with a few obstacles."""
    width, height = len(table.rows[0]), len(table.rows)
    border = len(table.border)
    gaps = border - table.border.count("1")
    inside = width * height - table.count("1") - gaps
    if inside < 3 or 5 * inside < 2 * (width - 2) * (height - 2) or 3 * gaps > border:
        return False
    if 8 * gaps <= border:
        return True
    return len(_region(table, next(table.find("0")), "1")) == inside + gaps


def _is_walled_by_zeros(table: Table, marks: str) -> bool:
    """Whether 0s enclose one network of corridors, and not a few obstacles."""
    width, height = len(table.rows[0]), len(table.rows)
    rest = width * height - table.count("0")
    openings = len(table.border) - table.border.count("0")
    if min(width, height) < 5 or openings > 2:
        return False
    if 5 * rest < 2 * (width - 2) * (height - 2):
        return False
    corridors = _region(table, next(table.find("1")), "0")
    return 10 * len(corridors) >= 9 * rest and corridors.issuperset(table.find(marks))


def _has_posts_of_zeros(table: Table) -> bool:
    """Whether 0s and 1s alternate like the posts and rooms of a generated maze."""
    posts = "".join(row[::2] for row in table.rows[::2])
    rooms = "".join(row[1::2] for row in table.rows[1::2])
    return set(posts) == {"0"} and "0" not in rooms


def _only_ones_join(table: Table, marks: str) -> bool:
    """Whether there is a path between the marks only if 1 is floor."""
    if len(table.rows) * len(table.rows[0]) > _SMALL:
        return False
    first, *others = table.find(marks)
    by_zeros, by_ones = (_region(table, first, wall) for wall in "10")
    return by_zeros.isdisjoint(others) and not by_ones.isdisjoint(others)


def _region(table: Table, first: Point, wall: str) -> set[Point]:
    """The cells that can be reached from the first."""
    width, height = len(table.rows[0]), len(table.rows)
    reached, frontier = {first}, [first]
    while frontier:
        x, y = frontier.pop()
        for point in (x + 1, y), (x - 1, y), (x, y + 1), (x, y - 1):
            inside = 0 <= point[0] < width and 0 <= point[1] < height
            if (
                inside
                and point not in reached
                and table.rows[point[1]][point[0]] != wall
            ):
                reached.add(point)
                frontier.append(point)
    return reached
