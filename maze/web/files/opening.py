"""Taking a maze from the visitor: by Open, by a paste or by a drop."""

import js

from maze.app.files.backup import is_backup
from maze.app.files.importing import Source
from maze.files.opening import linked_scene
from maze.web.controls.menus import close_menu
from maze.web.files.decoding import content_of_file
from maze.web.files.file_pane import Preview
from maze.web.files.keeping import Keeping
from maze.web.platform.address import Address
from maze.web.platform.dom import DomEvent, Element, by_id, is_typing
from maze.web.platform.page_loop import PageLoop


class Opening:
    def __init__(
        self, page: PageLoop, address: Address, preview: Preview, keeping: Keeping
    ) -> None:
        self._keeping = keeping
        self._page, self._address, self._preview = page, address, preview
        self._input = by_id("file")
        page.click("choose", lambda: self._input.click())
        page.click(
            "open-text",
            lambda: self._open(Source("Pasted text", by_id("pasted").value)),
        )
        page.on(self._input, "change", self._choose)
        page.on(js.document, "paste", lambda e: self._take(e, e.clipboardData))
        page.on(js.document, "drop", lambda e: self._take(e, e.dataTransfer))
        page.on(js.document, "dragover", lambda e: e.preventDefault(), frequent=True)

    def _choose(self, _: DomEvent) -> None:
        for file in self._input.files:
            self._page.spawn(self._open_file(file))
        self._input.value = ""  # so that the same file can be chosen again

    def _take(self, event: DomEvent, transfer: Element) -> None:
        text = transfer.getData("text/plain")
        # A spreadsheet copies its cells as text, and also as a picture of them.
        if transfer.files.length and (event.type == "drop" or "\n" not in text):
            event.preventDefault()
            self._page.spawn(self._open_file(transfer.files.item(0)))
        elif text and not is_typing(event):
            event.preventDefault()
            self._open(Source("Pasted text", text))

    async def _open_file(self, file: Element) -> None:
        close_menu()
        self._open(Source(file.name, await content_of_file(file)), file)

    def _open(self, source: Source, file: Element = None) -> None:
        close_menu()
        if isinstance(source.content, str) and is_backup(source.content):
            self._keeping.restore(source.content)
        elif scene := linked_scene(source.content):
            self._address.open_own(scene)
        else:
            self._preview.read(source, file)
