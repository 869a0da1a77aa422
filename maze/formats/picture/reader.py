"""Try each way in which a picture can be meant, and keep the most maze-like.

The walls may be dark or light, thin or thick, and may share the picture with a
caption. Of the readings that explain the pixels, one with an outer wall wins.
"""

from collections.abc import Iterator
from dataclasses import dataclass, replace

from maze.errors import MazeError
from maze.formats.ends import complete_ends
from maze.formats.picture.bounds import boxes
from maze.formats.picture.marks import marked_ends
from maze.formats.picture.plan import Plan
from maze.formats.picture.plane import Box, Plane
from maze.formats.picture.plots import find_plot
from maze.formats.picture.survey import survey_rooms, survey_tiles
from maze.formats.picture.tones import Tones, separate
from maze.formats.pixels import UNDECODABLE, Pixels, check_pixels
from maze.formats.reading import Hints, Reading
from maze.grid import Maze, check_size

_BLANK = "the picture is blank, or too faint to show walls; use one with more contrast"
_NO_GRID = (
    "the picture is not a straight grid maze: some of its ink does not lie on even "
    "rows and columns. Photos at an angle, round or hexagonal mazes, and black letters "
    "inside a maze cannot be read; use a flat, sharp picture of the walls alone"
)

# A thin line fades as it blurs, so less ink counts as wall for rooms.
_SURVEYS = (("rooms", survey_rooms, 0.36), ("tiles", survey_tiles, 0.5))


@dataclass(frozen=True)
class Find:
    plan: Plan
    box: Box
    light_walls: bool
    cropped: bool  # whether there was other ink, outside the box


def read_picture(pixels: Pixels, hints: Hints | None = None) -> Reading:
    """The maze in a picture, or a `MazeError` that says why there is none."""
    hints = hints or Hints()
    check_pixels(pixels.width, pixels.height)
    area = pixels.width * pixels.height
    if min(pixels.width, pixels.height) < 1 or len(pixels.rgba) != 4 * area:
        raise MazeError(UNDECODABLE)
    if hints.size:
        check_size(*hints.size)
    if not (plot := find_plot(pixels, hints.light_walls)):
        return _read(pixels, hints)
    reading = _read(plot.pixels, replace(hints, light_walls=plot.light_walls))
    left, top, right, bottom = reading.frame or (0, 0, 0, 0)
    frame = left + plot.left, top + plot.top, right + plot.left, bottom + plot.top
    return replace(reading, frame=frame)


def _read(pixels: Pixels, hints: Hints) -> Reading:
    refusal, fallback = _BLANK, None
    for tones in separate(pixels):
        find = _best(tones, hints)
        if find and (find.plan.enclosed or find.plan.outlined):
            return _reading(find)
        refusal, fallback = _NO_GRID, fallback or find
    if fallback:
        return _reading(fallback)
    if refusal == _NO_GRID and (hints.size or hints.style):
        size = "{}×{} ".format(*hints.size) if hints.size else ""
        refusal = (
            f"the picture's walls do not lie on a grid of {size}"
            f"{hints.style or 'cells'}; check the size and style, or leave them out"
        )
    raise MazeError(refusal)


def _best(tones: Tones, hints: Hints) -> Find | None:
    if hints.light_walls is not None:
        return _first(tones, hints.light_walls, hints)
    dark = _first(tones, False, hints)
    if dark and _certain(dark, tones):
        return dark
    light = _first(tones, True, hints)
    if not (light and light.plan.enclosed) or _only_a_frame(light.plan):
        return dark
    plan = light.plan
    if light.box[0][0] == 0 and not (plan.rooms or plan.openings or plan.latticed):
        return dark  # the light border is only the paper
    if not (dark and dark.plan.enclosed):
        return light
    # A closed dark border is an outer wall, or else the ground round a light maze.
    large = min(light.plan.across.count, light.plan.down.count) > 7
    doors = sum(map(len, light.plan.openings))
    return (
        light
        if light.plan.rooms or (large and (doors == 2 or light.plan.latticed))
        else dark
    )


def _certain(dark: Find, tones: Tones) -> bool:
    """Whether the dark border is surely a wall: thin, or with doors or a margin."""
    (left, right), (top, _) = dark.box
    if left > 0 and top > 0 and right < tones.width and not dark.plan.enclosed:
        return dark.plan.outlined
    margin = left > 0 and top > 0
    return dark.plan.enclosed and bool(dark.plan.rooms or dark.plan.openings or margin)


def _first(tones: Tones, light_walls: bool, hints: Hints) -> Find | None:
    """The first reading with an outer wall, or failing that, the first of all."""
    first = None
    for find in _finds(tones, light_walls, hints):
        if find.plan.enclosed and not _only_a_frame(find.plan):
            return find
        first = first or find
    return first


def _only_a_frame(plan: Plan) -> bool:
    """Whether the border is unbroken, and no wall inside it touches it."""
    inner = [row for row in plan.rows if any(row)]
    return not (plan.rooms or plan.openings or not inner) and all(
        0 not in row.strip(b"\0") for row in (inner[0], inner[-1])
    )


def _finds(tones: Tones, light_walls: bool, hints: Hints) -> Iterator[Find]:
    hues = Plane.of(tones.hues, tones.width) if tones.hues else None
    for style, survey, cover in _SURVEYS:
        if hints.style not in (None, style):
            continue
        walls = tones.walls(light_walls, cover)
        for layer, box in enumerate(boxes(walls)):
            (left, right), (top, bottom) = box
            if layer and 25 * (right - left) * (bottom - top) < len(tones.grey):
                break  # a letter or an icon
            plan = survey(walls.crop(box), hues and hues.crop(box), hints)
            # Only an outer wall shows that a part of the ink is a whole maze.
            if plan and (plan.enclosed or not layer or plan.outlined):
                yield Find(plan, box, light_walls, cropped=layer > 0)


def _reading(find: Find) -> Reading:
    plan, ((left, _), (top, _)) = find.plan, find.box
    check_size(plan.across.count, plan.down.count)
    notes = ["The light parts are read as the walls."] if find.light_walls else []
    if find.cropped:
        notes.append("What lies outside the maze's outer wall is left out.")
    start, ends = marked_ends(plan, notes)
    openings = plan.openings if plan.rooms else None
    start, ends = complete_ends(plan.rows, start, ends, notes, openings)
    across, down = plan.across, plan.down
    return Reading(
        Maze.from_bytes(plan.rows, start, ends, plan.rooms),
        "a picture of rooms" if plan.rooms else "a picture of tiles",
        tuple(notes),
        frame=(
            left + across.first,
            top + down.first,
            left + across.last,
            top + down.last,
        ),
        light_walls=find.light_walls,
    )
