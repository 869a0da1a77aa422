"""Keeping the session's runs up to date with its question."""

import asyncio
import time
from collections.abc import Callable
from typing import TypeVar

from maze.editor.run import Question, answer
from maze.errors import MazeError
from maze.web.app import App
from maze.web.worker import Worker

T = TypeVar("T")

_RESTART_SECONDS = 3  # a search that has taken less is likely to end sooner


class Runner:
    """Small mazes are searched on the spot, and the others in the worker."""

    def __init__(self, app: App) -> None:
        self._app, self._session = app, app.session
        self._worker = Worker()
        self._running: Question | None = None
        self._since = 0.0
        self._chore = False
        self._failed: Question | None = None  # not tried again until Play
        self.status = ""  # why there is no run
        app.click("stop", self._stop)

    @property
    def busy(self) -> bool:
        return self._chore or (self._running is not None and not self._session.runs)

    async def do(
        self, status: str, function: Callable[..., T], *arguments: object
    ) -> T:
        """Give the worker a chore, ahead of any search. Stop raises `Stopped`."""
        if self._running or self._chore:
            self._worker.stop()
            while self._running or self._chore:
                await asyncio.sleep(0)
        self._chore, self.status = True, status
        self._app.refresh()
        try:
            return await self._worker.call(function, *arguments)
        finally:
            self._chore = False

    def update(self) -> None:
        session, question = self._session, self._session.question
        if session.playback.playing:
            self._failed = None
        if session.runs or self._chore or question in (self._running, self._failed):
            return
        self.status = "Working…" if question.recipe else "Searching…"
        if self._running and time.monotonic() - self._since > _RESTART_SECONDS:
            self._worker.stop()
        if question.is_quick:
            session.receive(question, answer(question))
        elif not self._running and not session.gesture:
            self._running, self._since = question, time.monotonic()
            self._app.spawn(self._ask_worker(question))

    async def _ask_worker(self, question: Question) -> None:
        try:
            question.check()
            self._session.receive(question, await self._worker.call(answer, question))
        except MazeError as error:
            self._give_up(question, f"Not run: {error}.")
        finally:
            self._running = None

    def _stop(self) -> None:
        self._worker.stop()
        self._give_up(self._session.question, "Stopped. Press Play to try again.")

    def _give_up(self, question: Question, status: str) -> None:
        self._failed, self.status = question, status
        self._session.playback.pause()
