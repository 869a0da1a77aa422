"""Plain words for what a step does and why, read off its events.

In the middle of a step, it tells only what has happened so far.
"""

from maze.app.explain.reasons import reason_for_step
from maze.app.explain.script import narrate_script
from maze.homework.solver_runs import ScriptPanel, ScriptRun, SolverRun
from maze.model.grid import FRONTIER, MARK, VISITED, Cell
from maze.model.search_options import SearchOptions
from maze.model.words import listed, write_number
from maze.recording.log import Event
from maze.recording.replay import Panel
from maze.recording.runs import GeneratorRun, Run
from maze.search.support.display import Stepping
from maze.search.support.views import LookResult

LONGEST = 125  # characters that fit in the three lines of a small phone


def narrate(run: Run, panel: Panel) -> str:
    """The sentence that says what the panel's current step does."""
    if isinstance(run, ScriptRun) and isinstance(panel, ScriptPanel):
        return narrate_script(run, panel)
    cell = panel.timeline.current
    match run:
        case GeneratorRun() if cell is None:
            return "The timeline shows the maze being made."
        case SolverRun() if cell is None:
            return "Your solver begins."
    if cell is None:
        pushed = _cells(panel, Event.PUSH)
        return f"Begin with {panel.layout.names(pushed)}." if pushed else "Begin."
    step = _StepNarrator(panel, cell, run.options)
    match run:
        case GeneratorRun():
            return step.of_generator()
        case SolverRun():
            return step.of_solver()
    return step.of_search()


def _cells(panel: Panel, kind: Event) -> list[Cell]:
    """The cells of this step's events of one kind."""
    return list(map(panel.log.cell, panel.log.first_few(panel.timeline.events, kind)))


class _StepNarrator:
    """Puts a panel's current step into words. `cell` is the one that it is about."""

    def __init__(self, panel: Panel, cell: Cell, options: SearchOptions) -> None:
        self._panel, self._cell, self._options = panel, cell, options
        self._log, self._timeline = panel.log, panel.timeline
        self._display, self._layout = panel.display, panel.layout
        self._first_event = panel.timeline.events.start
        self._kind = panel.log.kind(self._first_event)
        self._here = panel.layout.name(cell)
        self._is_end = cell in panel.graph.ends

    def of_search(self) -> str:
        if self._kind == Event.FILL:
            return f"{self._here} has no more than one way out: fill it."
        match self._display.stepping:
            case Stepping.TAKES:
                return self._describe_pop()
            case Stepping.RECURSES:
                return self._describe_recursion()
            case Stepping.WALKS:
                return self._describe_walk()

    def of_solver(self) -> str:
        """The sentence for one question that a visitor's solver asked of the maze."""
        line = f"Line {self._log.details[self._first_event]}"
        if self._kind == Event.LOOK:
            return f"{line} looks at {self._here}, which is a wall."
        if offered := _cells(self._panel, Event.LOOK):
            answer = self._layout.names(offered)
            return f"{line} asks what is next to {self._here}: {answer}."
        return f"{line} looks at {self._here}."

    def of_generator(self) -> str:
        if carved := _cells(self._panel, Event.CARVE):
            if len(carved) == 1:
                return f"Change the walls at {self._layout.names(carved)}."
            return f"Open the wall between {self._layout.names(carved[:2])}."
        verbs = {Event.PUSH: "Walk to", Event.RETURN: "Back to"}
        return f"{verbs.get(Event(self._kind), 'Done with')} {self._here}."

    @property
    def _since(self) -> str:
        """The clause that says why the search goes on to this cell."""
        return f"since {reason_for_step(self._panel, self._options)}"

    def _describe_pop(self) -> str:
        """The sentences for taking a cell from a frontier, and what came of it."""
        log, timeline = self._log, self._timeline
        taken = f"Take {self._here}"
        fork = timeline.parent(self._cell)
        if fork is not None and _cells(self._panel, Event.FILL):
            taken = f"Back at the fork {self._layout.name(fork)}, take {self._here}"
        elif sources := self._display.sources:
            taken += f" from {sources[log.frontier(self._first_event)]}"
        taken += f", {self._since}."
        if pushes := log.first_few(timeline.events, Event.PUSH):
            return self._describe_pushes(taken, pushes)
        if not log.is_visit(self._first_event):
            return f"{taken} It is already visited, so skip it."
        if self._is_end and timeline.step == timeline.last_step:
            return f"{taken} It is the end."
        if timeline.time < log.events_of(timeline.step).stop:
            return taken
        if not (self._panel.graph.has_walls or self._panel.graph.neighbors(self._cell)):
            return f"{taken} No edge leaves it."
        return f"{taken} {self._display.stuck}."

    def _describe_pushes(self, taken: str, pushes: list[int]) -> str:
        """Follow the sentence `taken` with the cells that were added or reopened."""
        log, rest = self._log, ""
        again = [push for push in pushes if self._reopens(push)]
        for push in again:
            name = self._layout.name(log.cell(push))
            g = write_number(log.entries.distances[log.details[push]])
            rest += f" Reopen {name}: this way is cheaper, with g = {g}."
        rest += self._describe_stop_on_push()
        added = [self._layout.name(log.cell(p)) for p in pushes if p not in again]
        if not added:
            return taken + rest
        side = log.frontier(self._first_event)
        total = len(added) + log.growth(side, pushes[-1] + 1, self._timeline.time)
        room = LONGEST - len(f"{taken} Add .{rest}")
        return f"{taken} Add {_listed_within(room, added, total)}.{rest}"

    def _reopens(self, push: int) -> bool:
        """Whether a push puts a visited cell back in the only frontier."""
        log = self._log
        if log.entries.is_tree_search or log.frontier_count > 1:
            return False
        return log.flips[push] & MARK == VISITED ^ FRONTIER

    def _describe_stop_on_push(self) -> str:
        """A further sentence if this step pushed the end and so stopped; or else ""."""
        log, path = self._log, self._panel.answer.path
        if path and self._timeline.time == log.end and log.frontier_count == 1:
            return f" {self._layout.name(path[-1])} is the end, so stop."
        return ""

    def _describe_recursion(self) -> str:
        """The sentence for a call or a return, with the calls that came to nothing."""
        cases = "".join(f"; {case}" for case in self._base_cases())
        words = f"{self._describe_call_or_return()}{cases}."
        if len(words) > LONGEST and self._kind == Event.PUSH:
            return f"Enter {self._here}{cases}."  # why every way on fails says more
        return words

    def _describe_call_or_return(self) -> str:
        """The words for a recursion's step, without a full stop."""
        display = self._display
        if self._kind == Event.PUSH:
            return self._describe_call()
        [left] = _cells(self._panel, Event.POP)
        spent = display.returning.format(cell=self._layout.name(left))
        if self._kind == Event.RETURN:
            return f"{spent}: back to {self._here}"
        return f"{spent}, {display.at_root}"

    def _describe_call(self) -> str:
        """The words for entering a cell: the end, a round's first, or any other."""
        display = self._display
        if self._is_end:
            return f"{self._here} is the end: {display.at_end}"
        if self._timeline.parent(self._cell) is not None:
            return f"Enter {self._here}, {self._since}"
        number = self._log.round_at(self._timeline.time)
        words = display.later_round if number else display.first_round
        return words.format(cell=self._here, round=number)

    def _base_cases(self) -> list[str]:
        """Why each call that returned at once in this step did so."""
        looks = self._log.first_few(self._timeline.events, Event.LOOK)
        return [self._base_case(look) for look in looks]

    def _base_case(self, look: int) -> str:
        """Why one call returned at once: its cell is off the map, seen or blocked."""
        cell = self._log.cell(look)
        name = self._layout.name(cell)
        match LookResult(self._log.details[look]):
            case LookResult.OFF_MAP:
                return f"{name} is off the map"
            case LookResult.VISITED:
                return f"{name} is already seen"
        is_wall = self._panel.maze.is_wall(cell)
        return f"{name} is a wall" if is_wall else f"a wall blocks {name}"

    def _describe_walk(self) -> str:
        if self._timeline.step == 1:
            return f"Stand at {self._here}."
        left = _cells(self._panel, Event.FILL)
        back = f"back from {self._layout.name(left[0])} " if len(left) == 1 else ""
        walk = f"Walk {back}to {self._here}, {self._since}."
        if len(left) > 1:
            return f"{walk} This closes a loop."
        return f"{walk} It is the end." if self._is_end else walk


def _listed_within(room: int, names: list[str], total: int) -> str:
    """List as many names as fit in `room` characters, and count the rest of `total`."""
    for shown in range(len(names), 0, -1):
        more = [f"{total - shown} more"] if shown < total else []
        if len(words := listed(names[:shown] + more)) <= room:
            break
    return words
