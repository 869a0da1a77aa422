"""Choosing searches to compare, and the table of how they did."""

from maze.app.explain.comparing import figures
from maze.app.playback.replay import Run
from maze.formats.link import MOST_COMPARED
from maze.search.catalog import SEARCHES
from maze.web.platform.dom import DomEvent, Element, by_id, make
from maze.web.platform.page_loop import PageLoop


class Comparison:
    def __init__(self, page: PageLoop) -> None:
        self._session = page.session
        self._boxes = {n: make("input", type="checkbox", value=n) for n in SEARCHES}
        for name, box in self._boxes.items():
            by_id("rivals").append(make("label", box, SEARCHES[name].title))
        page.on(by_id("rivals"), "change", self._toggle)
        self._shown: object = None

    def update(self) -> None:
        session, chosen = self._session, self._session.question.algorithms
        ended = [timeline.ended for timeline in session.timelines]
        if self._shown == (session.question, ended):
            return
        self._shown = session.question, ended
        for name, box in self._boxes.items():
            box.checked = name in chosen
            box.disabled = len(chosen) == (1 if box.checked else MOST_COMPARED)
        rows = map(_row, session.runs, ended)
        by_id("comparison").tBodies[0].replaceChildren(*rows)

    def _toggle(self, event: DomEvent) -> None:
        name, chosen = event.target.value, self._session.question.algorithms
        others = tuple(other for other in chosen if other != name)
        self._session.choose(
            (*others, name) if event.target.checked else others or chosen
        )


def _row(run: Run, ended: bool) -> Element:
    cells = figures(run) if ended else ["…"] * 4
    title = make("th", run.title, scope="row")
    return make("tr", title, *(make("td", cell) for cell in cells))
