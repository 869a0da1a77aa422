"""The Trace pane, which shows the trace table. Only the rows in view are elements.

The table stays where it is, above a tall spacer. Scrolling changes what its rows say.
"""

from bisect import bisect_right

from maze.app.explain.script import ScriptTable
from maze.errors import MazeError
from maze.homework.solver_runs import ScriptPanel
from maze.model.search_options import SearchOptions
from maze.recording.replay import Panel
from maze.recording.trace_table import TraceTable
from maze.web.platform.dom import (
    TALLEST_ELEMENT,
    DomEvent,
    Element,
    by_id,
    download,
    make,
    set_attribute,
)
from maze.web.platform.page_loop import PageLoop

_LISTED = 12  # cells in each list


class TracePane:
    def __init__(self, page: PageLoop) -> None:
        self._page, self._session = page, page.session
        self._scroller = by_id("trace-scroller")
        self._head, self._body = by_id("trace-head"), by_id("trace-rows")
        self._spacer = make("div")
        self._scroller.append(self._spacer)
        self._made: tuple[Panel, TraceTable] | None = None
        self._shown: TraceTable | None = None
        self._texts: dict[int, list[str]] = {}  # of the steps in view
        self._first = 0  # the row at the top
        self._scrolled = 0.0  # pixels, when that row was chosen
        self._followed: tuple[int, int] | None = None  # the current row; rows in view
        page.click("copy-trace", lambda: page.spawn(self._copy()))
        page.click("save-trace", self._save)
        page.on(self._body, "click", self._go_to_row)
        page.on(self._scroller, "scroll", lambda _: None, frequent=True)
        page.on_resize(self._scroller)

    def draw(self) -> None:
        session = self._session
        is_wanted = session.tab == "trace" and session.panels
        table = self._table() if is_wanted else None
        if table is not self._shown:
            self._switch_table(table)
        if table and self._scroller.clientHeight:  # or else it is drawn when resized
            current = bisect_right(table.steps, session.playhead.step) - 1
            rows = self._scroll(len(table.steps), current)
            if [table.steps[row] for row in rows] != list(self._texts):
                self._fill(table, rows)
            self._mark_current(table.steps[current])

    def _switch_table(self, table: TraceTable | None) -> None:
        """Remove the last table's rows, and show this one's headings."""
        self._shown = table
        self._texts = {}
        self._followed = None
        self._head.replaceChildren()
        self._body.replaceChildren()
        self._spacer.style.height = "0"
        self._first, self._scrolled = 0, 0
        if table:
            row = _empty_row("th", table)
            row.setAttribute("aria-rowindex", "1")
            _write(row, table.headings)
            self._head.append(row)
            self._head.parentElement.setAttribute("aria-rowcount", len(table.steps) + 1)

    def _scroll(self, total: int, current: int) -> range:
        """Return the rows in view, after scrolling to a newly current one."""
        scroller = self._scroller
        row_height = self._head.getBoundingClientRect().height
        room = scroller.clientHeight - row_height
        count = min(max(1, int(room / row_height)), total)
        hidden = total - count
        travel = min(hidden * row_height, TALLEST_ELEMENT)
        unfilled = room - count * row_height
        self._spacer.style.height = f"{travel + unfilled if hidden else 0}px"
        if scroller.scrollTop != self._scrolled:
            self._first = round(hidden * scroller.scrollTop / (travel or 1))
        self._first = min(max(self._first, 0), hidden)
        if self._followed != (current, count):
            self._followed = current, count
            self._first = min(max(self._first, current - count + 1), current)
            scroller.scrollTop = travel * self._first / (hidden or 1)
        self._scrolled = scroller.scrollTop
        return range(self._first, self._first + count)

    def _fill(self, table: TraceTable, rows: range) -> None:
        """Write these rows' texts into the table.

        The elements are reused, so that a click during playback finds its row.
        """
        steps = table.steps[rows.start : rows.stop]
        if len(steps) != len(self._texts):
            self._body.replaceChildren(*(_empty_row("td", table) for _ in steps))
        self._texts = {
            step: self._texts.get(step) or table.texts(table.row(step, _LISTED))
            for step in steps
        }
        for number, step, row in zip(rows, steps, self._body.children, strict=True):
            row.setAttribute("data-step", step)
            row.setAttribute("aria-rowindex", number + 2)  # the headings are row 1
            _write(row, self._texts[step])

    def _mark_current(self, current: int) -> None:
        """Highlight the current step's row, and dim the rows after it."""
        for step, row in zip(self._texts, self._body.children, strict=True):
            set_attribute(row, "aria-current", "step" if step == current else None)
            row.classList.toggle("to-come", step > current)

    def _go_to_row(self, event: DomEvent) -> None:
        if row := event.target.closest("tr"):
            self._session.playhead.seek(int(row.dataset.step))

    def _table(self) -> TraceTable:
        """The first panel's trace table. Raises `MazeError` if there is no panel."""
        session = self._session
        if not session.panels:
            raise MazeError("there is no table until the search has run")
        panel = session.panels[0]
        if not self._made or self._made[0] is not panel:
            self._made = panel, _table_of(panel, session.options)
        return self._made[1]

    async def _copy(self) -> None:
        await self._page.copy(self._table().as_markdown(), "the table")

    def _save(self) -> None:
        # The byte-order mark tells a spreadsheet that this is UTF-8.
        download("trace.csv", self._table().as_csv().encode("utf-8-sig"))


def _table_of(panel: Panel, options: SearchOptions) -> TraceTable:
    if isinstance(panel, ScriptPanel):
        return ScriptTable(panel, options)
    return TraceTable(panel.log, panel.maze, options, panel.display.scores)


def _empty_row(tag: str, table: TraceTable) -> Element:
    kinds = ["step", "cell", *("score" for _ in table.score_names), "list", "list"]
    return make("tr", *(make(tag, data_column=kind) for kind in kinds))


def _write(row: Element, texts: list[str]) -> None:
    for cell, text in zip(row.children, texts, strict=True):
        cell.textContent = text
