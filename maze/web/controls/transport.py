"""The timeline under the board."""

import js

from maze.formats.link import LAST_STEP
from maze.web.platform.dom import DomEvent, by_id, set_text
from maze.web.platform.page_loop import PageLoop


class Transport:
    def __init__(self, page: PageLoop) -> None:
        self._playback = playback = page.session.playback
        self._scrubber = by_id("scrubber")
        self._calm = js.matchMedia("(prefers-reduced-motion: reduce)")
        page.click("play", page.session.play_or_pause)
        page.click("first", lambda: playback.seek(0))
        page.click("back", lambda: playback.nudge(-1))
        page.click("forward", lambda: playback.nudge(1))
        page.click("last", lambda: playback.seek(LAST_STEP))
        page.on(self._scrubber, "input", lambda e: playback.seek(int(e.target.value)))
        page.on(by_id("speed"), "change", self._set_speed)

    def update(self) -> None:
        playback, play = self._playback, by_id("play")
        playback.calm = self._calm.matches
        name = "Pause" if playback.playing else "Play"
        if play.textContent != name:
            play.querySelector("span").textContent = name
            icon = f"static/icons.svg#{name.lower()}"
            play.querySelector("use").setAttribute("href", icon)
        self._scrubber.disabled = playback.length is None
        self._scrubber.max, self._scrubber.value = playback.length or 1, playback.step
        count = f"{playback.step:,} / {playback.length:,}" if playback.length else ""
        set_text(by_id("counter"), count)

    def _set_speed(self, event: DomEvent) -> None:
        self._playback.speed = float(event.target.value or 0) or None
