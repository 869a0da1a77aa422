"""Share: the link, or a file where a link cannot hold the maze."""

import js
from pyodide.ffi import JsException

from maze.errors import MazeError
from maze.formats.link import write_link
from maze.formats.writing import write_text
from maze.web.app import App
from maze.web.dom import by_id, download

_TOO_LARGE = "This maze is too large for a link. Send it as a file, which Open reads."
_HOLDS = "It holds the maze, the search and this step. Nothing is uploaded."


class Share:
    def __init__(self, app: App) -> None:
        self._app, self._session = app, app.session
        self._link, self._status = by_id("link"), by_id("share-status")
        app.click("share", self._show)
        app.click("copy", lambda: app.spawn(self._copy()))
        app.click("save-file", self._save)
        app.on(self._link, "focus", lambda _: self._link.select())

    def _show(self) -> None:
        self._session.playback.pause()
        try:
            self._link.value = write_link(self._session.scene, js.location.href)
        except MazeError:
            self._link.value = ""
            self._status.textContent = _TOO_LARGE
        else:
            self._status.textContent = _HOLDS
            self._app.spawn(self._copy())
        by_id("share-row").hidden = not self._link.value

    async def _copy(self) -> None:
        try:
            await js.navigator.clipboard.writeText(self._link.value)
            self._status.textContent = f"Link copied. {_HOLDS}"
        except (JsException, AttributeError):  # refused, or not a secure page
            self._status.textContent = f"Copy the link below. {_HOLDS}"
            self._link.select()

    def _save(self) -> None:
        download("maze.txt", write_text(self._session.maze).encode(), "text/plain")
