"""Finds the ink that is no wall: coloured marks, drawn routes and the background.

Ink of another colour than most, or much fainter, is *odd*. That alone proves little,
since walls can be odd too. But a mark is a compact blot, and a drawn route keeps to the
middle of the corridors, where no wall stands.

The background is what the paper lies on: a dark table, or the grain of wood or cloth.
"""

from dataclasses import replace
from typing import NamedTuple

import numpy as np

from maze.picture.arrays import (
    Array,
    Components,
    Mask,
    block_repeat,
    components_of,
    convex_hull,
    dilate,
    erode,
)
from maze.picture.ink.threshold import (
    DIMMEST_PAPER,
    INK,
    PAPER,
    Darkness,
    confidence_of,
    relief_of,
)
from maze.picture.ink.working_image import ImagePoint

# How far a colour must be from the walls' own, as a share of the paper's light. The
# fringes of a lens, and those of JPEG, stay below this.
TINT = 0.2
VIVID = 0.2  # how far apart the three colours of a mark are, as a share of its light
MOST_ODD = 0.4  # of the lines; with more, the walls themselves are of many colours
PENCIL_SHARE = 0.68  # of the usual ink's darkness
# In corridor widths: a wall's far end stands a whole one from the other walls.
OFF_CENTRE, SHORTEST_ROUTE = 0.8, 1.6
MOST_OFF_CENTRE, LEAST_CENTRAL = 0.06, 0.85  # shares of a drawn route

DARK_TABLE = 0.45  # of the light of the paper on it
BUSY_TABLE = 0.6  # of the paper's share of lines; with more, it is paper in the shade
# Shares of the darkness of the main component, and of the light of its paper.
AS_BOLD, AS_BRIGHT = 0.75, 0.88
PLENTY = 0.25  # of the main component's length; a few stray lines are no grain


class ColourMark(NamedTuple):
    """A coloured dot, counter, arrow or word."""

    centre: ImagePoint
    colour: str  # "green", "red" or "other"
    points: Array  # the (x, y) of its pixels


def tinted_ink(colours: Array, darkness: Darkness, ink: Mask, walls: Mask) -> Mask:
    """Mark the ink whose colour is not that of most of the `walls`."""
    paper = darkness.paper[:, ink].astype(np.float32)
    lack = (paper - colours[:, ink]) / np.maximum(paper, DIMMEST_PAPER)
    is_wall = walls[ink]
    tinted = np.zeros(ink.shape, bool)
    if not is_wall.any():
        return tinted
    usual = np.median(lack[:, is_wall], axis=1)
    usual /= max(float(np.linalg.norm(usual)), 1e-6)
    rest = lack - np.outer(usual, usual @ lack)
    is_odd = rest.max(axis=0) - rest.min(axis=0) > TINT * 1.5
    if is_odd[is_wall].mean() < MOST_ODD:
        tinted[ink] = is_odd
    # The blurred rim of a coloured line is too pale to show its colour.
    is_pale = darkness.plane < 0.8 * dilate(darkness.plane, 2)
    return tinted | (dilate(tinted, 1) & ink & is_pale)


def wide_blots(colours: Array, paper: Array, stroke: float) -> Mask:
    """Mark patches wider than any wall whose hue differs from the `paper` colour."""
    paper = np.maximum(paper, DIMMEST_PAPER).astype(np.float32)
    kept = colours[:, ::2, ::2] / paper[:, None, None]
    most, least = kept.max(axis=0), kept.min(axis=0)
    coloured = most - least > TINT / 2 + TINT * most
    thick = erode(coloured, max(2, round(stroke * 0.45)))
    blots: Mask = coloured & dilate(thick, max(3, round(stroke)))
    height, width = colours.shape[1:]
    return block_repeat(blots, 2)[:height, :width]


def faint_ink(darkness: Darkness, ink: Mask, stroke: float, corridor: float) -> Mask:
    """Mark the ink that is much fainter than the walls beside it, such as pencil.

    Only nearby walls are compared, since glare fades walls too.
    """
    peak = dilate(darkness.plane, max(1, round(stroke / 2)))
    beside = np.minimum(dilate(peak, round(corridor)), darkness.usual)
    faint: Mask = ink & (peak < PENCIL_SHARE * beside)
    return faint


def dots_on(routes: Mask, colours: Array) -> Mask:
    """Mark the parts of drawn routes in another colour, as their ends often are."""
    dots = np.zeros(routes.shape, bool)
    if routes.any():
        hues = colours[:, routes] - colours[:, routes].mean(axis=0)
        dots[routes] = np.median(hues, axis=1) @ hues < 0
    return dots


def drawn_routes(odd: Mask, to_walls: Array, corridor: float) -> Mask:
    """Mark the odd ink that is long and keeps to the middle of the corridors.

    `to_walls` is each pixel's distance to the ink that is not odd.
    """
    components = components_of(odd)
    off_centre = components.overlaps(odd & (to_walls > OFF_CENTRE * corridor))
    central = components.overlaps(odd & (to_walls > corridor / 4))
    return components.mask_of(
        (components.extents > SHORTEST_ROUTE * corridor)
        & (off_centre < MOST_OFF_CENTRE * components.areas)
        & (central > LEAST_CENTRAL * components.areas)
    )


def find_marks(
    colours: Array, tinted: Mask, walls: Mask, stroke: float, corridor: float
) -> tuple[list[ColourMark], Mask]:
    """Find the compact, vividly coloured blots, largest first, and a mask of them."""
    components = components_of(tinted)
    # A stretch of wall in another colour is as thin as the rest, and joins them.
    is_stout = components.overlaps(erode(tinted, max(1, round(stroke * 0.7)))) > 0
    is_free = components.overlaps(dilate(walls, 1)) == 0
    sides = components.boxes[:, 2:] - components.boxes[:, :2]
    fills_a_cell = (components.extents < 1.5 * corridor) & (
        sides.min(axis=1) > 0.6 * corridor
    )
    is_mark = (
        (components.areas >= max(6, (corridor / 8) ** 2))
        & (components.areas > 0.17 * components.extents**2)
        & (components.extents < max(tinted.shape) / 4)
        & (
            is_stout
            | fills_a_cell
            | is_free & (components.extents < 4 * sides.min(axis=1))
        )
    )
    marks = []
    is_vivid = np.zeros_like(is_mark)
    numbers = np.flatnonzero(is_mark)
    for number in numbers[np.argsort(-components.areas[numbers])][:50]:
        points = components.points(number)
        x, y = points.mean(axis=0)
        red, green, blue = colours[:, points[:, 1], points[:, 0]].mean(axis=1)
        most, least = max(red, green, blue), min(red, green, blue)
        if most - least > VIVID * (most + DIMMEST_PAPER):
            marks.append(ColourMark((x, y), _colour_name(red, green, blue), points))
            is_vivid[number] = True
    return marks, components.mask_of(is_vivid)


def _colour_name(red: float, green: float, blue: float) -> str:
    """Classify a colour as "green", "red" or "other"."""
    if green > 1.2 * red and green > blue:
        return "green"
    return "red" if red > 1.5 * green and red > 1.2 * blue else "other"


def ink_without_grain(darkness: Darkness, stroke: float) -> tuple[Darkness, Array]:
    """Grade each pixel as `confidence_of` does, but take a table's grain for paper.

    Also returns the darkness, with the maze's own ink as the usual. The component with
    the most sharp edge is taken as part of the maze. Grain lies away from it, and is
    both fainter and on a darker background.
    """
    relief = relief_of(darkness.plane, stroke)
    confidence = confidence_of(darkness, relief)
    lines = confidence >= INK
    components = components_of(lines)
    if not components.count:
        return darkness, confidence
    edges = lines & ~erode(lines, 1)
    numbers = components.labels[edges]
    peaks = dilate(darkness.plane, 2)[edges]
    lights = darkness.light[edges]
    lengths = np.maximum(np.bincount(numbers, minlength=components.count + 1), 1)
    boldness = np.bincount(numbers, peaks, components.count + 1) / lengths
    brightness = np.bincount(numbers, lights, components.count + 1) / lengths
    main = int(np.argmax(lengths * boldness**2 * brightness))
    is_grain = boldness < AS_BOLD * boldness[main]
    is_grain &= brightness < AS_BRIGHT * brightness[main]
    if lengths[is_grain].sum() > PLENTY * lengths[main]:
        is_grain &= ~_clustered_around(main, components)
    if lengths[is_grain].sum() <= PLENTY * lengths[main]:
        return darkness, confidence
    darkness = replace(darkness, usual=max(darkness.usual, float(boldness[main])))
    confidence = confidence_of(darkness, relief)
    is_grain &= components.extents > 4 * stroke
    confidence[dilate(components.mask_of(is_grain), 1)] = PAPER
    return darkness, confidence


def _clustered_around(main: int, components: Components) -> Mask:
    """Say which components cluster around the main one: walls, even if faint."""
    is_near: Mask = np.arange(components.count + 1) == main
    for _ in range(3):
        hull = dilate(
            convex_hull(components.mask_of(is_near)), components.extents[main] // 30
        )
        is_near = components.overlaps(hull) > components.areas / 3
        is_near &= components.extents > components.extents[main] / 10
    among: Mask = components.overlaps(hull) > components.areas / 3
    return among


def table_around(grey: Array, brightest: Array, lines: Mask, reach: int) -> Mask:
    """Mark all that lies beyond the paper, if the paper is on something much darker.

    `grey` is the paper's light, and `brightest` the most of it within `reach`. A deep
    shadow has such an edge too, but there the lines go on beyond it.
    """
    is_edge: Mask = grey < brightest * np.float32(DARK_TABLE)
    if not is_edge.any():
        return is_edge
    patches = components_of(~is_edge, diagonal=False)
    on_bright = lines & (grey > grey.max() * DARK_TABLE)
    paper = convex_hull(patches.only(int(patches.overlaps(on_bright).argmax())))
    beside = dilate(paper, reach // 2) & ~dilate(paper, reach // 8)
    if (
        paper.any()
        and beside.any()
        and lines[beside].mean() < lines[paper].mean() * BUSY_TABLE
    ):
        return ~paper
    return np.zeros_like(paper)
