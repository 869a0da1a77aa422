"""Testing the solver in the editor on other mazes."""

from dataclasses import replace

from maze.app.actions.sandbox import ask_sandbox
from maze.app.actions.solving import run_solver
from maze.app.actions.watching import watch_on_board
from maze.app.session import Session
from maze.app.solver_checks import Finding
from maze.errors import MazeError
from maze.formats.link import read_link
from maze.homework.grading import Assignment, grade
from maze.homework.maze_words import described
from maze.homework.requests import to_examine
from maze.homework.transcript import Transcript
from maze.model.any_maze import AnyMaze


def assignment_of(session: Session) -> Assignment:
    """What the settings under the editor ask of a solver."""
    checks = session.checks
    any_order = checks.search and not checks.in_order
    return Assignment(
        checks.shortest,
        checks.weights,
        _mazes_to_test_on(session),
        checks.search,
        "" if any_order else session.options.order,
    )


def examine_solver(session: Session) -> None:
    checks = session.checks
    submission = session.code.submission()
    assignment = assignment_of(session)

    def show(exam: Transcript) -> None:
        checks.grade = grade(submission, assignment, exam)
        checks.understood = exam.understood
        checks.graded_code = submission.code
        if checks.grade.failure:
            _replay(session, checks.grade.failure.maze, exam)
        else:
            checks.finding = Finding(checks.grade.summary, submission.code, session.run)

    request = to_examine(submission, assignment, checks.corrections)
    ask_sandbox(session, request, show, "Testing your solver…")


def correct_calling(session: Session, part: str, choice: str) -> None:
    """Overrule one guess about how to call the solver, and run or test it again."""
    session.checks.corrections[part] = choice
    if session.checks.grade:
        examine_solver(session)
    else:
        run_solver(session)


def _mazes_to_test_on(session: Session) -> tuple[AnyMaze, ...]:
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


def _replay(session: Session, maze: AnyMaze, exam: Transcript) -> None:
    """Put the run that failed on the board, under the visitor's options."""
    was_diagonal = session.options.diagonal
    scene = session.scene_with(maze)
    if type(maze) is type(session.maze) and not session.is_traced:
        scene = session.choices.scene_of(maze)  # a link's course stays in force
    session.open(replace(scene, options=replace(scene.options, diagonal=False)))
    session.code.on_board = True
    if exam.understood and not exam.understood.terms.as_dict:
        watch_on_board(session)  # such an exam keeps no steps
        return
    session.show_solver(exam)
    words = f"Failed on the {described(maze)} that is shown."
    if was_diagonal:
        words += " The test has no diagonal moves, so they are now off."
    session.checks.finding = Finding(words, exam.code, session.run)
