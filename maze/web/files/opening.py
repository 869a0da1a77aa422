"""Taking a maze from the visitor: by Open, by a paste or by a drop."""

import js

from maze.app.actions.opening import forget_file, open_source
from maze.app.files.importing import Source
from maze.web.files.decoding import content_of_file
from maze.web.platform.dom import DomEvent, Element, by_id, is_typing
from maze.web.platform.page_loop import PageLoop


class Opening:
    def __init__(self, page: PageLoop) -> None:
        self._page, self._session = page, page.session
        self._input = by_id("file")
        page.click("choose", lambda: self._input.click())
        page.click("open-text", lambda: self._open_text(by_id("pasted").value))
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
            self._open_text(text)

    def _open_text(self, text: str) -> None:
        open_source(self._session, Source("Pasted text", text))

    async def _open_file(self, file: Element) -> None:
        forget_file(self._session)
        content = await content_of_file(file)
        url = "" if isinstance(content, str) else js.URL.createObjectURL(file)
        open_source(self._session, Source(file.name, content, url))
