"""Running and testing a visitor's solver, and comparing its order.

Nothing runs but by these actions, whatever a link has brought. The sandbox decides how
the file is run.
"""

from collections.abc import Callable
from dataclasses import replace
from pathlib import PurePosixPath
from typing import Any

from maze.app.actions.corrections import require_ends
from maze.app.actions.export import Download
from maze.app.jobs import Job, SandboxRun, WorkerCall
from maze.app.session import Session
from maze.app.solver import DifferenceNote
from maze.errors import MazeError
from maze.formats.link import Scene, read_link
from maze.homework.assignment import Assignment, Task
from maze.homework.grading.grader import Grader
from maze.homework.handout import understanding_of
from maze.homework.judge import AnswerOutcome, Verdict
from maze.homework.order_comparison import Difference, first_difference
from maze.homework.report import Failure, played_search
from maze.homework.requests import request_to_run
from maze.homework.script_trace import ScriptTrace, read_script_trace
from maze.homework.solver_runs import ScriptRun, SolverRun, steps_are_accesses
from maze.homework.submission import Submission
from maze.homework.transcript import Transcript
from maze.model.any_maze import AnyMaze
from maze.model.maze import Maze

# A script may write a graph and never search it, and then expect to see that one.
_ON_THE_BOARDS_GRAPH = (
    "Your script does not call its search, so it was given the graph on the board."
)
# Failures that a wrong path would not show, so that the run needs their verdict.
_NOT_IN_AN_ANSWER = (
    AnswerOutcome.WRONG_ORDER,
    AnswerOutcome.WRONG_SEARCH,
    AnswerOutcome.TOO_MANY,
)


def run_solver(session: Session) -> None:
    """Run the editor's script in the sandbox, and play what its search did.

    A script that makes no search of its own is called on the board's maze. So is the
    chosen function of an assignment, always.
    """
    on_board = session.code.on_board or bool(session.code.assignment)
    if on_board:
        require_ends(session)
    board = Scene(session.maze, options=session.options)

    def show(transcript: Transcript) -> None:
        """Play the finished run, on the maze that it used."""
        trace, log = read_script_trace(transcript), played_search(transcript)
        was_given = log is not None and not any(a.is_own for a in log.attempts)
        if was_given or trace.board_file:
            _check_board(session, board, transcript.trying or trace.maze)
        title = "" if was_given else session.code.attached.name
        _play(session, transcript, trace, transcript.trying, title)
        if was_given and session.has_graph and not on_board:
            session.screen.notify(f"{_ON_THE_BOARDS_GRAPH} {_remarks(trace)}".strip())

    given = None if session.needs_ends else board
    code, submission = session.code, _as_it_is_called(session)
    if code.assignment:
        submission = replace(submission, corrections={"search": code.chosen_function})
    request = request_to_run(submission, given, on_board, code.assignment)
    _ask_sandbox(session, request, show, "Running your solver…")


def check_solver(session: Session) -> None:
    """Test every search in the script, or every task, and play the first failure."""
    submission = _as_it_is_called(session)
    if session.code.assignment:  # a teacher's grading gives it no input either
        submission = replace(submission, stdin="", arguments="")
    grader = Grader(submission, assignment_of(session), replay=True)
    transcripts: list[Transcript] = []  # for each result, the one that it is from

    def take(transcript: Transcript) -> None:
        """Give the grader the result of one run, and go on."""
        grader.take(transcript)
        transcripts.extend([transcript] * max(len(transcript.searches), 1))
        go_on()

    def go_on() -> None:
        """Start the next run that the grader asks for, or else show the grade."""
        if asked := grader.next_request():
            _ask_sandbox(session, asked[1], take, "Testing your solver…")
            return
        graded = session.checks.grade = grader.grade()
        session.checks.submission = session.code.submission()
        for result, transcript in zip(graded.results, transcripts, strict=False):
            if result.failure:
                session.code.choose_function(result.name)
                _play_failure(session, transcript, result.failure)
                break

    go_on()


def save_solver(session: Session, download: Download) -> None:
    """Download the editor's code, under the name that the assignment asks for."""
    code = session.code.submission()
    asked = session.code.assignment and session.code.assignment.file
    stem = PurePosixPath(asked or code.name).stem
    download(f"{stem}.py", code.code.encode(errors="replace"))


def leave_assignment(session: Session) -> None:
    """Go on with the same code, without the assignment and its results."""
    session.jobs.cancel("solver")
    session.checks.forget()
    session.code.leave_assignment()


def correct_call(session: Session, part: str, choice: str) -> None:
    """Overrule one fact about how to call the solver, and run or test it again."""
    _call_again(
        session, corrections={**session.code.attached.corrections, part: choice}
    )


def forget_corrections(session: Session) -> None:
    """Drop the corrections to how the solver is called, and run or test it again."""
    _call_again(session, corrections={})


def use_adapter(session: Session, adapter: str) -> None:
    """Call the solver through this code, and run or test it again.

    An empty adapter removes the one in use.
    """
    _call_again(session, adapter=adapter if adapter.strip() else "")


def find_difference(session: Session) -> None:
    """Go to the first step at which the solver's order differs from our search's."""
    run = session.run
    if not isinstance(run, SolverRun) or not run.transcript.events:
        return

    def show(difference: Difference) -> None:
        if session.run == run:
            session.checks.finding = DifferenceNote(difference.words, run)
            if difference.step is not None:
                session.playhead.seek(difference.step)

    arguments = run.transcript, run.maze, run.options, session.checks.against
    call = WorkerCall(first_difference, arguments, run.is_quick)
    session.jobs.ask(Job(call, show, "Comparing…", topic="solver"))


def assignment_of(session: Session) -> Assignment:
    """What a solver is tested against: a link's assignment, or the tick boxes."""
    if session.code.assignment:
        return session.code.assignment
    checks = session.checks
    task = Task(
        search=checks.search,
        shortest=checks.shortest,
        order=session.options.order if checks.search and checks.in_order else "",
        mazes=_mazes_to_test_on(session),
    )
    return Assignment((task,), weights=checks.weights)


def running_transcript(session: Session) -> Transcript | None:
    """What the editor's code has reported so far, if it is running."""
    for job in session.jobs.waiting:
        if isinstance(job.work, SandboxRun) and job.topic == "solver":
            return job.work.transcript
    return None


def _as_it_is_called(session: Session) -> Submission:
    """The editor's submission; in an assignment, without adapter or corrections."""
    submission = session.code.submission()
    if session.code.assignment:
        return replace(submission, adapter="", corrections={})
    return submission


def _mazes_to_test_on(session: Session) -> tuple[AnyMaze, ...]:
    """The visitor's own mazes that are chosen for the test; empty to use ours."""
    if session.checks.mazes == "board":
        if not session.has_plain_maze:
            raise MazeError("this maze is part of its picture; test on another one")
        return (session.maze,)
    if session.checks.mazes == "mine":
        stored = session.autosave.drafts.newest_first()
        drafts = [draft for draft in stored if not draft.needs_its_picture]
        if not drafts:
            raise MazeError("My mazes is empty; draw or open a maze to test on")
        return tuple(read_link(draft.text).maze for draft in drafts)
    return ()


def _call_again(session: Session, **changes: Any) -> None:
    """Change what the code is run with, and repeat the last run or test."""
    session.code.attach(replace(session.code.attached, **changes))
    (check_solver if session.checks.grade else run_solver)(session)


def _ask_sandbox(
    session: Session, request: str, show: Callable[[Transcript], None], status: str
) -> None:
    """Queue a run of the editor's code, and pass its transcript to `show`.

    The result is refused if the code or the assignment has changed meanwhile.
    """
    submission, checks = session.code.submission(), session.checks
    assignment = session.code.assignment
    if not submission.code.strip():
        raise MazeError("there is no code yet; paste your solver, or load an example")

    def deliver(transcript: Transcript) -> None:
        if session.code.submission() != submission:
            raise MazeError("the code changed while it ran; run it again")
        if session.code.assignment != assignment:
            raise MazeError("the assignment changed while your code ran; run it again")
        checks.submission, checks.transcript = submission, transcript
        session.code.offered_adapter = transcript.adapter
        show(transcript)

    session.playhead.pause()
    session.screen.notify("")
    checks.grade = checks.finding = None
    work = SandboxRun(request, Transcript(submission.code))
    session.jobs.ask(Job(work, deliver, status, topic="solver"))


def _check_board(session: Session, board: Scene, maze: AnyMaze | None) -> None:
    """Raise `MazeError` if a run that was given the board must not be shown.

    The board may have changed since, or the run may have copied a private picture.
    """
    if (session.maze, session.options) != (board.maze, board.options):
        raise MazeError(
            "the maze or its options changed while your solver ran; run it again"
        )
    if maze != board.maze and not session.has_plain_maze:  # the copy would get a link
        raise MazeError(
            "your solver needs its own copy of this maze, which is part of its "
            "picture; open another maze"
        )


def _play_failure(session: Session, transcript: Transcript, failure: Failure) -> None:
    """Show the run in which a tested solver failed, on that test's maze."""
    verdict = failure.verdict if failure.verdict.outcome in _NOT_IN_AN_ANSWER else None
    maze = failure.attempt.maze
    _play(session, transcript, read_script_trace(transcript), maze, verdict=verdict)


def _play(
    session: Session,
    transcript: Transcript,
    trace: ScriptTrace,
    given: AnyMaze | None,
    title: str = "",
    verdict: Verdict | None = None,
) -> None:
    """Show a run at its end, on the maze that its search was given or was seen to use.

    A maze with a title is kept in My mazes, unless the code is someone else's.
    """
    by_accesses = steps_are_accesses(transcript, given)
    maze, seen = given or session.maze, None if by_accesses else trace.maze
    if seen and not (isinstance(given, Maze) and given.grid == seen.grid):
        maze = seen
    is_new = maze != session.maze
    is_alike = maze.kind == session.maze.kind and not (title or session.is_traced)
    keeps_options = is_alike or not is_new
    scene = (
        session.choices.scene_of(maze) if keeps_options else session.scene_with(maze)
    )
    if order := _coordinates(session, trace if seen else None):
        scene = replace(scene, options=replace(scene.options, coordinates=order))
    if not is_new:
        session.set_options(scene.options)
    elif title and not session.code.is_borrowed:
        session.open_own(scene, title)
    else:
        session.open(scene)
    maze, options = session.maze, session.options
    if by_accesses:
        session.player.show_finished(
            SolverRun(maze, options, transcript, verdict=verdict)
        )
    else:
        name = session.code.submission().name
        run = ScriptRun(maze, options, transcript, trace, name, verdict=verdict)
        session.player.show_finished(run)
    session.screen.notify(_remarks(trace))


def _coordinates(session: Session, trace: ScriptTrace | None) -> str:
    """The order of coordinates that an assignment states or a script used; or ""."""
    if assignment := session.code.assignment:
        return understanding_of(assignment, assignment.tasks[0]).coordinates
    if trace:
        return "row-column" if trace.row_first else "xy"
    return ""


def _remarks(trace: ScriptTrace) -> str:
    """Sentences on what the sandbox replaced, such as drawing or a missing file."""
    remarks = []
    if trace.stand_ins:
        names = ", ".join(trace.stand_ins)
        remarks.append(f"Drawing and waiting do nothing here: {names}.")
    if trace.board_file:
        remarks.append(
            f"There is no file “{trace.board_file}” beside your script, "
            "so it was given the maze on the board."
        )
    return " ".join(remarks)
