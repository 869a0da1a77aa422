"""The Code pane: the function that runs, with its current line and its variables."""

from maze.app.explain.source import (
    Listing,
    Piece,
    highlight,
    listing_of,
    write_variables,
)
from maze.homework.solver_runs import SolverRun
from maze.recording.runs import BuiltInRun
from maze.recording.source_lines import SourceLine
from maze.web.platform.dom import Element, by_id, make
from maze.web.platform.page_loop import PageLoop


class SourcePane:
    def __init__(self, page: PageLoop) -> None:
        self._session, player = page.session, page.session.player
        self._code = by_id("source")
        self._listings: dict[str, Listing] = {}
        self._rows: dict[tuple[str, int], Element] = {}
        self._shown: object = None
        page.click("line-back", lambda: player.move_by_line(-1))
        page.click("line-forward", lambda: player.move_by_line(1))
        page.click("fork-back", lambda: player.to_turning_point(-1))
        page.click("fork-forward", lambda: player.to_turning_point(1))
        page.on_resize(self._code, self._invalidate)

    def _invalidate(self) -> None:
        """Have the next `draw` do its work, even if the line is the same."""
        self._shown = None

    def draw(self) -> None:
        session, line = self._session, self._session.player.lines.line
        if session.tab != "code" or self._shown == (session.run, line):
            return
        self._shown = session.run, line
        self._show_listings(self._listings_for(line))
        for row in self._code.querySelectorAll("[aria-current]"):
            row.removeAttribute("aria-current")
        values = {}
        if line and (row := self._rows.get((line.module + line.function, line.number))):
            self._highlight_row(row)
            values = write_variables(session.panels[0], line)
        items = (make("li", make("b", name), f" = {values[name]}") for name in values)
        by_id("variables").replaceChildren(*items)

    def _listings_for(self, line: SourceLine | None) -> dict[str, Listing]:
        """The code to list: the run's own function, and the one that the line is in."""
        match self._session.run:
            case SolverRun(transcript=transcript):
                return {"": highlight(transcript.code)}
            case BuiltInRun(function=outer):
                names = [(outer.__module__, outer.__qualname__)]
                if line:
                    names.append((line.module, line.function))
                return {
                    module + name: listing_of(module, name) for module, name in names
                }
        return {}

    def _show_listings(self, listings: dict[str, Listing]) -> None:
        """Make a row for each line of the listings, unless they are shown already."""
        if listings == self._listings:
            return
        self._listings = listings
        self._rows = {}
        blocks = []
        for name, listing in listings.items():
            rows = {number: _row(number, listing[number]) for number in listing}
            self._rows |= {(name, number): rows[number] for number in rows}
            blocks.append(make("div", *rows.values(), class_="function"))
        self._code.replaceChildren(*blocks)

    def _highlight_row(self, row: Element) -> None:
        row.setAttribute("aria-current", "step")
        code, margin = self._code, 2 * row.offsetHeight
        lowest = row.offsetTop + row.offsetHeight + margin - code.clientHeight
        code.scrollTop = max(lowest, min(code.scrollTop, row.offsetTop - margin))


def _row(number: int, pieces: list[Piece]) -> Element:
    """The element for one line of code, with a span for each coloured piece."""
    spans = (make("span", text, class_=kind) if kind else text for kind, text in pieces)
    return make("div", *spans, data_line=str(number))
