"""The panes that report on a run: its result, the inspected cell, and a comparison."""

from maze.app.explain.captions import describe_cell
from maze.app.explain.result import (
    comparison_row,
    path_text,
    result,
    route_labels,
    shown_path,
    step_sentence,
)
from maze.formats.link import MOST_COMPARED
from maze.recording.replay import Panel
from maze.recording.runs import GeneratorRun
from maze.search.catalog import SEARCHES
from maze.web.platform.dom import (
    DomEvent,
    Element,
    by_id,
    make,
    set_attribute,
    set_text,
)
from maze.web.platform.page_loop import PageLoop


class ResultPane:
    """The line under the timeline: what this step does, or how the run came out."""

    def __init__(self, page: PageLoop) -> None:
        self._page, self._session = page, page.session
        page.click("solve", page.session.solve)
        page.click("copy-path", lambda: page.spawn(self._copy_path()))

    def draw(self) -> None:
        session, jobs = self._session, self._session.jobs
        outcome, route = result(session), route_labels(session)
        set_text(by_id("headline"), outcome.headline)
        by_id("outcome").classList.toggle("has-headline", bool(outcome.headline))
        set_text(by_id("detail"), outcome.detail)
        set_text(by_id("route"), f"Labels on the route: {route}" if route else "")
        path = shown_path(session)
        by_id("path-row").hidden = not path
        set_text(by_id("path"), path)
        self._narrate()
        by_id("busy").hidden = by_id("stop").hidden = not jobs.is_busy
        share = None if jobs.progress is None else str(jobs.progress)
        set_attribute(by_id("busy"), "value", share)
        by_id("solve").hidden = not isinstance(session.run, GeneratorRun)

    async def _copy_path(self) -> None:
        await self._page.copy(path_text(self._session, whole=True), "the path")

    def _narrate(self) -> None:
        words, element = step_sentence(self._session), by_id("sentence")
        element.hidden = not words
        # A screen reader hears each step that is taken by hand, and no others.
        playing = self._session.playhead.playing
        set_attribute(element, "aria-live", "off" if playing else "polite")
        if words:
            set_text(element, words)


class Inspector:
    """The line about the cell that is pointed at or held."""

    def __init__(self, page: PageLoop) -> None:
        self._session = page.session
        page.click("go", page.session.to_pointed_cell)
        page.click("release", page.session.overlays.clear_cell)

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


class ComparisonPane:
    """The tick boxes that choose searches to compare, and their table of results."""

    def __init__(self, page: PageLoop) -> None:
        self._session = page.session
        self._boxes = {n: make("input", type="checkbox", value=n) for n in SEARCHES}
        for name, box in self._boxes.items():
            by_id("compared-searches").append(make("label", box, SEARCHES[name].title))
        page.on(by_id("compared-searches"), "change", self._toggle)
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
        """Add or remove the search whose box was clicked. One always stays chosen."""
        name, chosen = event.target.value, self._session.algorithms
        others = tuple(other for other in chosen if other != name)
        self._session.choose(
            (*others, name) if event.target.checked else others or chosen
        )


def _row(panel: Panel) -> Element:
    title = make("th", panel.title, scope="row")
    return make("tr", title, *(make("td", cell) for cell in comparison_row(panel)))
