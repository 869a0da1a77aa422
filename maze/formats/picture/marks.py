"""Coloured marks as the start and the ends: green to go, and red to stop."""

import re

from maze.errors import MazeError
from maze.formats.picture.plan import Plan
from maze.formats.picture.tones import BLUE, GREEN, ORANGE, PINK, PURPLE, RED, YELLOW
from maze.grid import Point

_NAMES = {GREEN: "green", RED: "red", BLUE: "blue", ORANGE: "orange"}
_NAMES |= {YELLOW: "yellow", PINK: "pink", PURPLE: "purple"}
_MAX_PATCH = 9  # more cells than this, side by side, are a path or a region


def marked_ends(plan: Plan, notes: list[str]) -> tuple[Point | None, list[Point]]:
    marks = _marks(plan)
    for hue, cells in list(marks.items()):
        if _spread(cells) if hue in (GREEN, RED) else len(cells) > 1:
            notes.append(f"The {_NAMES[hue]} cells are read as plain floor.")
            del marks[hue]
    greens, reds = marks.pop(GREEN, []), marks.pop(RED, [])
    if len(greens) > 1:
        raise MazeError(
            f"there are two green starts, at {greens[0]} and at {greens[1]}; keep one"
        )
    if (greens and reds) or not marks:
        return (greens[0] if greens else None), reds
    (hue, [cell]), *others = sorted(marks.items())
    name = _NAMES[hue]
    if greens:
        notes.append(f"The {name} mark is taken for the end.")
        return greens[0], [cell]
    if hue == BLUE and len(reds) == 1:
        notes.append("The red mark is taken for the start, and the blue for the end.")
        return reds[0], [cell]
    notes.append(f"The {name} mark is taken for the start.")
    return cell, reds or [cells[0] for _, cells in others]


def _marks(plan: Plan) -> dict[int, list[Point]]:
    """The open cells of each hue. Green and red show through a path drawn over them."""
    marks: dict[int, list[Point]] = {}
    for y, row in enumerate(plan.marks.rows if plan.marks else []):
        for found in re.finditer(b"[^\0]", row):
            x = found.start()
            if plan.rows[y][x]:
                hue = next(hue for hue in _NAMES if row[x] & hue)
                marks.setdefault(hue, []).append((x, y))
    return {hue: _solid(plan, hue, cells) for hue, cells in marks.items()}


def _solid(plan: Plan, hue: int, cells: list[Point]) -> list[Point]:
    """Leave out the cells into which a mark has only bled."""
    assert plan.hues
    rows = plan.hues.rows
    xs, ys = plan.across.cores(plan.hues.width), plan.down.cores(plan.hues.height)
    areas = {
        (x, y): sum(row.count(hue, *xs[x]) for row in rows[slice(*ys[y])])
        for x, y in cells
    }
    most = max(areas.values())
    return [cell for cell in cells if areas[cell] > 0.4 * most]


def _spread(cells: list[Point]) -> bool:
    taken = set(cells)
    joined = sum((x + 1, y) in taken or (x, y + 1) in taken for x, y in cells)
    return len(cells) > _MAX_PATCH and joined > len(cells) / 2
