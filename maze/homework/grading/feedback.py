"""What is handed back: a page for each student, or the results for Gradescope."""

import json
import re
from base64 import b64encode
from collections.abc import Iterator, Sequence
from html import escape

from maze.formats.link import read_link
from maze.homework.assignment import Assignment
from maze.homework.grading.gradebook_rows import (
    FailureRow,
    Row,
    full_link,
    score_in_words,
)
from maze.homework.handout import SCORING
from maze.homework.report import Status
from maze.model.any_maze import AnyMaze
from maze.model.grid import Cell
from maze.render.notebook import picture_of

_SIZE = "width: 18rem; max-width: 100%; max-height: 18rem"
_STYLE = """
body { font: 16px/1.5 system-ui, sans-serif; max-width: 44rem; margin: 2rem auto;
  padding: 0 1rem; color: #1c2330; background: #fff }
h1 { margin-bottom: 0 }
h2 { border-top: 1px solid #ccd; padding-top: 1rem; font-size: 1.2rem }
pre { background: #f3f4f7; padding: 0.75rem; white-space: pre-wrap;
  overflow-wrap: anywhere }
small { color: #556 }
"""


def feedback_files(
    rows: Sequence[Row], assignment: Assignment, page: str
) -> Iterator[tuple[str, bytes]]:
    """Yield the name and bytes of each student's page. Names are safe and unique."""
    taken = set()
    for row in rows:
        words = re.findall(r"[\w-]+", f"{row['student']} {row['id']}")
        name = stem = "_".join(words)[:60] or "student"
        number = 1
        while name.lower() in taken:
            number += 1
            name = f"{stem}_{number}"
        taken.add(name.lower())
        yield f"{name}.html", as_html(row, assignment, page).encode(errors="replace")


def as_html(row: Row, assignment: Assignment, page: str) -> str:
    """A student's page, with the score and each function's smallest failure.

    The page is complete in itself, and loads nothing.
    """
    title = escape(assignment.title or "Your solver")
    parts = [
        '<!doctype html><html lang="en"><meta charset="utf-8">',
        '<meta name="viewport" content="width=device-width, initial-scale=1">',
        f"<title>{title}</title><style>{_STYLE}</style><h1>{title}</h1>",
        f"<p>{escape(row['student'])}: <b>{score_in_words(row)}</b></p>",
    ]
    if not row["tasks"]:
        parts.append(_paragraph(row["summary"]))
    for task in row["tasks"]:
        parts.append(
            f"<h2><code>{escape(task['function'])}</code>: {score_in_words(task)}</h2>"
        )
        parts.append(_paragraph(task["summary"]))
        if failure := task["failure"]:
            parts += (
                image_of(read_link(failure["fragment"]).maze, failure["path"]),
                f"<pre>{escape(_describe_failure(failure))}</pre>",
            )
        if link := full_link(task["link"], page):
            parts.append(f'<p><a href="{escape(link)}">Replay it, step by step</a></p>')
    if assignment.call:
        parts.append(f"<p><small>{SCORING}</small></p>")
    return "\n".join(parts)


def gradescope_results(row: Row, assignment: Assignment) -> str:
    """The text of Gradescope's `results.json` for one student.

    If the assignment has hidden parts, students see it only once grades are published.
    """
    tests = [
        {
            "name": task["function"],
            "score": task["score"],
            "max_score": task["max_score"],
            "status": "passed" if task["status"] == Status.PASSED else "failed",
            "output": "\n\n".join(
                [
                    task["summary"],
                    *map(_describe_failure, filter(None, [task["failure"]])),
                ]
            ),
        }
        for task in row["tasks"]
    ]
    visibility = "after_published" if assignment.has_hidden_parts else "visible"
    results = {"score": row["score"], "output": SCORING, "visibility": visibility}
    return json.dumps(results | {"tests": tests}, indent=2)


def _paragraph(words: str) -> str:
    """Text as an HTML paragraph, with anything between backticks shown as code."""
    return "<p>" + re.sub("`(.+?)`", r"<code>\1</code>", escape(words)) + "</p>"


def _describe_failure(failure: FailureRow) -> str:
    """A few lines on what a function was given, gave, and should have given."""
    outcome = failure["traceback"] or f"It gave: {failure['output']}"
    return f"Given:\n{failure['input']}\n{outcome}\nExpected: {failure['expected']}"


def image_of(maze: AnyMaze, path: Sequence[Cell]) -> str:
    """An <img> of a maze with a path, or nothing if it is too large to draw."""
    for kind, data in picture_of(maze, path).items():
        encoded = data if kind == "image/png" else b64encode(data.encode()).decode()
        return (
            f'<img alt="The maze" style="{_SIZE}" src="data:{kind};base64,{encoded}">'
        )
    return ""
