"""Doing the session's jobs: quick ones on the spot, and the others in the worker."""

import asyncio

from maze.app.jobs import Job
from maze.errors import MazeError, sentence
from maze.web.platform.dom import by_id
from maze.web.platform.page_loop import PageLoop
from maze.web.platform.worker import Worker

# A job that is no longer wanted gets this long to end by itself, since killing
# the worker means starting Python again.
_GRACE_SECONDS = 1.5


class Runner:
    def __init__(self, page: PageLoop) -> None:
        self._page, self._session = page, page.session
        self._worker = Worker(lambda share: setattr(by_id("busy"), "value", share))
        self._running: Job | None = None
        self._countdown = False  # to the end of a job that is no longer wanted
        self._failure = ""
        self._failed: Job | None = None  # not tried again until Play
        self.busy = False
        self.status = ""  # what is being done, or why it was not
        page.click("stop", self._stop)

    def do_chore(self) -> None:
        """A quick chore may open a maze or a pane, so it goes before all else."""
        if (chore := self._session.chore) and chore.quick:
            self._do_here(chore)

    def update(self) -> None:
        session = self._session
        if session.playback.playing and not session.runs:
            self._failed = None
        while (job := self._wanted()) and job.quick:
            self._do_here(job)
        self.busy = bool(session.activity or (job and job.status))
        self.status = job.status if job else self._failure * bool(session.next_job())
        self.status = session.activity or self.status
        if self._running is None and job:
            self._running = job
            self._page.spawn(self._work(job))
        elif self._running not in (None, job) and not self._countdown:
            self._countdown = True
            self._page.spawn(self._kill_if_unwanted(self._running))

    def _wanted(self) -> Job | None:
        job = self._session.next_job()
        return None if job == self._failed else job

    def _do_here(self, job: Job) -> None:
        try:
            self._deliver(job, job.function(*job.arguments))
        except MazeError as error:
            self._fail(job, error)

    async def _work(self, job: Job) -> None:
        by_id("busy").removeAttribute("value")  # until the job reports any progress
        try:
            self._deliver(job, await self._worker.call(job.function, *job.arguments))
            await asyncio.sleep(0.001)  # drawing a large run is a task of its own
        except MazeError as error:
            self._fail(job, error)
        finally:
            self._running = None

    async def _kill_if_unwanted(self, job: Job | None) -> None:
        await asyncio.sleep(_GRACE_SECONDS)
        self._countdown = False
        if self._running is job and job != self._wanted():
            self._worker.stop()

    def _deliver(self, job: Job, result: object) -> None:
        if not job.is_chore or self._session.drop(job):
            job.deliver(result)

    def _fail(self, job: Job, error: MazeError) -> None:
        if job.is_chore or self._session.runs:
            self._page.notify(str(error))
        self._give_up(job, sentence(str(error)))

    def _stop(self) -> None:
        self._worker.stop()
        if job := self._session.next_job():
            self._give_up(job, "Stopped. Press Play to try again.")

    def _give_up(self, job: Job, status: str) -> None:
        if job.is_chore:
            self._session.drop(job)
        else:
            self._failed, self._failure = job, status
            self._session.playback.pause()
