"""A maze as a PNG with a palette. It carries its own link, so it can be opened.

A paint program may change the pixels and keep the link. So the link is stored with
a checksum of the picture, and is ignored if the checksum no longer matches.
"""

import struct
import zlib

from maze.formats.in_picture import InPicture, Placement
from maze.model.maze import Maze
from maze.render.caption import caption_of, is_caption
from maze.render.raster import (
    IndexedImage,
    Raster,
    margin_for,
    scale_for,
    wall_width_for,
)
from maze.render.snapshot import Snapshot

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_LEAST_SCALE, _LONGEST_SIDE = 24, 4000  # pixels, for a drawing


def png_of(snapshot: Snapshot, pixels: int) -> bytes:
    """A snapshot of any kind of maze as a PNG, whose longer side is about `pixels`."""
    maze = snapshot.maze
    if isinstance(maze, Maze):
        return encode_png(Raster(snapshot, scale_for(maze, pixels)), caption_of(maze))
    from maze.render.vector import draw  # late, for a quick start
    from maze.render.vector.rasterizer import Rasterizer

    drawing = draw(snapshot)
    side = min(max(pixels, round(_LEAST_SCALE * max(drawing.size))), _LONGEST_SIDE)
    return encode_png(
        Rasterizer(drawing, (side, side)).render(drawing), caption_of(maze)
    )


def encode_png(image: IndexedImage, caption: str = "") -> bytes:
    """Write an image and its caption as a PNG file."""
    header = struct.pack(">IIBBBBB", image.width, image.height, 8, 3, 0, 0, 0)
    pixels = b"\0" + b"\0".join(image.rows)  # 0: no filter
    picture = (
        _SIGNATURE
        + _chunk(b"IHDR", header)
        + _chunk(b"PLTE", b"".join(map(bytes, image.palette.colors)))
        + _chunk(b"IDAT", zlib.compress(pixels))
    )
    return picture + _ending(picture, caption.encode())


def caption_in_png(data: bytes) -> str | None:
    """The link stored in a PNG of ours; None for another file, or a changed one."""
    found = data.rfind(b"tEXtComment\0") if data.startswith(_SIGNATURE) else -1
    if found < 0:
        return None
    first = found - 4  # a chunk begins with its length, and then its name
    text = data[found + 4 :][: int.from_bytes(data[first:found])]
    caption = text.partition(b"\n")[2]
    if data[first:] != _ending(data[:first], caption):
        return None
    link = caption.decode("latin-1")
    return link if is_caption(link) else None


def place_in_png(data: bytes, maze: Maze) -> InPicture:
    """Find where a grid lies in the PNG that `png_of` made of it."""
    width, height = struct.unpack_from(">II", data, data.index(b"IHDR") + 4)

    def misfit(scale: int) -> int:
        """By how many pixels a picture at this scale would miss the true width."""
        border = 2 * margin_for(scale) + wall_width_for(maze, scale)
        return abs(maze.width * scale + border - int(width))

    scale = min(range(1, width // maze.width + 2), key=misfit)
    left = top = margin_for(scale) + wall_width_for(maze, scale) / 2
    right, bottom = left + maze.width * scale, top + maze.height * scale
    corners = (left, top), (right, top), (right, bottom), (left, bottom)
    return InPicture((width, height), Placement(maze.width, maze.height, corners))


def _ending(picture: bytes, caption: bytes) -> bytes:
    """The last chunks of a file: the picture's checksum with the caption, and IEND."""
    text = b"Comment\0CRC-32 %08x\n%s" % (zlib.crc32(picture), caption)
    return _chunk(b"tEXt", text) + _chunk(b"IEND", b"")


def _chunk(name: bytes, data: bytes) -> bytes:
    """One chunk of a PNG file: its length, its name, its data and its checksum."""
    return len(data).to_bytes(4) + name + data + zlib.crc32(name + data).to_bytes(4)
