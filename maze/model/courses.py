"""The search conventions of well-known courses, to match their published answers."""

from dataclasses import replace
from typing import Any, NamedTuple

from maze.errors import choose
from maze.model.search_options import SearchOptions


class Course(NamedTuple):
    title: str
    conventions: dict[str, Any]  # fields of `SearchOptions`


def _course(title: str, options: SearchOptions) -> Course:
    names = "order", "push", "mark", "ties", "count_end", "coordinates"
    return Course(title, {name: getattr(options, name) for name in names})


COURSES = {
    "default": _course("Mazescope's own", SearchOptions()),
    "cs50": _course(
        "Harvard CS50 AI",
        SearchOptions(
            "UDLR", push="in-order", mark="push", ties="fifo", coordinates="row-column"
        ),
    ),
    "berkeley": _course(
        "Berkeley CS188",
        SearchOptions(
            "UDRL",
            push="in-order",
            mark="pop",
            ties="fifo",
            count_end=False,
            coordinates="y-up",
        ),
    ),
}


def adjusted(
    options: SearchOptions, course: str | None = None, **settings: Any
) -> SearchOptions:
    """Apply a course's conventions, and then each setting that is not None."""
    if course is not None:
        options = replace(
            options, **COURSES[choose("course", course, COURSES)].conventions
        )
    given = {name: value for name, value in settings.items() if value is not None}
    return replace(options, **given)


def course_of(options: SearchOptions) -> str | None:
    """The course whose conventions these options follow, if there is one."""
    return next((name for name in COURSES if adjusted(options, name) == options), None)
