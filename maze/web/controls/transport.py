"""The timeline under the board."""

import js

from maze.formats.link import LAST_STEP
from maze.web.platform.dom import DomEvent, by_id, disable, fill_select, set_text
from maze.web.platform.page_loop import PageLoop

_SPEEDS = {  # in steps a second
    "": "Auto speed",
    **{str(n): f"{n:,} a second" for n in (1, 3, 10, 30, 100, 1000, 30_000)},
    "1e15": "Instant",
}


class Transport:
    def __init__(self, page: PageLoop) -> None:
        self._playhead = playhead = page.session.playhead
        self._scrubber = by_id("scrubber")
        page.follow_media("(prefers-reduced-motion: reduce)", self._set_calm)
        page.click("play", page.session.play_or_pause)
        page.click("first", lambda: playhead.seek(0))
        page.click("back", lambda: playhead.nudge(-1))
        page.click("forward", lambda: playhead.nudge(1))
        page.click("last", lambda: playhead.seek(LAST_STEP))
        page.on(self._scrubber, "input", lambda e: playhead.seek(int(e.target.value)))
        self._speed_menus = list(js.document.querySelectorAll(".speed"))
        for menu in self._speed_menus:  # a phone has its own, in View
            fill_select(menu, _SPEEDS)
            page.on(menu, "change", self._set_speed)

    def draw(self) -> None:
        playhead, play = self._playhead, by_id("play")
        name = "Pause" if playhead.playing else "Play"
        if play.textContent != name:
            play.querySelector("span").textContent = name
            icon = f"static/icons.svg#{name.lower()}"
            play.querySelector("use").setAttribute("href", icon)
        is_recorded = playhead.length is not None
        disable(
            self._scrubber, "" if is_recorded else "There are no steps to play yet."
        )
        self._scrubber.max = playhead.length or 1
        self._scrubber.value = playhead.step
        count = f"{playhead.step:,} / {playhead.length:,}" if playhead.length else ""
        set_text(by_id("counter"), count)

    def _set_calm(self, calm: bool) -> None:
        self._playhead.calm = calm

    def _set_speed(self, event: DomEvent) -> None:
        self._playhead.speed = float(event.target.value or 0) or None
        for menu in self._speed_menus:
            menu.value = event.target.value
