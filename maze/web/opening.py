"""Open: a maze from a file."""

from maze.formats.text import read_bytes
from maze.web.address import Address
from maze.web.app import App
from maze.web.dom import Element, by_id


class Opening:
    def __init__(self, app: App, address: Address) -> None:
        self._app, self._address = app, address
        self._input = by_id("file")
        app.click("open", lambda: self._input.click())
        app.on(self._input, "change", lambda _: self._take_file())

    def _take_file(self) -> None:
        for file in self._input.files:
            self._app.spawn(self._open(file))
        self._input.value = ""  # so that the same file can be chosen again

    async def _open(self, file: Element) -> None:
        reading = read_bytes((await file.arrayBuffer()).to_bytes())
        self._address.open(self._app.session.scene_with(reading.maze))
        self._app.notify(" ".join(reading.notes))
