"""The conventions of courses whose published figures people check against."""

from dataclasses import replace
from typing import Any, NamedTuple

from maze.errors import choose
from maze.rules import Rules


class Course(NamedTuple):
    title: str
    conventions: dict[str, Any]  # fields of `Rules`


def _course(title: str, rules: Rules) -> Course:
    names = "order", "push", "mark", "ties", "count_end", "coordinates"
    return Course(title, {name: getattr(rules, name) for name in names})


COURSES = {
    "default": _course("Mazescope's own", Rules()),
    "cs50": _course(
        "Harvard CS50 AI",
        Rules(
            "UDLR", push="in-order", mark="push", ties="fifo", coordinates="row-column"
        ),
    ),
    "berkeley": _course(
        "Berkeley CS188",
        Rules(
            "UDRL",
            push="in-order",
            mark="pop",
            ties="fifo",
            count_end=False,
            coordinates="y-up",
        ),
    ),
}


def adjusted(rules: Rules, course: str | None = None, **settings: Any) -> Rules:
    """The rules under a course's conventions, then with each setting not None."""
    if course is not None:
        rules = replace(rules, **COURSES[choose("course", course, COURSES)].conventions)
    return replace(rules, **{k: v for k, v in settings.items() if v is not None})


def course_of(rules: Rules) -> str | None:
    return next((name for name in COURSES if adjusted(rules, name) == rules), None)
