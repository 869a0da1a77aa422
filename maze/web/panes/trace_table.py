"""The trace table's latest rows, and taking the whole of it away."""

from maze.errors import MazeError
from maze.recording.trace_table import Row, TraceTable
from maze.web.platform.dom import Element, by_id, copy, download, is_shown, make
from maze.web.platform.page_loop import PageLoop

_ROWS, _LISTED = 12, 8  # shown at once, and cells in each list


class TracePane:
    def __init__(self, page: PageLoop) -> None:
        self._page, self._session = page, page.session
        self._rows = by_id("trace-rows")
        self._made: tuple[object, TraceTable] | None = None
        self._shown: object = None
        page.click("copy-trace", lambda: page.spawn(self._copy()))
        page.click("save-trace", self._save)

    def _table(self) -> TraceTable:
        session = self._session
        if not session.runs:
            raise MazeError("there is no table until the search has run")
        if not self._made or self._made[0] is not session.runs:
            recording, options = session.runs[0].recording, session.question.options
            self._made = session.runs, TraceTable(recording, session.maze, options)
        return self._made[1]

    def update(self) -> None:
        session = self._session
        view = session.timelines, session.playback.step
        if view == self._shown or not is_shown(self._rows):
            return
        self._shown, rows = view, []
        if session.runs:
            table = self._table()
            last = session.playback.step
            if last > table.last_step:
                limit = f"The table has only the first {table.last_step:,} steps."
                rows = [make("tr", make("td", limit, colspan="4"))]
            else:
                steps = range(max(0, last - _ROWS + 1), last + 1)
                rows = [_row(table.row(step, _LISTED)) for step in steps]
        self._rows.replaceChildren(*rows)
        scroller = self._rows.closest("div")
        scroller.scrollTop = scroller.scrollHeight

    async def _copy(self) -> None:
        copied = await copy(self._table().as_markdown())
        self._page.notify(
            "the table is copied" if copied else "the browser refused to copy"
        )

    def _save(self) -> None:
        # The byte-order mark tells a spreadsheet that this is UTF-8.
        download("trace.csv", self._table().as_csv().encode("utf-8-sig"))


def _row(row: Row) -> Element:
    unbroken = (str(text).replace(", ", ",\N{NO-BREAK SPACE}") for text in row)
    return make("tr", *(make("td", text) for text in unbroken))
