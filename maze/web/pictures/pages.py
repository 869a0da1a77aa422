"""The chooser of a page, for a PDF that has several."""

from collections.abc import Callable

from maze.web.platform.dom import DomEvent, by_id, disable, fill_select
from maze.web.platform.page_loop import PageLoop


class PageChooser:
    def __init__(self, page: PageLoop, turn_to: Callable[[int], None]) -> None:
        self._session, self._turn_to = page.session, turn_to
        self._menu = by_id("pdf-page")
        self._shown: object = None
        page.on(self._menu, "change", self._choose)
        page.click("page-back", lambda: turn_to(int(self._menu.value) - 1))
        page.click("page-forward", lambda: turn_to(int(self._menu.value) + 1))

    def draw(self) -> None:
        place = self._session.pdf_page
        by_id("pdf-pages").hidden = place is None
        if place is None or place is self._shown:
            return
        self._shown = place
        number, count = place.number, place.of
        fill_select(
            self._menu, {str(n): f"Page {n} of {count}" for n in range(1, count + 1)}
        )
        self._menu.value = str(number)
        disable(by_id("page-back"), "" if number > 1 else "This is the first page.")
        disable(
            by_id("page-forward"), "" if number < count else "This is the last page."
        )

    def _choose(self, event: DomEvent) -> None:
        self._turn_to(int(event.target.value))
