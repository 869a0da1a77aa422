"""The words around the board: its heading, its legend, and the inspected cell."""

from typing import NamedTuple

from maze.app.explain.frontiers import write_scores
from maze.app.mode import Mode
from maze.app.practice.marks import Marks
from maze.app.session import Session
from maze.generators.catalog import GENERATORS
from maze.homework.solver_runs import ReportedRun, ScriptRun, SolverRun
from maze.model.graphs.heuristic_check import check_given_h
from maze.model.grid import FLOOR, WALL, Cell
from maze.model.words import listed, write_number
from maze.recording.labels import FROM_FOUR, LABEL_MEANINGS, kind_of_label
from maze.recording.replay import Panel
from maze.recording.runs import GeneratorRun
from maze.search.catalog import SEARCHES
from maze.search.support.display import Swatch

_LABEL_WORDS = {"order": "visit", **dict.fromkeys(FROM_FOUR, "label")}

# By colour: a symbol for a cell's corner, so that no meaning rests on colour alone.
GLYPHS = {
    "frontier": "○",
    "visited": "•",
    "reachable": "•",
    "marked": "•",
    "abandoned": "×",
    "filled": "×",
    "scanned": "×",
}


class RunHeading(NamedTuple):
    """The line over the board: what is running, any warning, and what it promises."""

    title: str
    warning: str
    words: str


def run_heading(session: Session) -> RunHeading:
    """The line over the board. For a graph from a text, it also says what was read."""
    line = _heading_of_run(session)
    is_read = session.has_graph and (session.wording or session.file)
    if is_read and not (session.mode.is_practice or session.screen.view):
        return line._replace(words=f"{session.graph.summary}. {line.words}")
    return line


def _heading_of_run(session: Session) -> RunHeading:
    """The heading for the exercise that is on, or else for the run that is shown."""
    if session.mode is Mode.WALKING:
        return RunHeading("Walk it", "", "Find your own way from the start to the end.")
    if session.mode.is_practice:
        search = SEARCHES[session.algorithms[0]]
        return RunHeading(search.title, "", search.summary_for(session.options))
    match session.run:
        case ScriptRun():
            return RunHeading("Your script", "", "Each step is one of its own lines.")
        case ReportedRun():
            return RunHeading("A failure", "", "The code in this link has not run yet.")
        case SolverRun():
            words = "Each step is one question that your solver asked of the maze."
            return RunHeading("Your solver", "", words)
        case GeneratorRun(recipe=recipe):
            title = GENERATORS[recipe.generator].title
            return RunHeading(title, "", "When the maze is made, Play solves it.")
    return _heading_of_searches(session)


def _heading_of_searches(session: Session) -> RunHeading:
    """The heading for the chosen searches, with any doubt about their heuristic."""
    searches = [SEARCHES[name] for name in session.algorithms]
    title = " and ".join(search.title for search in searches)
    warnings = (search.warning(session.options, session.maze) for search in searches)
    warning = next(filter(None, warnings), "")
    if any(s.informed for s in searches) and (check := check_given_h(session.maze)):
        return RunHeading(title, warning, check.sentence)
    if warning:
        return RunHeading(title, warning, "")
    if len(searches) > 1:
        return RunHeading(title, "", "Side by side, one step each at a time.")
    return RunHeading(title, "", searches[0].summary_for(session.options))


def swatches(session: Session) -> list[Swatch]:
    """The legend: each colour that the board uses now, with its meaning."""
    found = [
        Swatch("start", "Start"),
        Swatch("end", "End"),
        Swatch("current", "Current"),
    ]
    if session.mode.awaits_picture:
        return found[:2]
    if session.picture:  # which does not mark the current cell
        found.pop()
    if session.overlays.map_for(session.run):
        found += [Swatch("near", "Near the start"), Swatch("far", "Far from it")]
    else:
        for panel in session.panels:
            found += panel.legend.values()
    has_terrain = session.maze.weighted and not session.has_graph
    if has_terrain and not session.picture:
        found.append(Swatch("terrain", "Costly"))
    if not isinstance(session.run, GeneratorRun):
        found.append(Swatch("path", "Path"))
    if session.picture and session.picture_state.shows_walls:
        found.append(Swatch("found", "Wall found"))
    return list(dict.fromkeys(found))


def numbers_key(session: Session, by_hand: Marks | None = None) -> str:
    """The legend's words for the numbers on the cells; "" if there are none.

    `by_hand` is what a practice puts on the board in place of the run.
    """
    if session.overlays.map_for(session.run):
        words = "cheapest cost from the start"
    elif by_hand:
        words = LABEL_MEANINGS["order"] if by_hand.labels else ""
    else:
        titles_by_meaning: dict[str, list[str]] = {}
        for panel in session.panels:
            short_title = panel.title.rpartition("(")[2].removesuffix(")")
            meaning = panel.meaning_of_labels(session.labels)
            titles_by_meaning.setdefault(meaning, []).append(short_title)
        is_shared = len(titles_by_meaning) == 1
        words = "; ".join(
            meaning if is_shared else f"{meaning} in {listed(titles)}"
            for meaning, titles in titles_by_meaning.items()
            if meaning
        )
    # A graph has other numbers too: the edges' costs, and the nodes' h.
    return words and f"{'Tags' if session.has_graph else 'Numbers'}: {words}"


def describe_cell(panel: Panel, cell: Cell, labels: str) -> str:
    """One line about a cell: its name, cost, label, scores, parent and step.

    `labels` is the visitor's choice from `search_options.LABELS`.
    """
    timeline = panel.timeline
    facts = [panel.layout.name(cell)]
    cost = panel.maze.cost_at(cell)
    if cost != FLOOR:
        facts.append("wall" if cost == WALL else f"costs {cost}")
    entry, label = timeline.entry_of(cell), panel.label(cell, labels)
    kind = kind_of_label(labels, panel.display)
    if label is not None and kind not in panel.display.scores:
        facts.append(f"{_LABEL_WORDS.get(kind, kind)} {write_number(label)}")
    if entry is not None and panel.display.scores:
        facts.append(write_scores(panel, entry))
    if (parent := timeline.parent(cell)) is not None:
        facts.append(f"parent {panel.layout.name(parent)}")
    if (step := timeline.reached_at(cell)) is not None:
        verb = "reached" if step <= timeline.step else "will be reached"
        facts.append(f"{verb} at step {step}")
    return " · ".join(facts)
