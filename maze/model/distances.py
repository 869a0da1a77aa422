"""Distances on a grid, such that costs which are equal on paper are equal as floats.

A float sum depends on its order unless it is exact. So √2 is rounded to a binary
fraction, which makes every g exact, and any h that can tie with a g uses that same √2.
"""

from collections.abc import Callable
from math import isqrt, sqrt

DIAGONAL = round(sqrt(2) * 2**28) / 2**28

_PARTS = 2**33  # of 1; a float holds any weighted estimate as a whole number of these
_BILLION = 10**9  # a weight counts to nine decimals

Distance = Callable[[int, int], float]  # of so many cells across and down


def _straight_line(dx: int, dy: int) -> float:
    """The Euclidean distance. One such as √8 or √50 is a whole number of diagonals."""
    square = dx * dx + dy * dy
    diagonals = isqrt(square // 2)
    return diagonals * DIAGONAL if 2 * diagonals * diagonals == square else sqrt(square)


DISTANCES: dict[str, Distance] = {
    "manhattan": lambda dx, dy: dx + dy,
    "octile": lambda dx, dy: abs(dx - dy) + DIAGONAL * min(dx, dy),
    "euclidean": _straight_line,
    "chebyshev": max,
    "none": lambda dx, dy: 0,
}


def times(weight: float) -> Callable[[float], float]:
    """A function that multiplies a distance by a weight, and keeps ties.

    As floats, 1.1 × 12 is not exactly 11 more than 1.1 × 2. So the
    product is worked out in whole numbers, and rounded down to a binary fraction.
    """
    if weight == int(weight):
        return lambda distance: weight * distance
    billionths = round(weight * _BILLION)
    return lambda distance: int(distance * _PARTS) * billionths // _BILLION / _PARTS
