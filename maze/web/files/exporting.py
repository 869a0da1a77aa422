"""Export: the maze as a file, a picture, a film or a worksheet."""

from collections.abc import Callable
from functools import partial
from typing import Any

import js

from maze.app.files.exports import film, snapshot_of, worksheet
from maze.app.jobs import Job
from maze.errors import MazeError
from maze.files.saving import FORMS, Saved, write_snapshot
from maze.render.snapshot import Snapshot
from maze.web.controls.menus import close_menu
from maze.web.platform.dom import DomEvent, by_id, download, fill_select, object_url
from maze.web.platform.page_loop import PageLoop

_QUICK = 10_000  # cells that are written and read back in a few frames


class Exporting:
    def __init__(self, page: PageLoop) -> None:
        self._page, self._session = page, page.session
        self._form = form = by_id("exporting")
        fill_select(form.kind, {name: each.title for name, each in FORMS.items()})
        form.kind.value = "png"
        page.on(form, "change", lambda _: self._enable())
        page.on(form, "submit", self._save)
        page.on(js.window, "afterprint", lambda _: _show_worksheet(False))
        page.click(
            "film",
            lambda: self._start(
                film, self._session.question, then=partial(self._download, ".gif")
            ),
        )
        page.click(
            "print",
            lambda: self._start(
                worksheet, self._session.question, then=self._print, quick=True
            ),
        )

    def _enable(self) -> None:
        kind, subject = self._form.kind.value, self._form.subject
        allowed = [True, FORMS[kind].shows_path, kind in ("svg", "png")]
        for option, is_allowed in zip(subject.options, allowed, strict=True):
            option.disabled = not is_allowed
        if not allowed[subject.selectedIndex]:
            subject.selectedIndex = 0

    def _save(self, event: DomEvent) -> None:
        event.preventDefault()
        kind = self._form.kind.value
        deliver = partial(self._download, FORMS[kind].suffix)
        self._start(write_snapshot, self._still(), kind, then=deliver, quick=True)

    def _still(self) -> Snapshot:
        session, subject = self._session, self._form.subject.value
        if subject == "maze":
            return Snapshot(session.maze)
        run = session.runs[0] if session.runs else session.sketch
        if run is None:
            raise MazeError("the search has not run yet, so only the maze can be saved")
        if subject == "step" and session.runs:
            return snapshot_of(session.maze, run, session.timelines[0])
        if not run.path:
            self._page.notify("this run has no path, so the maze is saved without one")
        return Snapshot(session.maze, run.path)

    def _start(
        self,
        function: Callable[..., Any],
        *arguments: object,
        then: Callable[[Any], None],
        quick: bool = False,
    ) -> None:
        maze = self._session.maze
        quick = quick and maze.width * maze.height <= _QUICK
        job = Job(function, arguments, then, quick, "Saving…", is_chore=True)
        self._session.exports.append(job)
        close_menu()

    def _download(self, suffix: str, saved: Saved) -> None:
        download(f"maze{suffix}", saved.data)
        if saved.notes:
            self._page.notify(" ".join(saved.notes))

    def _print(self, pages: tuple[str, str, str]) -> None:
        *pictures, by_id("answer").textContent = pages
        self._page.spawn(_print_pictures(pictures))


async def _print_pictures(pictures: list[str]) -> None:
    document = by_id("worksheet")
    for image, svg in zip(document.querySelectorAll("img"), pictures, strict=True):
        js.URL.revokeObjectURL(image.src)
        image.src = object_url(svg.encode(), "image/svg+xml")
        await image.decode()
    _show_worksheet(True)
    js.print()


def _show_worksheet(shown: bool) -> None:
    """The style sheet shows it only on paper, in place of the page."""
    by_id("worksheet").hidden = not shown
    js.document.documentElement.toggleAttribute("data-printing", shown)
