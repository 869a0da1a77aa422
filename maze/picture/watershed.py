"""Decides which narrow or faint places a route may go through, by a watershed.

A crack in a wall looks much like a tight corridor, and a faint wall like a pencil line.
So at first all of them are shut, which leaves *basins* of sure floor. The basins are
then flooded through ever worse obstacles, and where two meet there is a *passage*. As
in Kruskal's algorithm, the least doubtful passages are taken first, and only if they
join what is still apart. So a doubtful passage is never a short cut: it is opened only
if the start and the end have no other way to each other. A line that runs from wall to
wall, and is as thick as they are, is never opened.
"""

from collections import defaultdict, deque
from collections.abc import Iterator
from enum import IntEnum
from math import ceil
from typing import NamedTuple

import numpy as np

from maze.picture.arrays import Array, Mask, components_of, dilate, distance_to, erode
from maze.picture.ink.outline import Outline
from maze.picture.ink.threshold import CORE, FAINT, INK
from maze.picture.ink.working_image import ImagePoint

# The clearance that a route has on each side, in corridor widths.
ROOMY, SNUG, NARROW = 0.3, 0.21, 0.12
BLURRED_CORRIDOR = 5  # pixels of the picture
# In corridor widths: loose ink this small, and this near an end, is its caption.
CAPTION_SIZE, CAPTION_REACH = 1.2, 1.5


class Obstacle(IntEnum):
    """What lies between two basins, from the most harmless to a real wall."""

    NONE = 0
    SNUG = 1  # a corridor that is narrower than most
    CLUTTER = 2  # specks, letters or other loose ink
    NARROW = 3
    FAINT = 4  # a very faint line
    ODD = 5  # a coloured or pencilled line
    CRACK = 6
    BLUR = 7  # walls that have run together in a picture with too few pixels
    WALL = 8  # never opened


class Passage(NamedTuple):
    """A place at which two basins meet, and the obstacle that is crossed there."""

    obstacle: Obstacle
    pixels: tuple[int, int]  # where the two basins meet, as flat indices
    basins: tuple[int, int]


class FreeSpace(NamedTuple):
    """The part of a maze that is open to a route."""

    middle: Mask  # where a route may run
    clear: Mask  # all that is no wall
    obstacles: list[tuple[Obstacle, ImagePoint]]  # between the ends, the worst first


def find_free_space(outline: Outline, ends: list[ImagePoint]) -> FreeSpace:
    """Find where a route may run, opening as few doubtful places as join the ends.

    With no ends, only the corridors that are merely snug are opened.
    """
    ink = outline.ink
    walls = (ink.confidence >= FAINT) & ~_end_captions(outline, ends) | ink.solid
    bars = _bars(outline, walls)
    walls |= bars
    clearance = distance_to(walls)
    sure = outline.inside & (clearance > ROOMY * ink.corridor)
    watershed = Watershed(sure, [round(y) * walls.shape[1] + round(x) for x, y in ends])
    tried: dict[Obstacle, tuple[Mask, Mask]] = {}
    route: list[Passage] | None = None
    for obstacle, clear, width, least in _stages(outline, walls, bars, clearance):
        allowed = outline.inside & (width > least)
        tried[obstacle] = allowed, clear
        watershed.spread(allowed, obstacle, width)
        route = watershed.passages_between_ends()
        if route is not None:
            break
    route = sorted(route or [], reverse=True)
    opened = [
        passage for passage in watershed.passages if passage.obstacle == Obstacle.SNUG
    ]
    opened += [passage for passage in route if passage.obstacle < Obstacle.WALL]
    middle, all_clear = sure, ~walls
    for obstacle, (allowed, clear) in tried.items():
        if way := [passage for passage in opened if passage.obstacle == obstacle]:
            near = dilate(watershed.paths_to(way), ceil(ink.corridor / 4))
            middle = middle | near & allowed
            all_clear |= near & clear
    middle = middle | watershed.paths_to(opened)
    middle.flat[watershed.ends] = True
    width = walls.shape[1]
    obstacles = [
        (passage.obstacle, divmod(passage.pixels[0], width)[::-1]) for passage in route
    ]
    return FreeSpace(middle, (all_clear | middle) & outline.inside, obstacles)


def _end_captions(outline: Outline, ends: list[ImagePoint]) -> Mask:
    """Mark the loose ink on or close to an end: a letter, a dot or an arrow."""
    loose, corridor = outline.loose, outline.ink.corridor
    left, top, right, bottom = loose.boxes.T
    is_caption = np.zeros(loose.count + 1, bool)
    is_stout = loose.areas > 0.3 * loose.extents**2
    is_small = _is_clutter(outline, CAPTION_SIZE)
    for x, y in ends:
        away = np.maximum.reduce([left - x, x - right, top - y, y - bottom])
        is_caption |= is_small & (away < CAPTION_REACH * corridor) | is_stout & (
            away < 0
        )
    return loose.mask_of(is_caption)


def _is_clutter(outline: Outline, size: float) -> Mask:
    """Say which loose components are small, and not a straight bit of wall.

    `size` is the limit, in corridor widths.
    """
    loose, ink = outline.loose, outline.ink
    is_wall = loose.areas < 1.5 * loose.extents * (ink.stroke + 1)
    is_wall &= loose.extents > 0.75 * ink.corridor
    is_clutter: Mask = (loose.extents < size * ink.corridor) & ~is_wall
    return is_clutter


def _stages(
    outline: Outline, walls: Mask, bars: Mask, clearance: Array
) -> Iterator[tuple[Obstacle, Mask, Array, float]]:
    """Yield the stages of the flooding, from the most harmless obstacle to the worst.

    Each has its obstacle, a mask of what then counts as no wall, each pixel's clearance
    from the remaining walls, and the least clearance that lets the flood through.
    """
    ink, loose = outline.ink, outline.loose
    corridor = ink.corridor
    yield Obstacle.SNUG, ~walls, clearance, SNUG * corridor
    specks = loose.mask_of(_is_clutter(outline, size=1))
    fewer = walls & ~specks
    fewer_clearance = distance_to(fewer)
    yield Obstacle.CLUTTER, ~fewer, fewer_clearance, SNUG * corridor
    yield Obstacle.NARROW, ~fewer, fewer_clearance, NARROW * corridor
    # However faint the outer wall is, no route leaves by it.
    outer = outline.walls & dilate(outline.rim, ceil(corridor / 4))
    kept = outer | bars
    bold = fewer & ((ink.confidence >= INK) | kept) | ink.solid
    bold_clearance = distance_to(bold)
    yield Obstacle.FAINT, ~bold, bold_clearance, NARROW * corridor
    plain = bold & (kept | ~ink.odd) & (outline.barriers | ~_is_figure(outline))
    yield Obstacle.ODD, ~plain, distance_to(plain), SNUG * corridor
    yield Obstacle.CRACK, ~bold, bold_clearance, 0
    if corridor * ink.image.scale < BLURRED_CORRIDOR:
        cores = bold & (ink.confidence == CORE) | ink.solid
        yield Obstacle.BLUR, ~cores, distance_to(cores), 0
    yield Obstacle.WALL, ~bold, 1 / (1 + distance_to(~bold)), 0


def _bars(outline: Outline, walls: Mask) -> Mask:
    """Mark the faint or coloured lines that are walls all the same.

    Such a line is straight, about as thick as the walls, and runs from one to another.
    A very faint one does not count: it may be rubbed out, or show through the paper.
    """
    ink = outline.ink
    plain = walls & ink.lines & ~ink.odd
    odd = walls & ink.odd & ~dilate(plain, 1)
    lines = components_of(odd)
    # A faint line seems to stop short of a bold one, by up to twice this.
    gap = ceil(min(ink.stroke / 2, ink.corridor / 8))
    joints = components_of(odd & dilate(plain, 2 * gap + 1))
    line_of = np.zeros(joints.count + 1, int)
    line_of[joints.run_label] = lines.labels[joints.run_y, joints.run_left]
    joint_counts = np.bincount(line_of[1:], minlength=lines.count + 1)
    thickness = lines.areas / np.maximum(lines.extents, 1)
    is_bar = (joint_counts >= 2) & (lines.extents > ink.corridor / 2)
    is_bar &= (thickness > 0.8 * ink.stroke) & (thickness < 1.5 * (ink.stroke + 1))
    return erode(dilate(walls, gap), gap) & dilate(lines.mask_of(is_bar), 2 * gap)


def _is_figure(outline: Outline) -> Mask:
    """Mark the loose ink that is too compact to be a piece of wall."""
    loose = outline.loose
    return loose.mask_of(loose.areas > 0.2 * loose.extents**2)


class Watershed:
    """Basins that grow over an image. Pixels are given by flat index, row by row."""

    def __init__(self, sure: Mask, ends: list[int]) -> None:
        """Start a basin for each component of `sure`, and for any end outside them."""
        components = components_of(sure, diagonal=False)
        self.shape = sure.shape
        self.steps = 1, sure.shape[1], -1, -sure.shape[1]
        self.ends = ends
        self.basin = components.labels.flatten()
        for number, end in enumerate(ends, components.count + 1):
            self.basin[end] = self.basin[end] or number
        self.came_from = np.full(sure.size, -1, np.int32)
        self.parent = list(range(components.count + len(ends) + 1))
        self.passages: list[Passage] = []

    def spread(self, allowed: Mask, obstacle: Obstacle, width: Array) -> None:
        """Grow the basins over the allowed pixels, and note where they meet."""
        wet = self.basin > 0
        dry = allowed.ravel() & ~wet
        frontier = np.flatnonzero(wet & dilate(dry.reshape(self.shape), 1).ravel())
        while len(frontier):
            reached = []
            for step in self.steps:
                sources = frontier[dry[frontier + step]]
                targets = sources + step
                dry[targets] = False
                self.basin[targets] = self.basin[sources]
                self.came_from[targets] = sources
                reached.append(targets)
            frontier = np.concatenate(reached)
        self._join_basins(obstacle, width.ravel())

    def _join_basins(self, obstacle: Obstacle, width: Array) -> None:
        """Join the basins that now touch, with a passage where each pair is widest."""
        basin = self.basin
        meetings = []
        for step in self.steps[:2]:
            here, there = basin[:-step], basin[step:]
            pixels = np.flatnonzero(here != there)
            pixels = pixels[(here[pixels] > 0) & (there[pixels] > 0)]
            meetings.append(np.column_stack([pixels, pixels + step]))
        pairs = np.concatenate(meetings)
        pairs = pairs[np.argsort(-width[pairs].sum(axis=1), kind="stable")]
        basins = np.sort(basin[pairs], axis=1).astype(np.int64)
        widest = np.unique(basins @ (len(self.parent), 1), return_index=True)[1]
        for pixel, other in pairs[np.sort(widest)].tolist():
            joined = int(basin[pixel]), int(basin[other])
            first, second = map(self._root_of, joined)
            if first != second:
                self.parent[first] = second
                self.passages.append(Passage(obstacle, (pixel, other), joined))

    def _root_of(self, basin: int) -> int:
        """Union-find: return the basin that stands for all those joined to this one."""
        while self.parent[basin] != basin:
            self.parent[basin] = self.parent[self.parent[basin]]
            basin = self.parent[basin]
        return basin

    def passages_between_ends(self) -> list[Passage] | None:
        """List the passages that join the two ends; None while they are apart."""
        if not self.ends:
            return []
        start, end = self.basin[self.ends].tolist()
        if self._root_of(start) != self._root_of(end):
            return None
        passages_of = defaultdict(list)
        for passage in self.passages:
            for basin in passage.basins:
                passages_of[basin].append(passage)
        entered_by: dict[int, Passage] = {}
        frontier = deque([start])
        while frontier:
            for passage in passages_of[frontier.popleft()]:
                for basin in passage.basins:
                    if basin != start and basin not in entered_by:
                        entered_by[basin] = passage
                        frontier.append(basin)
        route = []
        while end != start:
            route.append(entered_by[end])
            first, second = route[-1].basins
            end = first if end == second else second
        return route

    def paths_to(self, passages: list[Passage]) -> Mask:
        """Mark the paths that the flood took from its basins to these passages."""
        ways = np.zeros(self.basin.size, bool)
        pixels: Array = np.array(
            [passage.pixels for passage in passages], np.intp
        ).ravel()
        while len(pixels):
            ways[pixels] = True
            pixels = self.came_from[pixels]
            pixels = pixels[pixels >= 0]
        return ways.reshape(self.shape)
