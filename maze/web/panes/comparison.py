"""Choosing searches to compare, and the table of how they did."""

from maze.app.explain.comparing import figures
from maze.app.playback.panel import Panel
from maze.formats.link import MOST_COMPARED
from maze.search.catalog import SEARCHES
from maze.web.platform.dom import DomEvent, Element, by_id, make
from maze.web.platform.page_loop import PageLoop


class ComparisonPane:
    def __init__(self, page: PageLoop) -> None:
        self._session = page.session
        self._boxes = {n: make("input", type="checkbox", value=n) for n in SEARCHES}
        for name, box in self._boxes.items():
            by_id("rivals").append(make("label", box, SEARCHES[name].title))
        page.on(by_id("rivals"), "change", self._toggle)
        self._shown: object = None

    def draw(self) -> None:
        panels, chosen = self._session.panels, self._session.algorithms
        state = chosen, [(panel, panel.timeline.ended) for panel in panels]
        if state == self._shown:
            return
        self._shown = state
        for name, box in self._boxes.items():
            box.checked = name in chosen
            box.disabled = len(chosen) == (1 if name in chosen else MOST_COMPARED)
        by_id("comparison").tBodies[0].replaceChildren(*map(_row, panels))

    def _toggle(self, event: DomEvent) -> None:
        name, chosen = event.target.value, self._session.algorithms
        others = tuple(other for other in chosen if other != name)
        self._session.choose(
            (*others, name) if event.target.checked else others or chosen
        )


def _row(panel: Panel) -> Element:
    title = make("th", panel.title, scope="row")
    return make("tr", title, *(make("td", cell) for cell in figures(panel)))
