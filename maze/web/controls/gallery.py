"""Examples: the gallery."""

from maze.app.examples import GALLERY
from maze.web.board.bitmap import put_thumbnail
from maze.web.controls.menus import OPENING, close_menu
from maze.web.platform.address import Address
from maze.web.platform.dom import DomEvent, by_id, make
from maze.web.platform.page_loop import PageLoop
from maze.web.platform.theme import Theme


class Gallery:
    def __init__(self, page: PageLoop, address: Address, theme: Theme) -> None:
        self._address, self._theme = address, theme
        page.on(by_id("gallery"), OPENING, self._fill)
        page.on(by_id("examples"), "click", self._open)

    def _fill(self, _: DomEvent) -> None:
        palette, cards = self._theme.palette({}), []
        for name, (title, moral, scene) in GALLERY.items():
            put_thumbnail(canvas := make("canvas"), scene.maze, palette)
            words = make("b", title), make("span", moral)
            cards.append(make("button", canvas, *words, class_="card", value=name))
        by_id("examples").replaceChildren(*cards)

    def _open(self, event: DomEvent) -> None:
        if button := event.target.closest("button"):
            close_menu()
            self._address.open(GALLERY[button.value].scene)
