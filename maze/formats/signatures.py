"""What kind of file this is, going by its first bytes."""

import re

from maze.errors import MazeError

_PICTURES = {
    "PNG": rb"\x89PNG",
    "JPEG": rb"\xff\xd8\xff",
    "GIF": rb"GIF8[79]a",
    "WebP": rb"RIFF....WEBP",
    "BMP": rb"BM....\0\0\0\0",
    "TIFF": rb"II[*+]\0|MM\0[*+]",
    "AVIF": rb"....ftyp.{0,24}avi[fs]",
    "HEIC": rb"....ftyp(hei[cx]|mif1)",
    "PBM, PGM or PPM": rb"P[1-6]\s+(#[^\n]*\n\s*)*\d+\s+\d+\s",
}
_NOT_READ = {
    rb"%PDF-": "a PDF, which is not read; take a screenshot of the maze, and open that",
    rb"\x93NUMPY": (
        "a NumPy .npy file, which is not read; save the array as text, "
        'with numpy.savetxt("maze.txt", array, fmt="%d")'
    ),
    rb"PK\x03\x04": (
        "a ZIP archive, such as a spreadsheet or a document, which is not read; "
        "save the maze as CSV, as plain text or as a PNG picture"
    ),
}
_HEAD = 1000  # bytes


def picture_kind(data: bytes) -> str | None:
    """Such as "PNG"; None if the file is not a picture."""
    return next((kind for kind in _PICTURES if _begins(data, _PICTURES[kind])), None)


def check_kind(data: bytes) -> None:
    """Refuse, by name, a kind of file that may hold a maze but has no reader."""
    for signature, description in _NOT_READ.items():
        if _begins(data, signature):
            raise MazeError(f"this is {description}")


def _begins(data: bytes, signature: bytes) -> bool:
    return re.match(signature, data[:_HEAD], re.DOTALL) is not None
