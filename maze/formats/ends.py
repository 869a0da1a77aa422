"""The last stage of reading: choose a start or an end that is not marked."""

from collections.abc import Collection, Sequence
from itertools import groupby

from maze.errors import MazeError
from maze.formats.reading import write_point
from maze.model.grid import IS_OPEN, Point

# How the notes begin, so that a caller with ends of its own can drop them.
NO_START, NO_END = "No start is marked", "No end is marked"
IN_A_CORNER = "the open cell nearest"  # in such a note, if the end is a mere guess
_OPPOSITE = {"top left": "bottom right", "bottom right": "top left"}


def complete_ends(
    rows: Sequence[bytes],
    start: Point | None,
    ends: list[Point],
    notes: list[str],
    openings: list[list[Point]] | None = None,
    order: str | None = None,  # of the pairs in the notes
) -> tuple[Point, list[Point]]:
    """Supply a missing start or end: an opening in the border, or else a corner.

    For tiles the openings are found in the rows. For rooms the caller passes them.
    """
    if start and ends:
        return start, ends
    marked = {start} if start else set(ends)
    gaps = _openings(rows) if openings is None else openings
    corners = {(x, y) for x in (0, len(rows[0]) - 1) for y in (0, len(rows) - 1)}
    # A wide opening gives one cell: its corner if it has one, and otherwise its first.
    doors = [min(corners & set(gap) or gap) for gap in gaps if marked.isdisjoint(gap)]
    doors.sort(key=lambda door: door[::-1])
    missing = 1 if start or ends else 2
    if len(doors) != missing:
        doors = []

    def choose(lack: str, corner: str, taken: Collection[Point]) -> Point:
        if doors:
            point, reason = doors.pop(0), "an opening in the border"
        else:
            if marked == {_nearest(rows, corner == "top left", ())}:
                corner = _OPPOSITE[corner]  # the one mark has taken this corner
            point = _nearest(rows, corner == "top left", taken)
            reason = f"{IN_A_CORNER} the {corner}"
        notes.append(f"{lack}, so it is {write_point(point, order)}, {reason}.")
        return point

    start = start or choose(NO_START, "top left", marked)
    return start, ends or [choose(NO_END, "bottom right", {start})]


def _openings(rows: Sequence[bytes]) -> list[list[Point]]:
    """The gaps in the outer wall; none if there is too little wall to be one."""
    right, bottom = len(rows[0]) - 1, len(rows) - 1
    ring = [(x, 0) for x in range(right)] + [(right, y) for y in range(bottom)]
    ring += [(right - x, bottom - y) for x, y in ring]

    def is_open(point: Point) -> bool:
        return bool(rows[point[1]][point[0]])

    if not (right and bottom) or 3 * sum(map(is_open, ring)) > len(ring):
        return []
    wall = list(map(is_open, ring)).index(False)  # begin where no gap is cut in two
    runs = groupby(ring[wall:] + ring[:wall], is_open)
    return [list(run) for opening, run in runs if opening]


def _nearest(rows: Sequence[bytes], top_left: bool, taken: Collection[Point]) -> Point:
    """The open cell nearest a corner. A taken one is used only if there is no other."""
    floor = [bytearray(row.translate(IS_OPEN)) for row in rows]
    for x, y in taken:
        floor[y][x] = 0
    find = bytearray.find if top_left else bytearray.rfind
    best = min if top_left else max
    points = [(find(row, 1), y) for y, row in enumerate(floor) if 1 in row]
    if not (points or taken):
        raise MazeError("the maze is all wall; open at least one cell")
    return best(points or taken, key=sum)
