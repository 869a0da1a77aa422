"""The Frontier pane: the live stack or queue. Only entries in view are elements."""

from math import ceil

from maze.app.explain.frontiers import Chip, FrontierListing, frontiers_of
from maze.model.grid import Cell
from maze.recording.replay import Panel
from maze.web.platform.dom import (
    TALLEST_ELEMENT,
    DomEvent,
    Element,
    by_id,
    make,
    set_text,
)
from maze.web.platform.page_loop import PageLoop


class FrontierPane:
    """Shows a scrolling list for each frontier of each panel."""

    def __init__(self, page: PageLoop) -> None:
        self._session = page.session
        self._pane = by_id("frontier")
        self._lists: list[_FrontierList] = []
        self._shown: list[Panel] | None = None
        # Scrolling does not bubble, so it is caught on its way down.
        page.on(self._pane, "scroll", lambda _: None, frequent=True, capture=True)
        page.on(self._pane, "pointerover", self._point_at_entry)
        page.on(self._pane, "pointerleave", self._point_at_entry)
        page.on_resize(self._pane)

    def draw(self) -> None:
        panels = self._session.panels
        if not self._session.shows_frontier:
            return
        if self._shown is not panels:
            self._shown = panels
            self._lists = [
                _FrontierList(
                    panel, frontier, f"{panel.title}: " if len(panels) > 1 else ""
                )
                for panel in panels
                for frontier in frontiers_of(panel)
            ]
            self._pane.replaceChildren(*(each.element for each in self._lists))
        for each in self._lists:
            each.draw(self._session.overlays.cell)

    def _point_at_entry(self, event: DomEvent) -> None:
        """Inspect the cell of the entry under the pointer, or none if it has left."""
        entry = event.target.closest("[data-cell]")
        self._session.overlays.point_at(int(entry.dataset.cell) if entry else None)


class _FrontierList:
    """One frontier's title, its entries in view, and what this step changed."""

    def __init__(self, panel: Panel, frontier: FrontierListing, prefix: str) -> None:
        self._timeline, self._frontier = panel.timeline, frontier
        self.element = by_id("frontier-list").content.firstElementChild.cloneNode(True)
        title, is_scored = prefix + frontier.title, frontier.has_notes
        self._part("name").textContent = title
        self._part("scroller").setAttribute("aria-label", title)
        self.element.classList.toggle("scored", is_scored)
        # An entry's size in ems. Its width grows if an entry turns out to need more.
        self._width, self._height = (9.4, 2.9) if is_scored else (5.6, 1.9)
        self._shown: object = None
        self._lit: Cell | None = None

    def draw(self, lit: Cell | None) -> None:
        """Show the entries in as many columns as fit, and highlight those for `lit`."""
        scroller, entries = self._part("scroller"), self._part("entries")
        em = self._part("em").offsetHeight
        if not em:  # it has no size yet, and is drawn again when it gets one
            return
        while True:
            columns = max(1, int(scroller.clientWidth / (self._width * em)))
            self._show(lit, columns, self._height * em)
            overflow = entries.offsetWidth - scroller.clientWidth
            if columns == 1 or overflow <= 1:  # one pixel may be rounding
                break
            self._width = entries.offsetWidth / columns / em
        self._lit = lit
        for chip in entries.querySelectorAll(f'.lit, [data-cell="{lit}"]'):
            chip.classList.toggle("lit", chip.dataset.cell == str(lit))

    def _show(self, lit: Cell | None, columns: int, row_height: float) -> None:
        """Set the scroll range, bring a newly lit cell into view, and fill the rows."""
        scroller, size = self._part("scroller"), self._frontier.size
        rows_in_view = max(1, int(scroller.clientHeight / row_height))
        hidden_rows = max(0, ceil(size / columns) - rows_in_view)
        travel = min(hidden_rows * row_height, TALLEST_ELEMENT)
        self._part("spacer").style.height = f"{travel}px"
        is_sought = lit != self._lit and hidden_rows and not scroller.matches(":hover")
        if (
            is_sought
            and lit is not None
            and (place := self._frontier.place_of(lit)) is not None
        ):
            scroller.scrollTop = travel * min(place // columns / hidden_rows, 1)
        first_row = round(hidden_rows * min(scroller.scrollTop / (travel or 1), 1))
        view = self._timeline.time, first_row, columns, rows_in_view
        if view != self._shown:
            self._shown = view
            self._fill(first_row * columns, columns, rows_in_view)

    def _fill(self, first: int, columns: int, rows: int) -> None:
        """Make the elements for the entries from `first` on, and write the totals."""
        entries, size = self._part("entries"), self._frontier.size
        entries.style.setProperty("--columns", str(columns))
        entries.start = first + 1
        in_view = self._frontier.chips(first, first + columns * rows)
        entries.replaceChildren(*map(_chip_element, in_view))
        set_text(self._part("size"), f"{size:,} {'entry' if size == 1 else 'entries'}")
        set_text(
            self._part("popped"),
            " ".join(f"−{name}" for name in self._frontier.popped()),
        )
        set_text(
            self._part("pushed"),
            " ".join(f"+{name}" for name in self._frontier.pushed()),
        )

    def _part(self, name: str) -> Element:
        """The element of this list that has a CSS class."""
        return self.element.querySelector(f".{name}")


def _chip_element(chip: Chip) -> Element:
    item = make("li", make("span", chip.name), data_cell=str(chip.cell))
    item.classList.toggle("new", chip.is_new)
    if chip.note:
        item.append(make("small", chip.note))
    return item
