"""The timeline under the board."""

import js

from maze.formats.link import LAST_STEP
from maze.web.app import App
from maze.web.dom import DomEvent, by_id, set_text


class Transport:
    def __init__(self, app: App) -> None:
        self._playback = playback = app.session.playback
        self._scrubber = by_id("scrubber")
        self._calm = js.matchMedia("(prefers-reduced-motion: reduce)")
        app.click("play", app.session.play_or_pause)
        app.click("first", lambda: playback.seek(0))
        app.click("back", lambda: playback.nudge(-1))
        app.click("forward", lambda: playback.nudge(1))
        app.click("last", lambda: playback.seek(LAST_STEP))
        app.on(self._scrubber, "input", lambda e: playback.seek(int(e.target.value)))
        app.on(by_id("speed"), "change", self._set_speed)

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
