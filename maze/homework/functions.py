"""Testing and running a function in the user's own Python, as in a notebook.

It is the user's own code, so there is no sandbox. The messages that a sandbox would
send go straight into a `Transcript`, and all else is as for a file.
"""

import json
from collections.abc import Callable, Iterable
from dataclasses import dataclass, replace
from html import escape
from os import PathLike

from maze.errors import MazeError
from maze.formats.link import Scene, is_link, read_link
from maze.homework.assignment import Assignment, Task
from maze.homework.assignment_file import load_assignment
from maze.homework.grading.feedback import image_of
from maze.homework.grading.report_text import describe
from maze.homework.handout import read_link_assignment
from maze.homework.live.script import LiveFunction, LiveScript, workspace_around
from maze.homework.report import Grade, Status, grade
from maze.homework.sandboxed.host import excusing_our_errors
from maze.homework.sandboxed.runner import run_script
from maze.homework.sandboxed.tester import run_tests
from maze.homework.script_trace import read_script_trace
from maze.homework.solver_runs import ScriptRun, SolverRun, steps_are_accesses
from maze.homework.transcript import Send, Transcript
from maze.model.any_maze import AnyMaze
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions

_TEXT_STYLE = "white-space: pre-wrap; font-family: monospace; word-break: normal"
_TO_ADAPT = "run them, and add adapter=solve to your check"


@dataclass(frozen=True, repr=False)
class Report:
    """The result of testing a function. It is true if the function passed."""

    grade: Grade
    text: str  # as `maze check` prints it

    @property
    def passed(self) -> bool:
        return self.grade.status is Status.PASSED

    @property
    def summary(self) -> str:
        """The verdict and its reason, on one line."""
        return self.grade.summary

    def __bool__(self) -> bool:
        return self.passed

    def __repr__(self) -> str:
        return self.text

    def _repr_html_(self) -> str:
        """The text, and the maze that it failed on, with its path up to any fault."""
        picture = ""
        if failure := self.grade.failure:
            maze, verdict = failure.attempt.maze, failure.verdict
            path = [
                point for point in (*verdict.legal, verdict.bad) if point is not None
            ]
            picture = image_of(maze, list(map(maze.cell, path)))
        return f'<pre style="{_TEXT_STYLE}">{escape(self.text)}</pre>{picture}'


def check_function(
    function: Callable[..., object],
    assignment: str | PathLike[str] | None = None,
    *,
    search: str = "",
    shortest: bool = False,
    weights: bool = False,
    order: str = "",
    mazes: AnyMaze | Iterable[AnyMaze] = (),
    adapter: Callable[..., object] | None = None,
    task: str = "",
) -> Report:
    """Test a search on many mazes, as `maze check` does, and return the report.

    `assignment` is the path of its file, or its link. Its task of the function's name
    is tested, unless `task` names another. The other keywords are the command's
    options, for a test without an assignment.
    """
    live = LiveFunction(function)
    if isinstance(assignment, AnyMaze | list):
        raise MazeError("to test on your own maze, write check(function, mazes=[m])")
    if assignment is not None:
        if search or shortest or weights or order or mazes or adapter:
            raise MazeError("an assignment states the test, so give no options with it")
        asked = _with_one_task(_read_assignment(assignment), task or live.search_name)
    elif task:
        raise MazeError("`task` needs an assignment")
    else:
        live = _with_source(LiveFunction(adapter) if adapter else live)
        wanted = Task(
            search=search,
            shortest=shortest,
            order=str(order or ""),
            mazes=_listed(mazes),
        )
        asked = Assignment((wanted,), weights=weights)
    with workspace_around(live, is_adapter=bool(adapter)) as workspace:
        transcript = Transcript(workspace.submission.code)
        with excusing_our_errors(send := _sender_to(transcript)):
            run_tests(workspace, asked, False, send, LiveScript)
    graded = grade(workspace.submission, asked, transcript)
    return Report(graded, describe(graded, asked, _TO_ADAPT))


def record_function(
    function: Callable[..., object], maze: AnyMaze, options: SearchOptions
) -> SolverRun:
    """Call a search on a maze, and return the run that "Run my solver" would play.

    The run's maze is the one that the search got, such as tiles in place of thin walls.
    Raises `MazeError` if the search cannot be called on it.
    """
    live = _with_source(LiveFunction(function))
    # Only the starters' form has `maze.neighbors` on every kind and with diagonals.
    is_plain_grid = isinstance(maze, Maze) and not options.diagonal
    is_adapter = live.asks_maze_for_neighbors and not is_plain_grid
    with workspace_around(live, is_adapter) as workspace:
        transcript = Transcript(workspace.submission.code)
        board, send = Scene(maze, options=options), _sender_to(transcript)
        with excusing_our_errors(send):
            run_script(workspace, Assignment(), board, True, send, LiveScript)
        file = workspace.name_of(workspace.main_file)
    if transcript.problem or transcript.trying is None:
        why = transcript.problem.replace("the board's maze", "this maze")
        raise MazeError(f"`{live.name}` cannot be run: {why}")
    used = transcript.trying
    if steps_are_accesses(transcript, used):
        return SolverRun(used, options, transcript)
    trace = read_script_trace(transcript)
    options = replace(options, coordinates="row-column" if trace.row_first else "xy")
    return ScriptRun(used, options, transcript, trace, file)


def title_of(function: Callable[..., object], given: AnyMaze, used: AnyMaze) -> str:
    """What to call a function above its run, with any change made to its maze."""
    name = LiveFunction(function).search_name
    title = f"Your {type(function).__name__ if name == '__call__' else name}"
    if used.style != given.style:
        return f"{title}, with tiles for the thin walls"
    if used.cell_count > given.cell_count:
        return f"{title}, with a wall all round"
    return title


def _sender_to(transcript: Transcript) -> Send:
    return lambda message: transcript.take(json.dumps(message))


def _with_source(function: LiveFunction) -> LiveFunction:
    """The function. Raises `MazeError` if there is no source to show how to call it."""
    if not function.source:
        raise MazeError(
            f"the source of `{function.name}` cannot be found, so nothing shows how to "
            "call it; define it in a notebook or a file, and import it again if that "
            "file has changed"
        )
    return function


def _listed(mazes: AnyMaze | Iterable[AnyMaze]) -> tuple[AnyMaze, ...]:
    listed = (
        tuple(mazes)
        if isinstance(mazes, Iterable) and not isinstance(mazes, AnyMaze)
        else (mazes,)
    )
    if not all(isinstance(each, AnyMaze) for each in listed):
        raise MazeError("`mazes` must be a list of mazes; make each with parse or load")
    return listed


def _read_assignment(source: str | PathLike[str]) -> Assignment:
    """Read an assignment from its link or its file."""
    if not (isinstance(source, str) and is_link(source)):
        return load_assignment(source)
    if text := read_link(source).assignment:
        return read_link_assignment(text)
    raise MazeError("this link has no assignment in it")


def _with_one_task(assignment: Assignment, name: str) -> Assignment:
    """The assignment with only the task for the function of this name."""
    for task in assignment.tasks:
        if task.function == name:
            return replace(assignment, tasks=(task,))
    names = [task.function for task in assignment.tasks]
    raise MazeError(
        f"the assignment has no function `{name}`, only {', '.join(names)}; rename "
        f'yours, or add task="{names[0]}"'
    )
