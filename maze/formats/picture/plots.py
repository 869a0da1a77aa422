"""Two colours on paper, as a plotting library draws a matrix.

Neither colour is the paper's, so the paper says nothing about which is wall. The
colour that runs round the edge is; if neither does, only the user can tell.
"""

from dataclasses import dataclass
from operator import or_

from maze.errors import MazeError
from maze.formats.picture.plane import merge
from maze.formats.picture.tones import grey_and_hues
from maze.formats.pixels import Pixels
from maze.grid import byte_table

_SAMPLES = 100  # across and down
_PAPER = 235  # and lighter
_IS_NOT_WHITE = byte_table(lambda grey: grey < _PAPER)
_WHICH = (
    "the picture has two colours, and neither runs round the maze; "
    "say whether its walls are the light or the dark one"
)


@dataclass(frozen=True)
class Plot:
    pixels: Pixels  # without the paper
    left: int
    top: int
    light_walls: bool


def find_plot(pixels: Pixels, light_walls: bool | None) -> Plot | None:
    width, height = pixels.width, pixels.height
    places = [
        4 * (y * width + x)
        for y in range(0, height, height // _SAMPLES + 1)
        for x in range(0, width, width // _SAMPLES + 1)
    ]
    sample = Pixels(len(places), 1, b"".join(pixels.rgba[at : at + 4] for at in places))
    greys, hues = grey_and_hues(sample)
    inks = sorted(g for g, hue in zip(greys, hues, strict=True) if hue or g < _PAPER)
    is_colored = hues.count(0) < 0.92 * len(hues)
    if not (is_colored and len(inks) < len(places) and _has_two_tones(inks)):
        return None
    grey, hues = grey_and_hues(pixels)
    inked = merge(
        or_, [grey.translate(_IS_NOT_WHITE), hues.translate(byte_table(bool))]
    )
    rows = [inked[y * width : (y + 1) * width] for y in range(height)]
    fullest = max(rows, key=lambda row: row.count(1))
    xs = range(fullest.find(1), fullest.rfind(1) + 1)
    filled = [y for y, row in enumerate(rows) if row.count(1) > len(xs) / 2]
    if not filled or inked.count(1) < 0.85 * len(xs) * (filled[-1] + 1 - filled[0]):
        return None  # the paper shows through, so it is the floor
    ys = range(filled[0], filled[-1] + 1)
    if light_walls is None:
        light_walls = _edge_is_light(grey, width, xs, ys)
    cut = (pixels.rgba[4 * (y * width + xs[0]) : 4 * (y * width + xs.stop)] for y in ys)
    return Plot(Pixels(len(xs), len(ys), b"".join(cut)), xs[0], ys[0], light_walls)


def _has_two_tones(levels: list[int]) -> bool:
    return levels[-1 - len(levels) // 8] - levels[len(levels) // 8] > 60


def _edge_is_light(grey: bytes, width: int, xs: range, ys: range) -> bool:
    rows = [grey[y * width + xs[0] : y * width + xs.stop] for y in ys]
    levels = sorted(b"".join(rows[:: len(rows) // _SAMPLES + 1]))
    middle = (levels[len(levels) // 20] + levels[-1 - len(levels) // 20]) / 2
    edge = [*rows[0], *rows[-1], *(row[x] for row in rows for x in (0, -1))]
    light = sum(level > middle for level in edge) / len(edge)
    if 0.15 < light < 0.85:
        raise MazeError(_WHICH)
    return light > 0.5
