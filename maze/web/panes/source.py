"""The function that runs, with its current line and its main variables."""

from maze.app.explain.listing import Listing, highlight, listing_of
from maze.app.explain.variables import Notation
from maze.web.platform.dom import Element, by_id, is_shown, make
from maze.web.platform.page_loop import PageLoop


class SourcePane:
    def __init__(self, page: PageLoop) -> None:
        self._session = session = page.session
        self._code = by_id("source")
        self._listings: dict[str, Listing] = {}
        self._rows: dict[tuple[str, int], Element] = {}
        self._shown: object = ()
        page.click("line-back", lambda: session.debugger.nudge(-1))
        page.click("line-forward", lambda: session.debugger.nudge(1))
        page.click("fork-back", lambda: session.to_turning_point(-1))
        page.click("fork-forward", lambda: session.to_turning_point(1))

    def watch(self) -> None:
        """Lines are traced only while they can be seen."""
        self._session.debugger.shown = is_shown(self._code)

    def update(self) -> None:
        session, line = self._session, self._session.debugger.line
        question = session.question
        if not session.debugger.shown or self._shown == (question, line):
            return
        self._shown = question, line
        if question.solver:
            self._list({"": highlight(question.solver.code)})
        else:
            outer = question.function
            functions = [(outer.__module__, outer.__qualname__)]
            functions += [(line.module, line.function)] if line else []
            self._list(
                {module + name: listing_of(module, name) for module, name in functions}
            )
        for row in self._code.querySelectorAll("[aria-current]"):
            row.removeAttribute("aria-current")
        values = {}
        if line and (row := self._rows.get((line.module + line.function, line.number))):
            self._light(row)
            values = Notation(question.maze, question.options).variables(line.variables)
        items = (make("li", make("b", name), f" = {values[name]}") for name in values)
        by_id("variables").replaceChildren(*items)

    def _list(self, listings: dict[str, Listing]) -> None:
        if listings != self._listings:
            self._listings, self._rows, blocks = listings, {}, []
            for name, listing in listings.items():
                rows = _rows(listing)
                self._rows |= {(name, number): rows[number] for number in rows}
                blocks.append(make("div", *rows.values(), class_="function"))
            self._code.replaceChildren(*blocks)

    def _light(self, row: Element) -> None:
        row.setAttribute("aria-current", "step")
        code, margin = self._code, 2 * row.offsetHeight
        lowest = row.offsetTop + row.offsetHeight + margin - code.clientHeight
        code.scrollTop = max(lowest, min(code.scrollTop, row.offsetTop - margin))


def _rows(listing: Listing) -> dict[int, Element]:
    return {
        number: make(
            "div",
            *(
                make("span", text, class_=kind) if kind else text
                for kind, text in pieces
            ),
            data_line=str(number),
        )
        for number, pieces in listing.items()
    }
