"""A maze as a picture in Jupyter."""

from base64 import b64encode
from collections.abc import Sequence

from maze.formats.drawing.png import write_png
from maze.formats.drawing.raster import scale_for
from maze.formats.drawing.still import Still
from maze.formats.drawing.svg import MOST_LABELLED, write_svg
from maze.grid import Cell, Maze


def picture_of(maze: Maze, path: Sequence[Cell] = ()) -> dict[str, str]:
    """By media type. SVG is sharper, but for a large maze PNG is far smaller."""
    still = Still(maze, path)
    if maze.width * maze.height <= MOST_LABELLED:
        return {"image/svg+xml": write_svg(still)}
    png = write_png(still, scale_for(maze, 800))
    return {"image/png": b64encode(png).decode()}
