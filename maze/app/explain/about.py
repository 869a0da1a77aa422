"""The line over the board, which says what is running and what it promises."""

from dataclasses import replace
from typing import NamedTuple

from maze.app.playback.runs.generator_run import GeneratorRun
from maze.app.playback.runs.script_run import ScriptRun
from maze.app.playback.runs.solver_run import ReportedRun, SolverRun
from maze.app.session import Session
from maze.files.examples import moral_of
from maze.generators.catalog import GENERATORS
from maze.model.graphs.heuristic_check import check_heuristic
from maze.model.graphs.named_graph import NamedGraph
from maze.search.catalog import SEARCHES


class About(NamedTuple):
    title: str
    warning: str
    words: str


def about(session: Session) -> About:
    """The line over the board. For a graph from a text, it says what was read."""
    line = _about_the_run(session)
    is_read = session.has_graph and (session.wording or session.file)
    if is_read and not (session.activity or session.screen.view):
        return line._replace(words=f"{session.graph.summary}. {line.words}")
    return line


def _about_the_run(session: Session) -> About:
    if session.activity == "walk":
        return About("Walk it", "", "Find your own way from the start to the end.")
    if session.activity:
        search = SEARCHES[session.algorithms[0]]
        return About(search.title, "", search.summary_for(session.options))
    match session.run:
        case ScriptRun():
            return About("Your script", "", "Each step is one of its own lines.")
        case ReportedRun():
            return About("A failure", "", "The code in this link has not run yet.")
        case SolverRun():
            words = "Each step is one question that your solver asked of the maze."
            return About("Your solver", "", words)
        case GeneratorRun(recipe=recipe):
            title = GENERATORS[recipe.generator].title
            return About(title, "", "When the maze is made, Play solves it.")
    searches = [SEARCHES[name] for name in session.algorithms]
    title = " and ".join(search.title for search in searches)
    warnings = (search.warning(session.options, session.maze) for search in searches)
    warning = next(filter(None, warnings), "")
    moral = moral_of(replace(session.scene, assignment=""))
    if isinstance(session.maze, NamedGraph) and any(s.informed for s in searches):
        verdict = check_heuristic(session.maze).sentence
        return About(title, warning, f"{verdict} {moral}".strip())
    if warning or moral:
        return About(title, warning, moral)
    if len(searches) > 1:
        return About(title, "", "Side by side, one step each at a time.")
    return About(title, "", searches[0].summary_for(session.options))
