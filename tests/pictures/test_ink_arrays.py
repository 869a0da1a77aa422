"""The operations on arrays agree with slow and obvious versions."""

import numpy as np
import pytest
from numpy.lib.stride_tricks import sliding_window_view

from maze.picture.arrays import (
    components_of,
    convex_hull,
    dilate,
    distance_to,
    erode,
    points_of,
)


def speckled(seed, share):
    return np.random.default_rng(seed).random((23, 31)) < share


def flooded(mask, start, diagonal):
    reached, frontier = {start}, [start]
    pixels = set(map(tuple, points_of(mask).tolist()))
    steps = [(1, 0), (-1, 0), (0, 1), (0, -1)]
    if diagonal:
        steps += [(1, 1), (1, -1), (-1, 1), (-1, -1)]
    for x, y in frontier:
        new = ({(x + dx, y + dy) for dx, dy in steps} & pixels) - reached
        reached |= new
        frontier += new
    return reached


@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize("seed", range(5))
def test_each_piece_is_what_a_flood_reaches(seed, diagonal):
    mask = speckled(seed, 0.5)
    components = components_of(mask, diagonal)
    assert np.array_equal(components.labels > 0, mask)
    for number in range(1, components.count + 1):
        points = list(map(tuple, components.points(number).tolist()))
        assert set(points) == flooded(mask, points[0], diagonal)
        assert components.areas[number] == len(points)


@pytest.mark.parametrize("seed", range(5))
def test_distances_count_straight_and_diagonal_steps(seed):
    mask = speckled(seed, 0.02)
    apart = np.abs(points_of(np.ones_like(mask))[:, None] - points_of(mask))
    steps = apart.max(axis=2) + (2**0.5 - 1) * apart.min(axis=2)
    assert np.allclose(distance_to(mask).ravel(), steps.min(axis=1), atol=1e-3)
    assert np.array_equal(dilate(mask, 3).ravel(), apart.max(axis=2).min(axis=1) <= 3)


@pytest.mark.parametrize("radius", [0, 1, 2, 4, 7, 8, 13, 40])
def test_filters_give_the_most_and_the_least_of_each_square(radius):
    levels = np.random.default_rng(radius).integers(256, size=(23, 31), dtype=np.uint8)
    dot = np.zeros((23, 32), bool)
    dot[12, -1] = True
    for plane in levels, levels > 250, levels > 5, dot, ~dot, dot.T, levels > 255:
        padded = np.pad(plane, radius, mode="edge")
        squares = sliding_window_view(padded, (2 * radius + 1,) * 2)
        assert np.array_equal(dilate(plane, radius), squares.max(axis=(2, 3)))
        assert np.array_equal(erode(plane, radius), squares.min(axis=(2, 3)))


def test_runs_that_meet_at_the_end_of_a_row_keep_their_own_labels():
    labels = np.array([[0, 0, 0, 1], [2, 0, 0, 1], [2, 0, 1, 1]])
    components = components_of(labels > 0)
    assert np.array_equal(components.labels, labels)
    assert np.array_equal(components.only(2), labels == 2)
    assert np.array_equal(components.mask_of(np.ones(3, bool)), labels > 0)


def test_the_hull_of_an_l_is_a_triangle():
    triangle = np.tri(9, dtype=bool)
    letter = triangle.copy()
    letter[:-1, 1:] = False
    assert np.array_equal(convex_hull(letter), triangle)
