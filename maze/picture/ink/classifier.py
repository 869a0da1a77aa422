"""Tell a maze from a page of text, a chart, a face or a tree.

A maze is a compact, nearly closed shape, full of long walls, between which one floor
runs in corridors of much the same width. Each of those other pictures lacks at least
one of these. The limits are loose, so that freehand mazes and bad photos pass.
"""

import numpy as np

from maze.picture.arrays import Mask, components_of, dilate, distance_to, erode, ridges
from maze.picture.ink.outline import Outline, find_outlines
from maze.picture.ink.segmentation import Ink

# In corridor widths. A maze of four rooms by four has a little more.
LEAST_LANES, LEAST_INNER_WALL = 15, 7.5
TINY = 8
CRACK = 0.25  # a lane this narrow is a gap between the strokes of a scribbled wall
LEAST_BULK = 0.12  # of the square on its longer side; a rule or a word has less
LEAST_WALL = 0.25  # corridor widths of inner wall, for each square of that width
LEAST_LONG = 0.5  # of its ink is in lines, not in letters or specks
LEAST_ACROSS = 0.33  # lines in the rarest direction, for each in the commonest
LEAST_EVEN = 0.18  # of its lanes have about the usual width
LEAST_JOINED = 0.6  # of its lanes are in two parts, for a maze may have no route


def find_mazes(ink: Ink) -> list[Outline]:
    """Find the outlines in the ink that look like mazes, the largest first.

    A tiny maze's walls can pass for frames and rules. So if none is found, tiny ones
    are looked for with those lines kept.
    """
    tries = find_outlines(ink)
    return list(filter(is_maze, next(tries))) or [
        outline
        for outline in next(tries, [])
        if outline.span < TINY * ink.corridor and is_maze(outline)
    ]


def is_maze(outline: Outline) -> bool:
    """Whether an outline has the shape, the walls and the corridors of a maze."""
    ink = outline.ink
    corridor, area = ink.corridor, np.count_nonzero(outline.inside)
    if area < LEAST_BULK * outline.span**2 or not outline.floor.any():
        return False
    if not outline.is_closed:
        return False
    left, top, right, bottom = outline.box
    window = np.s_[top - 1 : bottom + 1, left - 1 : right + 1]
    inside, lines, solid = outline.inside[window], ink.lines[window], ink.solid[window]

    components = components_of(lines & inside)
    if (
        components.areas[components.extents > 2 * corridor].sum()
        < LEAST_LONG * components.areas.sum()
    ):
        return False
    if _is_striped(lines & inside, step=max(2, round(corridor / 6))):
        return False
    edges = lines & ~erode(lines, 1) & erode(inside, int(corridor / 2 + ink.stroke))
    inner_wall = np.count_nonzero(edges) / 2 / corridor
    # Walls that are thicker than the corridors leave room for fewer of them.
    spacing = max(corridor, (corridor + ink.stroke) / 2)
    if inner_wall < max(LEAST_INNER_WALL, LEAST_WALL * area / corridor / spacing):
        return False

    clearance = distance_to(
        components.mask_of(components.extents > corridor / 2) | lines & ~inside | solid
    )
    lanes = ridges(clearance) & inside
    widths = 2 * clearance[lanes] / corridor
    if len(widths) < LEAST_LANES * corridor:
        return False
    walls = lines & ~ink.odd[window] & outline.barriers[window] | solid
    lanes &= 2 * clearance > CRACK * corridor
    parts = np.sort(components_of(inside & ~walls, diagonal=False).overlaps(lanes))
    is_even = np.mean((widths > 0.5) & (widths < 1.8)) >= LEAST_EVEN
    return bool(is_even and parts[-2:].sum() >= LEAST_JOINED * lanes.sum())


def _is_striped(lines: Mask, step: int) -> bool:
    """Whether nearly all the lines run one way, as the grain of wood does."""
    lines = dilate(lines, step // 2)  # so that a step never jumps right over one
    slant = max(1, round(step / 2**0.5))
    changes = [
        np.count_nonzero(lines != np.roll(lines, way, axis=(0, 1))) / np.hypot(*way)
        for way in ((0, step), (step, 0), (slant, slant), (slant, -slant))
    ]
    return bool(min(changes) < LEAST_ACROSS * max(changes))
