"""The files that the command writes."""

from pathlib import Path

from maze.errors import MazeError
from maze.files.disk import would_replace


def check_target(target: Path | None, may_replace: bool) -> None:
    """Refuse to replace a file. It is called before the work, so none is wasted."""
    if target and not may_replace and would_replace(target):
        raise MazeError(f"{target} exists; name another file, or add --force")
