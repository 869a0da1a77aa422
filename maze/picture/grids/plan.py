"""Read the cells of a ruled picture, and check that they explain its pixels.

The core of a tile must be all wall or all floor, the core of a room all floor,
and a thin wall must run the whole side of its room or not be there at all. One
cell in doubt rejects the grid: to decline is better than to give another maze.
"""

from dataclasses import dataclass, replace
from functools import cached_property

import numpy as np

from maze.model.grid import FLOOR, WALL, WALL_BELOW, WALL_RIGHT, Point
from maze.picture.arrays import Mask, Plane
from maze.picture.grids.hues import GREEN, RED
from maze.picture.grids.ruling import Ruling
from maze.picture.grids.spans import (
    ALL,
    ANY,
    area_round,
    blocks,
    cut,
    ring_of,
    runs,
    shares,
    squeeze,
)

_GUIDE_LINE = 0.55  # of a wall's thickness, at most
# Shares of the sides between rooms. A maze has about half of them open.
_RULED, _FEWEST_GUIDES = 0.9, 0.3


@dataclass(frozen=True)
class Plan:
    """A maze with no ends yet. Its arrays are true where there is wall."""

    across: Ruling
    down: Ruling
    solid: Plane  # for each cell; a room is never solid
    hues: Plane | None  # of each pixel
    level: Plane | None = None  # above each room, and below the last row
    upright: Plane | None = None  # left of each room, and right of the last column
    outlined: bool = False  # by a line thinner than a tile

    @property
    def rooms(self) -> bool:
        return self.level is not None

    @cached_property
    def barriers(self) -> tuple[Plane, Plane]:
        """What blocks the way down, line by line; then what blocks the way across."""
        if self.level is None or self.upright is None:
            return self.solid, self.solid.T
        return self.level, self.upright.T

    @cached_property
    def rows(self) -> list[bytes]:
        """The cells as a `Maze` holds them."""
        cells = np.where(self.solid, np.uint8(WALL), np.uint8(FLOOR))
        if self.level is not None and self.upright is not None:
            cells[:-1][self.level[1:-1]] |= WALL_BELOW
            cells[:, :-1][self.upright[:, 1:-1]] |= WALL_RIGHT
        return [row.tobytes() for row in cells]

    @cached_property
    def tiles(self) -> Mask:
        """The walls as tiles. Those round rooms have no doors."""
        if self.level is None or self.upright is None:
            return self.solid
        tiles = np.ones((2 * self.down.count + 1, 2 * self.across.count + 1), bool)
        tiles[1::2, 1::2] = False
        tiles[2:-1:2, 1::2] = self.level[1:-1]
        tiles[1::2, 2:-1:2] = self.upright[:, 1:-1]
        return tiles

    @cached_property
    def marks(self) -> Plane:
        """All the hues in each cell."""
        if self.hues is None:
            return np.zeros(self.solid.shape, np.uint8)
        height, width = self.hues.shape
        return blocks(self.hues, ANY, self.across.cores(width), self.down.cores(height))

    @property
    def latticed(self) -> bool:
        """Whether each cell at odd x and odd y is open, as in a generated maze."""
        return not self.solid[1::2, 1::2].any()

    @cached_property
    def openings(self) -> list[list[Point]]:
        """The cells along each gap in the outer wall."""
        gaps: list[list[Point]] = []
        level, upright = self.barriers
        for side, y in (level[0], 0), (level[-1], self.down.count - 1):
            gaps += [[(x, y) for x in range(*gap)] for gap in runs(~side)]
        for side, x in (upright[0], 0), (upright[-1], self.across.count - 1):
            gaps += [[(x, y) for y in range(*gap)] for gap in runs(~side)]
        return gaps

    @property
    def enclosed(self) -> bool:
        """Whether a wall runs round the maze, but for its ends and a few doors."""
        doors = [gap for gap in self.openings if not all(map(self._is_an_end, gap))]
        ring = 2 * (self.across.count + self.down.count)
        is_mostly_wall = sum(map(len, self.openings)) <= max(2, ring / 3)
        is_narrow = sum(map(len, doors)) <= max(2, ring / 8)
        return is_mostly_wall and is_narrow and len(doors) <= 4

    def _is_an_end(self, cell: Point) -> bool:
        x, y = cell
        return bool(self.marks[y, x] & (GREEN | RED))

    @property
    def only_a_frame(self) -> bool:
        """Whether the border is unbroken, and no wall inside it touches it."""
        if self.rooms or self.openings or self.solid.all():
            return False
        return not ring_of(cut(self.solid, area_round(~self.solid))).any()


def read_tiles(
    walls: Plane, hues: Plane | None, across: Ruling, down: Ruling
) -> Plan | None:
    height, width = walls.shape
    solid = blocks(walls, ALL, across.centres(width), down.centres(height))
    outlined = min(across.first, down.first) >= 0.9 and bool(walls[0].all())
    plan = Plan(across, down, solid, hues, outlined=outlined)
    xs, ys = across.cores(width), down.cores(height)
    is_mixed = blocks(walls, ALL, xs, ys) != blocks(walls, ANY, xs, ys)
    return plan if _are_marked(is_mixed, plan) else None


def read_rooms(
    walls: Plane, hues: Plane | None, across: Ruling, down: Ruling
) -> Plan | None:
    height, width = walls.shape
    level = _thin_walls(walls, hues, across, down)
    if level is None:
        return None
    upright = _thin_walls(walls.T, None if hues is None else hues.T, down, across)
    if upright is None:
        return None
    is_inked = blocks(walls, ANY, across.cores(width), down.cores(height))
    plan = Plan(across, down, np.zeros_like(is_inked), hues, level, upright.T)
    return without_guide_lines(plan, walls) if _are_marked(is_inked, plan) else None


def _thin_walls(
    walls: Plane, hues: Plane | None, across: Ruling, down: Ruling
) -> Plane | None:
    """The walls above and below the rooms, or None if one is only partly there."""
    height, width = walls.shape
    xs, lines = across.cores(width), down.lines(height)
    bands = squeeze(walls, ANY, lines)
    seen = shares(bands, xs)
    is_whole = seen == 1
    if hues is not None:  # a mark may hide a part of a wall, but a third must show
        hidden = squeeze(hues, ANY, lines) > 0
        is_whole = (shares(bands | hidden, xs) == 1) & (seen >= 1 / 3)
    return is_whole if np.array_equal(is_whole, seen > 0) else None


def without_guide_lines(plan: Plan, ink: Mask) -> Plan:
    """Open the sides of rooms that hold only a guide line, as on squared paper.

    Such lines are far thinner than the walls, and lie on every side that has no wall.
    """
    if plan.level is None or plan.upright is None:
        return plan
    level = _thickness(ink, plan.across, plan.down)
    upright = _thickness(ink.T, plan.down, plan.across)
    inner = np.concatenate([level[1:-1].ravel(), upright[1:-1].ravel()])
    if not len(inner) or np.mean(inner > 0) < _RULED:
        return plan
    least = _GUIDE_LINE * np.percentile(inner, 90)
    if np.mean(inner < least) < _FEWEST_GUIDES:
        return plan
    return replace(
        plan,
        level=plan.level & (level >= least),
        upright=plan.upright & (upright >= least).T,
    )


def _thickness(ink: Mask, across: Ruling, down: Ruling) -> Plane:
    """How many pixels thick the ink is, on average, above and below each room."""
    height, width = ink.shape
    xs = across.cores(width)
    return np.array(
        [shares(ink[top:bottom], xs).sum(axis=0) for top, bottom in down.lines(height)]
    )


def _are_marked(cells: Plane, plan: Plan) -> bool:
    """Whether each of the cells holds a mark, whose fringe can pass for wall."""
    return bool(plan.marks[cells].all())
