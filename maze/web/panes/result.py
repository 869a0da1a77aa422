"""The line that says what this step does, or how the run came out."""

from maze.app.explain.comparing import summary
from maze.app.explain.narration import Narrator
from maze.app.explain.outcome import Outcome
from maze.web.platform.dom import by_id, set_text
from maze.web.platform.job_runner import Runner
from maze.web.platform.page_loop import PageLoop

_READY = Outcome("", "Press Play to watch the search. Draw on the board to change it.")
_SILENT = Outcome("", "")


class Result:
    def __init__(self, page: PageLoop, runner: Runner) -> None:
        self._session, self._runner = page.session, runner
        page.click("solve", page.session.solve)

    def update(self) -> None:
        outcome = self._outcome()
        set_text(by_id("headline"), outcome.headline)
        by_id("outcome").classList.toggle("has-headline", bool(outcome.headline))
        set_text(by_id("detail"), outcome.detail)
        route = outcome.route_labels and f"Labels on the route: {outcome.route_labels}"
        set_text(by_id("route"), route)
        self._narrate(bool(self._session.playback.length) and outcome is not _READY)
        by_id("busy").hidden = by_id("stop").hidden = not self._runner.busy
        by_id("solve").hidden = not self._session.question.recipe

    def _narrate(self, wanted: bool) -> None:
        session, sentence = self._session, by_id("sentence")
        sentence.hidden = not wanted or session.panels > 1 or self._runner.busy
        # A screen reader hears each step that is taken by hand, and no others.
        politeness = "off" if session.playback.playing else "polite"
        sentence.setAttribute("aria-live", politeness)
        if not sentence.hidden:
            set_text(
                sentence, Narrator(session.question, session.timelines[0]).sentence()
            )

    def _outcome(self) -> Outcome:
        runs, playback = self._session.runs, self._session.playback
        if not runs and (sketch := self._session.sketch):
            detail = f"{sketch.outcome.detail} {self._runner.status}"
            return Outcome(sketch.outcome.headline, detail)
        if self._runner.busy or not runs:
            return Outcome("", self._runner.status)
        if len(runs) > 1 and (words := summary(runs, playback.finished)):
            return Outcome("", words)
        if playback.finished:
            return runs[0].outcome
        return _SILENT if self._has_begun() else _READY

    def _has_begun(self) -> bool:
        session, playback = self._session, self._session.playback
        moved = playback.playing or playback.step or playback.line is not None
        return bool(moved or session.question.recipe)
