"""Test: trying each search on many mazes, and shrinking one on which it fails.

This runs beside the student's code, and judges only to know what to try next. It sends
every attempt, and the grade is made from those outside the sandbox.
"""

from collections import Counter
from dataclasses import asdict, replace
from functools import lru_cache

from maze.formats.link import Scene, write_fragment
from maze.homework.access_patterns import distances_in
from maze.homework.assignment import Assignment, Task
from maze.homework.attempts import CallDescription, Ending, SolverAttempt
from maze.homework.constraints import (
    MazeConstraints,
    constraints_of,
    describe_constraints,
    fit_maze,
    has_path,
)
from maze.homework.judge import AnswerOutcome, Judge
from maze.homework.mazes import (
    generate_graphs,
    generate_grids,
    is_tiny,
    probe_mazes,
    simpler_mazes,
)
from maze.homework.sandboxed.assignment_solver import solver_for_task
from maze.homework.sandboxed.conventions.table import STARTERS
from maze.homework.sandboxed.inputs import Role
from maze.homework.sandboxed.script import Script, adapter_for
from maze.homework.sandboxed.solver import Solver
from maze.homework.sandboxed.source import MissingFunction, NotUnderstood
from maze.homework.sandboxed.step_reports import run_with_steps
from maze.homework.sandboxed.workspace import Workspace
from maze.homework.task_mazes import mazes_for, with_fitted_mazes
from maze.homework.transcript import Send, write_attempt
from maze.model.any_maze import AnyMaze
from maze.model.maze import Maze
from maze.model.shapes.shaped_maze import ShapedMaze

_ENDLESS_LINES = 100_000  # on a tiny maze
_LINES_FOR_A_GIVEN_MAZE = 3_000_000
_MOST_OVER_LIMIT = 2  # such failures on mazes with a path, and as many without
_MOST_SLOW = 6  # mazes that may be too slow, before only tiny ones are tried
_MOST_SHRINK_TRIES = 150
_SECOND_CALLS = 10

Failures = list[tuple[Solver, SolverAttempt]]


def run_tests(
    workspace: Workspace,
    assignment: Assignment,
    replay: bool,
    send: Send,
    load: type[Script] = Script,
) -> None:
    """Answer a request to test. With `replay`, also send the first failure's steps."""
    test = _test_assignment if assignment.call else _test_found_searches
    failures = test(workspace, assignment, send, load)
    if replay and failures:
        solver, failure = failures[0]
        again = bool(failure.shared_default)
        run_with_steps(
            solver, failure.maze, send, solver.line_budget(failure.maze), again
        )
    send({"end": Ending.RETURNED})


def make_mazes_ahead(assignment: Assignment) -> None:
    """Fill the caches with the mazes that a test will ask for, and facts about them.

    With no stated call, those are the mazes for a solver that can take any grid.
    """
    plain = MazeConstraints()
    if assignment.call:
        probe_mazes(constraints_of(assignment.call))
    for task in assignment.tasks:
        stated = mazes_for(assignment, task) if assignment.call else ()
        for maze in stated or generate_grids(plain):
            _link_to(maze)
            has_path(maze, plain)
            if task.search:
                distances_in(maze, by_steps=False)


def _test_assignment(
    workspace: Workspace, assignment: Assignment, send: Send, load: type[Script]
) -> Failures:
    """Test each task's function in turn, and return the failures."""
    failures, script = [], None
    for task in assignment.tasks:
        send({"search": asdict(CallDescription(task.function, task.search))})
        try:
            script = script or load(workspace)
            solver = solver_for_task(script.captured, assignment, task)
            if failure := SolverTester(solver, assignment, task, send).run():
                failures.append((solver, failure))
        except NotUnderstood as reason:
            is_unwritten = isinstance(reason, MissingFunction)
            send({"finished": {"problem": str(reason), "is_unwritten": is_unwritten}})
    return failures


def _test_found_searches(
    workspace: Workspace, assignment: Assignment, send: Send, load: type[Script]
) -> Failures:
    """Test each search that is found in the script, and return the failures.

    An adapter is offered for a search that is not understood.
    """
    [task], script = assignment.tasks, None
    has_adapter = bool(workspace.submission.adapter)
    try:
        script = load(workspace)
        solvers = script.solvers(task)
    except NotUnderstood as reason:
        is_offered = script and not (task.function or has_adapter)
        send(
            {"adapter": adapter_for(None) if is_offered else "", "problem": str(reason)}
        )
        return []
    failures = []
    for function, solver in solvers.items():
        try:
            if isinstance(solver, NotUnderstood):
                send({"search": asdict(CallDescription(function.name))})
                raise solver
            send({"search": asdict(solver.understanding)})
            if failure := SolverTester(solver, assignment, task, send).run():
                failures.append((solver, failure))
        except NotUnderstood as reason:
            offer = "" if has_adapter else adapter_for(function, script)
            send({"finished": {"problem": str(reason)}, "adapter": offer})
    return failures


class SolverTester:
    def __init__(
        self, solver: Solver, assignment: Assignment, task: Task, send: Send
    ) -> None:
        self.solver, self._send = solver, send
        self._assignment, self._task = assignment, task
        self._judge = Judge(solver.understanding, with_fitted_mazes(assignment, task))
        self._left_out = 0
        self._solved: list[AnyMaze] = []
        self._extra_lines = 0  # for a search that is slow to begin
        self._tracks_accesses = False
        if solver.inputs.convention is STARTERS:  # its neighbours come in that order
            solver.options = task.options

    def run(self) -> SolverAttempt | None:
        """Send every attempt. Return the failure to show, or None if all passed."""
        mazes = self._mazes()
        if self._judge.asks_order and not all(isinstance(m, Maze) for m in mazes):
            raise NotUnderstood("an order can be required only on square mazes")
        self._tracks_accesses = self._can_track_accesses()
        failure = self._try_all(mazes)
        failure = self._shrink(failure) if failure else self._second_call_that_fails()
        if failure:
            self._announce(failure.maze)
            shown = replace(failure, input=self.solver.show(failure.maze))
            self._send({"failure": write_attempt(shown)})
        self._send({"finished": {"left_out": self._left_out}})
        return failure

    def _can_track_accesses(self) -> bool:
        """Whether the task needs the search's accesses, and probes can show them."""
        solver, task = self.solver, self._task
        constraints, inputs = solver.constraints, solver.inputs
        is_plain = constraints.has_goal and not (
            constraints.corners or constraints.to_edge
        )
        is_given_h = bool(inputs.of(Role.HEURISTIC) or inputs.of(Role.POSITIONS))
        needs_h = task.is_informed and (constraints.nodes or inputs.convention.methods)
        if not (task.search or task.max_expanded) or not is_plain:
            return False
        if needs_h and not is_given_h:
            return False
        probes = probe_mazes(constraints)
        for maze in probes:
            self._announce(maze)
            if not self._judge.sees_search(solver.tracked_attempt(maze)):
                return False
        return bool(probes)

    def _mazes(self) -> list[AnyMaze]:
        """The mazes to test on: the assignment's, the given ones, or generated ones."""
        solver, assignment, kind = self.solver, self._assignment, self._judge.kind
        constraints = solver.constraints
        if assignment.call:
            return list(mazes_for(assignment, self._task))
        if assignment.weights and not constraints.costs:
            raise NotUnderstood("weights are asked for, but it cannot be told costs")
        if self._task.mazes:
            return self._given_mazes()
        own_mazes = [solver.own_maze] if solver.own_maze else []
        if constraints.nodes:
            return [*own_mazes, *generate_graphs(constraints, constraints.costs)]
        by_cost = kind in ("dijkstra", "astar")
        costs = constraints.costs and (
            assignment.weights
            or solver.notation.digits
            or (by_cost and solver.asks_for_costs)
        )
        mazes = [*own_mazes, *generate_grids(constraints, costs, kind == "astar")]
        if constraints.any_kind and costs and not self._judge.asks_order:
            mazes += self._graphs_if_accepted()
        return mazes

    def _given_mazes(self) -> list[AnyMaze]:
        """The task's mazes that fit the solver. Raises `NotUnderstood` if none does."""
        given, constraints = self._task.mazes, self.solver.constraints
        fitted = (fit_maze(maze, constraints) for maze in given)
        mazes = [maze for maze in fitted if maze and self.solver.accepts(maze)]
        self._left_out = len(given) - len(mazes)
        if not mazes:
            limits = "; ".join(describe_constraints(constraints))
            limits = limits or "it needs a square maze with no costs"
            raise NotUnderstood(f"none of the given mazes fits it: {limits}")
        return mazes

    def _graphs_if_accepted(self) -> list[AnyMaze]:
        """Graphs with costs on their edges, or none if the solver cannot take a graph.

        Costs on cells never catch a search that stops when the end is pushed.
        """
        graphs = generate_graphs(MazeConstraints(nodes=tuple("SABCDEFGH")), costs=True)
        solvable = [graph for graph in graphs if has_path(graph, MazeConstraints())]
        return [*graphs] if self.solver.accepts(solvable[-1]) else []

    def _try_all(self, mazes: list[AnyMaze]) -> SolverAttempt | None:
        """Try the mazes and return the most serious failure, or None.

        It goes on after a failure, as the score counts the mazes that pass.
        """
        failures: list[SolverAttempt] = []
        over_limit: Counter[bool] = Counter()
        slow, constraints = 0, self.solver.constraints
        for maze in mazes:
            is_solvable = has_path(maze, constraints)
            is_undefined = constraints.promises_path and not (
                is_solvable or is_tiny(maze)
            )
            if over_limit[is_solvable] == _MOST_OVER_LIMIT or is_undefined:
                continue
            is_worth_trying = slow < _MOST_SLOW or is_tiny(maze)
            attempt = self._try_with_retry(maze) if is_worth_trying else None
            if attempt is None:
                slow += 1
                self._left_out += 1
                continue
            self._send({"attempt": write_attempt(attempt)})
            if not self._judge.passes(attempt):
                failures.append(attempt)
                over_limit[is_solvable] += _hit_a_limit(attempt)
            elif is_solvable:
                self._solved.append(maze)
        return min(failures, key=self._failure_rank, default=None)

    def _failure_rank(self, failure: SolverAttempt) -> tuple[bool, ...]:
        """A key that sorts the most serious failure first.

        The least serious is the wrong algorithm, then a path that is too long, and then
        a failure on a maze with no path.
        """
        outcome = self._judge.judge(failure).outcome
        has_no_path = not has_path(failure.maze, self.solver.constraints)
        return (
            outcome is AnswerOutcome.WRONG_SEARCH,
            outcome is AnswerOutcome.LONGER,
            has_no_path,
        )

    def _try(
        self, maze: AnyMaze, most_lines: float = 0, again: bool = False
    ) -> SolverAttempt:
        """Announce a maze and call the solver on it, tracking accesses if needed."""
        self._announce(maze)  # in case the search never comes back from it
        usual = self.solver.line_budget(maze) + self._extra_lines
        is_own = maze is self.solver.own_maze  # which may have the script's own h
        can_track = not (again or is_own or isinstance(maze, ShapedMaze))
        if self._tracks_accesses and can_track:
            return self.solver.tracked_attempt(maze, most_lines or usual)
        return self.solver.attempt(maze, most_lines or usual, again=again)

    def _try_with_retry(self, maze: AnyMaze) -> SolverAttempt | None:
        """Try a maze, and try again with more lines if the solver runs out of them.

        Returns None if it is too slow to judge: of the generated mazes, only a tiny one
        shows that a search is endless.
        """
        attempt = self._try(maze)
        if attempt.ending is not Ending.ENDLESS:
            return attempt
        if self._assignment.call:
            return self._try(maze, 10 * self.solver.line_budget(maze))
        if self._task.mazes:
            return self._try(maze, _LINES_FOR_A_GIVEN_MAZE)
        if not is_tiny(maze):
            return None
        attempt = self._try(maze, _ENDLESS_LINES + self.solver.line_budget(maze))
        if attempt.ending is Ending.RETURNED:
            self._extra_lines = _ENDLESS_LINES
        return attempt

    def _second_call_that_fails(self) -> SolverAttempt | None:
        """Call the solver twice on some mazes, and return a second call that fails.

        This catches a default such as `seen=set()`, which all calls share.
        """
        default = next(iter(self.solver.shared_defaults), "")
        for maze in self._solved[:_SECOND_CALLS] if default else ():
            self._try(maze)
            second = replace(self._try(maze, again=True), shared_default=default)
            self._send({"attempt": write_attempt(second)})
            if not self._judge.passes(second):
                return second
        return None

    def _shrink(self, failure: SolverAttempt) -> SolverAttempt:
        """The same failure on a maze that is as simple as can be found.

        It keeps taking the first simpler maze that fails in the same way. A failure on
        the script's own maze is left as it is, as its author knows that maze.
        """
        if failure.is_own:
            return failure
        constraints = self.solver.constraints
        signature = self._failure_signature(failure)
        tries = _MOST_SHRINK_TRIES // (10 if _hit_a_limit(failure) else 1)
        mazes = simpler_mazes(failure.maze, constraints)
        while tries and (maze := next(mazes, None)):
            if has_path(maze, constraints) == signature[1] and (
                failure.ending is not Ending.ENDLESS or is_tiny(maze)
            ):
                tries -= 1
                if self._failure_signature(attempt := self._try(maze)) == signature:
                    failure, mazes = attempt, simpler_mazes(maze, constraints)
        return failure

    def _failure_signature(self, attempt: SolverAttempt) -> tuple[AnswerOutcome, bool]:
        """What must stay the same in shrinking: the outcome, and if a path exists."""
        is_solvable = has_path(attempt.maze, self.solver.constraints)
        return self._judge.judge(attempt).outcome, is_solvable

    def _announce(self, maze: AnyMaze) -> None:
        """Send the maze that is about to be tried."""
        self._send({"trying": _link_to(maze)})


@lru_cache(maxsize=2048)
def _link_to(maze: AnyMaze) -> str:
    """The maze as a link's fragment, cached for each maze."""
    return write_fragment(Scene(maze))


def _hit_a_limit(attempt: SolverAttempt) -> bool:
    """Whether an attempt was halted at a limit, or recursed too deeply."""
    return attempt.ending is Ending.ENDLESS or attempt.text.startswith("RecursionError")
