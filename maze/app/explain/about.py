"""The line over the board, which says what is running and what it promises."""

from typing import NamedTuple

from maze.app.examples import moral_of
from maze.app.playback.generator_run import GeneratorRun
from maze.app.playback.solver_run import SolverRun
from maze.app.session import Session
from maze.search.catalog import SEARCHES


class About(NamedTuple):
    title: str
    warning: str
    words: str


def about(session: Session) -> About:
    searches = [SEARCHES[name] for name in session.algorithms]
    title = " and ".join(search.title for search in searches)
    warning = max(search.warning(session.options) for search in searches)
    words = moral_of(session.scene) or ("" if warning else _promise(session))
    return About(title, warning, words)


def _promise(session: Session) -> str:
    match session.run:
        case SolverRun():
            return "Each step is one question that your solver asked of the maze."
        case GeneratorRun():
            return "When the maze is made, Play solves it."
    if len(session.algorithms) > 1:
        return "Side by side, one step each at a time."
    return SEARCHES[session.algorithms[0]].summary
