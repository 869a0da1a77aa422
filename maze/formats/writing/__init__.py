"""Write any maze as text."""

from collections.abc import Iterable

from maze.formats.writing.rooms import write_rooms
from maze.formats.writing.tiles import write_tiles
from maze.model.grid import Point
from maze.model.maze import Maze


def write_text(maze: Maze, path: Iterable[Point] = ()) -> str:
    """Tiles or rooms. With a path or without, the text reads back as the same maze."""
    return write_rooms(maze, path) if maze.rooms else write_tiles(maze, path)
