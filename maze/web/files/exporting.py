"""The Export menu, and printing."""

import js

from maze.app.actions.exporting import export_file, export_film, export_worksheet
from maze.app.files.exports import Worksheet
from maze.files.saving import FORMS
from maze.web.platform.dom import DomEvent, by_id, download, fill_select, object_url
from maze.web.platform.page_loop import PageLoop


class Exporting:
    def __init__(self, page: PageLoop) -> None:
        self._page, self._session = page, page.session
        self._form = form = by_id("exporting")
        fill_select(form.kind, {name: each.title for name, each in FORMS.items()})
        form.kind.value = "png"
        page.on(form, "change", self._enable)
        page.on(form, "submit", self._save)
        page.on(js.window, "afterprint", lambda _: _show_worksheet(False))
        page.click("film", lambda: export_film(self._session, download))
        page.click("print", lambda: export_worksheet(self._session, self._print))

    def _enable(self, _: DomEvent) -> None:
        kind, subject = self._form.kind.value, self._form.subject
        allowed = [True, FORMS[kind].shows_path, kind in ("svg", "png")]
        for option, is_allowed in zip(subject.options, allowed, strict=True):
            option.disabled = not is_allowed
        missing = "a step" if FORMS[kind].shows_path else "a solution or a step"
        note = "" if all(allowed) else f"This form cannot show {missing}."
        by_id("export-note").textContent = note
        if not allowed[subject.selectedIndex]:
            subject.selectedIndex = 0

    def _save(self, event: DomEvent) -> None:
        event.preventDefault()
        form = self._form
        export_file(self._session, form.kind.value, form.subject.value, download)

    def _print(self, worksheet: Worksheet) -> None:
        self._page.spawn(_print_worksheet(worksheet))


async def _print_worksheet(worksheet: Worksheet) -> None:
    by_id("answer").textContent = worksheet.answer
    images = by_id("worksheet").querySelectorAll("img")
    for image, svg in zip(images, (worksheet.puzzle, worksheet.solved), strict=True):
        js.URL.revokeObjectURL(image.src)
        image.src = object_url(svg.encode(), "image/svg+xml")
        await image.decode()
    _show_worksheet(True)
    js.print()


def _show_worksheet(shown: bool) -> None:
    """The style sheet shows it only on paper, in place of the page."""
    by_id("worksheet").hidden = not shown
    js.document.documentElement.toggleAttribute("data-printing", shown)
