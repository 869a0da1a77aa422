"""The basic operations of image processing that the readers need, in NumPy alone.

They are filters, dilation and erosion, the distance transform, connected components and
the convex hull. A *mask* marks some pixels as true. A mask, like any array of pixels,
is indexed `[y, x]`.

In a browser, NumPy handles one pixel at a time, and a pass over a mask costs as much as
one over floats. So these functions make as few passes as they can.
"""

from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise
from math import prod
from typing import Any

import numpy as np
from numpy.typing import NDArray

Mask = NDArray[np.bool_]
Array = NDArray[Any]

FAR = 1e6  # the distance to something that is not there


def block_reduce(plane: Array, factor: int, combine: np.ufunc = np.add) -> Array:
    """Combine each square of side `factor` into one pixel, dropping partial ones."""
    height, width = (side // factor * factor for side in plane.shape[:2])
    rows = plane[:height:factor, :width].copy()
    for offset in range(1, factor):
        combine(rows, plane[offset:height:factor, :width], out=rows)
    squares = rows[:, ::factor].copy()
    for offset in range(1, factor):
        combine(squares, rows[:, offset::factor], out=squares)
    return squares


def block_repeat(plane: Array, factor: int) -> Array:
    """Spread each pixel over a square of side `factor`."""
    return plane.repeat(factor, axis=1).repeat(factor, axis=0)  # whole rows copy fast


def blur(plane: Array, radius: int) -> Array:
    """Box blur: replace each pixel by the mean of the square around it."""
    size = 2 * radius + 1
    sums = np.pad(plane.astype(np.float32), (radius + 1, radius), mode="edge")
    for _ in range(2):
        running = np.cumsum(sums, axis=0)
        sums = (running[size:] - running[:-size]).T
    return sums / size**2


def dilate(plane: Array, radius: int) -> Array:
    """Replace each pixel by the largest in the square around it. A mask grows."""
    if plane.dtype == bool:
        return _spread(plane, int(radius), True)
    return _window_filter(plane, radius, np.maximum)


def erode(plane: Array, radius: int) -> Array:
    """Replace each pixel by the smallest in the square around it. A mask shrinks."""
    if plane.dtype == bool:
        return _spread(plane, int(radius), False)
    return _window_filter(plane, radius, np.minimum)


def _spread(mask: Mask, radius: int, value: bool) -> Mask:
    """Let each pixel of a mask that has this value give it to the square around it."""
    result = np.zeros(mask.shape, bool)
    if len(ys := np.flatnonzero(mask.any(axis=1))):
        band = slice(max(ys[0] - radius, 0), ys[-1] + radius + 1)
        rows = np.packbits(mask[band], axis=1)
        if value:
            rows = _grown_bits(rows, mask.shape[1], radius)
        else:
            rows = ~_grown_bits(~rows, mask.shape[1], radius)
        result[band] = np.unpackbits(rows, axis=1, count=mask.shape[1]).view(bool)
    return result


def _grown_bits(rows: Array, width: int, radius: int) -> Array:
    """Dilate rows of `width` packed bits, by shifting them about as one long integer.

    Each round doubles how far a bit has reached. Blanks keep the rows apart.
    """
    rows = rows & np.packbits(np.ones(width, bool))
    rows = np.hstack([rows, np.zeros((len(rows), radius // 8 + 1), np.uint8)])
    bits = int.from_bytes(rows.tobytes())
    for stride in 1, 8 * rows.shape[1]:
        reach = 0
        while reach < radius:
            step = min(reach + 1, radius - reach)
            bits |= bits << step * stride | bits >> step * stride
            reach += step
        bits &= (1 << 8 * rows.size) - 1
    return np.frombuffer(bits.to_bytes(rows.size), np.uint8).reshape(rows.shape)


def _window_filter(plane: Array, radius: int, combine: np.ufunc) -> Array:
    """Combine the pixels in the square around each pixel, by maximum or minimum."""
    plane = np.pad(plane, radius, mode="edge")
    for _ in range(2):
        plane = _sliding(plane, 2 * radius + 1, combine).T
    return plane


def _sliding(rows: Array, size: int, combine: np.ufunc) -> Array:
    """Combine every `size` rows that follow one another, in a few passes for any size.

    Two windows in a row share all but their outer rows. What they share is a window of
    half the size over pairs of rows, which is the same problem at half the cost.
    """
    if size == 1:
        return rows
    if size % 2 == 0:
        shorter = _sliding(rows, size - 1, combine)
        longer: Array = combine(shorter[:-1], shorter[1:])
        return longer
    shared = _sliding(combine(rows[1:-1:2], rows[2::2]), size // 2, combine)
    windows = np.empty_like(rows[size - 1 :])
    even, odd = windows[::2], windows[1::2]
    combine(shared, rows[: len(windows) : 2], out=even)
    combine(shared[: len(odd)], rows[size::2], out=odd)
    return windows


def distance_to(mask: Mask) -> Array:
    """Distance transform: how far each pixel is from the mask, in eight-way steps."""
    columns = np.arange(mask.shape[1], dtype=np.int32)
    far = np.int32(FAR)
    before = np.maximum.accumulate(np.where(mask, columns, -far), axis=1)
    after = np.minimum.accumulate(np.where(mask, columns, far)[:, ::-1], axis=1)
    distance: Array = np.minimum(columns - before, after[:, ::-1] - columns)
    distance = distance.astype(np.float32)
    straight, diagonal = np.array(1, np.float32), np.array(2**0.5, np.float32)
    slanted = np.full(len(columns) + 2, np.inf, np.float32)
    left, middle, right = slanted[:-2], slanted[1:-1], slanted[2:]
    for rows in distance, distance[::-1]:
        for above, row in pairwise(rows):
            np.minimum(row, above + straight, out=row)
            np.add(above, diagonal, out=middle)
            np.minimum(row, left, out=row)
            np.minimum(row, right, out=row)
    return distance


def ridges(distance: Array) -> Mask:
    """Mark where a distance transform peaks: the centre lines of corridors or walls."""
    peaks = np.zeros(distance.shape, bool)
    centre = distance[1:-1, 1:-1]
    for one, other in opposite_neighbours(distance, 1)[:2]:
        peaks[1:-1, 1:-1] |= (centre > one + 0.5) & (centre >= other)
    return peaks


def opposite_neighbours(plane: Array, step: int) -> list[tuple[Array, Array]]:
    """Return views of the two pixels that lie `step` to either side of each inner one.

    There are four pairs of views: across, down, and along both diagonals.
    """
    low, middle, high = slice(-2 * step), slice(step, -step), slice(2 * step, None)
    return [
        (plane[middle, low], plane[middle, high]),
        (plane[low, middle], plane[high, middle]),
        (plane[low, low], plane[high, high]),
        (plane[low, high], plane[high, low]),
    ]


def points_of(mask: Mask) -> Array:
    """List the (x, y) of each true pixel of a mask, one to a row."""
    ys, xs = np.divmod(np.flatnonzero(mask), mask.shape[1])
    return np.column_stack([xs, ys])


def bounding_box(mask: Mask) -> tuple[int, int, int, int]:
    """Return a mask's left, top, right and bottom; the last two are just past it."""
    ys = np.flatnonzero(mask.any(axis=1))
    xs = np.flatnonzero(mask[ys[0] : ys[-1] + 1].any(axis=0))
    return int(xs[0]), int(ys[0]), int(xs[-1]) + 1, int(ys[-1]) + 1


def window_around(mask: Mask, margin: int) -> tuple[slice, slice]:
    """Return the index of a mask's bounding box with a margin, to work on no more."""
    if not mask.any():
        return np.s_[:, :]
    left, top, right, bottom = bounding_box(mask)
    return (
        slice(max(top - margin, 0), bottom + margin),
        slice(max(left - margin, 0), right + margin),
    )


@dataclass(frozen=True)
class Components:
    """The connected components of a mask, labelled from 1. Label 0 is the background.

    Each table, such as `areas`, has a row for each label. They are worked out from the
    *runs*, the unbroken stretches of the mask's rows, which are far fewer than its
    pixels.
    """

    shape: tuple[int, ...]
    count: int
    run_label: Array
    run_y: Array
    run_left: Array
    run_right: Array  # just past the run

    @cached_property
    def labels(self) -> Array:
        """An image that holds the label of each pixel's component."""
        return self._paint(self.run_label.astype(np.int32))

    @cached_property
    def areas(self) -> Array:
        lengths = self.run_right - self.run_left
        return np.bincount(self.run_label, lengths, self.count + 1)

    @cached_property
    def run_counts(self) -> Array:
        """How many runs each component has: roughly its length, however thick."""
        return np.bincount(self.run_label, minlength=self.count + 1)

    @cached_property
    def boxes(self) -> Array:
        """Each one's left, top, right and bottom; the last two are just past it."""
        boxes = np.zeros((4, self.count + 1), np.intp)
        boxes[:2, 1:] = max(self.shape)
        np.minimum.at(boxes[0], self.run_label, self.run_left)
        np.minimum.at(boxes[1], self.run_label, self.run_y)
        np.maximum.at(boxes[2], self.run_label, self.run_right)
        np.maximum.at(boxes[3], self.run_label, self.run_y + 1)
        return boxes.T

    @cached_property
    def extents(self) -> Array:
        """The longer side of each component's bounding box."""
        spans: Array = (self.boxes[:, 2:] - self.boxes[:, :2]).max(axis=1)
        return spans

    def overlaps(self, mask: Mask) -> Array:
        """Count how many pixels of each component lie in a mask."""
        counts = np.bincount(self.labels[mask], minlength=self.count + 1)
        counts[0] = 0
        return counts

    def mask_of(self, chosen: Mask) -> Mask:
        """Make a mask of the components whose row in `chosen` is true."""
        return self._paint(chosen[self.run_label])

    def only(self, label: int) -> Mask:
        """Make a mask of one component."""
        return self._paint(self.run_label == label)

    def points(self, label: int) -> Array:
        """List the (x, y) of each pixel of one component."""
        left, top, right, bottom = self.boxes[label]
        within = points_of(self.labels[top:bottom, left:right] == label)
        within += left, top
        return within

    def _paint(self, run_values: Array) -> Array:
        """Make an image in which each run has its value, and the background is 0."""
        starts = self.run_y * self.shape[1] + self.run_left
        lengths = self.run_right - self.run_left
        return _painted(self.shape, starts, lengths, run_values)


def _painted(
    shape: tuple[int, ...], starts: Array, lengths: Array, values: Array
) -> Array:
    """Make an image of runs, given in reading order by flat index, on a ground of 0.

    It is the running sum of a step up at the start of each run, and down at its end.
    """
    image = np.zeros(prod(shape) + 1, np.int8 if values.dtype == bool else values.dtype)
    if len(shown := np.flatnonzero(values)):
        starts, stops = starts[shown], starts[shown] + lengths[shown]
        image[starts] = values[shown]
        image[stops] -= values[shown]
        steps = image[starts[0] : stops[-1] + 1]
        np.add.accumulate(steps, dtype=steps.dtype, out=steps)
    return image[:-1].view(values.dtype).reshape(shape)


def components_of(mask: Mask, diagonal: bool = True) -> Components:
    """Label a mask's connected components. If `diagonal`, touching corners connect."""
    padded = np.pad(mask, ((0, 0), (1, 1)))
    stride = padded.shape[1]
    flat = padded.ravel()
    changes = np.flatnonzero(flat[1:] != flat[:-1])
    starts, stops = changes[::2], changes[1::2]
    # Each run touches a stretch of the runs in the row below it.
    reach = 1 if diagonal else 0
    first = np.searchsorted(stops, starts + stride - reach, side="right")
    counts = np.searchsorted(starts, stops + stride + reach) - first
    upper = np.repeat(np.arange(len(starts)), counts)
    lower = np.arange(len(upper)) + (first - np.cumsum(counts) + counts)[upper]
    roots = _union_find(len(starts), upper, lower)
    is_root = roots == np.arange(len(roots))
    ys, lefts = np.divmod(starts, stride)
    labels = np.cumsum(is_root)[roots]
    return Components(
        mask.shape, int(is_root.sum()), labels, ys, lefts, stops - ys * stride
    )


def _union_find(count: int, ones: Array, others: Array) -> Array:
    """Join each pair (ones[i], others[i]), and give each item its group's lowest."""
    roots = np.arange(count)
    while len(ones):
        roots[np.maximum(ones, others)] = np.minimum(ones, others)
        while not np.array_equal(higher := roots[roots], roots):
            roots = higher
        ones, others = roots[ones], roots[others]
        apart = ones != others
        ones, others = ones[apart], others[apart]
    return roots


def convex_hull(mask: Mask) -> Mask:
    """Make a mask of all that a rubber band around this mask would enclose."""
    rows = np.flatnonzero(mask.any(axis=1))
    if not len(rows):
        return np.zeros(mask.shape, bool)
    width = mask.shape[1]
    left = _hull_side(rows, mask[rows].argmax(axis=1))
    right = _hull_side(rows, mask[rows, ::-1].argmax(axis=1))
    starts = np.arange(rows[0], rows[-1] + 1) * width + left
    lengths = width - left - right
    return _painted(mask.shape, starts, lengths, lengths > 0)


def _hull_side(rows: Array, margins: Array) -> Array:
    """Return one side of a convex hull, as a margin for every row.

    `margins` says how far the mask is from that side of the image in each of `rows`.
    """
    # A corner stands out further than all the rows above it, or than all below it.
    stands_out = np.zeros(len(rows), bool)
    for order in np.s_[:], np.s_[::-1]:
        least = np.minimum.accumulate(margins[order])
        stands_out[order] |= np.diff(least, prepend=least[0] + 1) < 0
    corners: list[tuple[int, int]] = []
    for y, x in np.column_stack([rows, margins])[stands_out].tolist():
        while len(corners) > 1:
            (y0, x0), (y1, x1) = corners[-2:]
            if (x1 - x0) * (y - y0) < (x - x0) * (y1 - y0):
                break
            corners.pop()
        corners.append((y, x))
    ys, xs = zip(*corners, strict=True)
    every_row = np.arange(rows[0], rows[-1] + 1)
    tight: Array = np.interp(every_row, ys, xs).round().astype(np.intp)
    return tight
