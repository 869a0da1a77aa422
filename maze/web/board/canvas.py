"""Drawing on a browser's canvas in a maze's own coordinates, with sharp edges."""

from collections.abc import Callable, Iterable, Iterator, Sequence
from contextlib import contextmanager
from copy import copy
from functools import lru_cache
from itertools import groupby
from math import ceil

import js

from maze.app.editing.viewport import Viewport
from maze.model.any_maze import Position
from maze.render.drawing import Box, Fill, Item, Line, Text
from maze.web.platform.dom import Element
from maze.web.platform.theme import Theme

FONT = "Inter, system-ui, sans-serif"
SMALLEST_MARKER = 10  # pixels
_SMALLEST_TEXT, _THINNEST_LINE = 3, 1  # pixels
_SHORT = 400  # characters of path data, such as one node's outline

# Reading path data is slow, so paths are cached: many short ones, and a few long.
_short_path = lru_cache(maxsize=2000)(js.Path2D.new)
_long_path = lru_cache(maxsize=24)(js.Path2D.new)
_fog = js.document.createElement("canvas")


class Canvas:
    """A browser's 2D context, seen through a viewport and with named colours.

    Positions and sizes are in cells unless they are called pixels. `ratio` is the
    number of the screen's own pixels to one of the page's.
    """

    def __init__(
        self, context: Element, theme: Theme, view: Viewport, ratio: float
    ) -> None:
        self.theme, self.view = theme, view
        self._css: Callable[[str], str] = theme.css
        self.is_animating = False  # another frame follows at once, so speed comes first
        self._context, self._ratio = context, ratio
        self._size = view.scale * ratio  # of a cell, in the screen's own pixels
        context.textAlign, context.textBaseline = "center", "middle"
        context.lineCap = context.lineJoin = "round"

    @property
    def cache_key(self) -> object:
        """A value that two canvases share if a drawing has the same pixels on both."""
        view = self.view
        return view.size, view.left, view.top, self._size, self.theme.css("floor")

    def visible_box(self, overshoot: float = 0) -> Box:
        """The part of the plane that a panel shows, and so many pixels beyond it."""
        width, height = self.view.size
        corner = self.view.to_cells((-overshoot, -overshoot))
        return Box(
            *corner, *self.view.to_cells((width + overshoot, height + overshoot))
        )

    def with_colors(self, css: Callable[[str], str]) -> "Canvas":
        """The same canvas, but with `css` to look up colours in place of the theme."""
        other = copy(self)
        other._css = css
        return other

    def magnified(self, zoom: float) -> "Canvas":
        """The same canvas, but measured in units that are `zoom` cells long."""
        other = copy(self)
        other.view = copy(self.view)
        other.view.scale *= zoom
        other._size *= zoom
        return other

    def layer(self, element: Element, wiped: bool) -> "Canvas":
        """A canvas like one panel of this one, on an element that is off the screen."""
        if wiped:
            size = (max(ceil(pixels * self._ratio), 1) for pixels in self.view.size)
            element.width, element.height = size
        return Canvas(element.getContext("2d"), self.theme, self.view, self._ratio)

    @contextmanager
    def in_panel(self, corner: Position) -> Iterator[None]:
        """Move and clip all drawing to the panel whose top left pixel is `corner`."""
        context, (width, height) = self._context, self.view.size
        context.save()
        context.translate(*(round(pixels * self._ratio) for pixels in corner))
        context.beginPath()
        context.rect(0, 0, ceil(width * self._ratio), ceil(height * self._ratio))
        context.clip()
        yield
        context.restore()

    @contextmanager
    def in_cells(self) -> Iterator[Element]:
        """Give the browser's own context, set to measure in cells."""
        context = self._context
        context.save()
        context.translate(*self._exact_pixel(0, 0))
        context.scale(self._size, self._size)
        yield context
        context.restore()

    def stroke(self, path: str | Element, color: str, pixels: float) -> None:
        """Draw a line so many pixels wide, from SVG path data or a ready `Path2D`."""
        with self.in_cells() as context:
            context.strokeStyle = self._css(color)
            context.lineWidth = pixels / self.view.scale
            context.stroke(js.Path2D.new(path) if isinstance(path, str) else path)

    def fill(self, path: str, color: str, opacity: float = 1) -> None:
        """Fill an outline in SVG path data. A shape within another is a hole."""
        with self.in_cells() as context:
            context.fillStyle, context.globalAlpha = self._css(color), opacity
            context.fill(js.Path2D.new(path), "evenodd")

    def write(
        self, texts: Iterable[tuple[str, Position]], color: str, size: float
    ) -> None:
        """Write texts of one colour and size, each centred on its position."""
        height, fill = size * self._size, self._context.fillText
        self._context.font = f"600 {height}px {FONT}"
        self._context.fillStyle = self._css(color)
        for text, middle in texts:
            x, y = self._whole_pixel(*middle)
            fill(text, x, y + 0.05 * height)

    def draw_items(self, items: Iterable[Item]) -> None:
        """Draw the fills, lines and texts of a `Drawing`, but no text that is tiny."""
        for style, run in groupby(items, _text_style):
            if style is None:
                self._draw_fills_and_lines(run)
            elif style[1] * self.view.scale >= _SMALLEST_TEXT:
                texts = (item for item in run if isinstance(item, Text))
                self.write(((text.words, text.middle) for text in texts), *style)

    def _draw_fills_and_lines(self, items: Iterable[Item]) -> None:
        thinnest = _THINNEST_LINE / self.view.scale
        with self.in_cells() as context:
            for item in items:
                if isinstance(item, Fill):
                    context.fillStyle = self._css(item.color)
                    context.globalAlpha = item.opacity
                    context.fill(_cached_path(item.outline))
                elif isinstance(item, Line):
                    context.strokeStyle = self._css(item.color)
                    context.globalAlpha = 1
                    context.lineWidth = max(item.width, thinnest)
                    context.stroke(_cached_path(item.path))

    def draw_image(self, image: Element, corner: Position, size: Position) -> None:
        """Stretch another canvas element over a rectangle. Large pixels stay square."""
        width, height = size[0] * self._size, size[1] * self._size
        self._context.imageSmoothingEnabled = width < 2 * image.width
        # Shrinking in one go is quick, but turns corridors into a moiré pattern.
        shrunk = width < image.width and not self.is_animating
        self._context.imageSmoothingQuality = "medium" if shrunk else "low"
        self._context.drawImage(image, *self._exact_pixel(*corner), width, height)

    def draw_layer(self, element: Element) -> None:
        """Copy onto this canvas what was drawn on a `layer`."""
        self._context.drawImage(element, 0, 0)

    def draw_fog(self, clearings: Iterable[Item]) -> None:
        """Cover the whole panel, except where the clearings would be drawn."""
        fog = self.layer(_fog, wiped=True)
        # The view may end in the middle of a pixel, so the fog goes one further.
        fog.draw_items([Fill(self.visible_box(overshoot=1).outline(0), "line")])
        fog._context.globalCompositeOperation = "destination-out"
        fog.draw_items(clearings)
        self.draw_layer(_fog)

    def draw_title(self, text: str, corner: Position, pixels: float) -> None:
        """Write in a strip of so many pixels above a panel's maze, squeezed to fit."""
        x = corner[0] + self.view.size[0] / 2
        y = corner[1] + max(self.view.to_pixel(self.view.corner)[1], 0) - pixels / 2 + 1
        size = min(max(self.view.size[0] / 36, 13), 0.8 * pixels)
        self._context.font = f"600 {size * self._ratio}px {FONT}"
        self._context.fillStyle = self._css("text")
        self._context.fillText(
            text, x * self._ratio, y * self._ratio, self.view.size[0] * self._ratio
        )

    def draw_grid_lines(self, opacity: float) -> None:
        """Draw lines of exactly one pixel between a grid's visible rows and columns."""
        context, (columns, rows) = self._context, self.view.visible()
        pixel = self._whole_pixel
        (left, top), (right, bottom) = pixel(0, 0), pixel(*self.view.cells)
        down = (f"M{pixel(x, 0)[0] + 0.5} {top}V{bottom}" for x in columns)
        across = (f"M{left} {pixel(0, y)[1] + 0.5}H{right}" for y in rows)
        context.strokeStyle = self._css("wall")
        context.lineWidth = 1
        context.globalAlpha = opacity
        context.stroke(js.Path2D.new("".join([*down, *across])))
        context.globalAlpha = 1

    def draw_spots(
        self, middles: Iterable[Position], color: str, size: float, roundness: float = 1
    ) -> None:
        """Draw discs; or with a roundness below 1, squares with rounded corners."""
        context, half = self._context, size * self._size / 2
        context.fillStyle = self._css(color)
        context.beginPath()
        for middle in middles:
            x, y = self._exact_pixel(*middle)
            context.roundRect(x - half, y - half, 2 * half, 2 * half, roundness * half)
        context.fill()

    def draw_markers(
        self,
        start: Position | None,
        ends: Sequence[Position],
        size: float,
        has_halo: bool = False,
    ) -> None:
        """Draw E on a square at each end, and S on a disc. A halo is a white edge."""
        size = max(size, SMALLEST_MARKER / self.view.scale)
        for centres, letter, color, roundness in (
            (ends, "E", "end", 0.35),
            ([start] if start else [], "S", "start", 1),
        ):
            if has_halo:
                self.draw_spots(centres, "on-accent", 1.16 * size, roundness)
            self.draw_spots(centres, color, size, roundness)
            self.write([(letter, at) for at in centres], "on-accent", 0.62 * size)

    def draw_illegal_move(self, start: Position, end: Position) -> None:
        """Show a step that a solver should not have taken: a red line with a cross."""
        (x, y), (to_x, to_y), scale = start, end, self.view.scale
        self.stroke(f"M{x} {y}L{to_x} {to_y}", "end", max(0.12 * scale, 2))
        size = max(0.45, SMALLEST_MARKER / scale)
        middle = (x + to_x) / 2, (y + to_y) / 2
        self.draw_spots([middle], "end", size)
        self.write([("×", middle)], "on-accent", 0.8 * size)

    def _exact_pixel(self, x: float, y: float) -> Position:
        """A position in the screen's own pixels, with fractions."""
        view, ratio = self.view, self._ratio
        return view.left * ratio + x * self._size, view.top * ratio + y * self._size

    def _whole_pixel(self, x: float, y: float) -> tuple[int, int]:
        """The screen's own pixel that is nearest to a position."""
        x, y = self._exact_pixel(x, y)
        return round(x), round(y)


def _text_style(item: Item) -> tuple[str, float] | None:
    """The colour and size of a text; None for a fill or a line."""
    return (item.color, item.size) if isinstance(item, Text) else None


def _cached_path(data: str) -> Element:
    """The browser's `Path2D` for some SVG path data."""
    return _short_path(data) if len(data) <= _SHORT else _long_path(data)
