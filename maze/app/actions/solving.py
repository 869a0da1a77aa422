"""Running a visitor's solver, and comparing its order.

Nothing runs but by these actions, whatever a link has brought.
"""

from functools import partial

from maze.app.actions.mending import require_ends
from maze.app.actions.sandbox import ask_sandbox
from maze.app.actions.watching import (
    require_understood,
    show_call,
    watch_on_board,
    watch_script,
)
from maze.app.jobs import Call, Job, SandboxRun
from maze.app.playback.runs.script_run import ScriptRun
from maze.app.playback.runs.solver_run import SolverRun
from maze.app.session import Session
from maze.app.solver_checks import Finding
from maze.errors import MazeError
from maze.formats.link import read_link
from maze.homework.judging.orders import Difference, first_difference
from maze.homework.own_form import has_a_graph, has_solve, may_have_a_maze
from maze.homework.requests import to_solve, to_solve_its_graph
from maze.homework.transcript import Transcript
from maze.model.maze import Maze
from maze.model.wall_styles import as_tiles

_RUNNING = "Running your solver…"


def running_transcript(session: Session) -> Transcript | None:
    """What the code that is running now has reported so far."""
    for job in session.jobs.waiting:
        if isinstance(job.work, SandboxRun):
            return job.work.transcript
    return None


def run_solver(session: Session) -> None:
    """A script runs on its own maze or graph if it has one, or else on the board's."""
    if has_a_graph(_code(session)) and not session.code.on_board:
        _call_on_its_graph(session)
    else:
        _run_on_a_maze(session)


def _run_on_a_maze(session: Session) -> None:
    code = _code(session)
    on_board = session.code.on_board
    is_called = has_solve(code) or not isinstance(session.maze, Maze)
    if on_board and not is_called:
        watch_on_board(session)
    elif not is_called:
        watch_script(session)
    elif may_have_a_maze(code) and not on_board:
        watch_script(session, without_a_maze=partial(_call_solve, session))
    else:
        _call_solve(session)


def _call_on_its_graph(session: Session) -> None:
    submission = session.code.submission()
    options = session.options

    def show(transcript: Transcript) -> None:
        if transcript.ending == "not understood":
            raise MazeError(transcript.text)
        if not transcript.own_graph:
            if transcript.ending != "stopped":
                _run_on_a_maze(session)
            return
        if session.options != options:
            raise MazeError("the options changed while your solver ran; run it again")
        graph = read_link(transcript.own_graph).maze
        if graph != session.maze:
            session.open_own(session.scene_with(graph), submission.name)
        show_call(session, transcript)

    request = to_solve_its_graph(submission, options, session.checks.corrections)
    ask_sandbox(session, request, show, _RUNNING)


def _call_solve(session: Session, remark: str = "") -> None:
    require_ends(session)
    maze, options = session.maze, session.options

    def show(transcript: Transcript) -> None:
        if (session.maze, session.options) != (maze, options):
            raise MazeError(
                "the maze or its options changed while your solver ran; run it again"
            )
        require_understood(transcript)
        if transcript.ending == "another form":
            watch_on_board(session)
        elif (
            transcript.ending == "needs tiles" and isinstance(maze, Maze) and maze.rooms
        ):
            session.open(session.choices.scene_of(as_tiles(maze)))
            why = "Rows cannot show thin walls, so the maze is now in tiles."
            _call_solve(session, why)
        else:
            show_call(session, transcript, remark)

    submission = session.code.submission()
    corrections = session.checks.corrections
    ask_sandbox(
        session, to_solve(submission, maze, options, corrections), show, _RUNNING
    )


def find_difference(session: Session) -> None:
    run = session.run
    if not isinstance(run, SolverRun) or isinstance(run, ScriptRun):
        return

    def show(difference: Difference) -> None:
        if session.run == run:
            _report(session, difference.words, names_cells=True)
            if difference.step is not None:
                session.playhead.seek(difference.step)

    arguments = run.transcript, run.maze, run.options, session.checks.against
    call = Call(first_difference, arguments, run.is_quick)
    session.jobs.ask(Job(call, show, "Comparing…", topic="solver"))


def _code(session: Session) -> str:
    return session.code.text or ""


def _report(session: Session, words: str, names_cells: bool = False) -> None:
    session.checks.finding = Finding(words, _code(session), session.run, names_cells)
