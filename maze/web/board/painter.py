"""What the painters share: the moment of a run to show, and the order of the layers.

A `Painter` paints one panel. A `MazePainter` also paints practice and walks, and a
`CellPainter` does all that is alike for square grids and shaped mazes.
"""

from abc import ABC, abstractmethod
from collections import defaultdict
from collections.abc import Callable, Iterable, Sequence
from contextlib import suppress
from functools import cached_property
from typing import TYPE_CHECKING

import js

from maze.app.boards.registry import Boards
from maze.app.explain.captions import GLYPHS
from maze.app.mode import Mode
from maze.app.playback.overlays import FARTHEST, NEAREST, DistanceMap
from maze.app.practice.marks import Marks
from maze.app.session import Session
from maze.errors import MazeError
from maze.model.any_maze import Position
from maze.model.grid import MARK, Cell, Point
from maze.recording.replay import Panel, RunAnswer
from maze.render.drawing import Fill, Item, Line, circle
from maze.render.grid_rows import BoardBytes
from maze.search.support.display import colors_of
from maze.web.board.bitmap import Overview
from maze.web.board.canvas import SMALLEST_MARKER, Canvas
from maze.web.platform.dom import Element

if TYPE_CHECKING:
    from maze.app.walking.controller import WalkController

_SHADES = 32  # of distance; each is one fill
_SIGHT = 4.6  # cells across the clearing in the fog round a walker
_GLYPH_PATHS = {  # SVG path data, about a point
    "•": "h.001m-.026 0a.025 .025 0 1 0 0-.001",
    "○": "m-.08 0a.08 .08 0 1 0 0-.001",
    "×": "m-.07-.07l.14 .14m0-.14l-.14 .14",
}


class Painter(ABC):
    """Paints one panel of the board. `panel` is its run, if one has been recorded.

    A painter caches what is slow to make, so a new maze or run gets a new painter.
    """

    def __init__(
        self, session: Session, overview: Overview, panel: Panel | None
    ) -> None:
        self._session, self._overview, self._panel = session, overview, panel
        self._timeline = panel.timeline if panel else None
        self._final_answer = panel.answer if panel else session.player.early_answer
        self.title = panel.title if panel else ""  # shown in a comparison
        self.shows_labels = False  # the last painting had room for a run's numbers

    @abstractmethod
    def paint(self, canvas: Canvas) -> None:
        """Draw the panel as it is now, on a blank canvas."""

    @property
    def _is_under_way(self) -> bool:
        """Whether there is a recorded run, shown at a moment before its end."""
        return self._timeline is not None and not self._timeline.ended

    @property
    def _distances(self) -> DistanceMap | None:
        """The distances from the start, if they are shown in place of the run."""
        return self._session.overlays.map_for(self._session.run)


class MazePainter(Painter):
    """Paints a maze of any kind, with a run, a search by hand or a walk over it."""

    def __init__(
        self, session: Session, boards: Boards, overview: Overview, panel: Panel | None
    ) -> None:
        super().__init__(session, overview, panel)
        self._boards = boards
        self._practice = boards.activity.marks if boards.activity else None
        self._init_state()

    @abstractmethod
    def _init_state(self) -> None:
        """Make what this kind of painter keeps from one frame to the next."""

    def paint(self, canvas: Canvas) -> None:
        self.shows_labels = False
        if self._session.mode is Mode.WALKING:
            self._paint_walk(canvas, self._boards.walk.controller)
            return
        self._paint_run(canvas)
        if self._practice:
            self._paint_practice(canvas, self._practice)

    @abstractmethod
    def _paint_run(self, canvas: Canvas) -> None:
        """Paint the maze with the panel's marks, labels and path, and the overlays."""

    @abstractmethod
    def _paint_walk(self, canvas: Canvas, controller: "WalkController") -> None:
        """Paint the maze with a walk over it: the trail, the walker and any fog."""

    @abstractmethod
    def _centre(self, cell: Cell) -> Position:
        """Where the middle of a cell is drawn."""

    @abstractmethod
    def _ring(self, cell: Cell) -> str:
        """SVG path data for a ring that singles out a cell in practice."""

    def _paint_practice(self, canvas: Canvas, marks: Marks) -> None:
        """Paint a practice's rings. A rim makes each show on its own colour."""
        for cell, color in marks.rings.items():
            ring = self._ring(cell)
            canvas.draw_items([Line(ring, "floor", 0.14), Line(ring, color, 0.08)])

    def _paint_glyphs(
        self, canvas: Canvas, centres: Iterable[tuple[Cell, Position]], offset: Position
    ) -> None:
        """Paint the small sign that goes with each mark's colour, near each centre."""
        if self._panel is None or self._distances:
            return
        board, (right, down) = self._panel.board, offset
        paths = {mark: _GLYPH_PATHS[GLYPHS[c]] for mark, c in self._mark_colors.items()}
        glyphs = "".join(
            f"M{x + right} {y + down}{paths[board[cell] & MARK]}"
            for cell, (x, y) in centres
            if board[cell] & MARK in paths
        )
        canvas.stroke(glyphs, "muted", max(canvas.view.scale / 32, 0.7))

    def _paint_fault(self, canvas: Canvas) -> None:
        """Paint a cross where a solver's path first goes wrong, if it does."""
        fault = self._answer.fault if self._answer else None
        if fault and (ends := self._fault_positions(fault)):
            canvas.draw_illegal_move(ends[0], ends[-1])

    def _fault_positions(self, points: Iterable[Point]) -> list[Position]:
        """Where to draw the ends of an illegal move. One off the map is left out."""
        positions = []
        for point in points:
            with suppress(MazeError):
                positions.append(self._centre(self._session.maze.cell(point)))
        return positions

    @property
    def _board(self) -> BoardBytes:
        """The byte of each cell, with the run's marks if there is a run."""
        return self._panel.board if self._panel else self._session.maze.blank_board

    @property
    def _mark_colors(self) -> dict[int, str]:
        return dict(colors_of(self._panel.legend)) if self._panel else {}

    @property
    def _answer(self) -> RunAnswer | None:
        """The run's answer, or None while it is too soon to show it."""
        return None if self._is_under_way else self._final_answer

    @property
    def _path(self) -> Sequence[Cell]:
        """The path to show now, which is empty until the run has ended."""
        return self._answer.path if self._answer else ()

    @property
    def _current(self) -> Cell | None:
        """The cell that the run is working on, until it has ended."""
        return self._panel.current if self._panel and self._is_under_way else None

    def _tree_links(self, cells: Iterable[Cell]) -> list[tuple[Cell, Cell]]:
        """The search tree's (parent, cell) pairs for these cells, if it is shown."""
        timeline = self._timeline
        if not (timeline and self._session.overlays.tree):
            return []
        marked = (cell for cell in cells if timeline.board[cell] & MARK)
        links = ((timeline.parent(cell), cell) for cell in marked)
        return [(parent, cell) for parent, cell in links if parent is not None]

    def _labels(self, cells: Iterable[Cell]) -> dict[Cell, str]:
        """The text to write in each of these cells, with any that the run has set.

        A painter asks for it only if its cells are large enough to show it.
        """
        self.shows_labels = True
        write, panel = self._session.maze.write_label, self._panel
        if distances := self._distances:
            shaded = (cell for cell in cells if distances.shades[cell] >= NEAREST)
            return {cell: write(distances.costs[cell]) for cell in shaded}
        if panel is None:
            return {}
        labels, board, choice = (
            dict(panel.symbols),
            panel.timeline.board,
            self._session.labels,
        )
        for cell in cells:
            if board[cell] & MARK and (number := panel.label(cell, choice)) is not None:
                labels[cell] = write(number)
        return labels


class CellPainter(MazePainter):
    """Paints a maze of cells. A subclass paints the cells, walls and numbers."""

    _tree_from: float  # the pixels that a cell must have for the tree to be drawn
    _glyphs_from: float  # and for its glyph
    _glyph_offset: Position  # from a cell's centre
    _marker_size: float

    def _init_state(self) -> None:
        self._layout = self._session.maze.layout(self._session.options)
        self._in_view: tuple[object, dict[Cell, Position]] = None, {}

    def _paint_run(self, canvas: Canvas) -> None:
        scale = canvas.view.scale
        self._paint_cells_and_walls(canvas)
        if self._panel and scale >= self._glyphs_from:
            self._paint_glyphs(
                canvas, self._visible(canvas).items(), self._glyph_offset
            )
        if self._session.overlays.tree and scale >= self._tree_from:
            links = self._tree_links(self._visible(canvas))
            lines = "".join(map(self._layout.line_through, links))
            canvas.stroke(lines, "tree", max(scale / 14, 1))
        if self._answer:
            canvas.stroke(self._answer_line, "path", max(0.22 * scale, 2))
        elif self._panel and (line := self._panel.line_so_far):
            canvas.stroke(line, "path", max(0.22 * scale, 2))
        self._paint_numbers(canvas)
        self._paint_markers(canvas, self._marker_size)
        self._paint_pointer(canvas)
        self._paint_fault(canvas)

    def _paint_walk(self, canvas: Canvas, controller: "WalkController") -> None:
        walk = controller.walk
        self._paint_run(canvas)
        trail = self._line_through(walk.trail)
        if controller.is_foggy:
            canvas.draw_fog([Line(trail + "h.01", "floor", _SIGHT)])
        lines = [
            Line(trail, "tree", 0.12),
            Line(self._line_through(controller.better_path), "start", 0.36),
            Line(self._line_through(walk.route), "path", 0.2),
        ]
        if controller.picked is not None:
            pointer = self._line_through([walk.cell, controller.picked])
            lines.append(Line(pointer, "current", 0.3))
        canvas.draw_items(lines)
        self._paint_markers(canvas, 0.7)
        size = max(0.6, SMALLEST_MARKER / canvas.view.scale)
        canvas.draw_spots([self._centre(walk.cell)], "text", 1.2 * size)
        canvas.draw_spots([self._centre(walk.cell)], "current", size)

    @abstractmethod
    def _paint_cells_and_walls(self, canvas: Canvas) -> None:
        """Paint each cell in its colour, the current one too, and the walls."""

    @abstractmethod
    def _paint_numbers(self, canvas: Canvas) -> None:
        """Paint the labels and the costs, if the cells are large enough."""

    @abstractmethod
    def _paint_pointer(self, canvas: Canvas) -> None:
        """Highlight what the mouse or the keyboard's cursor points at."""

    @abstractmethod
    def _find_visible(self, canvas: Canvas) -> dict[Cell, Position]:
        """Find the cells that are in view, each with its centre."""

    def _visible(self, canvas: Canvas) -> dict[Cell, Position]:
        """The cells in view with their centres, cached until the view moves."""
        if self._in_view[0] != (key := canvas.cache_key):
            self._in_view = key, self._find_visible(canvas)
        return self._in_view[1]

    @cached_property
    def _answer_line(self) -> Element:
        """The `Path2D` of the path. Ask for it only once the answer is shown."""
        return js.Path2D.new(self._line_through(self._path))

    def _paint_markers(self, canvas: Canvas, size: float) -> None:
        maze = self._session.maze
        start, *ends = (self._centre(maze.cell(at)) for at in (maze.start, *maze.ends))
        canvas.draw_markers(start, ends, size)

    def _line_through(self, path: Sequence[Cell]) -> str:
        """SVG path data through the middles of some cells."""
        return self._layout.line_through(path)

    def _centre(self, cell: Cell) -> Position:
        return self._layout.centre(cell)

    def _ring(self, cell: Cell) -> str:
        return circle(self._centre(cell), 0.84)


def distance_fills(
    distances: DistanceMap, cells: Iterable[Cell], outline: Callable[[Cell], str]
) -> list[Item]:
    """Fills that shade cells by distance: "near", under more and more of "far"."""
    by_shade = defaultdict(list)
    for cell in cells:
        if distances.shades[cell] >= NEAREST:
            shade = round(_SHADES * distances.shades[cell] / FARTHEST)
            by_shade[shade].append(outline(cell))
    shapes = {shade: "".join(outlines) for shade, outlines in by_shade.items()}
    far = (Fill(shapes[shade], "far", shade / _SHADES) for shade in shapes)
    return [Fill("".join(shapes.values()), "near"), *far]
