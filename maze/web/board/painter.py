"""The picture of one maze, with one run over it."""

from collections.abc import Iterator
from functools import cached_property

import js

from maze.app.editing.viewport import Position
from maze.app.explain.legends import NO_PATH, Legend
from maze.app.playback.overlays import NEAREST, Distances, Overlays
from maze.app.playback.replay import Run
from maze.model.grid import COST, FLOOR, MARK, Cell, Point
from maze.model.maze import Maze
from maze.model.numbers import write_label
from maze.model.wall_styles import spread
from maze.recording.timeline import Timeline
from maze.render.geometry import Board, thin_walls, window
from maze.render.palette import Palette
from maze.web.board.bitmap import put_cells
from maze.web.board.canvas import Canvas
from maze.web.board.overview import Overview
from maze.web.platform.dom import Element

# The pixels that a cell must have for each detail to be drawn.
_OWN_PIXELS, _THIN_LINES, _GRID, _LABELS, _COSTS_BESIDE_LABELS = 2, 6, 8, 17, 30
_GLYPHS = 11
_SMALLEST_TEXT, _SMALLEST_MARKER = 7, 10  # pixels
_SHAPES = {  # SVG path data, about a point
    "•": "h.001m-.026 0a.025 .025 0 1 0 0-.001",
    "○": "m-.08 0a.08 .08 0 1 0 0-.001",
    "×": "m-.07-.07l.14 .14m0-.14l-.14 .14",
}

_scratch = js.document.createElement("canvas")


class Painter:
    """It keeps what is slow to make, so there is one for each maze and run."""

    def __init__(
        self, maze: Maze, overview: Overview, run: Run | None, timeline: Timeline | None
    ) -> None:
        self._maze, self._overview = maze, overview
        self._run, self._timeline = run, timeline
        self._outline = js.Path2D.new(f"M0 0h{maze.width}v{maze.height}H0z")
        self.title = run.title if run else ""

    def paint(
        self, canvas: Canvas, overlays: Overlays, distances: Distances | None
    ) -> None:
        maze, run, timeline = self._maze, self._run, self._timeline
        scale, (board, legend) = canvas.view.scale, self._board()
        solved = bool(run and run.path and (timeline is None or timeline.ended))
        if distances:
            self._cells(
                canvas, distances.shades, canvas.theme.palette(None), walled=False
            )
        else:
            self._cells(canvas, board, canvas.theme.palette(legend), maze.rooms)
        if timeline and timeline.current is not None and not timeline.ended:
            current = _middle(maze.point(timeline.current))
            canvas.spots([current], "current", max(1, 7 / scale), roundness=0)
            self._ring(canvas, current, max(1, 7 / scale), 1.5)
        self._walls(canvas, board)
        if scale >= _GLYPHS and not distances:
            self._glyphs(canvas, board, legend)
        if overlays.tree and timeline and scale >= _GRID:
            self._tree(canvas, timeline)
        if solved:
            canvas.stroke(self._line, "path", max(0.22 * scale, 2))
        if scale >= _LABELS:
            self._numbers(
                canvas, board, self._on_path if solved else frozenset(), distances
            )
        self._markers(canvas, overlays.cell)
        if run and run.fault and (timeline is None or timeline.ended):
            self._fault(canvas, *run.fault)

    def _fault(self, canvas: Canvas, last: Point, bad: Point) -> None:
        """A cross where a solver's path goes wrong, kept on the map."""
        width, height = self._maze.width, self._maze.height
        (x, y), (to_x, to_y) = (
            (min(max(x + 0.5, 0), width), min(max(y + 0.5, 0), height))
            for x, y in (last, bad)
        )
        canvas.stroke(
            js.Path2D.new(f"M{x} {y}L{to_x} {to_y}"),
            "end",
            max(0.12 * canvas.view.scale, 2),
        )
        size = max(0.45, _SMALLEST_MARKER / canvas.view.scale)
        middle = (x + to_x) / 2, (y + to_y) / 2
        canvas.spots([middle], "end", size, roundness=1)
        canvas.write([("×", middle)], "on-accent", 0.8 * size)

    def _board(self) -> tuple[Board, Legend]:
        run, timeline = self._run, self._timeline
        if not (run and timeline):
            return self._maze.grid, {}
        stuck = run.reach and timeline.ended
        return (run.reach, NO_PATH) if stuck else (timeline.board, run.legend)

    def _markers(self, canvas: Canvas, pointed: Cell | None) -> None:
        maze, scale = self._maze, canvas.view.scale
        size = max(0.72 if maze.rooms else 0.84, _SMALLEST_MARKER / scale)
        for points, letter, color, roundness in (
            (maze.ends, "E", "end", 0.35),
            ([maze.start], "S", "start", 1),
        ):
            middles = list(map(_middle, points))
            canvas.spots(middles, color, size, roundness)
            canvas.write([(letter, at) for at in middles], "on-accent", 0.62 * size)
        if pointed:
            self._ring(canvas, _middle(maze.point(pointed)), max(1, 10 / scale), 2.5)

    def _ring(
        self, canvas: Canvas, middle: Position, side: float, pixels: float
    ) -> None:
        x, y = middle[0] - side / 2, middle[1] - side / 2
        canvas.stroke(js.Path2D.new(f"M{x} {y}h{side}v{side}h{-side}z"), "text", pixels)

    def _glyphs(self, canvas: Canvas, board: Board, legend: Legend) -> None:
        shapes = {mark: _SHAPES[key.glyph] for mark, key in legend.items()}
        drawn = (
            f"M{x + 0.35} {y - 0.35}{shapes[board[cell] & MARK]}"
            for cell, (x, y) in self._visible(canvas)
            if board[cell] & MARK in shapes
        )
        canvas.stroke(
            js.Path2D.new("".join(drawn)), "muted", max(canvas.view.scale / 32, 0.7)
        )

    @cached_property
    def _line(self) -> Element:
        return js.Path2D.new(self._run.line if self._run else "")

    @cached_property
    def _on_path(self) -> frozenset[Cell]:
        return frozenset(self._run.path if self._run else ())

    def _cells(
        self, canvas: Canvas, board: Board, palette: Palette, walled: bool
    ) -> None:
        maze, scale, (columns, rows) = (
            self._maze,
            canvas.view.scale,
            canvas.view.visible(),
        )
        if scale < _OWN_PIXELS:
            live = (
                self._timeline
                if self._timeline and self._timeline.board is board
                else None
            )
            self._overview.show(
                maze, board, palette.hatched if walled else palette, live
            )
            canvas.image(self._overview.canvas, (0, 0), (maze.width, maze.height))
        elif columns and rows:
            cells, rim = window(maze, board, columns, rows), 0.0
            if walled and scale < _THIN_LINES:
                cells, rim = spread(cells), 0.25  # half the tile for a thin wall
            put_cells(_scratch, cells, palette)
            corner = columns.start - rim, rows.start - rim
            canvas.image(
                _scratch, corner, (len(columns) + 2 * rim, len(rows) + 2 * rim)
            )

    def _walls(self, canvas: Canvas, board: Board) -> None:
        scale, (columns, rows) = canvas.view.scale, canvas.view.visible()
        thickness = 2.0
        if scale >= _GRID:
            canvas.grid(opacity=0.1 if self._maze.rooms else 0.16)
        if self._maze.rooms and scale >= _THIN_LINES and columns and rows:
            cells = window(self._maze, board, columns, rows)
            lines = js.Path2D.new(thin_walls(cells, columns.start, rows.start))
            thickness = min(max(scale / 9, 1.5), 4)
            canvas.stroke(lines, "thin-wall", thickness)
        canvas.stroke(
            self._outline, "thin-wall" if self._maze.rooms else "wall", thickness
        )

    def _visible(self, canvas: Canvas) -> Iterator[tuple[Cell, Position]]:
        columns, rows = canvas.view.visible()
        for y in rows:
            first = self._maze.cell((0, y))
            for x in columns:
                yield first + x, (x + 0.5, y + 0.5)

    def _tree(self, canvas: Canvas, timeline: Timeline) -> None:
        links = []
        for cell, (x, y) in self._visible(canvas):
            if timeline.board[cell] & MARK and (parent := timeline.parent(cell)):
                links.append(
                    "M{} {}L{} {}".format(x, y, *_middle(self._maze.point(parent)))
                )
        canvas.stroke(
            js.Path2D.new("".join(links)), "tree", max(canvas.view.scale / 14, 1)
        )

    def _numbers(
        self,
        canvas: Canvas,
        board: Board,
        on_path: frozenset[Cell],
        distances: Distances | None,
    ) -> None:
        """Labels, which sit on beads along the path, and costs in the corners."""
        plain: list[tuple[str, Position]] = []
        beads: list[tuple[str, Position]] = []
        costs: list[tuple[str, Position]] = []
        timeline, scale = self._timeline, canvas.view.scale
        for cell, (x, y) in self._visible(canvas):
            if distances:
                reached = distances.shades[cell] >= NEAREST
                label = distances.costs[cell] if reached else None
            else:
                label = (
                    timeline.label(cell) if timeline and board[cell] & MARK else None
                )
            if label is not None:
                text = write_label(label)
                (beads if cell in on_path else plain).append((text, (x, y)))
            cost = board[cell] & COST
            if cost > FLOOR and (label is None or scale >= _COSTS_BESIDE_LABELS):
                costs.append((str(cost), (x + 0.34, y + 0.32)))
        canvas.write(costs, "text", max(0.24, _SMALLEST_TEXT / scale))
        longest = max((len(text) for text, _ in plain + beads), default=1)
        size = min(0.4, 1.1 / longest)
        if size * scale >= _SMALLEST_TEXT:
            canvas.spots((at for _, at in beads), "path", 0.74, roundness=1)
            canvas.write(plain, "text", size)
            canvas.write(beads, "on-accent", size)


def _middle(point: Point) -> Position:
    return point[0] + 0.5, point[1] + 0.5
