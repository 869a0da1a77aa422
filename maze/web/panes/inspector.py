"""The line about the cell that is pointed at, or held."""

from maze.app.explain.details import describe_cell
from maze.web.platform.dom import by_id, set_text
from maze.web.platform.page_loop import PageLoop


class Inspector:
    def __init__(self, page: PageLoop) -> None:
        self._session = page.session
        page.click("go", page.session.to_pointed_cell)
        page.click("release", page.session.overlays.let_go)

    def draw(self) -> None:
        session = self._session
        cell, panel = session.overlays.cell, session.pointed_panel
        is_held = panel is not None and session.overlays.held is not None
        by_id("cell").hidden = cell is None or panel is None
        by_id("outcome").classList.toggle("has-held-cell", is_held)
        if cell is not None and panel is not None:
            is_reached = panel.timeline.reached_at(cell) is not None
            set_text(by_id("cell-text"), describe_cell(panel, cell, session.labels))
            by_id("go").hidden = not (is_held and is_reached)
            by_id("go-hint").hidden = is_held or not is_reached
            by_id("release").hidden = not is_held
