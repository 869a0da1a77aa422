"""A link that opens on a student's failure, and the files that such a link holds."""

import json
from dataclasses import replace

from maze.errors import MazeError
from maze.formats.link import MAX_LENGTH, MOST_CODE_BYTES, Scene, write_fragment
from maze.homework.assignment import Assignment, Task
from maze.homework.handout import write_for_a_link
from maze.homework.mazes import as_given
from maze.homework.report import Result
from maze.homework.submission import Submission
from maze.model.any_maze import AnyMaze
from maze.model.search_options import SearchOptions

_NOTHING_ATTACHED = vars(Submission(""))
_WITHOUT_DATA = "Only the Python files are in this link; the others are too large."


def replay_link(result: Result, assignment: Assignment, is_one_of_many: bool) -> str:
    """The part after the `#`; or "" if nothing failed, or if it would be too long.

    A maze that the teacher keeps back has no link either.
    """
    failure = result.failure
    if not failure or _is_kept_back(failure.attempt.maze, assignment, result.task):
        return ""
    submission, summary = result.submission.in_its_own_folder(), result.summary
    if is_one_of_many:
        summary = f"`{result.name}`: {summary}"
        corrections = {**submission.corrections, "search": result.name}
        submission = replace(submission, corrections=corrections)
    scene = Scene(
        failure.attempt.maze,
        options=SearchOptions(coordinates=result.understanding.coordinates),
        code=submission.code,
        on_board=not failure.attempt.is_own,
        assignment=write_for_a_link(assignment) if assignment.call else "",
    )
    for beside, remark in (submission.beside, ""), (submission.modules, _WITHOUT_DATA):
        attached = write_attached(replace(submission, beside=beside))
        report = f"{summary} {remark}".strip() + f"\n\n{failure.account}"
        link = write_fragment(replace(scene, attached=attached, report=report))
        if len(link) <= MAX_LENGTH and len(attached) <= MOST_CODE_BYTES:
            return link
    return ""


def _is_kept_back(maze: AnyMaze, assignment: Assignment, task: Task) -> bool:
    hidden = replace(task, mazes=(*assignment.hidden_mazes, *task.hidden_mazes))
    return maze in as_given(assignment, hidden).mazes


def write_attached(submission: Submission) -> str:
    """All but a submission's code as JSON, or "" if it has nothing else."""
    fields = vars(replace(submission, code="")).items()
    given = {key: value for key, value in fields if value != _NOTHING_ATTACHED[key]}
    return json.dumps(given) if given else ""


def read_attached(text: str) -> Submission:
    """A submission with no code. Raises `MazeError` if the text is damaged."""
    try:
        given = json.loads(text or "{}")
        fields = {
            key: given.get(key, usual) for key, usual in _NOTHING_ATTACHED.items()
        }
        for key, value in fields.items():
            texts = value.values() if _NOTHING_ATTACHED[key] == {} else [value]
            if not all(isinstance(each, str) for each in texts):
                raise ValueError(key)
    except (AttributeError, RecursionError, ValueError):
        raise MazeError("the files of this solver are damaged") from None
    return Submission(**fields)
