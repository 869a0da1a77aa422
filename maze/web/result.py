"""The line that says how the run came out."""

from maze.editor.comparing import summary
from maze.editor.outcome import Outcome
from maze.web.app import App
from maze.web.dom import by_id, set_text
from maze.web.runner import Runner

_READY = Outcome("", "Press Play to watch the search. Draw on the board to change it.")
_WATCHING = Outcome("", "The result appears at the end of the timeline.")
_GROWING = Outcome("", "The timeline shows the maze being made.")


class Result:
    def __init__(self, app: App, runner: Runner) -> None:
        self._session, self._runner = app.session, runner
        app.click("solve", app.session.solve)

    def update(self) -> None:
        outcome = self._outcome()
        set_text(by_id("headline"), outcome.headline)
        set_text(by_id("detail"), outcome.detail)
        route = outcome.route_labels and f"Labels on the route: {outcome.route_labels}"
        set_text(by_id("route"), route)
        by_id("busy").hidden = by_id("stop").hidden = not self._runner.busy
        by_id("solve").hidden = not self._session.question.recipe

    def _outcome(self) -> Outcome:
        runs, playback = self._session.runs, self._session.playback
        if self._runner.busy or not runs:
            return Outcome("", self._runner.status)
        if len(runs) > 1 and (words := summary(runs, playback.finished)):
            return Outcome("", words)
        if playback.finished:
            return runs[0].outcome
        if self._session.question.recipe:
            return _GROWING
        return _WATCHING if playback.playing or playback.step else _READY
