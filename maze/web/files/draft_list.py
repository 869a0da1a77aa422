"""My mazes: the list of drafts."""

import js

from maze.app.files.drafts import Document, Draft, MazeDrafts
from maze.errors import MazeError
from maze.formats.link import read_link
from maze.render.palette import Palette
from maze.web.board.bitmap import put_thumbnail
from maze.web.controls.menus import OPENING, close_menu
from maze.web.files.keeping import Keeping
from maze.web.platform.address import Address
from maze.web.platform.dom import DomEvent, Element, by_id, when
from maze.web.platform.page_loop import PageLoop
from maze.web.platform.theme import Theme


class DraftList:
    def __init__(
        self,
        page: PageLoop,
        drafts: MazeDrafts,
        address: Address,
        theme: Theme,
        keeping: Keeping,
    ) -> None:
        self._keeping = keeping
        self._drafts, self._address, self._theme = drafts, address, theme
        self._list = by_id("draft-list")
        page.on(by_id("drafts"), OPENING, self._fill)
        page.on(self._list, "click", self._click)

    def _fill(self, _: DomEvent) -> None:
        palette = self._theme.palette({})
        items = (_item(draft, palette) for draft in self._drafts.newest_first())
        self._list.replaceChildren(*items)

    def _click(self, event: DomEvent) -> None:
        button = event.target.closest("button")
        draft = button and self._drafts.get(button.parentElement.dataset.name)
        if not draft:
            return
        if button.matches(".card"):
            close_menu()
            self._address.open(read_link(draft.text), Document(draft))
        elif js.confirm("Delete this maze from this browser?"):
            self._drafts.delete(draft.name)
            self._keeping.save_what_waits()
            button.parentElement.remove()


def _item(draft: Draft, palette: Palette) -> Element:
    item = by_id("draft").content.firstElementChild.cloneNode(True)
    item.dataset.name = draft.name
    item.querySelector("time").textContent = when(draft.saved)
    try:
        maze = read_link(draft.text).maze
    except MazeError:
        item.querySelector("b").textContent = "Unreadable"
        return item
    item.querySelector("b").textContent = f"{maze.width} × {maze.height}"
    put_thumbnail(item.querySelector("canvas"), maze, palette)
    return item
