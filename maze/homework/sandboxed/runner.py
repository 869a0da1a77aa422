"""Run: the script as Python would run it, and then a verdict on its search."""

import random
from dataclasses import asdict, replace
from functools import partial

from maze.formats.link import Scene, write_fragment
from maze.homework.assignment import Assignment, Task
from maze.homework.attempts import CallOption, Ending
from maze.homework.constraints import describe_constraints, fit_maze
from maze.homework.sandboxed.assignment_solver import solver_for_task
from maze.homework.sandboxed.inference.infer import solver_for_adapter
from maze.homework.sandboxed.limits import Limits, RunFailure, failure_from
from maze.homework.sandboxed.mocks import board_as_file
from maze.homework.sandboxed.script import Script, adapter_for
from maze.homework.sandboxed.solver import Solver
from maze.homework.sandboxed.source import NotUnderstood
from maze.homework.sandboxed.step_reports import LineReporter, run_with_steps
from maze.homework.sandboxed.workspace import Workspace
from maze.homework.transcript import Send, write_attempt
from maze.model.any_maze import AnyMaze
from maze.model.maze import Maze
from maze.model.wall_styles import as_tiles

_MOST_LINES = 2_000_000


def run_script(
    workspace: Workspace,
    assignment: Assignment,
    board: Scene | None,
    on_board: bool,
    send: Send,
    load: type[Script] = Script,
) -> None:
    """Answer a request to run a script.

    The script's own call of its search is judged. The search is called on the board's
    maze instead if there is no such call, if `on_board` is set, or if there is an
    assignment or an adapter.
    """
    grid = board.maze if board and isinstance(board.maze, Maze) else None
    workspace.seed = random.SystemRandom().randrange(2**32)
    failure = None if on_board else _run_whole_script(workspace, grid, send)
    try:
        script = load(workspace, grid)
        solver = _chosen_solver(script, assignment, send)
        is_called = solver.function in script.captured.calls and not solver.adapter
        if is_called and not on_board:
            _judge_own_call(solver, send, has_failed=bool(failure))
        elif board and not failure:
            _call_on_board(board, solver, send)
        else:
            raise NotUnderstood(f"the script never calls `{solver.function.name}`")
    except NotUnderstood as reason:
        send({"problem": str(reason)})
    send(failure.message if failure else {"end": Ending.RETURNED})


def _run_whole_script(
    workspace: Workspace, board: Maze | None, send: Send
) -> RunFailure | None:
    """Run the script from the top and send its trace. Return its failure, if any."""
    try:
        code = workspace.compile(workspace.parse().body)
    except (SyntaxError, ValueError) as error:
        return failure_from(error, workspace)
    reporter = LineReporter(workspace, send)
    limits = Limits(
        workspace,
        _MOST_LINES,
        lambda text: send({"output": text}),
        reporter.tracer.on_trace,
    )
    with board_as_file(workspace.submission, board) as opened:
        reporter.board_file = lambda: next(iter(opened), "")
        failure = limits.run(partial(exec, code, workspace.new_main()))
    reporter.report()
    return None if failure and failure.is_clean_exit else failure


def _chosen_solver(script: Script, assignment: Assignment, send: Send) -> Solver:
    """The solver for the search that was asked for, or else the first one called."""
    submission = script.workspace.submission
    name = submission.corrections.get("search", "")
    if assignment.call:
        tasks = {task.function: task for task in assignment.tasks}
        name = name if name in tasks else next(iter(tasks))
        solver = solver_for_task(script.captured, assignment, tasks[name])
        return _with_search_choice(solver, name, tuple(tasks))
    if submission.adapter:
        return solver_for_adapter(script.captured)
    searches = {
        each.name: each for each in [*script.captured.calls, *script.chosen(Task())]
    }
    function = searches.get(name) or next(iter(searches.values()))
    try:
        return _with_search_choice(
            script.solver(function), function.name, tuple(searches)
        )
    except NotUnderstood:
        send({"adapter": adapter_for(function, script)})
        raise


def _with_search_choice(
    solver: Solver, chosen: str, searches: tuple[str, ...]
) -> Solver:
    """The solver, with an option to choose another search if there are several."""
    if len(searches) > 1:
        parts = CallOption("search", chosen, searches), *solver.understanding.parts
        solver.understanding = replace(solver.understanding, parts=parts)
    return solver


def _judge_own_call(solver: Solver, send: Send, has_failed: bool) -> None:
    """Repeat the script's own call on its own maze, and send the attempt.

    A script that has failed has its verdict already, so it gets fewer lines.
    """
    maze = solver.own_maze
    if maze is None:
        raise NotUnderstood(
            "its own maze could not be read in full, or an end is not in it"
        )
    _announce(solver, maze, send)
    lines = solver.line_budget(maze) if has_failed else _MOST_LINES
    if solver.steps_by_accesses:
        attempt = run_with_steps(solver, maze, send, lines, is_silent=True)
    else:
        attempt = solver.attempt(maze, lines)
    send({"attempt": write_attempt(attempt)})


def _call_on_board(board: Scene, solver: Solver, send: Send) -> None:
    """Call the solver on the board's maze, and send its steps and its attempt."""
    if solver.constraints.any_kind:
        solver.options = board.options
        corners = board.options.corners if board.options.diagonal else ""
        solver.understanding = replace(solver.understanding, corners=corners)
    maze = _fit_to_solver(board.maze, solver)
    _announce(solver, maze, send)
    send({"attempt": write_attempt(run_with_steps(solver, maze, send))})


def _fit_to_solver(maze: AnyMaze, solver: Solver) -> AnyMaze:
    """The board's maze in a form that the solver takes. Raises `NotUnderstood`."""
    constraints = solver.constraints
    limits = "; ".join(describe_constraints(constraints))
    needs = "it needs a square maze"
    if isinstance(maze, Maze):
        if not (constraints.nodes or (constraints.any_kind and solver.accepts(maze))):
            maze = as_tiles(maze)
        if maze.weighted and not constraints.costs:
            needs = "it cannot be told costs"
    elif not constraints.nodes:
        limits = ""  # they are about grids
    fitted: AnyMaze | None = fit_maze(maze, constraints)
    if not fitted or not solver.accepts(fitted):
        raise NotUnderstood(f"the board's maze does not fit it: {limits or needs}")
    return fitted


def _announce(solver: Solver, maze: AnyMaze, send: Send) -> None:
    """Send how the search is called, and the maze that it is about to get."""
    send(
        {"search": asdict(solver.understanding), "trying": write_fragment(Scene(maze))}
    )
