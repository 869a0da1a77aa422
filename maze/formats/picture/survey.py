"""Find the plan in one box of a picture: rooms if the walls are thin, or tiles."""

from maze.formats.picture.plan import Plan, read_rooms, read_tiles
from maze.formats.picture.plane import Plane
from maze.formats.picture.ruling import (
    Ruling,
    find_edges,
    rule_rooms,
    rule_tiles,
    usual_run,
)
from maze.formats.reading import Hints

_NOISES = (0.02, 0.0)  # forgive stray edges, unless they prove to be a lone wall
_THIN = 0.8  # of a corridor's width
_FINE = 4  # pixels a tile; so fine a grid can trace any shape at all


def survey_rooms(walls: Plane, hues: Plane | None, hints: Hints) -> Plan | None:
    planes = walls.flipped, walls
    thickness = [usual_run(plane, 1) for plane in planes]
    if 0 in thickness:
        return None
    insisted = hints.style == "rooms"
    if not insisted and thickness[0] >= _THIN * usual_run(planes[0], 0):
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
    return ruling.wall < _THIN * (ruling.pitch - ruling.wall)


def survey_tiles(walls: Plane, hues: Plane | None, hints: Hints) -> Plan | None:
    lengths = walls.width, walls.height
    edges = find_edges(walls.flipped), find_edges(walls)
    for noise in _NOISES:
        across, down = (
            rule_tiles(edges[axis], lengths[axis], noise) for axis in (0, 1)
        )
        if not (across and down):
            continue
        if hints.size:
            across, down = map(_divide, (across, down), hints.size)
        if min(across.pitch, down.pitch) < 1:
            continue
        plan = read_tiles(walls, hues, across, down)
        if plan is None or _hides_lines(plan, sum(edges[0].values())):
            continue
        if hints.size or _like_a_maze(plan):
            return plan
    return None


def _divide(ruling: Ruling, count: int) -> Ruling:
    return Ruling(ruling.first, ruling.pitch * ruling.count / count, count)


def _hides_lines(plan: Plan, edge: int) -> bool:
    """Whether the walls are really thin lines, which have slipped between the tiles."""
    area = plan.across.count * plan.down.count
    solid = sum(row.count(0) for row in plan.rows)
    blocks = min(solid, area - solid)
    most = 2 * (blocks + plan.down.count) * plan.down.pitch
    return edge > 1.2 * most and blocks < area / 8


def _like_a_maze(plan: Plan) -> bool:
    """Whether the tiles are more than a blot, or a tracing of curves or noise."""
    fine, coarse = sorted([plan.across.pitch, plan.down.pitch])
    if min(plan.across.count, plan.down.count) < 3 or coarse > 3 * fine:
        return False
    sample = b"\2".join(plan.rows[:: len(plan.rows) // 50 | 1])
    corridors = sample.count(b"\0\1\0") / max(1, sample.count(b"\0\1"))
    if fine < _FINE:
        return (plan.enclosed or plan.outlined or plan.latticed) and corridors > 0.15
    # Thin lines that failed as rooms leave no corridor one tile wide.
    return corridors > 0.02 or plan.outlined or sample.count(b"\0\1") < 30
