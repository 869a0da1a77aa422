"""Opening homework files, and grading them if they are a whole class's."""

import re
from functools import partial

from maze.app.actions.solving import assignment_of
from maze.app.gradebook import Gradebook
from maze.app.jobs import Job, SandboxRun
from maze.app.session import Session
from maze.errors import MazeError, sentence
from maze.homework.assignment import Assignment
from maze.homework.attempts import Ending
from maze.homework.grading.folders import Files
from maze.homework.grading.hand_ins import hand_ins_in
from maze.homework.report import Grade, Status, grade
from maze.homework.requests import to_test
from maze.homework.submission import Submission
from maze.homework.transcript import Transcript

GRADING = "grading"  # the topic of its jobs
_PROGRAMS = ".py", ".ipynb", ".java", ".c", ".cc", ".cpp", ".cs", ".js", ".ts", ".rs"
_STATEMENT = re.compile(rb"^[ \t]*(def|class|while) ", re.MULTILINE)


def may_be_homework(path: str) -> bool:
    return path.lower().endswith((".py", ".ipynb", ".zip"))


def is_program(path: str) -> bool:
    """Whether a file is source code, in any language that courses use."""
    return path.lower().endswith(_PROGRAMS)


def is_homework(files: Files) -> bool:
    """A single Python file that only lists a maze is opened as that maze."""
    if len(files) > 1:
        return True
    return any(
        path.lower().endswith((".ipynb", ".zip"))
        or not isinstance(data, bytes)
        or _STATEMENT.search(data)
        for path, data in files.items()
    )


def open_homework(session: Session, files: Files) -> None:
    """One script opens in the editor, with the files beside it. Several are graded."""
    hand_ins = hand_ins_in(files)
    if len(hand_ins) == 1 and hand_ins[0].problem:
        raise MazeError(hand_ins[0].problem)
    submissions = [
        script
        for each in hand_ins
        for script in each.scripts or [Submission("", each.name)]
    ]
    if not submissions:
        raise MazeError(
            "only Python can be run here, from a file whose name ends in .py or "
            ".ipynb; to open a maze, use Maze > Open"
        )
    if len(submissions) == 1 and not submissions[0].code:
        raise MazeError(f"{submissions[0].name} has no Python code that can be read")
    session.screen.close_menu()
    session.screen.notify("")
    session.screen.tab = "solver"
    if len(submissions) == 1:
        session.code.open_files(submissions[0])
    else:
        session.checks.forget()
        session.checks.gradebook = Gradebook(submissions)
        grade_class(session)


def grade_class(session: Session) -> None:
    """Grade every file anew, as the settings of the test are now."""
    if session.checks.gradebook is None:
        return
    assignment = assignment_of(session)
    session.jobs.cancel(GRADING)
    book = session.checks.gradebook = Gradebook(session.checks.gradebook.submissions)
    for submission in book.submissions:
        try:
            request = to_test(submission, assignment)
        except MazeError as error:
            refusal = Grade(submission, Status.NOT_UNDERSTOOD, sentence(str(error)))
            book.grade_of[submission.name] = refusal
        else:
            work = SandboxRun(request, Transcript(submission.code))
            deliver = partial(_enter_grade, book, submission, assignment)
            session.jobs.ask(Job(work, deliver, f"Grading {submission.name}…", GRADING))


def close_gradebook(session: Session) -> None:
    session.jobs.cancel(GRADING)
    session.checks.gradebook = None


def _enter_grade(
    book: Gradebook, submission: Submission, assignment: Assignment, exam: Transcript
) -> None:
    if exam.ending is not Ending.STOPPED:
        book.grade_of[submission.name] = grade(submission, assignment, exam)
