"""A board on a canvas, at one pixel a cell."""

import js
from pyodide.ffi import create_proxy

from maze.formats.drawing.geometry import thinned, window
from maze.formats.drawing.palette import Palette
from maze.grid import Maze
from maze.styles import spread
from maze.web.dom import Element

_THUMBNAIL = 112  # cells across, at most


def put_cells(canvas: Element, rows: list[bytes], palette: Palette) -> None:
    width, height = len(rows[0]), len(rows)
    if (canvas.width, canvas.height) != (width, height):
        canvas.width, canvas.height = width, height
    # A view of Python's own memory. It is taken afresh, as memory may have moved.
    proxy = create_proxy(palette.rgba(b"".join(rows)))
    buffer = proxy.getBuffer("u8clamped")
    canvas.getContext("2d").putImageData(js.ImageData.new(buffer.data, width), 0, 0)
    buffer.release()
    proxy.destroy()


def put_thumbnail(canvas: Element, maze: Maze, palette: Palette) -> None:
    columns, rows = (thinned(range(n), _THUMBNAIL) for n in (maze.width, maze.height))
    cells = window(maze, maze.grid, columns, rows)
    put_cells(canvas, spread(cells) if maze.rooms else cells, palette)
