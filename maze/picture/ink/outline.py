"""Find the maze among the ink, with its outside and its openings.

Roll a ball, too large for any corridor, in from the picture's edge. All that it can
touch is the outside, where no route may go. Each island that it leaves may be a maze,
and an opening is where the island's floor meets the outside.

A frame or a table's edge round the maze would keep the ball away, and make the margin
a corridor. So these count as walls only if the maze is open without them.
"""

from dataclasses import dataclass
from functools import cached_property
from math import ceil

import numpy as np

from maze.picture.arrays import (
    Mask,
    Pieces,
    Plane,
    box_of,
    convex_hull,
    distance_to,
    erode,
    grow,
    pieces_of,
)
from maze.picture.ink.finding import Ink
from maze.picture.ink.light import CORE, TRACE
from maze.picture.ink.surroundings import own_lines
from maze.picture.ink.widths import LONG_SHARE

# In corridor widths:
BALL_RADIUS = 1.25
NARROWEST_OPENING = 0.4
LEAST_FLOOR = 6  # squared; less is a nook in the outer wall
LARGEST_POCKET = 16  # squared

MOST_CONTACTS = 2  # places where a frame touches its maze; an outer wall has more
FIGURE_SHARE = 0.2  # of a thick patch of ink is coloured, if it is clip art
MARGIN_SPAN = 0.75  # of the maze's; a margin runs along a whole side, or further
MOST_OPEN = 0.075  # of the rim
RIVAL_SHARE = 0.3  # of the largest island's lines, for another to be a maze too
DEEP_POCKET = 0.4  # its area over its mouth's length squared; as a half disc has


@dataclass(frozen=True, eq=False)  # compared by identity, so it can key a cache
class Outline:
    ink: Ink
    inside: Mask
    walls: Mask  # the long lines that shape it
    loose: Pieces  # small separate ink: letters, arrows, specks and bits of wall

    @cached_property
    def box(self) -> tuple[int, int, int, int]:
        """Left, top, right and bottom; the last two are just past the maze."""
        return box_of(self.inside)

    @property
    def span(self) -> int:
        left, top, right, bottom = self.box
        return max(right - left, bottom - top)

    @cached_property
    def rim(self) -> Mask:
        """The outermost pixels of the inside."""
        return self.inside & ~erode(self.inside, 1)

    @cached_property
    def barriers(self) -> Mask:
        """All that might be wall, but for the loose ink."""
        ink = self.ink
        is_fixed: Mask = self.loose.numbers == 0
        return (ink.sureness >= TRACE) & is_fixed | ink.solid

    @cached_property
    def floor(self) -> Mask:
        """Where an end may lie: not in a nook, nor within a letter or a figure."""
        ink = self.ink
        walls = self.barriers & ink.lines | ink.solid
        walls |= ink.lines & grow(self.clip_art, ceil(2 * ink.corridor))  # its details
        clear = ~grow(walls, int(ink.corridor / 8))
        parts = pieces_of(self.inside & clear, diagonal=False)
        least = min(LEAST_FLOOR * ink.corridor**2 / 3, parts.areas.max())
        is_roomy = (
            parts.overlaps(erode(self.inside & ~walls, ceil(ink.corridor / 4))) > 0
        )
        is_in_figure = self._is_pocket(parts)
        is_in_figure &= parts.overlaps(grow(self.clip_art, ceil(ink.corridor / 4))) > 0
        return parts.mask_of(((parts.areas >= least) | is_roomy) & ~is_in_figure)

    @cached_property
    def clip_art(self) -> Mask:
        """Ink that is thicker than a wall, and partly of another colour."""
        ink = self.ink
        reach = ceil(0.6 * ink.stroke)
        thick = pieces_of(grow(erode(ink.lines & self.inside, reach), reach))
        is_coloured = thick.overlaps(ink.odd) > FIGURE_SHARE * thick.areas
        is_stout = thick.areas > 0.2 * thick.spans**2  # unlike a highlighted route
        return thick.mask_of(is_coloured & is_stout & (thick.spans > ink.corridor))

    def _is_pocket(self, parts: Pieces) -> Mask:
        """Which parts of the floor are too small to be much of the maze."""
        most = min(LARGEST_POCKET * self.ink.corridor**2, parts.areas.max() / 20)
        is_pocket: Mask = parts.areas < most
        return is_pocket

    @cached_property
    def notches(self) -> Mask:
        """Bits of the outside that are too narrow for the ball, and lead nowhere."""
        parts = pieces_of(self.floor, diagonal=False)
        return parts.mask_of(self._is_pocket(parts) & (parts.overlaps(self.rim) > 0))

    @cached_property
    def openings(self) -> list[Plane]:
        """The (x, y) of the pixels across each opening."""
        gaps = pieces_of(self._doorways)
        return [gaps.points(number) for number in range(1, gaps.count + 1)]

    def leads_outside(self, opening: Plane) -> bool:
        """Whether there is a margin beyond an opening, and not more of the floor.

        A wall that lies against a dark ground is lost in it. The ball then rolls in,
        but what it reaches is a pocket, which that ground closes.
        """
        beyond = self._beyond
        is_margin = beyond.spans >= MARGIN_SPAN * self.span
        is_margin[beyond.numbers[[0, -1]]] = True
        is_margin[beyond.numbers[:, [0, -1]]] = True
        near = np.zeros(self.inside.shape, bool)
        near[opening[:, 1], opening[:, 0]] = True
        return bool(beyond.overlaps(grow(near, 1))[is_margin].any())

    @cached_property
    def _beyond(self) -> Pieces:
        return pieces_of(~self.inside & ~self.ink.solid)

    @cached_property
    def _doorways(self) -> Mask:
        corridor = self.ink.corridor
        clear = ~grow(self.barriers, int(NARROWEST_OPENING * corridor / 2.5))
        floor = pieces_of(self.inside & clear, diagonal=False)
        on_rim = floor.overlaps(self.rim)
        depth = floor.overlaps(erode(self.inside, ceil(corridor * 0.75)))
        least = min(LEAST_FLOOR * corridor**2, floor.areas.max()) / 3
        return floor.mask_of((floor.areas >= least) & (depth > on_rim)) & self.rim

    @property
    def is_closed(self) -> bool:
        """Whether it has no more than a few openings."""
        around = np.count_nonzero(self.rim) / self.ink.corridor
        return bool(self.open_length <= MOST_OPEN * around)

    @cached_property
    def open_length(self) -> float:
        """How much of the rim has no wall near it, in corridor widths."""
        near_wall = grow(self.walls, ceil(self.ink.corridor / 4))
        gaps = pieces_of(self.rim & ~near_wall)
        is_way_in = gaps.overlaps(self._doorways) > 0
        return float(gaps.spans[is_way_in].sum() / self.ink.corridor)


def find_outlines(ink: Ink, with_surroundings: bool = False) -> list[Outline]:
    """What may be mazes, the largest first."""
    drawn = ink.sureness >= TRACE
    pieces = pieces_of(drawn)
    is_long = _long_pieces(pieces, ink)
    is_loose = ~is_long & (pieces.overlaps(grow(ink.solid, 1) | ink.painted) == 0)
    loose = pieces_of(pieces.mask_of(is_loose))
    lines = pieces.mask_of(is_long)
    # The faint rules of lined paper run on past the maze.
    lines &= grow(convex_hull(lines & (ink.sureness == CORE)), ceil(ink.corridor / 4))
    walls = lines if with_surroundings else own_lines(lines, ink)
    walls = walls | _stray_walls(pieces, walls, ink) | ink.painted
    return [
        _unframed(_tightest(Outline(ink, island, walls & island, loose), lines))
        for island in _islands(walls, ink.corridor)
    ]


def _long_pieces(pieces: Pieces, ink: Ink) -> Mask:
    cores = pieces.overlaps(ink.sureness == CORE)
    longest = pieces.spans[np.argmax(pieces.lengths * cores / (pieces.areas + 1))]
    least = max(LONG_SHARE * longest, min(1.5 * ink.corridor, longest / 3))
    is_long: Mask = (pieces.spans >= least) & (cores > pieces.areas / 50)
    return is_long


def _stray_walls(pieces: Pieces, own: Mask, ink: Ink) -> Mask:
    """Plain strokes among the maze's own lines, such as parts of a faded wall."""
    among = grow(convex_hull(own), ceil(ink.corridor / 4))
    return pieces.mask_of(
        (pieces.spans > ink.corridor / 2)
        & (pieces.areas < 2 * pieces.spans * (min(ink.stroke, ink.corridor / 8) + 1))
        & (pieces.overlaps(among) > 0.9 * pieces.areas)
    )


def _islands(walls: Mask, corridor: float) -> list[Mask]:
    """What the ball cannot reach, if it holds a fair share of the walls."""
    if not walls.any():
        return []
    islands = pieces_of(_enclosed_by(walls, corridor))
    lines = islands.overlaps(walls & ~erode(walls, 1))
    numbers = np.argsort(-lines)[:6]
    least = max(1, RIVAL_SHARE * lines.max())
    return [islands.only(number) for number in numbers if lines[number] >= least]


def _enclosed_by(walls: Mask, corridor: float) -> Mask:
    """Where corridors are wider than most, the ball rolls in and round their walls.

    Those walls then stand bare. So a larger ball is rolled too, and what only the
    small one reaches is given back, if it is a deep pocket with bare walls in it.
    """
    inside = _out_of_reach(walls, BALL_RADIUS * corridor)
    is_floor = inside & ~walls
    bare = walls & ~grow(erode(is_floor, int(corridor / 5)), ceil(corridor))
    if np.count_nonzero(bare) < corridor:
        return inside
    left, top, right, bottom = box_of(walls)
    span = max(right - left, bottom - top)
    wider = _out_of_reach(walls, max(3 * corridor, span / 8))
    pockets = pieces_of(wider & ~inside, diagonal=False)
    mouths = pockets.overlaps(grow(~wider, 1))
    is_deep = pockets.areas > DEEP_POCKET * mouths**2
    has_walls = pockets.overlaps(grow(bare, 1)) > corridor
    return inside | pockets.mask_of(is_deep & has_walls)


def _out_of_reach(walls: Mask, radius: float) -> Mask:
    left, top, right, bottom = box_of(walls)
    window = np.s_[top:bottom, left:right]
    margin = ceil(radius) + 2
    centres = pieces_of(distance_to(np.pad(walls[window], margin)) > radius)
    touched = distance_to(centres.only(1)) <= radius + 0.5
    inside = np.zeros(walls.shape, bool)
    inside[window] = ~touched[margin:-margin, margin:-margin]
    inside |= walls
    inside[[0, -1]] = inside[:, [0, -1]] = False
    return inside


def _tightest(bare: Outline, lines: Mask) -> Outline:
    """If the outline is wide open, more of the ink or a larger ball may close it."""
    ink, best = bare.ink, bare
    small, large = BALL_RADIUS * ink.corridor, max(3 * ink.corridor, bare.span / 8)
    for more, radius in (False, small), (True, small), (True, large):
        if best.is_closed:
            break
        beside = grow(bare.inside, ceil(2 * ink.corridor + ink.stroke))
        pieces = pieces_of(lines | ink.lines if more else lines)
        walls = pieces.mask_of(pieces.overlaps(beside) > 0) | bare.walls
        if more:
            walls |= ink.solid & beside
        islands = pieces_of(_out_of_reach(walls, radius))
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
    contacts = pieces_of(whole.walls & deep & ~erode(deep, 2))
    if not 0 < contacts.count <= MOST_CONTACTS or whole.openings:
        return whole
    # Where the two touch, a piece of the frame stands in for the outer wall.
    walls = whole.walls & (deep | grow(contacts.numbers > 0, depth + 2))
    for island in _islands(walls, ink.corridor)[:1]:
        held = Outline(ink, island, walls & island, whole.loose)
        if held.is_closed and len(held.openings) >= 2:
            return held
    return whole
