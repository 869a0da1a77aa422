"""The words under the timeline: the result or the status, the step, and the path."""

from collections.abc import Iterable, Iterator
from dataclasses import replace
from itertools import islice

from maze.app.explain.narration import narrate
from maze.app.mode import Mode
from maze.app.pictures import Backdrop, in_plain_words
from maze.app.session import Session
from maze.model.any_maze import AnyMaze
from maze.model.grid import Cell
from maze.model.solution import END_NUMBER, START_NUMBER, without_repeats
from maze.model.words import write_number
from maze.recording.labels import FROM_FOUR, kind_of_label
from maze.recording.replay import Panel, RunOutcome
from maze.recording.runs import GeneratorRun, SearchRun
from maze.recording.statistics import HEADINGS

_READY = "Press Play to watch the search."
_MOST_CELLS = 60  # of a path, on screen
_MOST_LABELS = 14  # of a route

_GUESSED = "The ends are a guess. Tap the start, then the end."
_BLOCKED = "Show walls to see what is in the way, and erase it, or move an end."


def result(session: Session) -> RunOutcome:
    """The line under the timeline: how the run came out, or what is going on."""
    if session.picture_state.request:
        return RunOutcome("", session.jobs.status)
    if session.picture_state.to_crop:
        return RunOutcome("Drag a box round the maze.", "Undo goes back.")
    if session.picture_state.first_tap or (
        session.mode is Mode.PLACING_ENDS and not session.jobs.is_busy
    ):
        return _ask_for_ends(session)
    outcome = _result_of_run(session)
    if session.picture and session.backdrop and outcome.headline:
        is_plain = session.picture_state.hides_search
        return _reword_for_picture(outcome, session.backdrop, session.maze, is_plain)
    return outcome


def _result_of_run(session: Session) -> RunOutcome:
    """The run's outcome once it has played out; until then, a status or a prompt."""
    panels, jobs, finished = session.panels, session.jobs, session.playhead.finished
    if not panels and (early := session.player.early_answer):
        return RunOutcome(
            early.outcome.headline, f"{early.outcome.detail} {jobs.status}"
        )
    if jobs.is_busy or not panels:
        return RunOutcome("", jobs.status)
    if len(panels) > 1 and (words := comparison_summary(panels, finished)):
        return RunOutcome("", words)
    if finished:
        return panels[0].answer.outcome
    if _has_begun(session):
        return RunOutcome("", "")
    if session.press_edits and not session.picture:
        return RunOutcome("", f"{_READY} Draw on the board to change it.")
    return RunOutcome("", _READY)


def _ask_for_ends(session: Session) -> RunOutcome:
    if session.picture_state.first_tap:
        return RunOutcome("Now tap the end.", "")
    return RunOutcome("Tap the start, then the end.", "A rough tap will do.")


def _reword_for_picture(
    outcome: RunOutcome, backdrop: Backdrop, maze: AnyMaze, is_plain: bool
) -> RunOutcome:
    """Adapt an outcome to a maze that is shown on its picture.

    It adds the reader's doubts. A traced maze's cells and costs are not the picture's
    own, so it leaves those out.
    """
    found, detail = backdrop.in_picture, outcome.detail
    if is_plain:
        outcome = in_plain_words(outcome)
        detail = outcome.detail
    elif found.traced and outcome.headline == "No path":
        detail = f"The walls that were found close off the end. {_BLOCKED}"
    elif found.traced and outcome.headline.endswith(("step", "steps")):
        detail = "A step is a small patch of your picture, not a cell of its maze."
        if outcome.cost != outcome.best_cost:
            detail += " This search does not keep to the middle of the corridors."
    if reasons := dict.fromkeys(spot.reason for spot in found.spots):
        detail = f"See the ring: {' '.join(reasons)} {detail}"
    if backdrop.guessed_ends_of(maze):
        detail = f"{_GUESSED} {detail}"
    return replace(outcome, detail=detail)


def comparison_summary(panels: list[Panel], finished: bool) -> str:
    """Each search's result in brief; before the end, only of those that cannot run."""
    return " ".join(
        f"{panel.title}: {_in_brief(panel.answer.outcome)}"
        for panel in panels
        if finished or panel.answer.outcome.expanded is None
    )


def _in_brief(outcome: RunOutcome) -> str:
    """An outcome as one short sentence, such as "14 steps, cost 20"."""
    if outcome.cost is None:
        return f"{outcome.headline}. {outcome.detail}"
    return f"{outcome.headline}, cost {write_number(outcome.cost)}."


def comparison_row(panel: Panel) -> list[str]:
    """A search's row of the comparison table, which is dots until it has played out."""
    if panel.replay.statistics and panel.timeline.ended:
        return panel.replay.statistics.as_row(panel.answer.outcome.best_cost)
    return ["…"] * len(HEADINGS)


def step_sentence(session: Session) -> str:
    """A sentence on what this step does; "" if there is no single step to describe."""
    if len(session.panels) != 1 or session.jobs.is_busy or not session.playhead.length:
        return ""
    if session.picture_state.is_half_done:
        return ""
    is_plain = session.picture_state.hides_search or not session.has_plain_maze
    if is_plain and isinstance(session.run, SearchRun):
        is_over = session.playhead.finished or not _has_begun(session)
        return "" if is_over else "The search spreads through the corridors."
    return narrate(session.run, session.panels[0]) if _has_begun(session) else ""


def _has_begun(session: Session) -> bool:
    """Whether the visitor has started playing the run. A generator's always has."""
    playhead = session.playhead
    has_moved = playhead.position > 0 or playhead.line is not None
    return playhead.playing or has_moved or isinstance(session.run, GeneratorRun)


def path_text(session: Session, whole: bool = False) -> str:
    """The path as a Python list, once a single run has shown it; until then "".

    A long path is cut short unless it is wanted `whole`.
    """
    answer = None if session.picture_state.is_half_done else session.player.answer
    is_shown = session.run.panel_count == 1 and result(session).headline
    if not (is_shown and answer and answer.path and session.has_plain_maze):
        return ""
    cells = answer.path if whole else answer.path[:_MOST_CELLS]
    names = list(map(session.maze.layout(session.options).name, cells))
    if session.has_graph:
        names = list(map(repr, names))
    if len(cells) < len(answer.path):
        names.append("…")
    return f"[{', '.join(names)}]"


def shown_path(session: Session) -> str:
    """The path as the page shows it: `path_text`, or on a graph "S → A, cost 7"."""
    text, answer = path_text(session), session.player.answer
    if not (text and answer and session.has_graph):
        return text
    names = list(map(str, session.maze.points(answer.path[:_MOST_CELLS])))
    if len(names) < len(answer.path):
        names.append("…")
    route, cost = " → ".join(names), answer.outcome.cost
    return route if cost is None else f"{route}, cost {write_number(cost)}"


def route_labels(session: Session) -> str:
    """The labels along the path that was found, such as "2-4-6-3".

    Returns "" unless a search has ended whose labels count up from 4.
    """
    if len(session.panels) != 1 or not result(session).headline:
        return ""
    if session.picture:  # which shows no labels
        return ""
    [panel] = session.panels
    path = panel.answer.path
    if not path or kind_of_label(session.labels, panel.display) not in FROM_FOUR:
        return ""
    if panel.log.entries.is_tree_search:  # a cell's label may be from another path
        return ""
    between = path[1:-1]
    head = list(islice(_route_numbers(panel, between), _MOST_LABELS - 1))
    if len(head) <= _MOST_LABELS - 2:
        return "-".join(map(str, [START_NUMBER, *head, END_NUMBER]))
    kept = _MOST_LABELS // 2 - 1
    tail = list(islice(_route_numbers(panel, reversed(between)), kept))
    words = [START_NUMBER, *head[:kept], "…", *reversed(tail), END_NUMBER]
    return "-".join(map(str, words))


def _route_numbers(panel: Panel, cells: Iterable[Cell]) -> Iterator[int]:
    """The labels of these cells in turn, with each run of equal ones given once."""
    return without_repeats(panel.label(cell, "numbers") or 0 for cell in cells)
