"""Runs of a visitor's code, replayed from what the sandbox reported.

In a `SolverRun`, each question that a function asked of the maze is a step. In a
`ScriptRun`, each line is a step, and the board shows the script's own collections.
"""

from array import array
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from itertools import pairwise
from typing import Any

from maze.homework import script_trace
from maze.homework.attempts import EXPAND, CallDescription
from maze.homework.judge import Judge, Verdict
from maze.homework.report import played_search, verdict_on_run
from maze.homework.script_trace import (
    LAYERS,
    MARKS,
    PATH,
    LayerEntry,
    Layers,
    ScriptTrace,
    Step,
)
from maze.homework.transcript import MOST_CODE, Transcript
from maze.model.any_maze import AnyMaze, Layout
from maze.model.grid import (
    ABANDONED,
    FRONTIER,
    UNSEEN,
    VISITED,
    Cell,
    Point,
)
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions
from maze.recording.log import Event, Recording
from maze.recording.replay import Panel, Replay, RunAnswer, RunOutcome
from maze.recording.runs import Run
from maze.search.support.display import Display, Swatch

# The largest maze, and the longest list of events, that need no worker.
_QUICK_CELLS, _QUICK_NUMBERS = 2500, 30_000
_INPUT_ADVICE = ". Type what it asks for under “Arguments and input”, and run it again."
_SOLVER_DISPLAY = Display(
    legend={
        FRONTIER: Swatch("frontier", "Offered"),
        VISITED: Swatch("visited", "Asked about"),
    },
    labels="none",
)

# How each layer looks. A cell that is in several of them looks like the first.
_LAYER_STYLES = {
    script_trace.FRONTIER: (FRONTIER, Swatch("frontier", "Frontier")),
    script_trace.VISITED: (VISITED, Swatch("visited", "Visited")),
    script_trace.MARKS: (ABANDONED, Swatch("marked", "Marked")),
}


@dataclass(frozen=True)
class SolverRun(Run):
    """A run of a visitor's solver function, as its transcript tells it."""

    transcript: Transcript
    # A test's verdict, if the fault is in how it searched and not in its answer.
    verdict: Verdict | None = field(default=None, kw_only=True)

    @property
    def is_quick(self) -> bool:
        is_short = len(self.transcript.events) <= _QUICK_NUMBERS
        return is_short and self.maze.cell_count <= _QUICK_CELLS

    @property
    def last_line(self) -> int:
        """The line on which the solver crashed or was stopped; 0 if it was neither."""
        log = played_search(self.transcript)
        if log and log.failure:
            return log.failure.line
        attempts = log.attempts if log else []
        return self.transcript.line or (attempts[-1].line if attempts else 0)

    def is_same_under(self, options: SearchOptions) -> bool:
        """Whether these options would give the same steps.

        A solver sees only the moves, their order and perhaps the heuristic.
        """
        may_estimate = "estimate" in self.transcript.code
        if may_estimate or not self.maze.graph(options).has_directions:
            return super().is_same_under(options)
        same_corners = options.corners == self.options.corners
        return options.moves == self.options.moves and same_corners

    def early_answer(self) -> RunAnswer:
        """The verdict on the solver's path, with its legal part and its first fault."""
        verdict = self.verdict or verdict_on_run(self.transcript, self.options)
        detail = verdict.detail.replace("`", "")
        if self.transcript.text.startswith("EOFError"):
            detail += _INPUT_ADVICE
        outcome = RunOutcome(verdict.headline, detail)
        if verdict.legal and not set(self.maze.cells()).issuperset(verdict.legal):
            return RunAnswer(outcome)  # the script searched another maze than this one
        path = array("I", map(self.maze.cell, verdict.legal))
        fault = None
        if verdict.bad is not None:
            fault = verdict.legal[-1] if verdict.legal else verdict.bad, verdict.bad
        line = self.maze.layout(self.options).line_through(path)
        return RunAnswer(outcome, path, line, fault=fault)

    def _record(self) -> list[Replay]:
        search = played_search(self.transcript)
        moves = Judge(search.understanding if search else CallDescription("")).moves
        log, graph = Recording(self.maze.blank_board), self.maze.graph(moves)
        for kind, cell, line in self.transcript.steps(self.maze):
            log.begin_step()
            if self.maze.is_wall(cell):
                log.add(Event.LOOK, cell, detail=line)
            else:
                log.mark(Event.ASK, cell, VISITED, detail=line)
            if kind == EXPAND:
                for neighbor in graph.neighbors(cell):
                    is_new = log.mark_of(neighbor) == UNSEEN
                    log.add(Event.LOOK, neighbor, FRONTIER if is_new else 0)
        log.finish()
        return [Replay("Your solver", log, _SOLVER_DISPLAY, self.early_answer())]


@dataclass(frozen=True)
class ReportedRun(SolverRun):
    """A failure that a link reports. It has no steps, since its code has not run."""

    def early_answer(self) -> RunAnswer:
        return RunAnswer(
            RunOutcome("Failed here", "Press “Run my solver” to watch it.")
        )


@dataclass(frozen=True)
class ScriptRun(SolverRun):
    """A run of a visitor's whole script, in which each of its own lines is a step.

    `maze` is the one that the script searched or, if that is not known, the board's.
    """

    trace: ScriptTrace
    file: str  # the name of the file that is in the editor

    @property
    def is_quick(self) -> bool:
        """Always true: sending the steps to the worker would take longer."""
        return True

    def is_same_under(self, options: SearchOptions) -> bool:
        return True

    def early_answer(self) -> RunAnswer:
        """The verdict, with the path that the script holds if it returned none."""
        answer = super().early_answer()
        if not (self.trace.maze or self.transcript.tried):
            headline, detail = answer.outcome.headline, answer.outcome.detail
            detail = f"{detail.rstrip('.')}. It did not run on the maze that is shown."
            return RunAnswer(RunOutcome(headline, detail))
        held = self.trace.layers_at(len(self.trace.steps) - 1)[script_trace.PATH]
        line = _path_line(held, self.maze, self.maze.layout(self.options))
        return replace(answer, line=answer.line or line)

    def panel_for(self, replay: Replay) -> Panel:
        return ScriptPanel(replay, self.maze, self.options, self.trace)

    def _record(self) -> list[Replay]:
        """Make a replay in which each step marks the cells that its line changed."""
        log = Recording(self.maze.blank_board)
        held: dict[str, Counter[Point]] = {
            layer: Counter() for layer in script_trace.LAYERS
        }
        maze: Any = self.maze  # only on a square one do steps have changes
        current = maze.start
        for step in self.trace.steps:
            current = _new_current_point(step, self.trace) or current
            log.begin_step()
            log.add(Event.LOOK, maze.cell(current), detail=self._editor_line_of(step))
            for change in step.changes:
                held[change.layer].subtract(entry.cell for entry in change.removed)
                held[change.layer].update(entry.cell for entry in change.added)
                for point, _ in change.removed + change.added:
                    cell, mark = maze.cell(point), _mark_of(point, held)
                    if mark != log.mark_of(cell):
                        log.mark(Event.FILL, cell, mark)
        log.finish()
        return [Replay("Your script", log, self._display(), self.early_answer())]

    def _editor_line_of(self, step: Step) -> int:
        """The editor's line for a step, or 0 if there is none.

        While another file runs, it is the line that called into that file.
        """
        call: Step | None = step
        while call and call.file != self.file:
            call = call.caller
        return call.line if call and 0 < call.line <= MOST_CODE else 0

    def _display(self) -> Display:
        """How to show the run: a legend with the script's own name for each layer."""
        names = self.trace.names
        legend = {
            mark: Swatch(swatch.color, f"{swatch.title} ({names[layer]})")
            for layer, (mark, swatch) in _LAYER_STYLES.items()
            if layer in names
        }
        return Display(legend=legend, labels="none")


class ScriptPanel(Panel):
    """A script's run at one moment: its line, and what its collections hold.

    Step 0 of the timeline is before the script's first line.
    """

    maze: Maze  # if it is of another kind, the layers are empty

    def __init__(
        self,
        replay: Replay,
        maze: AnyMaze,
        options: SearchOptions,
        trace: ScriptTrace,
    ) -> None:
        super().__init__(replay, maze, options)
        self.trace = trace
        self._layers_step = 0
        self._layers = self.layers_at(0)
        steps = enumerate(trace.steps, start=1)
        self._first_change = next((n for n, step in steps if step.changes), None)

    @property
    def step(self) -> Step | None:
        """The script's step that is shown, or None before its first line."""
        number = self.timeline.step
        return self.trace.steps[number - 1] if number else None

    @property
    def layers(self) -> Layers:
        """What the script's frontier, visited cells, marks and path hold now."""
        if self._layers_step != self.timeline.step:
            self._layers_step = self.timeline.step
            self._layers = self.layers_at(self.timeline.step)
        return self._layers

    def layers_at(self, number: int) -> Layers:
        """The layers after so many steps; they are empty at 0."""
        if number == 0:
            return {layer: [] for layer in LAYERS}
        return self.trace.layers_at(number - 1)

    @property
    def current(self) -> Cell | None:
        """The cell to highlight, or None until the script begins to search."""
        if self._first_change is None or self.timeline.step < self._first_change:
            return None
        return self.timeline.current

    @property
    def line_so_far(self) -> str:
        return _path_line(self.layers[PATH], self.maze, self.layout)

    @property
    def symbols(self) -> dict[Cell, str]:
        """The script's marks by cell, except on the path, whose line covers them."""
        on_path = {entry.cell for entry in self.layers[PATH]}
        return {
            self.maze.cell(point): text
            for point, text in self.layers[MARKS]
            if point not in on_path
        }

    def frame_steps(self) -> Sequence[int]:
        """Step 0, the last step for each cell that is current in turn, and the end."""
        taken = (
            number
            for number, step in enumerate(self.trace.steps)
            if _new_current_point(step, self.trace)
        )
        return sorted({0, *taken, self.log.last_step})

    def _is_turning_point(self, step: int) -> bool:
        """Whether a step changes a layer. Most of a script's lines do not."""
        return bool(self.trace.steps[step - 1].changes)

    def name_of(self, entry: LayerEntry) -> str:
        return self.layout.name(self.maze.cell(entry.cell))


def steps_are_accesses(transcript: Transcript, given: AnyMaze | None) -> bool:
    """Whether a run on the `given` maze is a plain `SolverRun`, and no `ScriptRun`."""
    return bool(transcript.events) or not isinstance(given, Maze | None)


def added_by(step: Step, layer: str) -> list[LayerEntry]:
    """The entries that a step added to a layer, without those that it only moved."""
    removed, added = _removed_and_added(step, layer)
    return list((added - removed).elements())


def removed_by(step: Step, layer: str) -> list[LayerEntry]:
    """The entries that a step took from a layer, without those that it only moved."""
    removed, added = _removed_and_added(step, layer)
    return list((removed - added).elements())


def _removed_and_added(
    step: Step, layer: str
) -> tuple[Counter[LayerEntry], Counter[LayerEntry]]:
    """Count what a step took from a layer and put in. A moved entry is in both."""
    changes = [change for change in step.changes if change.layer == layer]
    return (
        Counter(entry for change in changes for entry in change.removed),
        Counter(entry for change in changes for entry in change.added),
    )


def _new_current_point(step: Step, trace: ScriptTrace) -> Point | None:
    """The point that a step makes current, or None if that does not change.

    It is the one taken from the frontier or, with no frontier, a newly added one.
    """
    if not step.changes:
        return None
    if script_trace.FRONTIER in trace.names:
        entries = removed_by(step, script_trace.FRONTIER)
    else:
        entries = added_by(step, step.changes[0].layer)
    return entries[0].cell if len(entries) == 1 else None


def _mark_of(point: Point, held: dict[str, Counter[Point]]) -> int:
    """The mark to draw at a point, given the points that each layer holds."""
    for layer, (mark, _) in _LAYER_STYLES.items():
        if held[layer][point]:
            return mark
    return UNSEEN


def _path_line(path: list[LayerEntry], maze: AnyMaze, layout: Layout) -> str:
    """SVG path data that joins the entries, but only where they are neighbours."""
    return "".join(
        layout.line_through([maze.cell((x, y)), maze.cell((to_x, to_y))])
        for ((x, y), _), ((to_x, to_y), _) in pairwise(path)
        if max(abs(to_x - x), abs(to_y - y)) == 1
    )
