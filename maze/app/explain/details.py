"""What there is to say of one cell, and of one entry of a frontier."""

from typing import NamedTuple

from maze.app.explain.variables import Notation
from maze.app.playback.runs import Question
from maze.model.grid import FLOOR, WALL, Cell
from maze.model.grid_graph import estimator
from maze.model.numbers import write_number
from maze.recording.log import Event
from maze.recording.timeline import Timeline
from maze.search.catalog import SEARCHES, Finds

_TITLES = {
    "path": "Call stack, innermost first",
    "walk": "Walk, latest first",
    "trail": "Trail, latest first",
    "stack": "Stack, top first",
    "queue": "Queue, front first",
    "heap": "Priority queue, lowest first",
}


class Entry(NamedTuple):
    cell: Cell
    name: str
    scores: str
    is_new: bool  # it was pushed in this step


class Details:
    """About one of a question's runs, at its timeline's moment."""

    def __init__(self, question: Question, panel: int, timeline: Timeline) -> None:
        self.timeline, self._log = timeline, timeline.recording
        self._maze = question.maze
        self._estimate = estimator(question.maze, question.options)
        self.notation = Notation(question.maze, question.options)
        self._search = (
            None
            if question.recipe or question.solver
            else SEARCHES[question.algorithms[panel]]
        )

    @property
    def has_scores(self) -> bool:
        informed = self._search is not None and self._search.informed
        return informed or "heap" in self._log.frontiers

    def title(self, frontier: int) -> str:
        kind = self._log.frontiers[frontier]
        title = _TITLES["walk" if kind == "path" and not self._search else kind]
        sides = ["Forward: ", "Backward: "] if len(self._log.frontiers) == 2 else [""]
        return sides[frontier] + title

    def entry(self, push: int) -> Entry:
        log, scores = self._log, ""
        cell = log.cell(push)
        if self._search and self._search.informed:
            in_heap = log.frontiers[0] == "heap"
            f = log.values[push] if in_heap else None
            scores = self._scores(cell, log.label_at(cell, push) or 0, f)
        elif log.frontiers[0] == "heap":
            scores = (
                f"{'g' if self._search else 'weight'} {write_number(log.values[push])}"
            )
        is_new = push in self.timeline.events
        return Entry(cell, self.notation.cell(cell), scores, is_new)

    def describe(self, cell: Cell) -> str:
        timeline, cost = self.timeline, self._maze.cost(self._maze.point(cell))
        facts = [self.notation.cell(cell)]
        if cost != FLOOR:
            facts.append("wall" if cost == WALL else f"costs {cost}")
        if self._search and (label := timeline.label(cell)) is not None:
            if self._search.informed:
                pushes = self._log.history(cell, Event.PUSH, timeline.time)
                push = next(pushes, None)
                facts.append(
                    self.entry(push).scores if push else f"g {write_number(label)}"
                )
            else:
                word = "label" if "labels" in self._search.tools else "g"
                facts.append(f"{word} {write_number(label)}")
        if parent := timeline.parent(cell):
            facts.append(f"parent {self.notation.cell(parent)}")
        if (step := timeline.reached_at(cell)) is not None:
            verb = "reached" if step <= timeline.step else "will be reached"
            facts.append(f"{verb} at step {step}")
        return " · ".join(facts)

    def _scores(self, cell: Cell, g: float, f: float | None) -> str:
        h = self._estimate(cell)
        scores = {"g": g, "h": h}
        if self._search and self._search.finds is Finds.CHEAPEST:  # greedy has no f
            scores["f"] = g + h if f is None else f
        return " ".join(f"{name} {write_number(scores[name])}" for name in scores)
