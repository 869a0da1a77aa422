"""Giving the maze on the board to a script that opens a file which is not there."""

import builtins
import io
import os
import re
from collections.abc import Iterator
from contextlib import contextmanager
from pathlib import Path
from typing import Any

from maze.homework.sandboxed.workspace import Workspace
from maze.model.maze import Maze
from maze.model.wall_styles import as_tiles

_SUFFIXES = "", ".txt", ".csv", ".maze", ".map", ".lay", ".dat", ".in"


@contextmanager
def board_as_file(workspace: Workspace, maze: Maze | None) -> Iterator[list[str]]:
    """Yields a list, which gets the name of each file that the maze stood in for."""
    real_open = io.open
    opened: list[str] = []

    def open_or_stand_in(file: Any, mode: str = "r", *rest: Any, **named: Any) -> Any:
        try:
            return real_open(file, mode, *rest, **named)
        except FileNotFoundError:
            path = Path(os.fsdecode(file))
            if maze is None or mode not in ("r", "rt") or path.suffix not in _SUFFIXES:
                raise
            opened.append(path.name)
            code = workspace.submission.all_code
            return io.StringIO(in_notation_of(code, as_tiles(maze)))

    builtins.open = io.open = open_or_stand_in
    try:
        yield opened
    finally:
        builtins.open = io.open = real_open


def in_notation_of(code: str, maze: Maze) -> str:
    """The maze in the symbols that the code mentions, or else in the usual ones."""
    mentioned = {sign for _, sign in re.findall(r"""(['"])(.)\1""", code)}

    def first_mentioned(signs: str) -> str:
        return next((sign for sign in signs if sign in mentioned), "")

    wall = first_mentioned("#%█+X*1")
    has_numbers = wall == "1" or (not wall and bool(re.search(r"\bint\b", code)))
    if has_numbers:
        wall, floor = "1", "0"
        start, end = first_mentioned("S") or floor, first_mentioned("EG") or floor
    else:
        wall, floor = wall or "#", first_mentioned(" .") or " "
        start, end = first_mentioned("SAPs") or "S", first_mentioned("EGBFeg") or "E"
    rows = [[floor if cost else wall for cost in row] for row in maze.rows()]
    for (x, y), sign in (dict.fromkeys(maze.ends, end) | {maze.start: start}).items():
        rows[y][x] = sign
    if re.search(r"""split\(['"],|csv\.reader""", code):
        between = ","
    else:
        between = " " if has_numbers and re.search(r"split\((. .)?\)", code) else ""
    return "".join(between.join(row) + "\n" for row in rows)
