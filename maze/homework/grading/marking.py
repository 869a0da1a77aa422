"""Turning the transcript of an exam into a grade."""

from maze.errors import sentence
from maze.formats.link import Scene, read_link, write_fragment
from maze.formats.writing import write_text
from maze.homework.assignment import Assignment
from maze.homework.grading.grades import (
    FAILED,
    NOT_UNDERSTOOD,
    PASSED,
    Failure,
    Grade,
)
from maze.homework.judging.verdict import judge, why_undecided
from maze.homework.submission import Submission
from maze.homework.transcript import Transcript
from maze.model.numbers import count


def grade(
    submission: Submission, assignment: Assignment, transcript: Transcript
) -> Grade:
    name, options = submission.name, assignment.options
    if reason := why_undecided(transcript):
        return Grade(name, NOT_UNDERSTOOD, sentence(reason))
    if transcript.ending == "passed":
        return Grade(name, PASSED, f"Passed on {count(transcript.tried, 'maze')}.")
    maze = read_link(transcript.trying).maze
    verdict = judge(transcript, maze, options)
    failure = Failure(maze, verdict, write_text(maze), str(transcript.path), "")
    link = write_fragment(Scene(maze, options=options, code=submission.code))
    return Grade(name, FAILED, verdict.detail, failure=failure, link=link)
