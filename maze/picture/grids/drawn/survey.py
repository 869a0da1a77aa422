"""Find the plan in one box of a picture: rooms if the walls are thin, or tiles."""

from math import ceil

import numpy as np

from maze.formats.reading import Hints
from maze.picture.arrays import Plane, grow
from maze.picture.grids.drawn.tones import Tones
from maze.picture.grids.plan import Plan, read_rooms, read_tiles
from maze.picture.grids.ruling import (
    THIN,
    Ruling,
    find_edges,
    rule_rooms,
    rule_tiles,
    usual_run,
)
from maze.picture.grids.spans import runs

_NOISES = (0.02, 0.0)  # forgive stray edges, unless they prove to be a lone wall
_FINE = 4  # pixels a tile; so fine a grid can trace any shape at all
_MOST_JOINED = 0.97  # of the area; squared paper leaves nothing between its tiles
_LARGEST_MATRIX, _MOST_LEVELS = 512, 8  # pixels a side; levels of grey
_TINY = 40  # pixels a side; too few for a drawing, so even a cave is a matrix


def survey_rooms(walls: Plane, hues: Plane | None, hints: Hints) -> Plan | None:
    planes = walls.T, walls
    thickness = [usual_run(plane) for plane in planes]
    if 0 in thickness:
        return None
    insisted = hints.style == "rooms"
    if not insisted and thickness[0] >= THIN * usual_run(~planes[0]):
        return None
    edges = list(map(find_edges, planes))
    for noise in _NOISES:
        across, down = (
            rule_rooms(
                edges[axis], thickness[axis], noise, hints.size and hints.size[axis]
            )
            for axis in (0, 1)
        )
        if not (across and down and (insisted or (_thin(across) and _thin(down)))):
            continue
        plan = read_rooms(walls, hues, across, down)
        if plan and plan.enclosed and across.count * down.count > 1:
            return plan
    return None


def _thin(ruling: Ruling) -> bool:
    return ruling.wall < THIN * (ruling.pitch - ruling.wall)


def survey_tiles(walls: Plane, hues: Plane | None, hints: Hints) -> Plan | None:
    height, width = walls.shape
    walls = _without_grid_lines(walls)
    edges = find_edges(walls.T), find_edges(walls)
    for noise in _NOISES:
        across, down = (rule_tiles(edges[axis], noise) for axis in (0, 1))
        across = _squared(across, down.pitch, width)
        down = _squared(down, across.pitch, height)
        if hints.size:
            across, down = map(_divide, (across, down), hints.size)
        if min(across.pitch, down.pitch) < 1:
            continue
        plan = read_tiles(walls, hues, across, down)
        if plan is None or _hides_lines(plan, edges[0].sum()):
            continue
        if hints.size or _like_a_maze(plan):
            return plan
    return None


def _without_grid_lines(walls: Plane) -> Plane:
    """If the tiles of one kind are all drawn apart from each other, join them up."""
    for tiles in walls, ~walls:
        side = usual_run(tiles)
        if side < 2 * _FINE:
            continue
        sample = [lines[:: len(lines) // 40 | 1] for lines in (tiles, tiles.T)]
        sides = np.concatenate([np.diff(runs(lines)) for lines in sample])
        gaps = np.concatenate([np.diff(runs(~lines)) for lines in sample])
        gaps = gaps[gaps <= side / 3]
        if len(gaps) < len(sides) / 10 or np.mean(np.abs(sides - side) < 1.5) < 0.98:
            continue
        joined = grow(tiles, ceil(np.median(gaps) / 2))
        if joined.mean() < _MOST_JOINED:
            return joined if tiles is walls else ~joined
    return walls


def survey_pixels(tones: Tones, light_walls: bool) -> Plan | None:
    """Each pixel as a tile, if the picture is small and crisp, with single pixels."""
    if max(tones.width, tones.height) > _LARGEST_MATRIX:
        return None
    walls = tones.walls(light_walls, 0.5)
    has_corridors = _narrow_runs(~walls) > _run_count(~walls) / 20
    is_tiny = min(tones.width, tones.height) <= _TINY
    if len(np.unique(tones.grey)) > _MOST_LEVELS or not (has_corridors or is_tiny):
        return None
    across, down = Ruling(0, 1, tones.width), Ruling(0, 1, tones.height)
    return read_tiles(walls, tones.marks, across, down)


def _squared(ruling: Ruling, pitch: float, length: int) -> Ruling:
    """Tiles of the other axis's pitch, if these are too large to fill the length.

    That happens where every edge chances to lie on every second line.
    """
    times = ruling.pitch / pitch
    leftover = max(abs(ruling.first), abs(length - ruling.last))
    if round(times) < 2 or abs(times - round(times)) > 0.1 or leftover < 0.9 * pitch:
        return ruling
    count = round(length / pitch)
    return Ruling(0, length / count, count)


def _divide(ruling: Ruling, count: int) -> Ruling:
    return Ruling(ruling.first, ruling.pitch * ruling.count / count, count)


def _hides_lines(plan: Plan, edge: int) -> bool:
    """Whether the walls are really thin lines, which have slipped between the tiles."""
    area = plan.across.count * plan.down.count
    solid = int(plan.solid.sum())
    blocks = min(solid, area - solid)
    most = 2 * (blocks + plan.down.count) * plan.down.pitch
    return edge > 1.2 * most and blocks < area / 8


def _like_a_maze(plan: Plan) -> bool:
    """Whether the tiles are more than a blot, or a tracing of curves or noise."""
    fine, coarse = sorted([plan.across.pitch, plan.down.pitch])
    if min(plan.across.count, plan.down.count) < 3 or coarse > 3 * fine:
        return False
    floor = ~plan.solid[:: plan.down.count // 50 | 1]
    corridors = _narrow_runs(floor) / max(1, _run_count(floor))
    if fine < _FINE:
        return (plan.enclosed or plan.outlined or plan.latticed) and corridors > 0.15
    # Thin lines that failed as rooms leave no corridor one tile wide.
    return corridors > 0.02 or plan.outlined or _run_count(floor) < 30


def _run_count(floor: Plane) -> int:
    """How often floor follows wall, along the rows."""
    return int((~floor[:, :-1] & floor[:, 1:]).sum())


def _narrow_runs(floor: Plane) -> int:
    """How many cells of floor have wall to both their left and their right."""
    return int((~floor[:, :-2] & floor[:, 1:-1] & ~floor[:, 2:]).sum())
