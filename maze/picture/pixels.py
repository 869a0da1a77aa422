"""Decodes a picture to `Pixels`, and decides at what size. It needs no NumPy.

The browser decodes on the page, and Pillow elsewhere. Both follow the rules for size
that are here.
"""

import re
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field
from io import BytesIO
from math import ceil
from typing import TYPE_CHECKING, cast

from maze.errors import MazeError
from maze.formats.signatures import PDF, SVG, picture_kind
from maze.model.words import count

if TYPE_CHECKING:
    from PIL.Image import Image

LOCKED_PDF = "this PDF needs a password; save a copy without one, or take a screenshot"
_SVG_NOT_READ = (
    "this SVG was not saved by Mazescope, and only the page can draw such a one; open "
    "it there (`maze serve`), or save it as a PNG or a PDF"
)
_HEIC_NOT_READ = (
    "this is a HEIC photo, which only the page can open, and only in Safari; save or "
    "share it as a JPEG"
)
_OPTIONAL_KINDS = "AVIF", "WebP"  # Pillow may be built without their decoders

MAX_PIXELS = 40_000_000
MAX_PHOTO_PIXELS = 210_000_000  # a phone's largest

_PHOTO_KINDS = "JPEG", "HEIC", "AVIF"
_ENOUGH_FOR_A_PHOTO = 6_500_000  # pixels; a phone's usual 12 million become 3
_DRAWING_SIDE, _LONGEST_DRAWING_SIDE = 2600, 4096  # pixels

SAMPLED_ROWS = 100
_LINED_UP = 0.18  # of the rows; in a straight grid, about half have an edge in common
_RUN = re.compile(rb"\x00+|\x01+")


@dataclass(frozen=True)
class Pixels:
    """A decoded picture, which may be smaller than the picture as it is shown."""

    width: int
    height: int
    rgba: bytes = field(repr=False)  # row by row, not premultiplied
    scale: float = 1  # pixels of the picture as it is shown, to one of these
    pages: int = 1  # in the file that they come from

    @property
    def shown_size(self) -> tuple[int, int]:
        """The full picture's width and height, in which the user gives positions."""
        return round(self.width * self.scale), round(self.height * self.scale)


def needs_full_size(pixels: Pixels) -> bool:
    """Whether a shrunken photo may be a drawing, in which every pixel counts."""
    width, height = pixels.shown_size
    if pixels.scale == 1 or width * height > MAX_PIXELS:
        return False
    row = 4 * pixels.width
    starts = range(0, len(pixels.rgba), row * (pixels.height // SAMPLED_ROWS + 1))
    greens = [pixels.rgba[start + 1 : start + row : 4] for start in starts]
    return edges_line_up(greens)


def undecodable(data: bytes) -> MazeError:
    """Make the error for a picture or a PDF that cannot be decoded."""
    kind = picture_kind(data)
    what = "PDF" if kind == PDF else f"{kind} picture"
    return MazeError(
        f"this {what} is damaged, or of a kind that cannot be decoded here; "
        "save it again as a PNG or a JPEG, or take a screenshot of it"
    )


def check_page(page: int, pages: int) -> None:
    """Raise `MazeError` unless a file of this many pages has this page."""
    if not (isinstance(page, int) and 1 <= page <= pages):
        raise MazeError(
            f"there is no page {page!r:.40}; the file has {count(pages, 'page')}, "
            "counted from 1"
        )


def decode_picture(data: bytes, page: int = 1, full_size: bool = False) -> Pixels:
    """Decode a picture, or draw a PDF's page, and turn it upright.

    A large photo is made smaller, unless `full_size` is set.
    """
    kind = picture_kind(data)
    if kind == SVG:
        raise MazeError(_SVG_NOT_READ)
    try:
        if kind == PDF:
            return _draw_page(data, page)
        check_page(page, 1)
        pixels = _decode(data, kind, full_size)
        if needs_full_size(pixels):
            return _decode(data, kind, full_size=True)
        return pixels
    except ModuleNotFoundError as error:
        package = "pillow" if error.name == "PIL" else error.name
        raise MazeError(f"this file needs {package}: pip install {package}") from None
    except (MazeError, MemoryError):
        raise
    except Exception:  # the decoders raise many kinds
        raise _missing_decoder(kind) or undecodable(data) from None


def _missing_decoder(kind: str | None) -> MazeError | None:
    """Make the error for a kind that this Pillow cannot decode; None if it can."""
    from PIL import __version__, features

    if kind == "HEIC":
        return MazeError(_HEIC_NOT_READ)
    if kind in _OPTIONAL_KINDS and kind.lower() not in features.get_supported_modules():
        return MazeError(
            f"this copy of Pillow ({__version__}) has no decoder for {kind}; save the "
            "picture as a PNG or a JPEG, or get a Pillow that has one: "
            "pip install --upgrade --force-reinstall pillow"
        )
    return None


def _decode(data: bytes, kind: str | None, full_size: bool) -> Pixels:
    """Decode a picture with Pillow, shrinking it as `shrinkage` says."""
    from PIL import ImageOps  # late: `import maze` needs no other package

    image = _open(data, kind)
    factor = shrinkage(kind, *image.size)
    if full_size:
        factor = 1
    full_width = image.width
    size = shrunk(*image.size, factor)
    # Only a JPEG can be drafted, and only to a size that is rounded down.
    image.draft(None, (image.width // factor or 1, image.height // factor or 1))
    if image.size != size:
        image = image.resize(size)
    scale = full_width / image.width
    upright = _in_eight_bits(ImageOps.exif_transpose(image))
    return Pixels(*upright.size, upright.convert("RGBA").tobytes(), scale)


def _open(data: bytes, kind: str | None) -> "Image":
    """Open a picture with Pillow, without decoding its pixels yet."""
    from PIL import Image, JpegImagePlugin

    if kind == "JPEG":  # `Image.open` takes the largest photos for an attack
        return JpegImagePlugin.JpegImageFile(BytesIO(data))
    try:
        return Image.open(BytesIO(data))
    except Image.DecompressionBombError:
        raise MazeError(f"the picture has over {MAX_PIXELS:,} pixels") from None


def _in_eight_bits(image: "Image") -> "Image":
    """Scale a grey picture of over 8 bits a pixel to levels from 0 to 255."""
    if not image.mode.startswith(("I", "F")):  # grey of over 8 bits a pixel
        return image
    levels = image.convert("F")
    lightest = cast(float, levels.getextrema()[1]) or 1
    return levels.point(lambda level: level * (255 / lightest))


def _draw_page(data: bytes, number: int) -> Pixels:
    """Render one page of a PDF, counted from 1."""
    import pypdfium2

    try:
        document = pypdfium2.PdfDocument(data)
    except pypdfium2.PdfiumError as error:
        if error.err_code == pypdfium2.raw.FPDF_ERR_PASSWORD:
            raise MazeError(LOCKED_PDF) from None
        raise
    with document:
        check_page(number, len(document))
        page = document[number - 1]
        image = page.render(scale=zoom_for_drawing(*page.get_size())).to_pil()
        rgba = image.convert("RGBA").tobytes()
        return Pixels(image.width, image.height, rgba, pages=len(document))


def check_pixels(width: int, height: int, limit: int = MAX_PIXELS) -> None:
    """Raise `MazeError` if a picture has more pixels than the limit."""
    if width * height > limit:
        raise MazeError(
            f"the picture is {width:,}×{height:,}, but the limit is "
            f"{limit // 10**6} million pixels; crop it or scale it down"
        )


def shrinkage(kind: str | None, width: int, height: int) -> int:
    """Choose what a picture's sides are divided by as it is decoded: 1, 2, 4 or 8.

    Those are what a JPEG decoder can do without ever holding the whole picture.
    """
    if kind not in _PHOTO_KINDS:
        check_pixels(width, height)
        return 1
    check_pixels(width, height, MAX_PHOTO_PIXELS)
    factor = 1
    while width * height > _ENOUGH_FOR_A_PHOTO * factor**2:
        factor *= 2
    return factor


def shrunk(width: int, height: int, factor: int) -> tuple[int, int]:
    """Divide a width and a height by a factor, rounding up."""
    return ceil(width / factor), ceil(height / factor)


def zoom_for_drawing(width: float, height: float) -> float:
    """Choose how many pixels to draw for each unit of an SVG or a PDF.

    The number is whole where it can be, so that no seams show between a wall's tiles.
    """
    longest = max(width, height)
    if longest > _LONGEST_DRAWING_SIDE:
        return _LONGEST_DRAWING_SIDE / longest
    return max(_DRAWING_SIDE // longest, 1)


def edges_line_up(rows: Sequence[bytes]) -> bool:
    """Whether these rows of grey change from light to dark in the same columns.

    This is a quick test of whether a picture may be a straight grid.
    """
    greys = b"".join(rows)
    levels = [level for level in range(256) if level in greys]
    middle = (levels[0] + levels[-1]) / 2
    is_dark = bytes(level < middle for level in range(256))
    edges = [_edges_in(row.translate(is_dark)) for row in rows]
    if not any(edges):
        return True  # too plain to judge by so few rows
    in_column: Counter[int] = Counter()
    for columns in edges:
        in_column.update({*columns, *(x + 1 for x in columns)})  # blur moves an edge
    companions = [in_column[x] for columns in edges for x in columns]
    rows_with_edges = sum(map(bool, edges))
    return sum(companions) / len(companions) >= _LINED_UP * rows_with_edges


def _edges_in(row: bytes) -> list[int]:
    """List the columns at which a row of 0s and 1s changes."""
    return [run.start() for run in _RUN.finditer(row)][1:]
