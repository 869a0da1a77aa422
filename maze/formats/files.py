"""Read and write the bytes of a file, with errors that a user can act on."""

from os import PathLike
from pathlib import Path

from maze.errors import MazeError
from maze.formats.text import MAX_INPUT


def read_file(path: str | PathLike[str]) -> bytes:
    """A file's bytes, up to the first one that shows it to be too large."""
    try:
        with Path(path).open("rb") as file:
            return file.read(MAX_INPUT + 1)
    except OSError as error:
        raise MazeError(f"cannot read {str(path)[:200]!r}: {error.strerror}") from None
    except (TypeError, ValueError):
        raise MazeError(f"{path!r:.40} is not the path of a file") from None


def write_file(path: str | PathLike[str], data: bytes) -> None:
    try:
        Path(path).write_bytes(data)
    except OSError as error:
        raise MazeError(f"cannot write {str(path)[:200]!r}: {error.strerror}") from None
