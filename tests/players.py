"""The page's state as tests drive it: every job is done on the spot."""

from maze.app.drafts import Document
from maze.app.session import Session
from maze.model.search_options import SearchOptions
from maze.recording.replay import Panel
from maze.recording.runs import SearchRun


def new_session(scene, document=None):
    return Session(scene, document or Document(), {})


def settle(session):
    session.settle()
    while waiting := session.jobs.waiting:
        session.jobs.finish(waiting[0], waiting[0].work())
        session.settle()
    return session


def panels_of(maze, *algorithms, options=None):
    """The searches, recorded and at their last steps."""
    run = SearchRun(maze, options or SearchOptions(), algorithms)
    return [Panel(replay, maze, run.options) for replay in run.replays()]
