"""Finds the maze among the ink, with its outside and its openings.

Roll a ball, too large for any corridor, in from the picture's edge. All that it can
touch is the outside, where no route may go. Each island that it leaves may be a maze,
and an opening is where the island's floor meets the outside.

A frame, a ruled line or a table's edge around the maze would keep the ball away, and
make the margin a corridor. So these count as walls only if the maze is open without
them. They have no branches that reach in among the other lines, as an outer wall has.
"""

from collections.abc import Iterator
from dataclasses import dataclass
from functools import cached_property
from math import ceil

import numpy as np

from maze.picture.arrays import (
    Array,
    Components,
    Mask,
    block_reduce,
    block_repeat,
    bounding_box,
    components_of,
    convex_hull,
    dilate,
    distance_to,
    erode,
)
from maze.picture.ink.segmentation import LONG_SHARE, Ink
from maze.picture.ink.threshold import CORE, FAINT

# In corridor widths:
BALL_RADIUS = 1.25
NARROWEST_OPENING = 0.4
LEAST_FLOOR = 6  # squared; less is a nook in the outer wall
LARGEST_POCKET = 16  # squared

MOST_CONTACTS = 2  # places where a frame touches its maze; an outer wall has more
FIGURE_SHARE = 0.2  # of a thick patch of ink is coloured, if it is clip art
MARGIN_SPAN = 0.75  # of the maze's; a margin runs along a whole side, or further
MOST_OPEN = 0.075  # of the rim
OTHER_MAZE_SHARE = 0.3  # of the largest island's lines, for another to be a maze too
DEEP_POCKET = 0.4  # its area over its mouth's length squared; as a half disc has

MAIN_SHARE = 0.35  # of the longest component's extent; a figure has less
MOST_BRANCHES = 0.03  # the share of a frame's ink that stands off its rim
MOST_TRIED = 6  # components, the longest ones


@dataclass(frozen=True, eq=False)  # compared by identity, so it can key a cache
class Outline:
    """A region of the ink that may be a maze."""

    ink: Ink
    inside: Mask
    walls: Mask  # the long lines that shape it
    loose: Components  # small separate ink: letters, arrows, specks and bits of wall

    @cached_property
    def box(self) -> tuple[int, int, int, int]:
        """The left, top, right and bottom; the last two are just past the maze."""
        return bounding_box(self.inside)

    @property
    def span(self) -> int:
        """The longer side of the maze's box, in pixels."""
        left, top, right, bottom = self.box
        return max(right - left, bottom - top)

    @cached_property
    def rim(self) -> Mask:
        """The outermost pixels of the inside."""
        return self.inside & ~erode(self.inside, 1)

    @cached_property
    def barriers(self) -> Mask:
        """A mask of all that might be wall, except the loose ink."""
        ink = self.ink
        is_fixed: Mask = self.loose.labels == 0
        return (ink.confidence >= FAINT) & is_fixed | ink.solid

    @cached_property
    def floor(self) -> Mask:
        """A mask of where an end may lie: not in a nook, a letter or a figure."""
        ink = self.ink
        walls = self.barriers & ink.lines | ink.solid
        walls |= ink.lines & dilate(
            self.clip_art, ceil(2 * ink.corridor)
        )  # its details
        clear = ~dilate(walls, int(ink.corridor / 8))
        parts = components_of(self.inside & clear, diagonal=False)
        least = min(LEAST_FLOOR * ink.corridor**2 / 3, parts.areas.max())
        is_roomy = (
            parts.overlaps(erode(self.inside & ~walls, ceil(ink.corridor / 4))) > 0
        )
        is_in_figure = self._is_pocket(parts)
        is_in_figure &= (
            parts.overlaps(dilate(self.clip_art, ceil(ink.corridor / 4))) > 0
        )
        return parts.mask_of(((parts.areas >= least) | is_roomy) & ~is_in_figure)

    @cached_property
    def clip_art(self) -> Mask:
        """A mask of the ink that is thicker than a wall, and partly coloured."""
        ink = self.ink
        reach = ceil(0.6 * ink.stroke)
        thick = components_of(dilate(erode(ink.lines & self.inside, reach), reach))
        is_coloured = thick.overlaps(ink.odd) > FIGURE_SHARE * thick.areas
        is_stout = thick.areas > 0.2 * thick.extents**2  # unlike a highlighted route
        return thick.mask_of(is_coloured & is_stout & (thick.extents > ink.corridor))

    def _is_pocket(self, parts: Components) -> Mask:
        """Say which parts of the floor are too small to be much of the maze."""
        most = min(LARGEST_POCKET * self.ink.corridor**2, parts.areas.max() / 20)
        is_pocket: Mask = parts.areas < most
        return is_pocket

    @cached_property
    def notches(self) -> Mask:
        """A mask of the dents in the outer wall that are too narrow for the ball."""
        parts = components_of(self.floor, diagonal=False)
        return parts.mask_of(self._is_pocket(parts) & (parts.overlaps(self.rim) > 0))

    @cached_property
    def openings(self) -> list[Array]:
        """The (x, y) of the pixels across each opening."""
        gaps = components_of(self._doorways)
        return [gaps.points(number) for number in range(1, gaps.count + 1)]

    def leads_outside(self, opening: Array) -> bool:
        """Whether there is a margin beyond an opening, and not more of the floor.

        A wall that lies against a dark background is lost in it. The ball then rolls
        in, but what it reaches is a pocket, which that background closes.
        """
        beyond = self._beyond
        is_margin = beyond.extents >= MARGIN_SPAN * self.span
        is_margin[beyond.labels[[0, -1]]] = True
        is_margin[beyond.labels[:, [0, -1]]] = True
        near = np.zeros(self.inside.shape, bool)
        near[opening[:, 1], opening[:, 0]] = True
        return bool(beyond.overlaps(dilate(near, 1))[is_margin].any())

    @cached_property
    def _beyond(self) -> Components:
        """The components of the bare paper outside the maze."""
        return components_of(~self.inside & ~self.ink.solid)

    @cached_property
    def _doorways(self) -> Mask:
        """A mask of the rim's pixels from which the floor leads well into the maze."""
        corridor = self.ink.corridor
        clear = ~dilate(self.barriers, int(NARROWEST_OPENING * corridor / 2.5))
        floor = components_of(self.inside & clear, diagonal=False)
        on_rim = floor.overlaps(self.rim)
        depth = floor.overlaps(erode(self.inside, ceil(corridor * 0.75)))
        least = min(LEAST_FLOOR * corridor**2, floor.areas.max()) / 3
        return floor.mask_of((floor.areas >= least) & (depth > on_rim)) & self.rim

    @property
    def is_closed(self) -> bool:
        """Whether the outer wall has no more than a few openings."""
        around = np.count_nonzero(self.rim) / self.ink.corridor
        return bool(self.open_length <= MOST_OPEN * around)

    @cached_property
    def open_length(self) -> float:
        """How much of the rim has no wall near it, in corridor widths."""
        near_wall = dilate(self.walls, ceil(self.ink.corridor / 4))
        gaps = components_of(self.rim & ~near_wall)
        is_way_in = gaps.overlaps(self._doorways) > 0
        return float(gaps.extents[is_way_in].sum() / self.ink.corridor)


def find_outlines(ink: Ink) -> Iterator[list[Outline]]:
    """Yield the regions of the ink that may be mazes, as a list with the largest first.

    If there are frames or ruled lines, a second list follows, with those as walls.
    """
    drawn = ink.confidence >= FAINT
    components = components_of(drawn)
    is_long = _long_components(components, ink)
    is_loose = ~is_long & (components.overlaps(dilate(ink.solid, 1) | ink.painted) == 0)
    loose = components_of(components.mask_of(is_loose))
    lines = components.mask_of(is_long)
    # The faint rules of lined paper run on past the maze.
    lines &= dilate(
        convex_hull(lines & (ink.confidence == CORE)), ceil(ink.corridor / 4)
    )

    def with_strays(walls: Mask) -> Mask:
        return walls | _stray_walls(components, walls, ink) | ink.painted

    def outlines_of(walls: Mask) -> list[Outline]:
        return [
            _unframed(_best_closed(Outline(ink, island, walls & island, loose), lines))
            for island in _islands(walls, ink.corridor)
        ]

    own = with_strays(own_lines(lines, ink))
    yield outlines_of(own)
    if not np.array_equal(every := with_strays(lines), own):
        yield outlines_of(every)


def _long_components(components: Components, ink: Ink) -> Mask:
    """Say which components are long and bold enough to be walls."""
    cores = components.overlaps(ink.confidence == CORE)
    longest = components.extents[
        np.argmax(components.run_counts * cores / (components.areas + 1))
    ]
    least = max(LONG_SHARE * longest, min(1.5 * ink.corridor, longest / 3))
    is_long: Mask = (components.extents >= least) & (cores > components.areas / 50)
    return is_long


def _stray_walls(components: Components, own: Mask, ink: Ink) -> Mask:
    """Mark the thin strokes among the maze's lines, such as bits of a faded wall."""
    among = dilate(convex_hull(own), ceil(ink.corridor / 4))
    return components.mask_of(
        (components.extents > ink.corridor / 2)
        & (
            components.areas
            < 2 * components.extents * (min(ink.stroke, ink.corridor / 8) + 1)
        )
        & (components.overlaps(among) > 0.9 * components.areas)
    )


def _islands(walls: Mask, corridor: float) -> list[Mask]:
    """List the regions that the ball cannot reach, and that hold many of the walls."""
    if not walls.any():
        return []
    islands = components_of(_enclosed_by(walls, corridor))
    lines = islands.overlaps(walls & ~erode(walls, 1))
    numbers = np.argsort(-lines)[:6]
    least = max(1, OTHER_MAZE_SHARE * lines.max())
    return [islands.only(number) for number in numbers if lines[number] >= least]


def _enclosed_by(walls: Mask, corridor: float) -> Mask:
    """Mark all that the walls enclose, including corridors wide enough for the ball.

    The ball rolls into a corridor that is wider than most, and its walls then stand
    bare. So a larger ball is rolled too, and what only the small one reaches is given
    back, if it is a deep pocket with bare walls in it.
    """
    inside = _out_of_reach(walls, BALL_RADIUS * corridor)
    is_floor = inside & ~walls
    bare = walls & ~dilate(erode(is_floor, int(corridor / 5)), ceil(corridor))
    if np.count_nonzero(bare) < corridor:
        return inside
    left, top, right, bottom = bounding_box(walls)
    span = max(right - left, bottom - top)
    wider = _out_of_reach(walls, max(3 * corridor, span / 8))
    pockets = components_of(wider & ~inside, diagonal=False)
    mouths = pockets.overlaps(dilate(~wider, 1))
    is_deep = pockets.areas > DEEP_POCKET * mouths**2
    has_walls = pockets.overlaps(dilate(bare, 1)) > corridor
    return inside | pockets.mask_of(is_deep & has_walls)


def _out_of_reach(walls: Mask, radius: float) -> Mask:
    """Mark all that a ball of this radius cannot touch from outside the walls."""
    left, top, right, bottom = bounding_box(walls)
    window = np.s_[top:bottom, left:right]
    margin = ceil(radius) + 2
    centres = components_of(distance_to(np.pad(walls[window], margin)) > radius)
    touched = distance_to(centres.only(1)) <= radius + 0.5
    inside = np.zeros(walls.shape, bool)
    inside[window] = ~touched[margin:-margin, margin:-margin]
    inside |= walls
    inside[[0, -1]] = inside[:, [0, -1]] = False
    return inside


def _best_closed(bare: Outline, lines: Mask) -> Outline:
    """Try to close a wide-open outline, with more of the ink or with a larger ball."""
    ink, best = bare.ink, bare
    small, large = BALL_RADIUS * ink.corridor, max(3 * ink.corridor, bare.span / 8)
    for more, radius in (False, small), (True, small), (True, large):
        if best.is_closed:
            break
        beside = dilate(bare.inside, ceil(2 * ink.corridor + ink.stroke))
        components = components_of(lines | ink.lines if more else lines)
        walls = components.mask_of(components.overlaps(beside) > 0) | bare.walls
        if more:
            walls |= ink.solid & beside
        islands = components_of(_out_of_reach(walls, radius))
        inside = islands.only(int(islands.overlaps(bare.inside).argmax()))
        wider = Outline(ink, inside, walls & inside, bare.loose)
        if wider.open_length < 0.6 * best.open_length:
            best = wider
    return best


def _unframed(whole: Outline) -> Outline:
    """Peel off a frame that touches the maze, and so was taken for its outer wall.

    A frame has no opening and hardly a branch, and what it holds has an outer wall of
    its own, with a way in and a way out.
    """
    ink = whole.ink
    depth = ceil(2 * ink.stroke + 2)
    deep = erode(whole.inside, depth)
    contacts = components_of(whole.walls & deep & ~erode(deep, 2))
    if not 0 < contacts.count <= MOST_CONTACTS or whole.openings:
        return whole
    # Where the two touch, a piece of the frame stands in for the outer wall.
    walls = whole.walls & (deep | dilate(contacts.labels > 0, depth + 2))
    for island in _islands(walls, ink.corridor)[:1]:
        held = Outline(ink, island, walls & island, whole.loose)
        if held.is_closed and len(held.openings) >= 2:
            return held
    return whole


def own_lines(lines: Mask, ink: Ink) -> Mask:
    """Keep only the long `lines` that are no frame, rule, figure or table's edge."""
    # Frames are large and plain, so a small copy shows them as well.
    step = max(1, int(ink.corridor / 10))
    depth = ceil((ink.corridor / 2 + ink.stroke) / step)
    height, width = lines.shape
    margins = (0, step - 1), (0, step - 1)
    small, solid = (
        block_reduce(np.pad(mask, margins), step, np.logical_or)
        for mask in (lines, ink.solid)
    )
    small = _within_frames(small, solid, depth)
    if solid.any():
        small = _without_table_edge(small, solid, ceil(ink.stroke / step))
    small = _without_figures(_without_rules(small, depth))
    return lines & block_repeat(small, step)[:height, :width]


def _deep_in(shape: Mask, depth: int) -> Mask:
    """Mark the pixels that lie more than `depth` inside a shape's convex hull."""
    return erode(np.pad(convex_hull(shape), 1), depth)[1:-1, 1:-1]


def _within_frames(lines: Mask, solid: Mask, depth: int) -> Mask:
    """Keep only the lines inside a frame, if there is one.

    A frame is a component with a hole that other lines fill, and no branches into it.
    """
    components = components_of(lines | solid)
    for number in np.argsort(-components.extents)[: min(MOST_TRIED, components.count)]:
        if components.extents[number] < components.extents.max() / 2:
            break
        frame = components.only(number)
        holes = components_of(~frame, diagonal=False)
        held = holes.overlaps(lines)
        if held.max() <= np.count_nonzero(lines & ~solid) / 4:
            continue
        hole = holes.only(int(held.argmax()))
        rim = np.count_nonzero(frame & dilate(hole, 1))
        branches = np.count_nonzero(frame & dilate(hole, 1) & _deep_in(hole, depth))
        is_filled = convex_hull(lines & hole).sum() > hole.sum() / 4
        if is_filled and branches < MOST_BRANCHES * rim:
            lines = lines & hole
    return lines


def _without_table_edge(lines: Mask, solid: Mask, stroke: int) -> Mask:
    """Leave out the lines along a dark patch, whose ragged edge looks like ink."""
    lines = lines & ~dilate(solid, stroke)
    components = components_of(lines)
    return components.mask_of(
        2 * components.overlaps(dilate(solid, 2 * stroke)) < components.areas
    )


def _without_rules(lines: Mask, depth: int) -> Mask:
    """Leave out straight lines, and the parts of a frame that is not closed."""
    components = components_of(lines)
    is_kept = np.ones(components.count + 1, bool)
    for number in np.argsort(-components.extents)[: min(MOST_TRIED, components.count)]:
        if components.extents[number] > components.extents.max() / 2:
            component = components.only(number)
            branches = np.count_nonzero(component & _deep_in(component, depth))
            is_kept[number] = branches > MOST_BRANCHES * components.areas[number]
    return components.mask_of(is_kept)


def _without_figures(lines: Mask) -> Mask:
    """Leave out the small components that stand outside the hull of the large ones."""
    components = components_of(lines)
    main = components.mask_of(
        components.extents >= MAIN_SHARE * components.extents.max()
    )
    return components.mask_of(
        5 * components.overlaps(convex_hull(main)) > components.areas
    )
