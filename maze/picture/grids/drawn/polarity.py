"""Whether the walls are the dark or the light parts of a picture.

They are dark, unless the light parts make the better maze: one with an outer
wall, and with its floor in one piece. Where neither is better, the user is asked.
"""

from dataclasses import replace

import numpy as np

from maze.errors import MazeError
from maze.formats.reading import Hints
from maze.picture.arrays import Mask, pieces_of
from maze.picture.grids.drawn.finds import Find, first_find
from maze.picture.grids.drawn.tones import Tones
from maze.picture.grids.plan import Plan
from maze.picture.grids.spans import ring_of

WHICH = (
    "the picture does not show which of its two colours is wall; say whether the "
    "walls are the light or the dark one (in the command, --light-walls or "
    "--no-light-walls)"
)
MOST_WALL = 0.75  # of a maze's area; more is a ground with things scattered on it


def best_find(tones: Tones, hints: Hints) -> Find | None:
    if hints.light_walls is not None:
        return first_find(tones, hints.light_walls, hints)
    dark = first_find(tones, False, hints)
    if dark and _is_certain(dark, tones):
        return dark
    light = first_find(tones, True, hints)
    if not (light and light.plan.enclosed) or light.plan.only_a_frame:
        return dark
    if light.plan.rooms:
        return light
    if dark and dark.plan.enclosed:
        return _better_of(dark, light, tones)
    may_be_paper = min(light.margins(tones)) == 0 and _has_thick_border(light.plan)
    if not may_be_paper and _is_one_maze(light.plan):
        return light
    if dark is None or (
        _wall_share(light.plan) > MOST_WALL and _is_one_maze(dark.plan)
    ):
        return dark
    raise MazeError(WHICH)


def may_be_swapped(find: Find, tones: Tones) -> bool:
    """Whether the walls of a find that fills its picture may be another maze's floor.

    The floor of a maze with no outer wall is in one piece, and runs along most of the
    edge. So it looks like an outer wall with a few doors, round a floor in pieces.
    """
    plan = find.plan
    if plan.rooms or plan.outlined or max(find.margins(tones)) >= 0.5:
        return False
    is_matrix = plan.across.pitch < 2
    if is_matrix and not plan.enclosed:
        return True
    if not plan.openings or plan.marks.any() or _count_pieces(plan.solid) > 1:
        return False
    if plan.enclosed:  # Dark walls are usual in a drawing, but not in a matrix.
        return is_matrix or find.light_walls or _count_pieces(~plan.solid) > 2
    return not _is_one_maze(plan)


def matrix_has_light_walls(dark: Plan) -> bool:
    """Whether a matrix with no outer wall has light walls, given its dark ones.

    The floor is the colour that makes a perfect maze. Raises `MazeError` if neither
    does, or if that floor could as well be an outer wall with its branches.
    """
    is_mark = dark.marks > 0
    for light_walls, floor in (False, ~dark.solid), (True, dark.solid | is_mark):
        as_walls = replace(dark, solid=floor & ~is_mark)
        if _is_tree(floor) and _count_pieces(~floor) > 2 and not as_walls.enclosed:
            return light_walls
    raise MazeError(WHICH)


def _count_pieces(tiles: Mask) -> int:
    return pieces_of(tiles, diagonal=False).count


def _is_tree(tiles: Mask) -> bool:
    """Whether there is exactly one way between any two of the tiles."""
    joints = np.sum(tiles[1:] & tiles[:-1]) + np.sum(tiles[:, 1:] & tiles[:, :-1])
    return bool(joints == tiles.sum() - 1) and _count_pieces(tiles) == 1


def _is_certain(dark: Find, tones: Tones) -> bool:
    """Whether the dark border is surely a wall: thin, or with doors or a margin."""
    plan, margins = dark.plan, dark.margins(tones)
    if not plan.enclosed:
        return plan.outlined and min(margins) > 0
    if plan.rooms:
        return True
    if all(round(margin) == 1 for margin in margins):
        return False  # a margin of one tile may be a light outer wall
    return bool(plan.openings) or min(margins) > 0


def _better_of(dark: Find, light: Find, tones: Tones) -> Find:
    """Each colour has an outer wall, one of them just inside the other."""
    inner, outer = (dark, light) if min(dark.margins(tones)) > 0 else (light, dark)
    plan = inner.plan
    has_two_doors = len(plan.openings) == 2 and _is_one_maze(plan)
    if has_two_doors and min(plan.across.count, plan.down.count) > 3:
        return inner
    if not plan.openings and plan.latticed and _is_one_maze(plan):
        return inner
    if _is_one_maze(outer.plan):
        return outer
    if outer is dark and _wall_share(dark.plan) <= MOST_WALL:
        return dark
    raise MazeError(WHICH)


def _has_thick_border(plan: Plan) -> bool:
    """Whether the tiles just inside the outer wall are mostly wall too."""
    ring = ring_of(plan.solid[1:-1, 1:-1])
    return bool(ring.sum() >= len(ring) / 2)


def _wall_share(plan: Plan) -> float:
    return float(plan.solid.mean())


def _is_one_maze(plan: Plan) -> bool:
    """Whether nearly all of the floor, and every door, is in one piece."""
    if plan.solid.all():
        return False
    pieces = pieces_of(~plan.solid, diagonal=False)
    areas = pieces.areas
    doors = [gap[0] for gap in plan.openings] if plan.enclosed else []
    if any(pieces.numbers[y, x] != areas.argmax() for x, y in doors):
        return False
    return bool(areas.max() >= 0.9 * areas.sum())
