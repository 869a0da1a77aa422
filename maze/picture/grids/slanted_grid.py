"""Reads a square grid from ink that is slanted, bent or drawn on.

The ink is rectified: redrawn upright, along a lattice that is fitted between its four
corners. Then each side of each room is read as wall or open.

Letters, arrows and pencilled routes touch no corner of a room, as every wall does, and
are left out. What remains should be whole walls and empty rooms. A few unclear sides
are forgiven only if the likelier reading is a perfect maze, with one way between any
two rooms: a wall too many would cut such a maze in two, and one too few make a loop.
"""

from dataclasses import dataclass, replace
from functools import lru_cache
from math import ceil
from random import Random
from typing import NamedTuple

import numpy as np

from maze.formats.in_picture import Placement
from maze.formats.reading import Hints
from maze.picture.arrays import Array, Mask, components_of, dilate, points_of
from maze.picture.grids.axes import (
    ANY,
    THIN,
    GridAxis,
    Spans,
    reduce_blocks,
    reduce_rows,
    shares,
    usual_run,
)
from maze.picture.grids.lattice import BentLattice, find_corners, fit_lattices
from maze.picture.grids.walls import (
    WallGrid,
    has_larger_rooms,
    is_split,
    without_guide_lines,
)
from maze.picture.ink.outline import Outline
from maze.picture.ink.segmentation import Ink
from maze.picture.ink.threshold import FAINT, INK, PAPER

_MOST_POINTS = 40_000  # of ink, to fit a lattice to
_MARGIN = 0.5  # rooms that are redrawn beyond the outer wall
_FEWEST_PIXELS, _MOST_PIXELS = 8, 32  # a room, when it is redrawn
_LONGEST_STEP = 0.8  # pixels between samples; a longer one could miss a thin line
_BAND = 64  # rows of pixels that are redrawn at once, to save memory
_STRAY = 0.25  # of a corridor's width; how far a wall may miss its line
_MOST_BEND = 0.4  # of a corridor's width; with more, the drawn route would touch walls

_WHOLE = 0.85  # of a room's side
_MOST_UNCLEAR = 0.25  # for each room
_FEWEST_ROOMS = 25  # that do not make a perfect maze by chance


@dataclass(frozen=True)
class StraightenedGrid:
    """The grid that was read from slanted ink, and where it lies in the picture."""

    grid: WallGrid
    placement: Placement


# Each tap has the picture read again, both with its strokes and without them.
@lru_cache(maxsize=2)
def straighten(
    outline: Outline, style: str | None, size: tuple[int, int] | None
) -> StraightenedGrid | None:
    """Find the square grid that explains an outlined maze; None if there is none."""
    hints = Hints(style, size=size)
    ink = outline.ink
    points = points_of(ink.lines & outline.inside & dilate(outline.walls, 1))
    if len(points) == 0:
        return None
    corners = find_corners(points[:: len(points) // (4 * _MOST_POINTS) + 1])
    if corners is None:
        return None
    # Not with `np.random`, which a browser is slow to import.
    draws = np.frombuffer(Random(0).randbytes(4 * _MOST_POINTS), "<u4")
    points = points[(draws % len(points)).astype(np.intp)]
    sizes = [hints.size]
    if hints.size and hints.style != "rooms":  # it may count tiles
        sizes.append((max(1, hints.size[0] // 2), max(1, hints.size[1] // 2)))
    for size in sizes:
        for lattice in fit_lattices(points, corners, ink.stroke, size):
            found = _read_along(ink, lattice, hints)
            if found and hints.size in (None, found.grid.solid.shape[::-1]):
                return found
    return None


def _read_along(
    ink: Ink, lattice: BentLattice, hints: Hints
) -> StraightenedGrid | None:
    """Read the walls along one lattice; None if they do not make a clear maze."""
    pitch = ceil(lattice.pitches.max() / _LONGEST_STEP)
    pitch = min(max(pitch, _FEWEST_PIXELS), _MOST_PIXELS)
    rectified, hidden = _warped(ink, lattice, pitch)
    lines = rectified >= INK
    widths = usual_run(lines.T), usual_run(lines)
    across, down = (
        GridAxis(_MARGIN * pitch, pitch, count, wall, _STRAY * (pitch - wall))
        for count, wall in zip(lattice.size, widths, strict=True)
    )
    corridor = 1 - max(across.wall, down.wall) / pitch
    corners, bend = lattice.flattened()
    if min(across.wall, down.wall) == 0 or bend >= _MOST_BEND * corridor:
        return None
    grid = read_sides(rectified, hidden, across, down)
    if grid is None or not grid.enclosed or is_split(grid):
        return None
    if has_larger_rooms(grid) and not hints.size:
        return None
    first, second, third, fourth = map(ink.image.to_picture, corners.tolist())
    placement = Placement(*lattice.size, (first, second, third, fourth))
    found = StraightenedGrid(grid, placement)
    is_thick = 1 - corridor >= THIN * corridor
    if hints.style == "rooms" or hints.size == lattice.size or not is_thick:
        return None if hints.style == "tiles" else found
    return _as_tiles(found, lines)


def _warped(ink: Ink, lattice: BentLattice, pitch: int) -> tuple[Array, Mask]:
    """Redraw the ink's confidence and its marks upright, at `pitch` pixels a room."""
    columns, rows = (
        (np.arange(round((count + 2 * _MARGIN) * pitch)) + 0.5) / pitch - _MARGIN
        for count in lattice.size
    )
    # The rim of blank pixels stands for all that is off the image.
    confidence = np.pad(np.where(ink.solid, np.uint8(INK), ink.confidence), 1)
    dilation = ceil(lattice.pitches.max() / pitch - _LONGEST_STEP)
    if dilation > 0:
        confidence = dilate(confidence, dilation)
    marked = np.zeros(confidence.shape, bool)
    for mark in ink.marks:
        marked[mark.points[:, 1] + 1, mark.points[:, 0] + 1] = True
    marked = dilate(marked, 2)
    height, width = confidence.shape
    rectified = np.empty((len(rows), len(columns)), np.uint8)
    hidden = np.empty(rectified.shape, bool)
    for top in range(0, len(rows), _BAND):
        band = slice(top, top + _BAND)
        xs, ys = lattice.to_image(columns, rows[band])
        pixels = (ys + 1.5).clip(0, height - 1).astype(np.intp) * width
        pixels += (xs + 1.5).clip(0, width - 1).astype(np.intp)
        rectified[band] = confidence.take(pixels)
        hidden[band] = marked.take(pixels)
    return rectified, hidden


def _as_tiles(found: StraightenedGrid, lines: Mask) -> StraightenedGrid:
    """Turn a grid of rooms into tiles, for walls that are as wide as the corridors."""
    grid = found.grid
    across, down = (
        GridAxis(rooms.first - rooms.pitch / 4, rooms.pitch / 2, 2 * rooms.count + 1)
        for rooms in (grid.across, grid.down)
    )
    height, width = lines.shape
    solid = grid.tiles.copy()
    solid[::2, 1::2], solid[1::2, ::2] = grid.horizontal, grid.vertical
    # A corner is open only where it is blank and no wall ends at it.
    is_inked = reduce_blocks(lines, ANY, across.centres(width), down.centres(height))
    solid[::2, ::2] = False
    solid[::2, ::2] = (dilate(solid, 1) | is_inked)[::2, ::2]
    left = top = -0.25
    right, bottom = grid.across.count + 0.25, grid.down.count + 0.25
    place = found.placement.to_picture
    corners = (
        place((left, top)),
        place((right, top)),
        place((right, bottom)),
        place((left, bottom)),
    )
    placement = Placement(across.count, down.count, corners)
    return StraightenedGrid(WallGrid(across, down, solid, None), placement)


class _RoomSides(NamedTuple):
    """What was read of the sides above and below the rooms."""

    walls: Mask
    faint: Mask  # those of the walls that are only faint, or under a mark
    unclear: int
    askew: Mask  # has ink all along it, but not on its line


def read_sides(
    confidence: Array, hidden: Mask, across: GridAxis, down: GridAxis
) -> WallGrid | None:
    """Read each room's sides in a rectified image; None if too many are unclear.

    `hidden` marks what lies under coloured marks.
    """
    is_loose = _loose_ink(confidence >= INK, across, down)
    confidence = np.where(is_loose, np.uint8(PAPER), confidence)
    confidence[_specks(confidence, across)] = PAPER
    horizontal = _classify_sides(confidence, hidden, across, down)
    vertical = _classify_sides(confidence.T, hidden.T, down, across)
    no_cells = np.zeros((down.count, across.count), bool)
    grid = WallGrid(across, down, no_cells, None, horizontal.walls, vertical.walls.T)
    grid = without_guide_lines(grid, confidence >= FAINT)
    if len(grid.openings) < 2:
        grid = _with_covered_doors(grid, horizontal, vertical)
    unclear = horizontal.unclear + vertical.unclear
    if unclear > _MOST_UNCLEAR * no_cells.size:
        return None
    grid = _without_smudges(grid, horizontal.faint, vertical.faint.T)
    lines = confidence >= INK
    is_drawn_on = _is_drawn_on(grid, lines)
    if (unclear or is_drawn_on) and not _is_perfect(grid):
        return None
    return None if is_drawn_on and _is_blocked(grid, lines) else grid


def _loose_ink(lines: Mask, across: GridAxis, down: GridAxis) -> Mask:
    """Mark the ink that strays from the grid lines, and is short or meets no corner."""
    height, width = lines.shape

    def near_lines(across: GridAxis, down: GridAxis) -> tuple[Mask, Mask]:
        columns = _covered(across.lines(width), width)
        return columns, _covered(down.lines(height), height)[:, None]

    components = components_of(lines)
    columns, rows = near_lines(replace(across, stray=0), replace(down, stray=0))
    at_corners = components.overlaps(lines & columns & rows)
    columns, rows = near_lines(across, down)
    astray = components.overlaps(lines & ~columns & ~rows)
    is_short = components.extents < across.pitch - across.wall
    return components.mask_of(((at_corners == 0) | is_short) & (astray > 0))


def _specks(confidence: Array, across: GridAxis) -> Mask:
    """Mark noise and the ripples of JPEG: faint ink that is too short for a wall."""
    components = components_of(confidence == FAINT)
    longest = min(across.wall + 1, (across.pitch - across.wall) / 2)
    return components.mask_of(components.extents <= longest)


def _covered(spans: Spans, length: int) -> Mask:
    """Make a line of this length that is true within the spans."""
    covered = np.zeros(length, bool)
    for first, past in spans:
        covered[first:past] = True
    return covered


def _classify_sides(
    confidence: Array, hidden: Mask, across: GridAxis, down: GridAxis
) -> _RoomSides:
    """Decide for each side above or below a room whether it is wall, and how surely."""
    height, width = confidence.shape
    xs, lines = across.cores(width), down.lines(height)
    bands = reduce_rows(confidence, np.maximum, lines)
    inked = shares(bands >= INK, xs)
    faintly_inked = shares(bands >= FAINT, xs)
    covered = reduce_rows(hidden, ANY, down.line_centres(height))
    possible = shares((bands >= FAINT) | covered, xs)
    walls = (faintly_inked >= 0.5) | (possible >= _WHOLE)
    faint = walls & (inked < 0.5)
    is_open = inked == 0
    is_clear = np.where(walls, (possible >= _WHOLE) & ~faint, is_open)
    walls[[0, -1]] = (
        faintly_inked[[0, -1]] >= _WHOLE
    )  # figures and marks stand in doors
    middles = reduce_rows(confidence, np.maximum, down.line_centres(height))
    askew = walls & (shares(middles >= FAINT, xs) < _WHOLE)
    return _RoomSides(walls, faint, int(np.sum(~is_clear[1:-1])), askew)


def _with_covered_doors(
    grid: WallGrid, horizontal: _RoomSides, vertical: _RoomSides
) -> WallGrid:
    """Open the crooked sides of the outer wall, if that leaves exactly two doors.

    A figure may lie right across a door, but it is not straight as a wall is.
    """
    walls = grid.barriers[0].copy(), grid.barriers[1].copy()
    for opened, sides in zip(walls, (horizontal, vertical), strict=True):
        opened[[0, -1]] &= ~sides.askew[[0, -1]]
    uncovered = replace(grid, horizontal=walls[0], vertical=walls[1].T)
    return uncovered if len(uncovered.openings) == 2 else grid


def _without_smudges(grid: WallGrid, horizontal: Mask, vertical: Mask) -> WallGrid:
    """Open those of the given faint walls that cut off a part of the maze."""
    if not (horizontal[1:-1].any() or vertical[:, 1:-1].any()):
        return grid
    parts = components_of(~grid.tiles, diagonal=False).labels[1::2, 1::2]
    cuts_down = np.pad(parts[1:] != parts[:-1], ((1, 1), (0, 0)))
    cuts_across = np.pad(parts[:, 1:] != parts[:, :-1], ((0, 0), (1, 1)))
    return replace(
        grid,
        horizontal=grid.barriers[0] & ~(horizontal & cuts_down),
        vertical=grid.barriers[1].T & ~(vertical & cuts_across),
    )


def _is_drawn_on(grid: WallGrid, lines: Mask) -> bool:
    """Whether a room has ink in it. An arrow in a door does not count."""
    height, width = lines.shape
    is_inked = reduce_blocks(
        lines, ANY, grid.across.cores(width), grid.down.cores(height)
    )
    for door in grid.openings:
        for x, y in door:
            is_inked[y, x] = False
    return bool(is_inked.any())


def _is_perfect(grid: WallGrid) -> bool:
    """Whether there is exactly one way between any two rooms, in a maze not tiny."""
    rooms = grid.solid.size
    ways = sum(np.count_nonzero(~lines[1:-1]) for lines in grid.barriers)
    if rooms < _FEWEST_ROOMS or ways != rooms - 1:
        return False
    return components_of(~grid.tiles, diagonal=False).count == 1


def _is_blocked(grid: WallGrid, lines: Mask) -> bool:
    """Whether the ink in the rooms cuts off any of the ways between them."""
    across, down = grid.across, grid.down
    inside = np.s_[
        int(down.first) : int(down.last), int(across.first) : int(across.last)
    ]
    floor = np.zeros_like(lines)
    floor[inside] = ~lines[inside]
    components = components_of(floor, diagonal=False)
    reached = components.only(int(components.areas.argmax()))
    height, width = lines.shape
    horizontal = reduce_blocks(
        reached, ANY, across.cores(width), down.line_centres(height)
    )
    vertical = reduce_blocks(
        reached.T, ANY, down.cores(height), across.line_centres(width)
    )
    return not all(
        (walls | is_reached)[1:-1].all()
        for walls, is_reached in zip(grid.barriers, (horizontal, vertical), strict=True)
    )
