"""The canvas: keeping it sharp, and repainting it when it would look different."""

import js

from maze.app.editing.viewport import TITLE
from maze.app.practice.marks import MarksPanel
from maze.recording.replay import Panel
from maze.web.board.bitmap import Overview
from maze.web.board.canvas import Canvas
from maze.web.board.grid_painter import GridPainter
from maze.web.board.painter import Painter
from maze.web.platform.dom import by_id, set_attribute
from maze.web.platform.page_loop import PageLoop
from maze.web.platform.theme import Theme


class BoardView:
    def __init__(self, page: PageLoop, theme: Theme) -> None:
        self._session, self._theme = page.session, theme
        self._boards = page.boards
        self._element = by_id("board")
        self._painters: list[Painter] = []
        self._overviews: list[Overview] = []
        self._subject: object = None
        self._look: object = None
        self._measure()
        page.on_resize(self._element, self._measure)
        page.on(js.window, "resize", lambda _: None)  # the pixel density may be new

    def _measure(self) -> None:
        """Tell the session how large the canvas is on the page."""
        box = self._element.getBoundingClientRect()
        self._session.measure_board(box.width, box.height)

    def draw(self) -> None:
        """Repaint if anything has changed; a new maze or run gets new painters."""
        session, view = self._session, self._session.viewport
        boards, activity = self._boards, self._boards.activity
        set_attribute(js.document.documentElement, "data-board", boards.of_maze.kind)
        subject = (
            (self._boards.shown, session.picture, session.backdrop, len(view.panels)),
            (session.run, session.panels, session.player.early_answer),
            activity and (session.maze, activity.marks),
        )
        if subject != self._subject:
            self._subject = subject
            self._look = None
            self._make_painters()
        ratio = js.devicePixelRatio
        look = ratio, self._appearance()
        if look != self._look:
            self._look = look
            # Setting the size also wipes the canvas.
            self._element.width = round(view.board[0] * ratio)
            self._element.height = round(view.board[1] * ratio)
            context = self._element.getContext("2d")
            self._paint(Canvas(context, self._theme, view, ratio))
            has_labels = any(painter.shows_labels for painter in self._painters)
            js.document.documentElement.toggleAttribute("data-labels", has_labels)

    def _appearance(self) -> object:
        """All that the picture depends on, apart from the maze and the run."""
        session = self._session
        view, overlays = session.viewport, session.overlays
        return (
            (view.board, view.scale, view.left, view.top),
            [(panel.timeline.time, panel.timeline.ended) for panel in session.panels],
            (self._boards.shown.appearance, bool(overlays.map_for(session.run))),
            (session.playhead.playing, session.screen.theme),
        )

    def _make_painters(self) -> None:
        """Make a new painter for each panel. A panel keeps its overview."""
        session, count = self._session, len(self._session.viewport.panels)
        del self._overviews[count:]
        while len(self._overviews) < count:
            self._overviews.append(Overview())
        if activity := self._boards.activity:
            marks = MarksPanel(activity.marks, session.maze, session.options)
            self._painters = [self._new_painter(self._overviews[0], marks)] * count
            return
        self._painters = [
            self._new_painter(overview, session.panels[n] if session.panels else None)
            for n, overview in enumerate(self._overviews)
        ]

    def _new_painter(self, overview: Overview, panel: Panel | None) -> Painter:
        """A painter for what the board shows. All but the grid's are imported late."""
        session, boards = self._session, self._boards
        match "picture" if session.picture else session.maze.kind:
            case "picture":
                from maze.web.board.picture_painter import PicturePainter

                return PicturePainter(session, boards.picture, overview, panel)
            case "shaped":
                from maze.web.board.shape_painter import ShapePainter

                return ShapePainter(session, boards, overview, panel)
            case "graph":
                from maze.web.board.graph_painter import GraphPainter

                return GraphPainter(session, boards, overview, panel)
        return GridPainter(session, boards, overview, panel)

    def _paint(self, canvas: Canvas) -> None:
        """Paint every panel, each under its title if there are several."""
        corners = self._session.viewport.panels
        canvas.is_animating = self._session.playhead.playing
        for corner, painter in zip(corners, self._painters, strict=True):
            with canvas.in_panel(corner):
                painter.paint(canvas)
            if len(corners) > 1:  # last, since a graph's floor fills its panel
                canvas.draw_title(painter.title, corner, TITLE)
