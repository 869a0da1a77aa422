"""Running a visitor's solver, testing it, and comparing its order.

Nothing runs but by these actions, whatever a link has brought.
"""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from maze.app.actions.watching import watch_script
from maze.app.jobs import Call, Job, SandboxRun
from maze.app.playback.script_run import ScriptRun
from maze.app.playback.solver_run import SolverRun
from maze.app.session import Session
from maze.app.solver_checks import Finding
from maze.errors import MazeError, sentence
from maze.formats.link import read_link
from maze.homework.assignment import Assignment
from maze.homework.judging.orders import Difference, first_difference
from maze.homework.judging.verdict import why_undecided
from maze.homework.own_form import has_solve, may_have_a_maze
from maze.homework.requests import to_examine, to_solve
from maze.homework.transcript import Transcript
from maze.model.numbers import count
from maze.model.wall_styles import as_tiles


def running_transcript(session: Session) -> Transcript | None:
    """What the code that is running now has reported so far."""
    for job in session.jobs.waiting:
        if isinstance(job.work, SandboxRun):
            return job.work.transcript
    return None


def run_solver(session: Session) -> None:
    """Our own form of `solve` gets the board's maze. Any other file is watched."""
    if not has_solve(_code(session)):
        watch_script(session)
    elif may_have_a_maze(_code(session)):
        watch_script(session, without_a_maze=partial(_call_solve, session))
    else:
        _call_solve(session)


def _call_solve(session: Session, remark: str = "") -> None:
    maze, options = session.maze, session.options

    def show(transcript: Transcript) -> None:
        if (session.maze, session.options) != (maze, options):
            raise MazeError(
                "the maze or its options changed while your solver ran; run it again"
            )
        if transcript.ending == "needs tiles" and maze.rooms:
            session.open(session.scene_with(as_tiles(maze)))
            why = "Rows cannot show thin walls, so the maze is now in tiles."
            _call_solve(session, why)
        else:
            session.show_solver(transcript)
            _report(session, remark)

    _send(session, to_solve(_code(session), maze, options), show)


def examine_solver(session: Session) -> None:
    checks = session.checks
    asked = "a shortest path" if checks.shortest else "a legal path"

    def show(exam: Transcript) -> None:
        if reason := why_undecided(exam):
            words = sentence(reason)
        elif exam.ending == "passed":
            words = (
                f"Passed on {count(exam.tried, 'maze')}, each time with {asked} if any."
            )
        else:
            words = _show_failure(session, exam)
        _report(session, words)

    assignment = Assignment(
        checks.shortest, checks.weights, order=session.options.order
    )
    request = to_examine(session.code.submission(), assignment)
    _send(session, request, show)


def find_difference(session: Session) -> None:
    run = session.run
    if not isinstance(run, SolverRun):
        return
    if isinstance(run, ScriptRun):
        raise MazeError("only a `solve(maze, start, end)` can be compared step by step")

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


def _send(session: Session, request: str, show: Callable[[Transcript], None]) -> None:
    session.playhead.pause()
    session.checks.finding = None
    session.screen.notify("")
    work = SandboxRun(request, Transcript(_code(session)))
    deliver = partial(_show_unless_outdated, session, show)
    session.jobs.ask(Job(work, deliver, "Running your solver…", topic="solver"))


def _show_unless_outdated(
    session: Session, show: Callable[[Transcript], None], transcript: Transcript
) -> None:
    if transcript.code != _code(session):
        raise MazeError("the code changed while it ran; run it again")
    show(transcript)


def _show_failure(session: Session, exam: Transcript) -> str:
    """Put the run that failed on the board, under the visitor's options."""
    was_diagonal = session.options.diagonal
    scene = session.scene_with(read_link(exam.trying).maze)
    session.open(replace(scene, options=replace(scene.options, diagonal=False)))
    session.show_solver(exam)
    words = f"Failed on the {scene.maze.width}×{scene.maze.height} maze that is shown."
    if was_diagonal:
        return f"{words} The test has no diagonal moves, so they are now off."
    return words


def _report(session: Session, words: str, names_cells: bool = False) -> None:
    session.checks.finding = Finding(words, _code(session), session.run, names_cells)
