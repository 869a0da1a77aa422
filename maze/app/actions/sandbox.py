"""Handing the editor's code to the sandbox."""

from collections.abc import Callable

from maze.app.jobs import Job, SandboxRun
from maze.app.session import Session
from maze.homework.transcript import Transcript


def ask_sandbox(
    session: Session, request: str, show: Callable[[Transcript], None], status: str
) -> None:
    """Clear what the last run left on the page, and ask for another."""
    session.playhead.pause()
    session.checks.finding = None
    session.screen.notify("")
    work = SandboxRun(request, Transcript(session.code.text or ""))
    session.jobs.ask(Job(work, show, status, topic="solver"))
