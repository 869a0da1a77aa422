"""Drawing one maze, with one run over it, on a canvas."""

from functools import cached_property
from math import tau

import js

from maze.editor.picture import NO_PATH, SEARCHING, Palette, thinned, window
from maze.editor.run import Run
from maze.editor.viewport import Viewport
from maze.grid import Cell, Maze, Point
from maze.trace.recording import MARK
from maze.trace.timeline import Timeline
from maze.web.bitmap import put_cells
from maze.web.dom import Element
from maze.web.theme import Theme

_FONT = "Inter, system-ui, sans-serif"
_GRID_FROM, _LABELS_FROM = 8, 17  # pixels a cell
_SMALLEST_TEXT = 7  # pixels
_MOST_CELLS = 2048  # across one picture


class Painter:
    """It keeps what is slow to make, so there is one for each maze and run."""

    def __init__(
        self, theme: Theme, maze: Maze, run: Run | None, timeline: Timeline | None
    ) -> None:
        self._theme, self._maze, self._run, self._timeline = theme, maze, run, timeline
        self._palettes: dict[tuple[str, bool], Palette] = {}

    def paint(self, pen: Element, view: Viewport, ratio: float) -> None:
        """Draw with a 2D context whose pixels are 1/`ratio` of the viewport's."""
        self._pen, self._view, self._ratio = pen, view, ratio
        self._size = view.scale * ratio  # of a cell, in the pen's pixels
        timeline, run = self._timeline, self._run
        ended = timeline is not None and timeline.step == timeline.last_step
        solved = ended and run is not None and len(run.path) > 0
        pen.textAlign, pen.textBaseline = "center", "middle"
        pen.lineCap = pen.lineJoin = "round"
        self._cells(no_path=ended and not solved)
        if timeline and timeline.current is not None and not ended:
            self._current(self._maze.point(timeline.current))
        self._grid()
        if solved:
            self._stroke(self._line, "path", max(0.22 * view.scale, 2))
        if timeline and view.scale >= _LABELS_FROM:
            self._labels(timeline, self._on_path if solved else frozenset())
        for end in self._maze.ends:
            self._marker(end, "E", "end", roundness=0.35)
        self._marker(self._maze.start, "S", "start", roundness=1)

    @cached_property
    def _line(self) -> Element:
        return js.Path2D.new(self._run.line if self._run else "")

    @cached_property
    def _on_path(self) -> frozenset[Cell]:
        return frozenset(self._run.path if self._run else ())

    def _pixel(self, x: float, y: float) -> tuple[int, int]:
        """Where a position in cells is, on a whole pixel so that edges are sharp."""
        return (
            round(self._view.left * self._ratio + x * self._size),
            round(self._view.top * self._ratio + y * self._size),
        )

    def _cells(self, no_path: bool) -> None:
        columns, rows = (thinned(span, _MOST_CELLS) for span in self._view.visible())
        if not (columns and rows):
            return
        key = self._theme.name, no_path
        if key not in self._palettes:
            names = NO_PATH if no_path else SEARCHING
            self._palettes[key] = Palette(self._theme.color, names)
        board = self._timeline.board if self._timeline else self._maze.grid
        cells = window(self._maze, board, columns, rows)
        put_cells(_scratch, cells, len(columns), self._palettes[key])
        pen, size = self._pen, self._size
        pen.imageSmoothingEnabled = size < 2
        pen.drawImage(
            _scratch,
            self._view.left * self._ratio + columns.start * size,
            self._view.top * self._ratio + rows.start * size,
            (columns.stop - columns.start) * size,
            (rows.stop - rows.start) * size,
        )

    def _grid(self) -> None:
        """Faint lines between the cells, and a firm one round them all."""
        pen, (columns, rows) = self._pen, self._view.visible()
        left, top = self._pixel(0, 0)
        right, bottom = self._pixel(self._maze.width, self._maze.height)
        pen.strokeStyle, pen.lineWidth = self._theme.css("wall"), 1
        if self._view.scale >= _GRID_FROM:
            down = (f"M{self._pixel(x, 0)[0] + 0.5} {top}V{bottom}" for x in columns)
            across = (f"M{left} {self._pixel(0, y)[1] + 0.5}H{right}" for y in rows)
            pen.globalAlpha = 0.16
            pen.stroke(js.Path2D.new("".join([*down, *across])))
            pen.globalAlpha = 1
        pen.lineWidth = 2
        pen.strokeRect(left, top, right - left, bottom - top)

    def _stroke(self, path: Element, color: str, pixels: float) -> None:
        """Draw a path whose coordinates are in cells."""
        pen, view = self._pen, self._view
        pen.save()
        pen.translate(view.left * self._ratio, view.top * self._ratio)
        pen.scale(self._size, self._size)
        pen.strokeStyle, pen.lineWidth = self._theme.css(color), pixels / view.scale
        pen.stroke(path)
        pen.restore()

    def _current(self, point: Point) -> None:
        x, y = point
        grow = max(0, (7 / self._view.scale - 1) / 2)  # never too small to find
        left, top = self._pixel(x - grow, y - grow)
        right, bottom = self._pixel(x + 1 + grow, y + 1 + grow)
        self._pen.fillStyle = self._theme.css("current")
        self._pen.fillRect(left, top, right - left, bottom - top)

    def _labels(self, timeline: Timeline, on_path: frozenset[Cell]) -> None:
        """Write each label in its cell; those on the path sit on beads."""
        columns, rows = self._view.visible()
        plain: list[tuple[str, int, int]] = []
        beads: list[tuple[str, int, int]] = []
        for y in rows:
            for x, cell in enumerate(self._row_cells(columns, y), columns.start):
                if timeline.board[cell] & MARK:
                    label = timeline.label(cell)
                    if label is not None:
                        text = f"{label:.1f}".removesuffix(".0")
                        group = beads if cell in on_path else plain
                        group.append((text, *self._pixel(x + 0.5, y + 0.5)))
        longest = max((len(text) for text, _, _ in plain + beads), default=1)
        height = self._size * min(0.42, 1.15 / longest)
        if height < _SMALLEST_TEXT * self._ratio:
            return
        pen, radius = self._pen, 0.39 * self._size
        pen.font = f"500 {height}px {_FONT}"
        pen.fillStyle = self._theme.css("path")
        for _, x, y in beads:
            pen.beginPath()
            pen.arc(x, y, radius, 0, tau)
            pen.fill()
        write = pen.fillText
        for color, group in ("text", plain), ("on-accent", beads):
            pen.fillStyle = self._theme.css(color)
            for text, x, y in group:
                write(text, x, y + 0.05 * height)

    def _row_cells(self, columns: range, y: int) -> range:
        first = self._maze.cell((columns.start, y))
        return range(first, first + len(columns))

    def _marker(self, point: Point, letter: str, color: str, roundness: float) -> None:
        pen, (x, y) = self._pen, self._pixel(point[0] + 0.5, point[1] + 0.5)
        half = max(0.42 * self._size, 5 * self._ratio)
        pen.fillStyle = self._theme.css(color)
        pen.beginPath()
        pen.roundRect(x - half, y - half, 2 * half, 2 * half, roundness * half)
        pen.fill()
        pen.font = f"700 {1.25 * half}px {_FONT}"
        pen.fillStyle = self._theme.css("on-accent")
        pen.fillText(letter, x, y + 0.07 * half)


_scratch = js.document.createElement("canvas")
