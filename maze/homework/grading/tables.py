"""Grades as a table for a spreadsheet, and as JSON for a program."""

import json
from collections.abc import Sequence
from dataclasses import asdict

from maze.homework.grading.grades import Failure, Grade
from maze.homework.maze_words import as_text
from maze.model.spreadsheets import write_csv

YES_OR_NO = {True: "yes", False: "no", None: ""}
_ABOUT_A_FAILURE = "mistake", "input", "output", "expected"


def as_csv(grades: Sequence[Grade], page: str = "") -> str:
    """One row for each grade. `page` is the address that links begin with."""
    kinds = list(dict.fromkeys(kind for grade in grades for kind in grade.scores))
    columns = ["name", "status", "legal", "shortest", *kinds, "summary", "called as"]
    columns += [*_ABOUT_A_FAILURE, "link"]
    rows = [columns]
    for grade in grades:
        row = {
            "name": grade.name,
            "status": grade.status,
            "legal": YES_OR_NO[grade.legal],
            "shortest": YES_OR_NO[grade.shortest],
            **{kind: str(score) for kind, score in grade.scores.items()},
            "summary": grade.summary,
            "called as": grade.sentence,
            "link": _link(grade, page),
        }
        if grade.failure:
            row |= {name: getattr(grade.failure, name) for name in _ABOUT_A_FAILURE}
        rows.append([row.get(column, "") for column in columns])
    return write_csv(rows)


def as_json(grades: Sequence[Grade], page: str = "") -> str:
    rows = [
        {
            "name": grade.name,
            "status": grade.status,
            "legal": grade.legal,
            "shortest": grade.shortest,
            "scores": {kind: asdict(score) for kind, score in grade.scores.items()},
            "summary": grade.summary,
            "called_as": grade.sentence,
            "failure": _failure_as_json(grade.failure) if grade.failure else None,
            "link": _link(grade, page),
        }
        for grade in grades
    ]
    return json.dumps(rows, indent=2, ensure_ascii=False)


def _failure_as_json(failure: Failure) -> dict[str, str]:
    return {
        "maze": as_text(failure.maze),
        "kind": failure.verdict.kind,
        "verdict": failure.verdict.detail,
        **{name: getattr(failure, name) for name in _ABOUT_A_FAILURE},
        "traceback": failure.traceback,
    }


def _link(grade: Grade, page: str) -> str:
    return f"{page.partition('#')[0]}#{grade.link}" if grade.link else ""
