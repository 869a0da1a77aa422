"""A run of a visitor's solver, replayed from what its Python reported."""

from array import array
from dataclasses import dataclass, field

from maze.app.playback.outcome import Outcome
from maze.app.playback.replay import Answer, Replay
from maze.app.playback.run import Run
from maze.homework.attempts import EXPAND, Understanding
from maze.homework.judge import Judge, Verdict
from maze.homework.report import played_search, verdict_on_run
from maze.homework.transcript import Transcript
from maze.model.grid import COST, FRONTIER, UNSEEN, VISITED, WALL
from maze.model.search_options import SearchOptions
from maze.recording.log import Event, Recording
from maze.search.support.display import Display, Swatch

_QUICK_CELLS, _QUICK_NUMBERS = 2500, 30_000
_FOR_INPUT = ". Type what it asks for under “Arguments and input”, and run it again."
_DISPLAY = Display(
    legend={
        FRONTIER: Swatch("frontier", "Offered"),
        VISITED: Swatch("visited", "Asked about"),
    },
    labels="none",
)


@dataclass(frozen=True)
class SolverRun(Run):
    transcript: Transcript
    # A test's, where the fault is in how it searched and the answer does not show it.
    verdict: Verdict | None = field(default=None, kw_only=True)

    @property
    def is_quick(self) -> bool:
        is_short = len(self.transcript.events) <= _QUICK_NUMBERS
        return is_short and self.maze.cell_count <= _QUICK_CELLS

    @property
    def last_line(self) -> int:
        """The line on which it crashed or was stopped, or else 0."""
        log = played_search(self.transcript)
        if log and log.failure:
            return log.failure.line
        attempts = log.attempts if log else []
        return self.transcript.line or (attempts[-1].line if attempts else 0)

    def is_same_under(self, options: SearchOptions) -> bool:
        """A solver sees only the moves, their order and perhaps the heuristic."""
        may_estimate = "estimate" in self.transcript.code
        if may_estimate or not self.maze.graph(options).has_directions:
            return super().is_same_under(options)
        same_corners = options.corners == self.options.corners
        return options.moves == self.options.moves and same_corners

    def early_answer(self) -> Answer:
        verdict = self.verdict or verdict_on_run(self.transcript, self.options)
        detail = verdict.detail.replace("`", "")
        if self.transcript.text.startswith("EOFError"):
            detail += _FOR_INPUT
        outcome = Outcome(verdict.headline, detail)
        if verdict.legal and not set(self.maze.cells()).issuperset(verdict.legal):
            return Answer(outcome)  # the script searched another maze than this one
        path = array("I", map(self.maze.cell, verdict.legal))
        fault = None
        if verdict.bad is not None:
            fault = verdict.legal[-1] if verdict.legal else verdict.bad, verdict.bad
        line = self.maze.layout(self.options).line_through(path)
        return Answer(outcome, path, line, fault=fault)

    def _record(self) -> list[Replay]:
        """Each question that the solver asked of the maze is a step."""
        search = played_search(self.transcript)
        moves = Judge(search.understanding if search else Understanding("")).moves
        log, graph = Recording(self.maze.blank_board), self.maze.graph(moves)
        for kind, cell, line in self.transcript.steps(self.maze):
            log.begin_step()
            if self.maze.blank_board[cell] & COST == WALL:
                log.add(Event.LOOK, cell, detail=line)
            else:
                log.mark(Event.ASK, cell, VISITED, detail=line)
            if kind == EXPAND:
                for neighbor in graph.neighbors(cell):
                    is_new = log.mark_of(neighbor) == UNSEEN
                    log.add(Event.LOOK, neighbor, FRONTIER if is_new else 0)
        log.finish()
        return [Replay("Your solver", log, _DISPLAY, self.early_answer())]


@dataclass(frozen=True)
class ReportedRun(SolverRun):
    """A failure that a link tells of. It has no steps, since its code has not run."""

    def early_answer(self) -> Answer:
        return Answer(Outcome("Failed here", "Press “Run my solver” to watch it."))
