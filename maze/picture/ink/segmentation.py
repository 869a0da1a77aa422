"""Segments a picture into ink and paper, in a coarse pass and a fine one.

The coarse pass, on a small copy, tells whether the walls are dark or light, and how
wide they and the corridors are. That sets the size and the brush for the fine pass, and
every later threshold is scaled by those widths.

Widths are measured along the centre lines. A median over those lines counts each by its
length, so that a margin, a dark table or a blot hardly matters.
"""

from dataclasses import dataclass, replace
from functools import cached_property
from itertools import pairwise
from math import ceil, sqrt

import numpy as np

from maze.errors import MazeError
from maze.formats.in_picture import Box, PaintedStroke
from maze.picture.arrays import (
    FAR,
    Array,
    Mask,
    components_of,
    convex_hull,
    dilate,
    distance_to,
    points_of,
    ridges,
    window_around,
)
from maze.picture.ink.clutter import (
    ColourMark,
    dots_on,
    drawn_routes,
    faint_ink,
    find_marks,
    ink_without_grain,
    table_around,
    tinted_ink,
    wide_blots,
)
from maze.picture.ink.threshold import (
    CORE,
    INK,
    PAPER,
    dark_share,
    darkness_of,
    solid_patches,
)
from maze.picture.ink.working_image import (
    SMALLEST_SIDE,
    WorkingImage,
    cropped,
    working_image,
)
from maze.picture.pixels import Pixels

BLANK = "the picture is blank, or too faint to show walls; use one with more contrast"

# In pixels. The first keeps a photo quick, and the second bounds the memory.
COARSE_AREA, LARGEST_AREA = 1_400_000, 4_500_000
NARROWEST_CORRIDOR = 7  # pixels that leave room for a route between blurred walls
WIDEST_STROKE = 1 / 12  # of the picture's longer side
# Walls cover less than the floor. Between these shares of dark, either may be wall.
SURELY_DARK_WALLS, SURELY_LIGHT_WALLS = 0.5, 0.7
EVEN_SHARES = 0.2  # either side of a half

# Pieces of ink shorter than this share of the longest are letters, dots or specks.
LONG_SHARE = 0.15
# Wide lanes count for more, or the cracks between double lines would outvote them.
WIDTH_POWER = 0.7
STOUT = 0.6  # of the square on its extent; a disc fills more, and a line less
SHORTEST_WALL = 8  # pixels
BOLD_SHARE = 0.1  # of a line is surely ink


@dataclass(frozen=True)
class Ink:
    """What is drawn in a working image. All lengths are in that image's pixels."""

    image: WorkingImage
    light_walls: bool
    confidence: Array  # PAPER to CORE; marks and drawn routes are PAPER
    solid: Mask  # wide dark patches: a table, or a block of wall
    odd: Mask  # coloured or faint ink, which may yet be wall
    aside: Mask  # what is known to be no wall: marks, routes, and what was rubbed out
    marks: list[ColourMark]
    contrast: float  # the share of the paper's light that a wall usually lacks
    stroke: float  # the usual width of a wall
    corridor: float  # and of the floor between two walls
    painted: Mask  # the walls that the user added

    @cached_property
    def lines(self) -> Mask:
        """The walls, with any letters and figures in the same ink."""
        return self.confidence >= INK

    @property
    def may_be_reversed(self) -> bool:
        """Whether dark and light are so even that the other could be the walls."""
        return abs(dark_share(self.image.colours) - 0.5) < EVEN_SHARES


def find_ink(pixels: Pixels, crop: Box | None, light_walls: bool | None) -> Ink:
    """Separate a picture's ink from its paper, and measure its walls and corridors.

    If `light_walls` is None, it is guessed. Raises `MazeError` if the picture is blank
    or too small.
    """
    height, width = cropped(pixels, crop)[0].shape[:2]
    factor = ceil(sqrt(width * height / COARSE_AREA))
    if min(width, height) < SMALLEST_SIDE * factor:
        raise MazeError("the picture is too small to show walls; use a larger one")
    image = working_image(pixels, crop, 1 / factor)
    if light_walls is None:
        light_walls = _has_light_walls(image)
    lines = long_lines(_coarse_pass(image, light_walls))
    if not lines.any():
        raise MazeError(BLANK)
    stroke, corridor = stroke_width(lines), corridor_width(lines)
    zoom = _zoom_for(corridor * factor, 1 / factor, width * height)
    if zoom != 1 / factor:
        image = working_image(pixels, crop, zoom)
    return _fine_pass(image, light_walls, stroke * factor * zoom)


def dark_on_light(image: WorkingImage, light_walls: bool) -> Array:
    """Return the image's colours, inverted if its walls are light."""
    return ~image.colours if light_walls else image.colours


def _coarse_pass(image: WorkingImage, light_walls: bool) -> Array:
    """Grade how surely each pixel is ink, before the walls' width is known."""
    brush = ceil(max(image.colours.shape) * WIDEST_STROKE / 2)
    darkness = darkness_of(dark_on_light(image, light_walls), brush)
    return ink_without_grain(darkness, stroke=3)[1]


def _has_light_walls(image: WorkingImage) -> bool:
    """Guess whether the walls are the light parts, as they cover less than the floor.

    If the shares leave it open, the floor is the colour that is better connected.
    """
    share = dark_share(image.colours)
    if not SURELY_DARK_WALLS < share < SURELY_LIGHT_WALLS:
        return share >= SURELY_LIGHT_WALLS

    def connectedness(confidence: Array) -> float:
        lengths = components_of(confidence < INK, diagonal=False).run_counts
        return float(lengths.max() / max(lengths.sum(), 1))

    return (
        connectedness(_coarse_pass(image, True))
        > connectedness(_coarse_pass(image, False)) + 0.05
    )


def _zoom_for(corridor: float, least: float, area: int) -> float:
    """Choose the least zoom at which corridors of this many pixels are wide enough."""
    zoom = least
    while corridor * zoom < NARROWEST_CORRIDOR:
        closer = zoom + 1 if zoom >= 1 else 1 / (round(1 / zoom) - 1)
        if area * closer**2 > LARGEST_AREA or closer > 3:
            break
        zoom = closer
    return zoom


def _fine_pass(image: WorkingImage, light_walls: bool, stroke: float) -> Ink:
    """Grade each pixel again for walls `stroke` wide, and set the clutter aside."""
    colours = dark_on_light(image, light_walls)
    side = max(colours.shape)
    darkness = darkness_of(colours, ceil(max(2.5 * stroke, side / 100, 4)))
    darkness, confidence = ink_without_grain(darkness, stroke)
    widest = ceil(side * WIDEST_STROKE)
    brightest = dilate(darkness.light, widest)
    table = table_around(darkness.light, brightest, confidence == CORE, widest)
    confidence[table] = PAPER
    lines = confidence >= INK
    long = long_lines(confidence)
    tinted = tinted_ink(colours, darkness, lines, long)
    untinted = long_lines(confidence * ~tinted) if tinted.any() else long
    corridor = corridor_width(untinted)
    odd = tinted | faint_ink(darkness, lines, stroke, corridor)
    plain = untinted & ~odd
    if not plain.any():
        raise MazeError(BLANK)
    to_walls = distance_to(plain)
    routes = drawn_routes(odd, to_walls, corridor_width(plain))
    paper = np.median(darkness.paper[:, plain], axis=1)
    blots = wide_blots(colours, paper, min(stroke, corridor / 5)) & ~table & ~plain
    blots |= dots_on(routes & tinted, colours)
    marks, marked = find_marks(
        image.colours, tinted & ~routes | blots, long & ~routes, stroke, corridor
    )
    aside = routes | marked
    confidence[(aside | dilate(aside, 2) & ~dilate(plain, 1)) & ~plain] = PAPER
    return Ink(
        image,
        light_walls,
        confidence,
        solid=solid_patches(darkness, brightest) & ~dilate(marked, 2) | table,
        odd=odd & ~aside,
        aside=aside,
        marks=marks,
        contrast=darkness.usual,
        stroke=stroke,
        corridor=corridor_width(long_lines(confidence)),
        painted=np.zeros(lines.shape, bool),
    )


def with_strokes(ink: Ink, strokes: tuple[PaintedStroke, ...]) -> Ink:
    """Return the ink with the walls that the user painted, and without those erased."""
    if not strokes:
        return ink
    confidence, solid, painted = (
        ink.confidence.copy(),
        ink.solid.copy(),
        ink.painted.copy(),
    )
    odd, aside = ink.odd.copy(), ink.aside.copy()
    for stroke in strokes:
        covered = _covered_by(stroke, ink.image)
        confidence[covered] = CORE if stroke.is_wall else PAPER
        painted[covered] = stroke.is_wall
        aside[covered] = not stroke.is_wall
        solid[covered] = odd[covered] = False
    return replace(
        ink, confidence=confidence, solid=solid, painted=painted, odd=odd, aside=aside
    )


def _covered_by(stroke: PaintedStroke, image: WorkingImage) -> Mask:
    """Mark the pixels of the image that one of the user's strokes covers."""
    covered = np.zeros(image.colours.shape[1:], bool)
    radius = max(1, stroke.radius / image.scale)
    places = [np.array(image.from_picture(point)) for point in stroke.points]
    size = covered.shape[::-1]
    for start, end in pairwise(places[:1] + places):
        left, top = (np.minimum(start, end) - radius).clip(0, size).astype(int)
        right, bottom = (np.maximum(start, end) + radius + 1).clip(0, size).astype(int)
        xs = np.arange(left, right) - start[0]
        ys = np.arange(top, bottom)[:, None] - start[1]
        across, down = end - start
        along = ((xs * across + ys * down) / max(across**2 + down**2, 1e-9)).clip(0, 1)
        away = np.hypot(xs - along * across, ys - along * down)
        covered[top:bottom, left:right] |= away <= radius
    return covered


def long_lines(confidence: Array) -> Mask:
    """Mark the ink that is neither a letter, a speck nor a round counter."""
    components = components_of(confidence >= INK)
    cores = components.overlaps(confidence == CORE)
    longest = components.extents[
        np.argmax(components.run_counts * cores / (components.areas + 1))
    ]
    is_bold = cores > BOLD_SHARE * components.areas
    is_bold &= (components.areas < STOUT * components.extents**2) | (
        components.extents >= longest
    )
    is_long = is_bold & (components.extents >= LONG_SHARE * longest)
    lines = components.mask_of(is_long)
    # The walls of a maze with many loops are in many short pieces.
    is_among = is_bold & (components.overlaps(convex_hull(lines)) == components.areas)
    is_among &= ~is_long & (components.extents >= SHORTEST_WALL)
    if components.areas[is_among].sum() > components.areas[is_long].sum() / 2:
        return lines | components.mask_of(is_among)
    return lines


def stroke_width(lines: Mask) -> float:
    distance = distance_to(~lines[window_around(lines, 1)])
    return _usual_width(distance[ridges(distance)])


def corridor_width(walls: Mask) -> float:
    """Measure the usual width of the lanes that have a wall on all four sides."""
    walls = walls[window_around(walls, 1)]
    distance = distance_to(walls)
    xs, ys = points_of(ridges(distance)).T
    between = _has_both_sides(walls, xs, ys) & _has_both_sides(walls.T, ys, xs)
    return _usual_width(distance[ys, xs][between])


def _has_both_sides(walls: Mask, xs: Array, ys: Array) -> Mask:
    """Say which of some pixels have a wall to their left, and one to their right."""
    first = walls.argmax(axis=1)[ys]
    last = walls.shape[1] - 1 - walls[:, ::-1].argmax(axis=1)[ys]
    is_between: Mask = walls[ys, first] & (first <= xs) & (xs <= last)
    return is_between


def _usual_width(halves: Array) -> float:
    """Estimate a typical width from the half-widths along some centre lines."""
    halves = np.sort(halves[halves < FAR / 2])
    if not len(halves):
        return 1
    weights = np.cumsum(halves**WIDTH_POWER)
    middle = halves[np.searchsorted(weights, weights[-1] * 0.4)]
    near = halves[(halves >= middle * 0.6) & (halves <= middle * 1.5)]
    # A lane of odd width peaks at half a pixel more than half that width.
    return float(2 * near.mean() - 0.5)
