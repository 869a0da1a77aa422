"""The line about the cell that is pointed at, or held."""

from maze.app.explain.details import Details
from maze.web.platform.dom import by_id, set_text
from maze.web.platform.page_loop import PageLoop


class Inspector:
    def __init__(self, page: PageLoop) -> None:
        self._session = page.session
        self._size = page.session.maze.width, page.session.maze.height
        page.click("go", page.session.to_pointed_cell)
        page.click("release", self._release)

    def update(self) -> None:
        session, overlays = self._session, self._session.overlays
        if self._size != (size := (session.maze.width, session.maze.height)):
            self._size, overlays.held, overlays.pointed = size, None, None
        cell, timeline = overlays.cell, session.pointed_timeline
        by_id("cell").hidden = not (cell and timeline)
        is_held = bool(timeline and overlays.held)
        by_id("outcome").classList.toggle("has-held-cell", is_held)
        if cell and timeline:
            panel = session.timelines.index(timeline)
            text = Details(session.question, panel, timeline).describe(cell)
            reached = timeline.reached_at(cell) is not None
            set_text(by_id("cell-text"), text)
            by_id("go").hidden = not (overlays.held and reached)
            by_id("go-hint").hidden = bool(overlays.held) or not reached
            by_id("release").hidden = not overlays.held

    def _release(self) -> None:
        self._session.overlays.held = self._session.overlays.pointed = None
