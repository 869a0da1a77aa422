"""Grades as a table for a spreadsheet, and as JSON for a program."""

import json
from collections.abc import Sequence
from dataclasses import asdict
from typing import Any

from maze.homework.attempts import Understanding
from maze.homework.replays import replay_link
from maze.homework.report import KINDS_OF_MAZE, Failure, Grade, Result, Status, as_text
from maze.model.spreadsheets import write_csv

YES_OR_NO = {True: "yes", False: "no", None: ""}
_ABOUT_A_FAILURE = "mistake", "input", "output", "expected"


def as_csv(grades: Sequence[Grade], page: str = "") -> str:
    """One row for each file. `page` is the address that links begin with."""
    kinds = [kind for kind in KINDS_OF_MAZE if any(kind in g.scores for g in grades)]
    columns = ["name", "status", "legal", "shortest", *kinds, "summary", "called as"]
    columns += [*_ABOUT_A_FAILURE, "link"]
    rows = [columns]
    for grade in grades:
        facts = _about(grade.deciding)
        row = {
            "name": grade.name,
            "status": grade.status,
            "legal": YES_OR_NO[facts["legal"]],
            "shortest": YES_OR_NO[facts["shortest"]],
            **{kind: str(score) for kind, score in grade.scores.items()},
            "summary": grade.summary,
            "called as": facts["called_as"],
            "link": _link(grade, page),
        }
        row |= {
            name: (facts["failure"] or {}).get(name, "") for name in _ABOUT_A_FAILURE
        }
        rows.append([row.get(column, "") for column in columns])
    return write_csv(rows)


def as_json(grades: Sequence[Grade], page: str = "") -> str:
    """A file's fields are those of its worst search. `searches` has them for each."""
    rows = [
        {"name": grade.name, "status": grade.status, "summary": grade.summary}
        | _about(grade.deciding)
        | {
            "link": _link(grade, page),
            "adapter": grade.adapter,
            "searches": [
                {"name": each.name, "status": each.status, "summary": each.summary}
                | _about(each)
                for each in grade.results
            ],
        }
        for grade in grades
    ]
    return json.dumps(rows, indent=2, ensure_ascii=False)


def _about(result: Result | None) -> dict[str, Any]:
    result = result or Result(Understanding(""), Status.NOT_UNDERSTOOD, "")
    return {
        "legal": result.legal,
        "shortest": result.shortest,
        "scores": {kind: asdict(score) for kind, score in result.scores.items()},
        "called_as": result.understanding.sentence,
        "failure": _about_a_failure(result.failure) if result.failure else None,
    }


def _about_a_failure(failure: Failure) -> dict[str, str]:
    return {
        "maze": as_text(failure.attempt.maze),
        "kind": failure.verdict.outcome,
        "verdict": failure.verdict.detail,
        "mistake": failure.mistake,
        "input": failure.attempt.input,
        "output": failure.output,
        "expected": failure.expected,
        "traceback": failure.attempt.traceback,
    }


def _link(grade: Grade, page: str) -> str:
    link = replay_link(grade)
    return f"{page.partition('#')[0]}#{link}" if link else ""
