"""Read the sides of the rooms in a maze that has been redrawn upright.

Letters, arrows and pencilled routes touch no corner of a room, as every wall does,
and are left out. What remains should be whole walls and empty rooms. A few doubts
are forgiven only if the likelier reading is a perfect maze, with one way between any
two rooms: a wall too many would cut such a maze in two, and one too few make a loop.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from maze.picture.arrays import Mask, Plane, pieces_of
from maze.picture.grids.plan import Plan, without_guide_lines
from maze.picture.grids.ruling import Ruling
from maze.picture.grids.spans import ANY, Spans, blocks, shares, squeeze
from maze.picture.ink.light import INK, PAPER, TRACE

_WHOLE = 0.85  # of a room's side
_MOST_DOUBTS = 0.25  # for each room
_FEWEST_ROOMS = 25  # that do not make a perfect maze by chance


class _Sides(NamedTuple):
    """The sides above and below the rooms."""

    walls: Mask
    faint: Mask  # those of the walls that are only a trace, or under a mark
    doubts: int
    askew: Mask  # has ink all along it, but not on its line


def read_sides(
    sureness: Plane, hidden: Mask, across: Ruling, down: Ruling
) -> Plan | None:
    """`hidden` is what lies under coloured marks."""
    is_loose = _loose_ink(sureness >= INK, across, down)
    sureness = np.where(is_loose, np.uint8(PAPER), sureness)
    sureness[_specks(sureness, across)] = PAPER
    level = _sides(sureness, hidden, across, down)
    upright = _sides(sureness.T, hidden.T, down, across)
    no_cells = np.zeros((down.count, across.count), bool)
    plan = Plan(across, down, no_cells, None, level.walls, upright.walls.T)
    plan = without_guide_lines(plan, sureness >= TRACE)
    if len(plan.openings) < 2:
        plan = _with_covered_doors(plan, level, upright)
    doubts = level.doubts + upright.doubts
    if doubts > _MOST_DOUBTS * no_cells.size:
        return None
    plan = _without_smudges(plan, level.faint, upright.faint.T)
    lines = sureness >= INK
    is_drawn_on = _is_drawn_on(plan, lines)
    if (doubts or is_drawn_on) and not _is_perfect(plan):
        return None
    return None if is_drawn_on and _is_blocked(plan, lines) else plan


def _loose_ink(lines: Mask, across: Ruling, down: Ruling) -> Mask:
    """The pieces that are too short or touch no corner, and are no part of a wall."""
    height, width = lines.shape

    def near_lines(across: Ruling, down: Ruling) -> tuple[Mask, Mask]:
        columns = _covered(across.lines(width), width)
        return columns, _covered(down.lines(height), height)[:, None]

    pieces = pieces_of(lines)
    columns, rows = near_lines(replace(across, stray=0), replace(down, stray=0))
    at_corners = pieces.overlaps(lines & columns & rows)
    columns, rows = near_lines(across, down)
    astray = pieces.overlaps(lines & ~columns & ~rows)
    is_short = pieces.spans < across.pitch - across.wall
    return pieces.mask_of(((at_corners == 0) | is_short) & (astray > 0))


def _specks(sureness: Plane, across: Ruling) -> Mask:
    """Grain and the ripples of JPEG: traces of ink that are far too short for walls."""
    pieces = pieces_of(sureness == TRACE)
    longest = min(across.wall + 1, (across.pitch - across.wall) / 2)
    return pieces.mask_of(pieces.spans <= longest)


def _covered(spans: Spans, length: int) -> Mask:
    covered = np.zeros(length, bool)
    for first, past in spans:
        covered[first:past] = True
    return covered


def _sides(sureness: Plane, hidden: Mask, across: Ruling, down: Ruling) -> _Sides:
    height, width = sureness.shape
    xs, lines = across.cores(width), down.lines(height)
    bands = squeeze(sureness, np.maximum, lines)
    inked = shares(bands >= INK, xs)
    traced = shares(bands >= TRACE, xs)
    covered = squeeze(hidden, ANY, down.middles(height))
    possible = shares((bands >= TRACE) | covered, xs)
    walls = (traced >= 0.5) | (possible >= _WHOLE)
    faint = walls & (inked < 0.5)
    is_open = inked == 0
    is_clear = np.where(walls, (possible >= _WHOLE) & ~faint, is_open)
    walls[[0, -1]] = traced[[0, -1]] >= _WHOLE  # figures and marks stand in doors
    middles = squeeze(sureness, np.maximum, down.middles(height))
    askew = walls & (shares(middles >= TRACE, xs) < _WHOLE)
    return _Sides(walls, faint, int(np.sum(~is_clear[1:-1])), askew)


def _with_covered_doors(plan: Plan, level: _Sides, upright: _Sides) -> Plan:
    """A figure may lie right across a door, but it is not straight as a wall is."""
    walls = plan.barriers[0].copy(), plan.barriers[1].copy()
    for opened, sides in zip(walls, (level, upright), strict=True):
        opened[[0, -1]] &= ~sides.askew[[0, -1]]
    uncovered = replace(plan, level=walls[0], upright=walls[1].T)
    return uncovered if len(uncovered.openings) == 2 else plan


def _without_smudges(plan: Plan, level: Mask, upright: Mask) -> Plan:
    """Of these faint walls, open those that cut a part of the maze off."""
    if not (level[1:-1].any() or upright[:, 1:-1].any()):
        return plan
    parts = pieces_of(~plan.tiles, diagonal=False).numbers[1::2, 1::2]
    cuts_down = np.pad(parts[1:] != parts[:-1], ((1, 1), (0, 0)))
    cuts_across = np.pad(parts[:, 1:] != parts[:, :-1], ((0, 0), (1, 1)))
    return replace(
        plan,
        level=plan.barriers[0] & ~(level & cuts_down),
        upright=plan.barriers[1].T & ~(upright & cuts_across),
    )


def _is_drawn_on(plan: Plan, lines: Mask) -> bool:
    """Whether a room has ink in it. An arrow in a door does not count."""
    height, width = lines.shape
    is_inked = blocks(lines, ANY, plan.across.cores(width), plan.down.cores(height))
    for door in plan.openings:
        for x, y in door:
            is_inked[y, x] = False
    return bool(is_inked.any())


def _is_perfect(plan: Plan) -> bool:
    rooms = plan.solid.size
    ways = sum(np.count_nonzero(~lines[1:-1]) for lines in plan.barriers)
    if rooms < _FEWEST_ROOMS or ways != rooms - 1:
        return False
    return pieces_of(~plan.tiles, diagonal=False).count == 1


def _is_blocked(plan: Plan, lines: Mask) -> bool:
    """Whether the ink in the rooms cuts off any of the ways between them."""
    across, down = plan.across, plan.down
    inside = np.s_[
        int(down.first) : int(down.last), int(across.first) : int(across.last)
    ]
    floor = np.zeros_like(lines)
    floor[inside] = ~lines[inside]
    pieces = pieces_of(floor, diagonal=False)
    reached = pieces.only(int(pieces.areas.argmax()))
    height, width = lines.shape
    level = blocks(reached, ANY, across.cores(width), down.middles(height))
    upright = blocks(reached.T, ANY, down.cores(height), across.middles(width))
    return not all(
        (walls | is_reached)[1:-1].all()
        for walls, is_reached in zip(plan.barriers, (level, upright), strict=True)
    )
