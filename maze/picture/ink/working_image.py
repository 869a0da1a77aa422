"""A working copy of a picture: cropped, made opaque, and scaled to a handy size."""

from dataclasses import dataclass

import numpy as np

from maze.errors import MazeError
from maze.formats.in_picture import Box, Pixel
from maze.picture.arrays import Array, block_reduce
from maze.picture.pixels import Pixels

ImagePoint = tuple[float, float]  # (x, y); whole numbers are pixels' centres

SMALLEST_SIDE = 8  # pixels; less cannot hold walls and corridors
WHITE = 255
# Lines this light, on nothing, were drawn for a dark background.
LIGHT_LINES = 200


@dataclass(frozen=True)
class WorkingImage:
    """The copy of the picture in whose pixels the other files here measure."""

    colours: Array  # bytes, indexed [red, green or blue; y; x]
    origin: Pixel  # this image's top left corner in the picture as it is shown
    scale: float  # pixels of the picture as it is shown, to one of this image

    def to_picture(self, place: ImagePoint) -> Pixel:
        """Convert a point of this image to pixels of the picture as it is shown."""
        (x, y), (left, top) = place, self.origin
        return float(left + (x + 0.5) * self.scale), float(top + (y + 0.5) * self.scale)

    def from_picture(self, pixel: Pixel) -> ImagePoint:
        """Convert a pixel of the picture as it is shown to a point of this image."""
        (x, y), (left, top) = pixel, self.origin
        return (x - left) / self.scale - 0.5, (y - top) / self.scale - 0.5


def cropped(pixels: Pixels, crop: Box | None) -> tuple[Array, Pixel]:
    """Return the RGBA array within a crop, and where its top left corner is shown."""
    rgba = np.frombuffer(pixels.rgba, np.uint8).reshape(pixels.height, pixels.width, 4)
    if crop is None:
        return rgba, (0, 0)
    left, top, right, bottom = (max(0, round(edge / pixels.scale)) for edge in crop)
    rgba = rgba[top:bottom, left:right]
    if min(rgba.shape[:2]) < SMALLEST_SIDE:
        raise MazeError(
            "the crop leaves too little of the picture; give its left, top, right "
            "and bottom edges, round the whole maze"
        )
    return rgba, (left * pixels.scale, top * pixels.scale)


def working_image(pixels: Pixels, crop: Box | None, zoom: float) -> WorkingImage:
    """Crop a picture, make it opaque, and scale it by `zoom`.

    `zoom` is a whole number, or one divided by a whole number.
    """
    rgba, origin = cropped(pixels, crop)
    planes = rgba.transpose(2, 0, 1)
    if zoom < 1:
        planes = np.stack([_shrunk(plane, round(1 / zoom)) for plane in planes])
    colours = _opaque(np.ascontiguousarray(planes))
    if zoom > 1:
        colours = np.stack([_enlarged(plane, round(zoom)) for plane in colours])
    return WorkingImage(colours, origin, pixels.scale / zoom)


def _shrunk(plane: Array, factor: int) -> Array:
    """Shrink an image by averaging, in bands so that a photo is never copied whole."""
    band = 64 * factor
    tops = range(0, len(plane) - factor + 1, band)
    kind = np.min_scalar_type(WHITE * factor**2)
    sums = (block_reduce(plane[top : top + band].astype(kind), factor) for top in tops)
    return np.concatenate([(part // factor**2).astype(np.uint8) for part in sums])


def _opaque(planes: Array) -> Array:
    """Blend away transparency: onto white, or onto black if the lines are light."""
    colours, alpha = planes[:3], planes[3]
    if alpha.min() == WHITE:
        return colours
    drawn = colours[:, alpha > WHITE // 2]
    is_light = drawn.size and np.percentile(drawn.min(axis=0), 5) > LIGHT_LINES
    background = 0 if is_light else WHITE
    cover = alpha / np.float32(WHITE)
    blended: Array = colours * cover + background * (1 - cover)
    return blended.round().astype(np.uint8)


def _enlarged(plane: Array, factor: int) -> Array:
    """Enlarge an image by bilinear interpolation."""
    for _ in range(2):
        last = len(plane) - 1
        places = ((np.arange(len(plane) * factor) + 0.5) / factor - 0.5).clip(0, last)
        before = places.astype(np.intp)
        share = (places - before).astype(np.float32)[:, None]
        after = np.minimum(before + 1, last)
        plane = (plane[before] * (1 - share) + plane[after] * share).T
    return np.ascontiguousarray(plane.round(), np.uint8)
