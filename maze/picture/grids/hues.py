"""Split a drawing's colours into a grey and one of seven hues.

Hue is kept apart because a red or blue mark is as dark as a wall in grey.
"""

from colorsys import rgb_to_hsv
from functools import cache

import numpy as np

from maze.picture.arrays import Plane

# A bit for each hue, so that `|` collects all the hues in a cell.
RED, ORANGE, YELLOW, GREEN, BLUE, PURPLE, PINK = (1 << bit for bit in range(7))
_WHEEL = {18: RED, 45: ORANGE, 72: YELLOW, 178: GREEN, 248: BLUE, 290: PURPLE}
_WHEEL |= {335: PINK, 361: RED}  # by the angle at which each hue stops

_MIN_CHROMA = 56  # a paler or duller colour counts as grey
_MIN_DARK_CHROMA = 100  # JPEG tints dark walls, above all beside a mark
_DARK = 72
# What each level of red, of green and of blue adds to a grey.
_LIGHT = np.outer((0.3, 0.59, 0.11), np.arange(256)).astype(np.uint8)

# The difference of two channels is rounded to one of these, to look its hue up.
_STEPS = (-220, -160, -115, -85, -62, -42, -20, 0, 20, 42, 62, 85, 115, 160, 220)


def grey_and_hues(colours: Plane) -> tuple[Plane, Plane]:
    red, green, blue = colours
    hues = np.zeros_like(red)
    if np.array_equal(red, green) and np.array_equal(red, blue):
        return red, hues
    grey = np.zeros_like(red)
    for plane, light in zip(colours, _LIGHT, strict=True):
        grey += light[plane]
    is_tinted = np.ptp(colours, axis=0) > _MIN_CHROMA // 2
    red, green, blue = (plane[is_tinted].astype(np.int16) // 2 for plane in colours)
    steps = np.abs(np.arange(-254, 255, 2)[:, None] - _STEPS).argmin(axis=1)
    codes = steps[127 + red - green] * len(_STEPS) + steps[127 + blue - green]
    vivid, any_hue = _hue_table(_MIN_DARK_CHROMA), _hue_table(_MIN_CHROMA)
    hues[is_tinted] = np.where(grey[is_tinted] < _DARK, vivid[codes], any_hue[codes])
    return grey, hues


def hue_of(red: int, green: int, blue: int, min_chroma: int = 1) -> int:
    """The hue of one colour, or 0 for a grey."""
    low, high = min(red, green, blue), max(red, green, blue)
    if high - low < min_chroma:
        return 0
    angle = 360 * rgb_to_hsv(red - low, green - low, blue - low)[0]
    return next(hue for stop, hue in _WHEEL.items() if angle < stop)


@cache
def _hue_table(min_chroma: int) -> Plane:
    """The hue for each step of red less green, and of blue less green."""
    hues = [hue_of(red, 0, blue, min_chroma) for red in _STEPS for blue in _STEPS]
    return np.array(hues, np.uint8)
