"""A file's content. The browser does the decoding of pictures."""

import asyncio

import js
from pyodide.ffi import JsException, create_once_callable

from maze.errors import MazeError
from maze.files.opening import Content, text_of
from maze.formats.text import MAX_INPUT
from maze.picture.pixels import Pixels, check_pixels, undecodable
from maze.web.platform.dom import Element, js_object


async def content_of_file(file: Element) -> Content:
    try:
        data = (await file.slice(0, MAX_INPUT + 1).arrayBuffer()).to_bytes()
    except JsException:
        raise MazeError(f"{file.name} cannot be read; is it a folder?") from None
    if (text := text_of(data)) is not None:
        return text
    check_pixels(*await _size_of(file))
    try:
        bitmap = await js.createImageBitmap(
            file, js_object(colorSpaceConversion="none")
        )
    except JsException:
        raise undecodable(data) from None
    width, height = bitmap.width, bitmap.height
    canvas = js.OffscreenCanvas.new(width, height)
    context = canvas.getContext("2d", js_object(willReadFrequently=True))
    context.drawImage(bitmap, 0, 0)
    bitmap.close()
    return Pixels(
        width, height, context.getImageData(0, 0, width, height).data.to_bytes()
    )


async def _size_of(file: Element) -> tuple[int, int]:
    """An image that is loaded but not shown has only its header decoded."""
    image, settled = js.Image.new(), asyncio.Event()
    image.onload = image.onerror = create_once_callable(lambda _: settled.set())
    image.src = js.URL.createObjectURL(file)
    await settled.wait()
    js.URL.revokeObjectURL(image.src)
    return image.naturalWidth, image.naturalHeight
