"""`maze check`: test one solver, or grade a class."""

import asyncio
import sys
from collections import Counter
from collections.abc import Sequence
from pathlib import Path

from maze.cli.homework.child import Runner
from maze.errors import MazeError, sentence
from maze.homework.assignment import Assignment
from maze.homework.report import Grade, Result, Status, grade
from maze.homework.requests import to_test
from maze.homework.submission import Submission


def check(
    submissions: Sequence[Submission],
    assignment: Assignment,
    folder: Path | None = None,
    trusted: bool = False,
) -> list[Grade]:
    """Grade each in a process of its own. They may also import from `folder`."""
    return asyncio.run(_grade_all(submissions, assignment, Runner(trusted, folder)))


async def _grade_all(
    submissions: Sequence[Submission], assignment: Assignment, runner: Runner
) -> list[Grade]:
    done = 0

    async def grade_one(submission: Submission) -> Grade:
        nonlocal done
        result = await _grade(submission, assignment, runner)
        done += 1
        if len(submissions) > 1:
            progress = f"{done} of {len(submissions)}: {result.name}, {result.status}"
            print(printable(progress), file=sys.stderr, flush=True)
        return result

    async with runner:
        return await asyncio.gather(*map(grade_one, submissions))


async def _grade(
    submission: Submission, assignment: Assignment, runner: Runner
) -> Grade:
    try:
        request = to_test(submission, assignment)
    except MazeError as error:
        return Grade(submission, Status.NOT_UNDERSTOOD, sentence(str(error)))
    exam = await runner.run(submission.code, request)
    return grade(submission, assignment, exam)


def describe(graded: Grade) -> str:
    """All that is known about one file."""
    parts = [_describe_search(each, len(graded.results) > 1) for each in graded.results]
    parts = parts or [graded.summary]
    if graded.adapter:
        parts.append(
            "To call it yourself, correct these lines, save them as adapter.py, and "
            f"add --adapter adapter.py:\n\n{graded.adapter.rstrip()}"
        )
    return printable("\n\n".join(parts))


def _describe_search(result: Result, has_name: bool) -> str:
    lines = [f"{result.name}: " * has_name + result.summary]
    lines.append(result.failure.account if result.failure else "")
    lines.append(result.understanding.sentence)
    lines += [f"  {kind}: {score}" for kind, score in result.scores.items()]
    return "\n".join(filter(None, lines))


def describe_class(grades: Sequence[Grade]) -> str:
    """A line for each solver, and the totals."""
    width = max(len(result.name) for result in grades)
    lines = [
        f"{result.name:{width}}  {result.status:14}  {' '.join(result.summary.split())}"
        for result in grades
    ]
    totals = Counter(result.status for result in grades)
    statuses = Status.PASSED, Status.FAILED, Status.NOT_UNDERSTOOD
    lines.append(", ".join(f"{totals[status]} {status}" for status in statuses) + ".")
    return printable("\n".join(lines))


def printable(text: str) -> str:
    """Without the codes by which a solver's output could steer the terminal."""
    return "".join(letter for letter in text if letter.isprintable() or letter == "\n")
