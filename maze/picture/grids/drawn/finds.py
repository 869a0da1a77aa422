"""Look for a maze in a picture, once it is settled whether walls are dark or light."""

from collections.abc import Iterator
from dataclasses import dataclass

from maze.errors import MazeError
from maze.formats.reading import Hints
from maze.picture.grids.drawn.bounds import boxes
from maze.picture.grids.drawn.survey import survey_pixels, survey_rooms, survey_tiles
from maze.picture.grids.drawn.tones import Tones
from maze.picture.grids.plan import Plan
from maze.picture.grids.spans import Area, cut

# A thin line fades as it blurs, so less ink counts as wall for rooms.
_SURVEYS = (("rooms", survey_rooms, 0.36), ("tiles", survey_tiles, 0.5))
_FEWEST_CELLS = 9  # of a maze that is only a part of the ink
_OPEN_EDGE = (
    "the maze has no outer wall, so the blank round it may be floor or a margin; "
    "draw a wall round the maze, or crop the margin"
)


@dataclass(frozen=True)
class Find:
    """A possible maze, and where in the picture it was found."""

    plan: Plan
    box: Area
    light_walls: bool
    cropped: bool  # whether there was other ink, outside the box

    def margins(self, tones: Tones) -> list[float]:
        """The room to the left, right, top and bottom of the box, in cells."""
        (left, right), (top, bottom) = self.box
        across = [gap / self.plan.across.pitch for gap in (left, tones.width - right)]
        down = [gap / self.plan.down.pitch for gap in (top, tones.height - bottom)]
        return across + down


def first_find(tones: Tones, light_walls: bool, hints: Hints) -> Find | None:
    """The first reading with an outer wall, or failing that, the first of all."""
    first = None
    for find in _finds(tones, light_walls, hints):
        if find.plan.enclosed and not find.plan.only_a_frame:
            return find
        first = first or find
    return first


def _finds(tones: Tones, light_walls: bool, hints: Hints) -> Iterator[Find]:
    for style, survey, cover in _SURVEYS:
        if hints.style not in (None, style):
            continue
        walls = tones.walls(light_walls, cover)
        for layer, box in enumerate(boxes(walls)):
            (left, right), (top, bottom) = box
            if layer and 25 * (right - left) * (bottom - top) < tones.grey.size:
                break  # a letter or an icon
            hues = None if tones.marks is None else cut(tones.marks, box)
            plan = survey(cut(walls, box), hues, hints)
            if plan and layer and plan.solid.size < _FEWEST_CELLS:
                continue  # a nook of a larger maze
            if plan and layer and _is_part_of_a_grid(plan, tones, light_walls):
                continue
            # Only an outer wall shows that a part of the ink is a whole maze.
            if plan and (plan.enclosed or not layer or plan.outlined):
                yield Find(plan, box, light_walls, cropped=layer > 0)


def _is_part_of_a_grid(plan: Plan, tones: Tones, light_walls: bool) -> bool:
    """Whether the ink round a plan is more tiles of its grid, and so is no caption."""
    walls = tones.walls(light_walls, 0.5)
    whole = survey_tiles(walls, tones.marks, Hints()) or survey_pixels(
        tones, light_walls
    )
    return (
        whole is not None
        and min(plan.across.pitch, plan.down.pitch) <= 2 * whole.across.pitch
    )


def with_open_edges(find: Find, tones: Tones, hints: Hints) -> Find | None:
    """Where no outer wall ends the maze, blank rows at its edge may belong to it."""
    margins = find.margins(tones)
    if max(margins) < 0.5:
        return find
    if min(margins) > 0:
        if all(abs(margin - round(margin)) < 0.1 for margin in margins):
            raise MazeError(_OPEN_EDGE)
        return find
    return whole_picture(tones, find.light_walls, hints)


def whole_picture(tones: Tones, light_walls: bool, hints: Hints) -> Find | None:
    """The picture as tiles from edge to edge, with no margin."""
    plan = survey_tiles(tones.walls(light_walls, 0.5), tones.marks, hints)
    return Find(plan, tones.whole, light_walls, cropped=False) if plan else None
