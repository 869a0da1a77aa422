"""The trace table's latest rows, and taking the whole of it away."""

from maze.app.playback.panel import Panel
from maze.errors import MazeError
from maze.recording.trace_table import TraceRow, TraceTable
from maze.web.platform.dom import Element, by_id, copy, download, make
from maze.web.platform.page_loop import PageLoop

_ROWS, _LISTED = 12, 8  # shown at once, and cells in each list


class TracePane:
    def __init__(self, page: PageLoop) -> None:
        self._session = page.session
        self._rows = by_id("trace-rows")
        self._made: tuple[Panel, TraceTable] | None = None
        self._shown: object = None
        page.click("copy-trace", lambda: page.spawn(self._copy()))
        page.click("save-trace", self._save)
        page.on_resize(by_id("trace"), self._scroll_to_end)

    def draw(self) -> None:
        session = self._session
        view = session.panels, session.playhead.step
        if session.tab == "trace" and view != self._shown:
            self._shown = view
            self._rows.replaceChildren(*self._latest_rows())
            self._scroll_to_end()

    def _latest_rows(self) -> list[Element]:
        if not self._session.panels:
            return []
        table, last = self._table(), self._session.playhead.step
        if last > table.last_step:
            limit = f"The table has only the first {table.last_step:,} steps."
            return [make("tr", make("td", limit, colspan="4"))]
        steps = range(max(0, last - _ROWS + 1), last + 1)
        return [_row(table.row(step, _LISTED)) for step in steps]

    def _scroll_to_end(self) -> None:
        scroller = self._rows.closest("div")
        scroller.scrollTop = scroller.scrollHeight

    def _table(self) -> TraceTable:
        session = self._session
        if not session.panels:
            raise MazeError("there is no table until the search has run")
        panel = session.panels[0]
        if not self._made or self._made[0] is not panel:
            self._made = panel, TraceTable(panel.log, session.maze, session.options)
        return self._made[1]

    async def _copy(self) -> None:
        copied = await copy(self._table().as_markdown())
        words = "the table is copied" if copied else "the browser refused to copy"
        self._session.screen.notify(words)

    def _save(self) -> None:
        # The byte-order mark tells a spreadsheet that this is UTF-8.
        download("trace.csv", self._table().as_csv().encode("utf-8-sig"))


def _row(row: TraceRow) -> Element:
    unbroken = (str(text).replace(", ", ",\N{NO-BREAK SPACE}") for text in row)
    return make("tr", *(make("td", text) for text in unbroken))
