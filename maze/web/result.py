"""The line that says how the search came out, and the legend."""

import js

from maze.editor.outcome import Outcome
from maze.web.app import App
from maze.web.dom import by_id, set_text
from maze.web.runner import Runner

_READY = Outcome(
    "", "Press Play to watch the search. Draw on the board to change the maze."
)
_WATCHING = Outcome("", "The result appears at the end of the timeline.")


class Result:
    def __init__(self, app: App, runner: Runner) -> None:
        self._session, self._runner = app.session, runner
        self._legend = {
            item.dataset.key: item
            for item in js.document.querySelectorAll("#legend li")
        }
        for key, item in self._legend.items():
            item.style.setProperty("--swatch", f"var(--{key})")

    def update(self) -> None:
        session, outcome = self._session, self._outcome()
        set_text(by_id("headline"), outcome.headline)
        set_text(by_id("detail"), outcome.detail)
        route = outcome.route_labels and f"Labels on the route: {outcome.route_labels}"
        set_text(by_id("route"), route)
        by_id("busy").hidden = by_id("stop").hidden = not self._runner.busy
        no_path = session.playback.finished and any(not r.path for r in session.runs)
        self._legend["reachable"].hidden = not no_path
        self._legend["abandoned"].hidden = no_path

    def _outcome(self) -> Outcome:
        session, playback = self._session, self._session.playback
        if not session.runs:
            return Outcome("", self._runner.status)
        if playback.finished:
            return session.runs[0].outcome
        return _WATCHING if playback.playing or playback.step else _READY
