"""A board on a canvas, at one pixel a cell."""

import js
from pyodide.ffi import create_proxy

from maze.editor.picture import Palette
from maze.web.dom import Element


def put_cells(canvas: Element, cells: bytes, width: int, palette: Palette) -> None:
    height = len(cells) // width
    if (canvas.width, canvas.height) != (width, height):
        canvas.width, canvas.height = width, height
    # A view of Python's own memory. It is taken afresh, as memory may have moved.
    proxy = create_proxy(palette.rgba(cells))
    buffer = proxy.getBuffer("u8clamped")
    canvas.getContext("2d").putImageData(js.ImageData.new(buffer.data, width), 0, 0)
    buffer.release()
    proxy.destroy()
