"""`maze check`: test one solver, or grade a class."""

import asyncio
import os
import sys
from argparse import Namespace
from collections import Counter
from collections.abc import Callable, Sequence
from dataclasses import replace
from pathlib import Path
from typing import NamedTuple, TypeVar

from maze.api import load
from maze.cli.homework.sandbox import WARNING, Runner
from maze.cli.homework.submissions import is_one_script, read_class, read_one_student
from maze.cli.output import check_target, note
from maze.errors import MazeError
from maze.files.disk import read_file, write_file
from maze.formats.text import decode
from maze.homework.assignment import Assignment, Task
from maze.homework.assignment_file import load_assignment
from maze.homework.grading.feedback import feedback_files, gradescope_results
from maze.homework.grading.gradebook_rows import (
    Row,
    as_csv_file,
    as_json,
    brief_summary,
    common_mistakes,
    row_of,
    score_in_words,
)
from maze.homework.grading.grader import Grader
from maze.homework.grading.report_text import describe, printable
from maze.homework.grading.submissions import StudentSubmission
from maze.homework.report import Grade, Status
from maze.homework.submission import Submission
from maze.model.words import count

Work = TypeVar("Work", StudentSubmission, Submission)
T = TypeVar("T")

# The options that say what to test, as an assignment's file does.
_TEST_OPTIONS = (
    *("shortest", "weights", "maze", "search", "order"),
    *("function", "adapter", "input"),
)
_MOST_MISTAKES_SHOWN = 5


class Checked(NamedTuple):
    """What `maze check` prints, and the statuses that decide its exit code."""

    text: str  # to print
    statuses: set[str]
    is_an_error: bool  # the text is about one file, which could not be tested


def check(arguments: Namespace) -> Checked:
    """Grade the files, and save what is asked for."""
    assignment = _assignment_from(arguments)
    _check_targets(arguments)
    first, *others = arguments.files
    is_alone = bool(arguments.gradescope) or (not others and is_one_script(first))
    submissions = (
        [read_one_student(arguments.files)] if is_alone else read_class(arguments.files)
    )
    adapter = decode(read_file(arguments.adapter)) if arguments.adapter else ""
    stdin = "".join(f"{line}\n" for line in arguments.input)
    submissions = [_with_options(each, adapter, stdin) for each in submissions]
    if arguments.trusted:
        note(WARNING)
    runner = Runner(arguments.trusted, first.parent if is_alone else None, assignment)

    def row_and_report(submission: StudentSubmission, graded: Grade) -> tuple[Row, str]:
        report = describe(graded, assignment) if is_alone else ""
        return row_of(submission, assignment, graded), report

    done = grade_all(submissions, assignment, runner, row_and_report)
    rows, report = [row for row, _ in done], done[0][1]
    _save(rows, assignment, arguments)
    statuses = {row["status"] for row in rows}
    if arguments.json:
        return Checked(as_json(rows, arguments.base), statuses, False)
    if is_alone:
        return Checked(report, statuses, Status.NOT_UNDERSTOOD in statuses)
    return Checked(describe_class(rows, assignment), statuses, False)


def grade_all(
    works: Sequence[Work],
    assignment: Assignment,
    runner: Runner,
    keep: Callable[[Work, Grade], T],
) -> list[T]:
    """Grade the works a few at a time, and return `keep(work, grade)` for each."""
    at_once = asyncio.Semaphore((os.cpu_count() or 1) + 1)
    done = 0

    async def grade_one(work: Work) -> T:
        nonlocal done
        async with at_once:
            grader = Grader(work, assignment)
            while request := grader.next_request():
                grader.take(await runner.run(*request))
        graded, done = grader.grade(), done + 1
        if len(works) > 1:
            progress = f"{done} of {len(works)}: {work.name}, {graded.status}"
            print(printable(progress), file=sys.stderr, flush=True)
        return keep(work, graded)

    async def grade_each() -> list[T]:
        async with runner:
            return await asyncio.gather(*map(grade_one, works))

    return asyncio.run(grade_each())


def describe_class(rows: Sequence[Row], assignment: Assignment) -> str:
    """The report on a class: a line for each student, common mistakes, and totals."""
    names = [row["student" if assignment.call else "name"] for row in rows]
    width = max(map(len, names))
    lines = []
    for name, row in zip(names, rows, strict=True):
        score = f"{score_in_words(row):>12}  " if assignment.call else ""
        summary = brief_summary(row) if assignment.call else row["summary"]
        lines.append(
            f"{name:{width}}  {score}{row['status']:14}  {' '.join(summary.split())}"
        )
    for mistake in common_mistakes(rows)[:_MOST_MISTAKES_SHOWN]:
        students = count(mistake.students, "student")
        lines.append(f"{students}, in {mistake.function}: {mistake.words}")
    totals = Counter(row["status"] for row in rows)
    statuses = Status.PASSED, Status.FAILED, Status.NOT_UNDERSTOOD
    tally = ", ".join(f"{totals[status]} {status}" for status in statuses)
    lines.append(f"{count(len(rows), 'student')}: {tally}.")
    return printable("\n".join(lines))


def _assignment_from(arguments: Namespace) -> Assignment:
    """The assignment in the file that is named, or else one made from the options."""
    if arguments.assignment:
        for option in _TEST_OPTIONS:
            if getattr(arguments, option):
                raise MazeError(
                    f"--{option} cannot go with --assignment, which states the test"
                )
        return load_assignment(arguments.assignment)
    if arguments.gradescope:
        raise MazeError("--gradescope needs --assignment, which gives the points")
    task = Task(
        arguments.function,
        arguments.search,
        shortest=arguments.shortest,
        order=arguments.order,
        mazes=tuple(map(load, arguments.maze)),
    )
    return Assignment((task,), weights=arguments.weights)


def _with_options(
    submission: StudentSubmission, adapter: str, stdin: str
) -> StudentSubmission:
    """The submission, with this adapter and standard input for each of its scripts."""
    scripts = (
        replace(each, adapter=adapter, stdin=stdin) for each in submission.scripts
    )
    return replace(submission, scripts=tuple(scripts))


def _check_targets(arguments: Namespace) -> None:
    """Raise `MazeError` if saving would overwrite something without --force."""
    check_target(arguments.csv, arguments.force)
    check_target(arguments.gradescope, arguments.force)
    folder: Path | None = arguments.feedback
    if folder is None or not folder.exists():
        return
    if not folder.is_dir():
        raise MazeError(f"{folder} is a file; name a folder for the feedback")
    if any(folder.glob("*.html")) and not arguments.force:
        raise MazeError(
            f"{folder} has feedback in it; name another folder, or add --force"
        )


def _save(rows: Sequence[Row], assignment: Assignment, arguments: Namespace) -> None:
    """Write the CSV, the feedback and Gradescope's results, if they are asked for."""
    if arguments.csv:
        write_file(arguments.csv, as_csv_file(rows, assignment, arguments.base))
    if arguments.feedback:
        arguments.feedback.mkdir(parents=True, exist_ok=True)
        for name, data in feedback_files(rows, assignment, arguments.base):
            write_file(arguments.feedback / name, data)
    if arguments.gradescope:
        write_file(
            arguments.gradescope, gradescope_results(rows[0], assignment).encode()
        )
