"""Doing the session's slow jobs: ours in the worker, a visitor's in the sandbox."""

import asyncio
from collections.abc import Awaitable, Callable
from typing import Any

from maze.app.jobs import Call, Job, SandboxRun
from maze.web.platform.page_loop import PageLoop
from maze.web.platform.sandbox import Sandbox
from maze.web.platform.worker import Worker, let_the_page_work

# A job that is no longer wanted gets this long to end by itself, since killing
# it means starting Python again.
_GRACE_SECONDS = 1.5


class JobRunner:
    def __init__(self, page: PageLoop, sandbox: Sandbox) -> None:
        self._page, self._jobs = page, page.session.jobs
        worker = Worker(self._report_progress, self._report_stage)
        self._lanes = [
            _Lane(page, Call, worker.run),
            _Lane(page, SandboxRun, sandbox.run),
        ]
        page.click("stop", self._stop)

    def dispatch(self) -> None:
        for lane in self._lanes:
            lane.dispatch()

    def _report_progress(self, share: float) -> None:
        self._jobs.progress = share
        self._page.request_frame()

    def _report_stage(self, stage: str) -> None:
        self._jobs.stage = stage
        self._jobs.progress = None
        self._page.request_frame()

    def _stop(self) -> None:
        self._jobs.stop()
        for lane in self._lanes:
            lane.kill()


class _Lane:
    """Does one kind of work, a job at a time. Cancelling `run` must kill the work."""

    def __init__(
        self, page: PageLoop, kind: type, run: Callable[[Any], Awaitable[object]]
    ) -> None:
        self._page, self._jobs = page, page.session.jobs
        self._kind, self._run = kind, run
        self._job: Job | None = None
        self._task: asyncio.Task[None] | None = None
        self._in_grace = False

    def dispatch(self) -> None:
        wanted = self._wanted()
        if self._job is None and wanted:
            self._job = wanted
            self._task = self._page.spawn(self._do(wanted))
        elif self._job not in (None, wanted) and not self._in_grace:
            self._in_grace = True
            self._page.spawn(self._kill_if_still_unwanted(self._job))

    def kill(self) -> None:
        if self._task:
            self._task.cancel()
        self._job = self._task = None

    def _wanted(self) -> Job | None:
        slow = (job for job in self._jobs.waiting if not job.is_quick)
        return next((job for job in slow if isinstance(job.work, self._kind)), None)

    async def _do(self, job: Job) -> None:
        self._jobs.progress = None
        try:
            with self._jobs.doing(job):
                self._jobs.finish(job, await self._run(job.work))
                await let_the_page_work()  # drawing a large run is a task of its own
        finally:
            if self._job is job:
                self._job = self._task = None

    async def _kill_if_still_unwanted(self, job: Job | None) -> None:
        await asyncio.sleep(_GRACE_SECONDS)
        self._in_grace = False
        if self._job is job and job != self._wanted():
            self.kill()
