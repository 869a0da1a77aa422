"""The key to the board's colours."""

from maze.app.explain.legend import GLYPHS, swatches
from maze.search.support.display import Swatch
from maze.web.platform.dom import Element, by_id, make
from maze.web.platform.page_loop import PageLoop


class LegendPane:
    def __init__(self, page: PageLoop) -> None:
        self._session = page.session
        self._shown: list[Swatch] = []

    def draw(self) -> None:
        wanted = swatches(self._session)
        if wanted != self._shown:
            self._shown = wanted
            by_id("legend").replaceChildren(*map(_item, wanted))


def _item(swatch: Swatch) -> Element:
    glyph = GLYPHS.get(swatch.color, "")
    item = make("li", swatch.title, class_=swatch.color, data_glyph=glyph)
    item.style.setProperty("--swatch", f"var(--{swatch.color})")
    return item
