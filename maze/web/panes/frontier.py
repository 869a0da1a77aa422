"""The live stack or queue. Only the entries in view exist as elements."""

from collections.abc import Iterator
from itertools import islice
from math import ceil

from maze.app.explain.details import Details, Entry
from maze.model.grid import Cell
from maze.recording.log import Event
from maze.web.platform.dom import DomEvent, Element, by_id, is_shown, make, set_text
from maze.web.platform.page_loop import PageLoop

_TALLEST = 4_000_000  # pixels; browsers cap the height of an element
_FARTHEST_SOUGHT = 100_000  # entries searched for a cell that is pointed at


class FrontierPane:
    def __init__(self, page: PageLoop) -> None:
        self._page, self._session = page, page.session
        self._pane = by_id("frontier")
        self._lists: list[_List] = []
        self._shown: object = None
        # Scrolling does not bubble, so it is caught on its way down.
        page.on(self._pane, "scroll", lambda _: None, frequent=True, capture=True)
        page.on(self._pane, "pointerover", self._point)
        page.on(self._pane, "pointerleave", self._point)

    def update(self) -> None:
        session = self._session
        if not is_shown(self._pane):
            return
        if self._shown is not session.timelines:
            self._shown, self._lists = session.timelines, []
            for panel, timeline in enumerate(session.timelines):
                details = Details(session.question, panel, timeline)
                prefix = f"{session.runs[panel].title}: " if session.panels > 1 else ""
                numbers = range(len(timeline.sizes))
                self._lists += [_List(details, number, prefix) for number in numbers]
            self._pane.replaceChildren(*(each.element for each in self._lists))
        for each in self._lists:
            each.update(session.overlays.cell)

    def _point(self, event: DomEvent) -> None:
        entry = event.target.closest("[data-cell]")
        self._session.overlays.pointed = int(entry.dataset.cell) if entry else None


class _List:
    def __init__(self, details: Details, number: int, prefix: str) -> None:
        self._details, self._number = details, number
        self._timeline, self._log = details.timeline, details.timeline.recording
        self.element = by_id("frontier-list").content.firstElementChild.cloneNode(True)
        self._part("name").textContent = title = prefix + details.title(number)
        self._part("scroller").setAttribute("aria-label", title)
        self.element.classList.toggle("scored", details.has_scores)
        # An entry's size in ems. Its width grows if an entry turns out to need more.
        self._width, self._height = (9.4, 2.9) if details.has_scores else (5.6, 1.9)
        self._shown: object = None
        self._lit: Cell | None = None

    def update(self, lit: Cell | None) -> None:
        """Show the entries in as many columns as fit without clipping any."""
        scroller, entries = self._part("scroller"), self._part("entries")
        em = self._part("em").offsetHeight
        while True:
            columns = max(1, int(scroller.clientWidth / (self._width * em)))
            self._show(lit, columns, self._height * em)
            overflow = entries.offsetWidth - scroller.clientWidth
            if columns == 1 or overflow <= 1:  # one pixel may be rounding
                break
            self._width = entries.offsetWidth / columns / em
        self._lit = lit

    def _show(self, lit: Cell | None, columns: int, row_height: float) -> None:
        timeline, scroller = self._timeline, self._part("scroller")
        size = timeline.sizes[self._number]
        rows_in_view = max(1, int(scroller.clientHeight / row_height))
        hidden_rows = max(0, ceil(size / columns) - rows_in_view)
        travel = min(hidden_rows * row_height, _TALLEST)
        self._part("spacer").style.height = f"{travel}px"
        sought = lit != self._lit and hidden_rows and not scroller.matches(":hover")
        if sought and lit and (place := self._place_of(lit)) is not None:
            scroller.scrollTop = travel * min(place // columns / hidden_rows, 1)
        first = columns * round(
            hidden_rows * min(scroller.scrollTop / (travel or 1), 1)
        )
        view = timeline.time, first, columns, rows_in_view
        entries = self._part("entries")
        if view != self._shown:
            self._shown = view
            pushes = islice(self._pushes(), first, first + columns * rows_in_view)
            entries.style.setProperty("--columns", str(columns))
            entries.start = first + 1
            entries.replaceChildren(*(_chip(self._details.entry(p)) for p in pushes))
            set_text(
                self._part("size"), f"{size:,} {'entry' if size == 1 else 'entries'}"
            )
            set_text(self._part("popped"), self._changes(Event.POP, "−"))
            set_text(self._part("pushed"), self._changes(Event.PUSH, "+"))
        for chip in entries.querySelectorAll(f'.lit, [data-cell="{lit}"]'):
            chip.classList.toggle("lit", chip.dataset.cell == str(lit))

    def _part(self, name: str) -> Element:
        return self.element.querySelector(f".{name}")

    def _pushes(self) -> Iterator[int]:
        return self._log.waiting(self._number, self._timeline.time)

    def _place_of(self, cell: Cell) -> int | None:
        own = set(self._log.history(cell, Event.PUSH, self._timeline.time))
        pushes = islice(self._pushes(), _FARTHEST_SOUGHT if own else 0)
        return next((place for place, push in enumerate(pushes) if push in own), None)

    def _changes(self, kind: Event, sign: str) -> str:
        log, name = self._log, self._details.notation.cell
        own = (
            e
            for e in log.among(self._timeline.events, kind)
            if log.frontier(e) == self._number
        )
        return " ".join(f"{sign}{name(log.cell(event))}" for event in own)


def _chip(entry: Entry) -> Element:
    scores = [make("small", entry.scores)] if entry.scores else []
    kind = "new" if entry.is_new else ""
    return make(
        "li", make("span", entry.name), *scores, class_=kind, data_cell=str(entry.cell)
    )
