"""The table of a class's grades."""

from collections.abc import Callable, Sequence

import js

from maze.app.actions.grading import close_gradebook, grade_class
from maze.app.gradebook import Gradebook
from maze.homework.replays import replay_link
from maze.homework.report import Grade
from maze.homework.tables import as_csv, as_json
from maze.web.platform.dom import DomEvent, Element, by_id, download, make, set_text
from maze.web.platform.page_loop import PageLoop


class GradesPane:
    def __init__(self, page: PageLoop) -> None:
        self._session = session = page.session
        self._shown: tuple[Gradebook, int] | None = None
        page.click("grade-again", lambda: grade_class(session))
        page.click("close-grades", lambda: close_gradebook(session))
        # The mark that "utf-8-sig" puts first has a spreadsheet read names rightly.
        page.click("grades-csv", lambda: self._save("grades.csv", as_csv, "utf-8-sig"))
        page.click("grades-json", lambda: self._save("grades.json", as_json, "utf-8"))
        page.on(by_id("grade-rows"), "click", self._open_code)

    def draw(self) -> None:
        book = self._session.checks.gradebook
        by_id("grades").hidden = book is None
        if book is None or self._shown == (book, len(book.grade_of)):
            return
        is_new = self._shown is None or self._shown[0] is not book
        self._shown = book, len(book.grade_of)
        set_text(by_id("grades-total"), book.total)
        rows = [_row(number, grade) for number, grade in enumerate(book.grades)]
        by_id("grade-rows").replaceChildren(*rows)
        if is_new:
            by_id("grades").scrollIntoView()

    def _open_code(self, event: DomEvent) -> None:
        book = self._session.checks.gradebook
        if book and event.target.matches("button"):
            self._session.code.open_files(book.submissions[int(event.target.value)])
            by_id("run").parentElement.scrollIntoView()

    def _save(
        self, name: str, write: Callable[[Sequence[Grade], str], str], encoding: str
    ) -> None:
        if book := self._session.checks.gradebook:
            page = js.location.origin + js.location.pathname
            download(name, write(book.grades, page).encode(encoding))


def _row(number: int, grade: Grade) -> Element:
    button = make(
        "button", grade.name, value=str(number), title="Open it in the editor"
    )
    return make("tr", make("td", button), make("td", *_result(grade)))


def _result(grade: Grade) -> list[Element | str]:
    scores = ", ".join(f"{kind} {score}" for kind, score in grade.scores.items())
    parts: list[Element | str] = [make("b", grade.status.capitalize())]
    if link := replay_link(grade):
        parts += " ", make("a", "Replay", href=f"#{link}", target="_blank")
    return [*parts, *results_of(grade), make("small", scores)]


def results_of(grade: Grade) -> list[Element]:
    """A paragraph for each search, beginning with those that decide the grade."""
    if len(grade.results) < 2:
        return [paragraph(grade.summary, grade.status)]
    results = sorted(grade.results, key=lambda each: each.status is not grade.status)
    return [paragraph(f"`{one.name}`: {one.summary}", one.status) for one in results]


def paragraph(words: str, status: str = "") -> Element:
    """What stands between backticks is shown as code."""
    pieces = enumerate(words.split("`"))
    parts = (make("code", text) if place % 2 else text for place, text in pieces)
    return make("p", *parts, data_status=str(status))
