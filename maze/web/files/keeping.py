"""Guarding saved work: the warning while some is unsaved, and backups."""

import js

from maze.app.files.backup import restore, write_backup
from maze.app.files.drafts import DraftStore
from maze.errors import sentence
from maze.web.platform.dom import by_id, download, set_text
from maze.web.platform.page_loop import PageLoop


class Keeping:
    def __init__(self, page: PageLoop, mazes: DraftStore, solvers: DraftStore) -> None:
        self._page, self._shelves = page, (mazes, solvers)
        page.click("back-up", self._back_up)
        page.click("restore", lambda: by_id("file").click())
        # Another tab may have made room.
        page.on(js.window, "storage", lambda _: self.save_what_waits())

    def update(self) -> None:
        problem = max(shelf.problem for shelf in self._shelves)
        by_id("unsaved").hidden = not problem
        set_text(by_id("unsaved"), sentence(problem))

    def save_what_waits(self) -> None:
        for shelf in self._shelves:
            shelf.save_what_waits()

    def restore(self, backup: str) -> None:
        self._page.notify(restore(backup, *self._shelves))

    def _back_up(self) -> None:
        download("mazescope-backup.json", write_backup(*self._shelves).encode())
