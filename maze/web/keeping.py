"""Guarding saved work: the warning while some is unsaved, and backups."""

import js

from maze.editor.backup import restore, write_backup
from maze.editor.drafts import Shelf
from maze.errors import sentence
from maze.web.app import App
from maze.web.dom import by_id, download, set_text


class Keeping:
    def __init__(self, app: App, mazes: Shelf, solvers: Shelf) -> None:
        self._app, self._shelves = app, (mazes, solvers)
        app.click("back-up", self._back_up)
        app.click("restore", lambda: by_id("file").click())
        # Another tab may have made room.
        app.on(js.window, "storage", lambda _: self.save_what_waits())

    def update(self) -> None:
        problem = max(shelf.problem for shelf in self._shelves)
        by_id("unsaved").hidden = not problem
        set_text(by_id("unsaved"), sentence(problem))

    def save_what_waits(self) -> None:
        for shelf in self._shelves:
            shelf.save_what_waits()

    def restore(self, backup: str) -> None:
        self._app.notify(restore(backup, *self._shelves))

    def _back_up(self) -> None:
        download("mazescope-backup.json", write_backup(*self._shelves).encode())
