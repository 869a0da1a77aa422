"""Coloured marks as the start and the ends: green to go, and red to stop."""

from dataclasses import replace

import numpy as np

from maze.model.grid import Point
from maze.picture.arrays import Plane, grow, points_of
from maze.picture.grids.drawn.finds import Find
from maze.picture.grids.drawn.tones import Tones
from maze.picture.grids.hues import (
    BLUE,
    GREEN,
    ORANGE,
    PINK,
    PURPLE,
    RED,
    YELLOW,
    hue_of,
)
from maze.picture.grids.plan import Plan
from maze.picture.grids.ruling import Ruling
from maze.picture.grids.spans import Span, cut

Marked = tuple[Point | None, list[Point]]  # the start, and the ends

_NAMES = {GREEN: "green", RED: "red", BLUE: "blue", ORANGE: "orange"}
_NAMES |= {YELLOW: "yellow", PINK: "pink", PURPLE: "purple"}
_MAX_PATCH = 9  # more cells than this, side by side, are a path or a region
_REACH = 2  # cells; how far outside a door its mark may stand
_TINT = 32  # levels by which red, green and blue differ unevenly from the walls' own


def with_coloured_doors(find: Find, colours: Plane) -> Find:
    """Open and mark the one or two tiles of the outer wall that have another colour.

    A dark or dull colour has no hue of its own, and neither has a shade of the walls'
    hue. Such a tile shows only beside the other walls. `colours` fills the find's box.
    """
    plan = find.plan
    if not (plan.solid.any() and plan.enclosed):
        return find
    height, width = colours.shape[1:]
    xs, ys = plan.across.centres(width)[:, 0], plan.down.centres(height)[:, 0]
    tiles = colours[:, ys][:, :, xs].astype(np.int16)
    usual = np.median(tiles[:, plan.solid], axis=1).astype(np.int16)
    is_door = plan.solid & (np.ptp(tiles - usual[:, None, None], axis=0) > _TINT)
    is_door &= grow(plan.marks, 1) == 0  # JPEG tints the walls beside a mark
    if not 0 < is_door.sum() <= 2 or is_door[1:-1, 1:-1].any():
        return find
    hues = (
        np.zeros((height, width), np.uint8) if plan.hues is None else plan.hues.copy()
    )
    across, down = plan.across.cores(width), plan.down.cores(height)
    for x, y in points_of(is_door):
        cut(hues, (across[x], down[y]))[:] = hue_of(*tiles[:, y, x].tolist())
    return replace(find, plan=replace(plan, solid=plan.solid & ~is_door, hues=hues))


def marked_ends(find: Find, tones: Tones, notes: list[str]) -> Marked | None:
    """The start and the ends that are marked; None if there are several starts."""
    plan = find.plan
    marks = _marks(plan)
    for hue, cells in list(marks.items()):
        if _is_route(plan, hue, cells) if hue in (GREEN, RED) else len(cells) > 1:
            notes.append(f"The {_NAMES[hue]} cells are read as plain floor.")
            del marks[hue]
    doors = plan.openings if plan.enclosed else []
    for door in doors:
        for hue in _hues_outside(door, find, tones):
            if set(door).isdisjoint(marks.get(hue, [])):
                marks.setdefault(hue, []).append(door[0])
    if len(marks) == 1 and _marks_both(doors, *marks.values()):
        return None, []  # one colour at both doors does not say which is the start
    greens, reds = marks.pop(GREEN, []), marks.pop(RED, [])
    if len(greens) > 1:
        return None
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


def has_wide_start(plan: Plan) -> bool:
    """Whether one green mark lies over several cells."""
    cells = _marks(plan).get(GREEN, [])
    if len(cells) < 2 or _is_route(plan, GREEN, cells):
        return False
    return _joined(cells) > 0


def _joined(cells: list[Point]) -> int:
    """How many of the cells have another of them to their right or below them."""
    taken = set(cells)
    return sum((x + 1, y) in taken or (x, y + 1) in taken for x, y in cells)


def _marks(plan: Plan) -> dict[int, list[Point]]:
    """The open cells of each hue. Green and red show through a path drawn over them."""
    marks: dict[int, list[Point]] = {}
    for y, x in np.argwhere((plan.marks > 0) & ~plan.solid).tolist():
        hue = next(hue for hue in _NAMES if plan.marks[y, x] & hue)
        marks.setdefault(hue, []).append((x, y))
    return {hue: _solid(plan, hue, cells) for hue, cells in marks.items()}


def _hues_outside(door: list[Point], find: Find, tones: Tones) -> list[int]:
    """Green and red, if they stand beside a door but outside the maze."""
    if tones.marks is None:
        return []
    (left, right), (top, bottom) = find.box
    xs = _near([x for x, _ in door], find.plan.across, left, tones.width)
    ys = _near([y for _, y in door], find.plan.down, top, tones.height)
    rows, columns = np.ogrid[slice(*ys), slice(*xs)]
    is_inside = (left <= columns) & (columns < right) & (top <= rows) & (rows < bottom)
    outside = cut(tones.marks, (xs, ys))[~is_inside]
    least = find.plan.across.pitch * find.plan.down.pitch / 30  # less is a fringe
    return [hue for hue in (GREEN, RED) if np.sum(outside == hue) > least]


def _near(cells: list[int], ruling: Ruling, offset: int, limit: int) -> Span:
    """The pixels of some cells along one axis, and beyond the maze at its edge."""
    first, past = min(cells), max(cells) + 1
    if first == 0:
        first -= _REACH
    if past == ruling.count:
        past += _REACH
    low, high = (round(offset + ruling.first + i * ruling.pitch) for i in (first, past))
    return max(low, 0), min(high, limit)


def _marks_both(doors: list[list[Point]], cells: list[Point]) -> bool:
    is_marked = [not set(door).isdisjoint(cells) for door in doors]
    return is_marked == [True, True] and len(cells) == 2


def _coverage(plan: Plan, hue: int, cells: list[Point]) -> dict[Point, float]:
    """The share of each cell's core that has the hue."""
    assert plan.hues is not None
    has_hue = plan.hues == hue
    height, width = has_hue.shape
    xs, ys = plan.across.cores(width).tolist(), plan.down.cores(height).tolist()
    cores = {(x, y): cut(has_hue, (xs[x], ys[y])) for x, y in cells}
    return {cell: np.count_nonzero(core) / core.size for cell, core in cores.items()}


def _solid(plan: Plan, hue: int, cells: list[Point]) -> list[Point]:
    """Leave out the cells into which a mark has only bled."""
    coverage = _coverage(plan, hue, cells)
    most = max(coverage.values())
    return [cell for cell in cells if coverage[cell] > 0.4 * most]


def _is_route(plan: Plan, hue: int, cells: list[Point]) -> bool:
    """Whether the cells are a long stretch, or a shorter one drawn as a line."""
    if len(cells) < 3 or _joined(cells) < len(cells) / 2:
        return False
    return len(cells) > _MAX_PATCH or max(_coverage(plan, hue, cells).values()) < 0.8
