"""A maze as a picture in Jupyter."""

from base64 import b64encode
from collections.abc import Sequence

from maze.model.any_maze import AnyMaze
from maze.model.grid import Cell
from maze.model.maze import Maze
from maze.render.png import write_png
from maze.render.raster import scale_for
from maze.render.snapshot import Snapshot
from maze.render.svg import MOST_LABELLED, write_svg


def picture_of(maze: AnyMaze, path: Sequence[Cell] = ()) -> dict[str, str]:
    """The picture under its media type: SVG, or the far smaller PNG if large."""
    if not isinstance(maze, Maze):
        return {}
    snapshot = Snapshot(maze, path)
    if maze.width * maze.height <= MOST_LABELLED:
        return {"image/svg+xml": write_svg(snapshot)}
    png = write_png(snapshot, scale_for(maze, 800))
    return {"image/png": b64encode(png).decode()}
