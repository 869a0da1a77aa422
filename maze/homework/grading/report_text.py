"""A grade as the plain text that `maze check` and `maze.check` print."""

from maze.homework.assignment import Assignment
from maze.homework.grading.gradebook_rows import points_out_of
from maze.homework.report import Grade, TaskResult

_WITH_A_FILE = "save them as adapter.py, and add --adapter adapter.py"


def describe(
    graded: Grade, assignment: Assignment | None = None, to_adapt: str = _WITH_A_FILE
) -> str:
    """The full report on one student's work. `to_adapt` says how to use an adapter."""
    if assignment and assignment.call:
        parts = []
        for each in graded.results:
            heading = f"{each.name}, {points_out_of(each.points, each.task.points)}: "
            parts.append(_describe_search(each, heading, is_stated=True))
        total = points_out_of(graded.points, assignment.points)
        return printable("\n\n".join([*parts, f"Score: {total}."]))
    has_names = len(graded.results) > 1
    parts = [
        _describe_search(each, f"{each.name}: " if has_names else "", is_stated=False)
        for each in graded.results
    ] or [graded.summary]
    if graded.adapter:
        parts.append(
            f"To call it yourself, correct these lines, {to_adapt}:\n\n"
            + graded.adapter.rstrip()
        )
    return printable("\n\n".join(parts))


def printable(text: str) -> str:
    """The text without control codes, by which a solver could steer the terminal."""
    return "".join(letter for letter in text if letter.isprintable() or letter == "\n")


def _describe_search(result: TaskResult, heading: str, is_stated: bool) -> str:
    """The report on one search. If its call was inferred, it says how."""
    lines = [heading + result.summary, result.failure.account if result.failure else ""]
    if not is_stated:
        lines.append(result.understanding.sentence)
        lines += [f"  {kind}: {score}" for kind, score in result.scores.items()]
    return "\n".join(filter(None, lines))
