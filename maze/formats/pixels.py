"""A decoded picture. The browser decodes on the page, and Pillow elsewhere."""

import re
from dataclasses import dataclass, field
from io import BytesIO

from maze.errors import MazeError

MAX_PIXELS = 40_000_000
UNDECODABLE = "the picture is damaged, and cannot be decoded; save it again as a PNG"

_SIGNATURE = re.compile(
    rb"\x89PNG|\xff\xd8\xff|GIF8[79]a|RIFF....WEBP|BM....\0\0\0\0", re.DOTALL
)


@dataclass(frozen=True)
class Pixels:
    width: int
    height: int
    rgba: bytes = field(repr=False)  # row by row, not premultiplied


def is_picture(data: bytes) -> bool:
    return _SIGNATURE.match(data) is not None


def check_pixels(width: int, height: int) -> None:
    if width * height > MAX_PIXELS:
        raise MazeError(
            f"the picture is {width:,}×{height:,}, but the limit is "
            f"{MAX_PIXELS // 10**6} million pixels; crop it or scale it down"
        )


def decode_picture(data: bytes) -> Pixels:
    try:
        from PIL import Image, ImageOps  # late: `import maze` needs no other package
    except ImportError:
        raise MazeError("reading a picture needs Pillow: pip install pillow") from None
    try:
        with Image.open(BytesIO(data)) as image:
            check_pixels(*image.size)
            upright = ImageOps.exif_transpose(image).convert("RGBA")
    except MazeError:
        raise
    except Image.DecompressionBombError:
        raise MazeError(f"the picture has over {MAX_PIXELS:,} pixels") from None
    except Exception:  # Pillow's decoders raise many kinds
        raise MazeError(UNDECODABLE) from None
    return Pixels(*upright.size, upright.tobytes())
