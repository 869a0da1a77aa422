"""The canvas: keeping it sharp, and repainting it when it would look different."""

import js
from pyodide.ffi import create_proxy

from maze.app.editing.viewport import TITLE
from maze.app.playback.replay import Run
from maze.recording.timeline import Timeline
from maze.web.board.canvas import Canvas
from maze.web.board.overview import Overview
from maze.web.board.painter import Painter
from maze.web.platform.dom import by_id
from maze.web.platform.page_loop import PageLoop
from maze.web.platform.theme import Theme


class Board:
    def __init__(self, page: PageLoop, theme: Theme) -> None:
        self._session, self._theme = page.session, theme
        self._canvas = by_id("board")
        self._painters: list[Painter] = []
        self._overviews: list[Overview] = []
        self._subject: object = None
        self._look: object = None
        refresh = create_proxy(lambda *_: page.refresh())
        js.ResizeObserver.new(refresh).observe(self._canvas)
        js.addEventListener("resize", refresh)  # the pixel density may have changed

    def update(self) -> None:
        session, canvas = self._session, self._canvas
        view, maze = session.viewport, session.maze
        box, ratio = canvas.getBoundingClientRect(), js.devicePixelRatio
        view.arrange((box.width, box.height), (maze.width, maze.height), session.panels)
        subject = maze, session.timelines, session.panels, session.sketch
        if subject != self._subject:
            self._subject, self._look = subject, None
            self._make_painters()
        place = view.size, view.scale, view.left, view.top, ratio
        overlays, moments = (
            session.overlays,
            [(t.time, t.ended) for t in session.timelines],
        )
        extras = overlays.tree, overlays.cell, bool(overlays.map_for(session.question))
        look = place, moments, extras, session.playback.playing, self._theme.name
        if look != self._look:
            self._look = look
            # Setting the size also wipes the canvas.
            canvas.width = round(box.width * ratio)
            canvas.height = round(box.height * ratio)
            self._paint(Canvas(canvas.getContext("2d"), self._theme, view, ratio))

    def _make_painters(self) -> None:
        session, panels = self._session, self._session.panels
        self._overviews = [*self._overviews, *(Overview() for _ in range(panels))][
            :panels
        ]
        runs = zip(session.runs, session.timelines, strict=True)
        shown: list[tuple[Run | None, Timeline | None]] = [*runs]
        shown = shown or [(session.sketch, None)] * panels
        self._painters = [
            Painter(session.maze, overview, *run)
            for overview, run in zip(self._overviews, shown, strict=True)
        ]

    def _paint(self, canvas: Canvas) -> None:
        view, overlays = self._session.viewport, self._session.overlays
        distances = overlays.map_for(self._session.question)
        canvas.hurried = self._session.playback.playing
        for corner, painter in zip(view.panels, self._painters, strict=True):
            if len(view.panels) > 1:
                canvas.title(painter.title, corner, TITLE)
            with canvas.panel(corner):
                painter.paint(canvas, overlays, distances)
