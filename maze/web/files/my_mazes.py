"""My mazes: the list of drafts, and their backup."""

import js

from maze.app.files.backup import write_backup
from maze.app.files.drafts import Document, Draft
from maze.errors import MazeError
from maze.formats.link import read_link
from maze.web.board.bitmap import put_thumbnail
from maze.web.platform.dom import DomEvent, Element, by_id, download, when
from maze.web.platform.page_loop import PageLoop
from maze.web.platform.theme import Theme


class MyMazes:
    def __init__(self, page: PageLoop, theme: Theme) -> None:
        self._session, self._theme = page.session, theme
        self._drafts = page.session.autosave.drafts
        self._list = by_id("draft-list")
        self._is_filled = False
        page.on(self._list, "click", self._click)
        page.click("back-up", self._back_up)
        page.click("restore", lambda: by_id("file").click())
        page.on(js.window, "storage", self._save_what_waits)  # in room made elsewhere

    def draw(self) -> None:
        """Reading every draft is slow, so the list is filled only as it opens."""
        is_open = self._session.screen.menu == "drafts"
        if is_open and not self._is_filled:
            self._list.replaceChildren(*map(self._item, self._drafts.newest_first()))
        self._is_filled = is_open

    def _item(self, draft: Draft) -> Element:
        item = by_id("draft").content.firstElementChild.cloneNode(True)
        item.dataset.name = draft.name
        item.querySelector("time").textContent = when(draft.saved)
        try:
            maze = read_link(draft.text).maze
        except MazeError:
            item.querySelector("b").textContent = "Unreadable"
            return item
        item.querySelector("b").textContent = f"{maze.width} × {maze.height}"
        put_thumbnail(item.querySelector("canvas"), maze, self._theme.palette({}))
        return item

    def _click(self, event: DomEvent) -> None:
        button = event.target.closest("button")
        draft = button and self._drafts.get(button.parentElement.dataset.name)
        if not draft:
            return
        if button.matches(".card"):
            self._session.screen.close_menu()
            self._session.open(read_link(draft.text), Document(draft))
        elif js.confirm("Delete this maze from this browser?"):
            self._drafts.delete(draft.name)
            self._save_what_waits(event)
            self._is_filled = False

    def _save_what_waits(self, _: DomEvent) -> None:
        for store in self._session.stores:
            store.save_what_waits()

    def _back_up(self) -> None:
        download("mazescope-backup.json", write_backup(*self._session.stores).encode())
