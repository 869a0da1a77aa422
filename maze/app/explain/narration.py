"""One plain sentence for a step, read off its events."""

from maze.app.explain.variables import Notation
from maze.app.playback.runs import Question
from maze.model.grid import Cell
from maze.model.grid_graph import Graph
from maze.recording.log import Event, Recording, Sight
from maze.recording.timeline import Timeline
from maze.search.catalog import SEARCHES

_NAMES = {"heap": "priority queue"}
_BASE_CASES = {
    Sight.OFF_MAP: "{} is off the map",
    Sight.WALL: "{} is a wall",
    Sight.SEEN: "{} is already seen",
}


class Narrator:
    """In the middle of a step, it tells only what has happened so far."""

    def __init__(self, question: Question, timeline: Timeline) -> None:
        self._question, self._timeline = question, timeline
        self._log = timeline.recording
        self._notation = Notation(question.maze, question.options)
        self._ends = set(map(question.maze.cell, question.maze.ends))

    def sentence(self) -> str:
        timeline, log = self._timeline, self._log
        cell, opening = timeline.current, timeline.events.start
        if self._question.recipe:
            return self._making(cell, opening)
        if self._question.solver:
            return self._solving(cell, opening)
        if cell is None:
            pushed = self._cells(Event.PUSH)
            return f"Begin with {self._notation.cells(pushed)}." if pushed else "Begin."
        here, kind = self._notation.cell(cell), log.kind(opening)
        if kind == Event.FILL:
            return f"{here} has no more than one way out: fill it."
        if log.frontiers[log.frontier(opening)] == "trail":
            return self._walking(cell, here)
        if log.frontiers[0] == "path":
            return self._recursing(cell, here, kind) + self._base_cases() + "."
        return self._popping(cell, here, opening)

    def _cells(self, kind: Event) -> list[Cell]:
        log = self._log
        return list(map(log.cell, log.among(self._timeline.events, kind)))

    def _popping(self, cell: Cell, here: str, pop: int) -> str:
        timeline, log, name = self._timeline, self._log, self._notation.cell
        kind, pushed = log.frontiers[log.frontier(pop)], self._cells(Event.PUSH)
        source = f"the {_NAMES.get(kind, kind)}"
        if len(log.frontiers) == 2:
            source = ["the forward side", "the backward side"][log.frontier(pop)]
        taken = f"Take {here} from {source}"
        if self._cells(Event.FILL) and (fork := timeline.parent(cell)):
            taken = f"Back at the fork {name(fork)}, take {here} from {source}"
        if pushed:
            return f"{taken}, and add {self._notation.cells(pushed)}."
        if log.is_stale(pop):
            return f"{taken}: it is already visited, so skip it."
        if cell in self._ends and timeline.step == timeline.last_step:
            return f"{taken}: it is the end."
        if timeline.time < log.events_of(timeline.step).stop:
            return f"{taken}."
        return f"{taken}: {'a dead end' if kind == 'stack' else 'it adds nothing'}."

    def _recursing(self, cell: Cell, here: str, kind: int) -> str:
        deepens = SEARCHES[self._question.algorithms[0]].informed
        if kind == Event.PUSH and cell in self._ends:
            return f"{here} is the end: return {'FOUND' if deepens else 'True'}"
        if kind == Event.PUSH and deepens and self._timeline.sizes == [1]:
            higher = ", with a higher bound on f" if self._timeline.step > 1 else ""
            return f"Begin a round at {here}{higher}"
        if kind == Event.PUSH:
            return f"Enter {here}"
        [left] = map(self._notation.cell, self._cells(Event.POP))
        if deepens:
            spent = f"Nothing more from {left} is within the bound"
        else:
            spent = f"{left} is a dead end"
        return (
            f"{spent}: back to {here}"
            if kind == Event.RETURN
            else f"{spent}, and it is the start"
        )

    def _base_cases(self) -> str:
        log, cases = self._log, dict(_BASE_CASES)
        if self._question.maze.rooms or self._question.options.diagonal:
            cases[Sight.WALL] = "a wall blocks {}"
        looks = log.among(self._timeline.events, Event.LOOK)
        return "".join(
            "; "
            + cases[Sight(int(log.values[e]))].format(self._notation.cell(log.cell(e)))
            for e in looks
        )

    def _walking(self, cell: Cell, here: str) -> str:
        left = self._cells(Event.FILL)
        if len(left) > 1:
            return f"Walk to {here}, which closes a loop."
        if left:
            return f"Walk back from {self._notation.cell(left[0])} to {here}."
        if self._timeline.step == 1:
            return f"Stand at {here}."
        return f"Walk to {here}{': it is the end' * (cell in self._ends)}."

    def _solving(self, cell: Cell | None, opening: int) -> str:
        if cell is None:
            return "Your solver begins."
        line, here = int(self._log.values[opening]), self._notation.cell(cell)
        if self._log.kind(opening) == Event.LOOK:
            return f"Line {line} looks at {here}, which is a wall."
        if offered := self._cells(Event.LOOK):
            answer = self._notation.cells(offered)
            return f"Line {line} asks what is next to {here}: {answer}."
        return f"Line {line} looks at {here}."

    def _making(self, cell: Cell | None, opening: int) -> str:
        if cell is None:
            return "The timeline shows the maze being made."
        here = self._notation.cell(cell)
        if carved := self._cells(Event.CARVE):
            return f"Change the walls at {self._notation.cells(carved[:2])}."
        kind = self._log.kind(opening)
        verbs = {Event.PUSH: "Walk to", Event.RETURN: "Back to"}
        return f"{verbs.get(Event(kind), 'Done with')} {here}."


def turning_point(log: Recording, graph: Graph, step: int, direction: int) -> int:
    """The nearest step in a direction that is at a fork or a dead end."""

    def turns(step: int) -> bool:
        events = log.events_of(step)
        kind, cell = log.kind(events.start), log.cell(events.start)
        if kind == Event.POP and log.frontiers[0] != "path":
            pushes = sum(log.kind(event) == Event.PUSH for event in events)
            return pushes != 1 and not log.is_stale(events.start)
        stuck = kind == Event.PUSH and log.kind(events.stop) == Event.RETURN
        return stuck or len(graph.moves_from(cell)) != 2

    limit = log.last_step if direction > 0 else 0
    return next(filter(turns, range(step + direction, limit, direction)), limit)
