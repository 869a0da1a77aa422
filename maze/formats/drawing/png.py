"""A raster as a PNG with a palette."""

import struct
import zlib

from maze.formats.drawing.raster import Raster


def write_png(raster: Raster) -> bytes:
    chunks = {
        b"IHDR": struct.pack(">IIBBBBB", raster.width, raster.height, 8, 3, 0, 0, 0),
        b"PLTE": b"".join(map(bytes, raster.palette.colors)),
        b"IDAT": zlib.compress(b"\0" + b"\0".join(raster.rows)),  # 0: no filter
        b"IEND": b"",
    }
    return b"\x89PNG\r\n\x1a\n" + b"".join(
        len(data).to_bytes(4) + name + data + zlib.crc32(name + data).to_bytes(4)
        for name, data in chunks.items()
    )
