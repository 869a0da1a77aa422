"""Tells ink from paper under uneven light, by adaptive thresholding.

A morphological closing wipes out all that is thinner than its brush, and leaves the
bare paper with its shadows and glare. Ink is what is darker than that paper, in any of
the three colours. Light walls are turned into dark ones first.
"""

from dataclasses import dataclass
from typing import NamedTuple

import numpy as np

from maze.picture.arrays import (
    Array,
    Mask,
    block_reduce,
    block_repeat,
    dilate,
    erode,
    opposite_neighbours,
)

# The levels of confidence that a pixel is ink.
PAPER, FAINT, INK, CORE = range(4)

DIMMEST_PAPER = 40  # of 255; in deeper shade, noise would pass for ink
FAINTEST_INK = 0.05  # of the paper's light; less is grain or the far side's print
# Shares of the usual ink's darkness. JPEG's ripples stay below the first.
FAINT_SHARE, INK_SHARE, CORE_SHARE = 0.16, 0.28, 0.5
MOST_FADED = 0.5
# A wide patch is ink only if it is nearly as dark as the lines, and darker than shade.
SOLID_SHARE, DEEPEST_SHADE = 0.85, 0.66
PATCH = 48  # pixels a side, over which the noise is much the same
SAMPLE = (slice(None, None, 3),) * 2  # enough of the pixels for a statistic


@dataclass(frozen=True)
class Darkness:
    """How much of the paper's light each pixel lacks, from 0 to 1."""

    plane: Array
    paper: Array  # its colours
    light: Array  # the brightest of those
    noise_floor: Array  # the darkness that bare paper reaches; more in the shade
    usual: float  # the darkness in the middle of most lines


def darkness_of(colours: Array, brush: int) -> Darkness:
    """Measure how much darker each pixel is than the paper around it.

    `brush` is the radius of the closing, and must be wider than any line.
    """
    paper = np.stack([erode(dilate(plane, brush), brush) for plane in colours])
    light = paper.max(axis=0)
    plane = (paper - colours).max(axis=0).astype(np.float32)
    plane /= np.maximum(light, DIMMEST_PAPER)
    bare = _noise_level(plane)
    sample = plane[SAMPLE] - bare[SAMPLE]
    dark = sample > _otsu_threshold(sample)
    # Each sample stands for a square of three by three.
    peaks = block_reduce(np.pad(plane, 1, mode="edge"), 3, np.maximum)
    usual = float(np.median(peaks[dark])) if dark.any() else 0
    bare = np.minimum(bare, usual / 3)
    plane -= bare
    noise_floor = np.maximum(FAINTEST_INK, 1.5 * bare)
    usual -= float(np.median(bare[SAMPLE]))
    return Darkness(plane, paper, light, noise_floor, usual)


def _noise_level(plane: Array) -> Array:
    """Estimate how dark its noise makes the bare paper seem, patch by patch."""
    height, width = plane.shape
    padded = np.pad(plane, ((0, -height % PATCH), (0, -width % PATCH)), mode="reflect")
    rows, columns = (side // PATCH for side in padded.shape)
    patches = padded.reshape(rows, PATCH, columns, PATCH)[:, ::3, :, ::3]
    levels: Array = np.percentile(patches, 25, axis=(1, 3)).astype(np.float32)
    # A patch that is nearly all thick wall shows no paper, but those round it do.
    levels = np.minimum(levels, 2 * erode(levels, 1) + FAINTEST_INK)
    return block_repeat(levels, PATCH)[:height, :width]


def _otsu_threshold(values: Array) -> float:
    """Find the value that best parts low values from high ones (Otsu, 1979)."""
    counts, edges = np.histogram(values, 64, (0, 1))
    low = np.cumsum(counts, dtype=float)
    low_sum = np.cumsum(counts * edges[1:])
    apart = (low_sum[-1] * low - low_sum * low[-1]) ** 2
    return float(edges[1:][np.argmax(apart / np.maximum(low * (low[-1] - low), 1))])


class Relief(NamedTuple):
    """How the darkness of each pixel compares with that around it."""

    nearby: Array  # the darkest within a few lines' widths
    rise: Array  # over both its sides
    is_body: Mask  # it is over half as dark as the middle of its line
    is_crest: Mask  # and nearly as dark


def relief_of(plane: Array, stroke: float) -> Relief:
    """Compare each pixel's darkness with that around it, for lines `stroke` wide."""
    reach = max(2, round(stroke * 0.75))
    peak = dilate(plane, reach)
    return Relief(
        nearby=dilate(plane, max(round(4 * stroke), max(plane.shape) // 50)),
        rise=_ridge_height(plane, reach),
        is_body=plane > peak / 2,
        is_crest=plane > peak * 0.75,
    )


def confidence_of(darkness: Darkness, relief: Relief) -> Array:
    """Grade how surely each pixel is ink: PAPER, FAINT, INK or CORE.

    A line ends where it is half as dark as its middle. A faint line would so lose the
    end that meets a bold one, but it is kept for being darker than both its sides.
    """
    plane, noise_floor = darkness.plane, darkness.noise_floor
    # Under glare, or far from the camera, all the lines are fainter.
    usual = relief.nearby.clip(MOST_FADED * darkness.usual, darkness.usual)
    faint = np.maximum(noise_floor, FAINT_SHARE * usual)
    ink = np.maximum(noise_floor * 1.3, INK_SHARE * usual)
    is_dark, is_ridge = plane > ink, relief.rise > ink
    is_bold = is_dark & (plane > CORE_SHARE * usual)
    confidence = np.zeros(plane.shape, np.uint8)
    confidence[(relief.rise > faint * 0.75) & (plane > faint)] = FAINT
    confidence[relief.is_body & is_dark | is_ridge] = INK
    confidence[(relief.is_crest | is_ridge) & is_bold] = CORE
    return confidence


def _ridge_height(plane: Array, reach: int) -> Array:
    """Measure how much darker each pixel is than both sides, in its best direction."""
    pairs = opposite_neighbours(np.pad(plane, reach, mode="edge"), reach)
    sides = np.maximum(*pairs[0])
    for pair in pairs[1:]:
        np.minimum(sides, np.maximum(*pair), out=sides)
    rise: Array = plane - sides
    return rise


def solid_patches(darkness: Darkness, brightest: Array) -> Mask:
    """Mark the dark areas too wide for the brush, given the `brightest` paper near."""
    light = np.maximum(brightest, DIMMEST_PAPER)
    least = max(DEEPEST_SHADE, SOLID_SHARE * darkness.usual)
    patches: Mask = darkness.light < light * np.float32(1 - least)
    return patches


def dark_share(colours: Array) -> float:
    """Measure the share of the picture that is dark, where it is busy with lines."""
    grey = colours.sum(axis=0, dtype=np.int16)
    side = max(2, min(max(grey.shape) // 16, min(grey.shape) // 2))
    lightest = block_reduce(grey, side, np.maximum)
    darkest = block_reduce(grey, side, np.minimum)
    halfway = block_repeat((lightest + darkest) // 2, side)
    dark = grey[: halfway.shape[0], : halfway.shape[1]] < halfway
    edges = (dark != np.roll(dark, 1, axis=0)) | (dark != np.roll(dark, 1, axis=1))
    steps = np.abs(np.diff(grey, axis=0, prepend=grey[:1]))
    steps += np.abs(np.diff(grey, axis=1, prepend=grey[:, :1]))
    steps = steps[: dark.shape[0], : dark.shape[1]] * edges
    contrast = (lightest - darkest).astype(float)
    busy = block_reduce(steps.astype(np.float32), side) * contrast**2
    shares = block_reduce(dark.astype(np.float32), side) / side**2
    return float((shares * busy).sum() / max(busy.sum(), 1))
