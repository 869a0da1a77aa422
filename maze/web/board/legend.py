"""The key to the board's colours."""

from maze.app.explain.legends import NO_PATH, Key
from maze.web.platform.dom import Element, by_id, make
from maze.web.platform.page_loop import PageLoop


class Legend:
    def __init__(self, page: PageLoop) -> None:
        self._session = page.session
        self._shown: list[Key] = []

    def update(self) -> None:
        session = self._session
        keys = [Key("start", "Start"), Key("end", "End"), Key("current", "Current")]
        if session.overlays.map_for(session.question):
            keys += [Key("near", "Near the start"), Key("far", "Far from it")]
        else:
            for run, timeline in zip(session.runs, session.timelines, strict=True):
                keys += (
                    NO_PATH if run.reach and timeline.ended else run.legend
                ).values()
        if session.maze.weighted:
            keys.append(Key("terrain", "Costly"))
        if not session.question.recipe:
            keys.append(Key("path", "Path"))
        if keys != self._shown:
            self._shown = keys
            by_id("legend").replaceChildren(*map(_item, dict.fromkeys(keys)))


def _item(key: Key) -> Element:
    item = make("li", key.title, class_=key.color, data_glyph=key.glyph)
    item.style.setProperty("--swatch", f"var(--{key.color})")
    return item
