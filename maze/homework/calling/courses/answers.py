"""Reading the route in what a course's search returns."""

from collections import deque
from collections.abc import Mapping
from numbers import Integral
from typing import Any

from maze.homework.calling.calling import NotUnderstood

Place = tuple[int, int]  # a cell in the course's own notation


def is_place(value: Any) -> bool:
    return (
        isinstance(value, tuple | list)
        and len(value) == 2
        and all(isinstance(number, Integral) for number in value)
    )


def route_in(answer: Any, start: Place, goal: Place) -> list[Place] | None:
    """The cells that an answer gives, start included, or None if it says "no path"."""
    if isinstance(answer, tuple) and not is_route(answer):
        # Beside a route may be the cells that were explored, but those are no fewer.
        routes = [each or () for each in answer if is_route(each)]
        if routes:
            answer = min(reversed(routes), key=len)
    if not is_route(answer):
        raise NotUnderstood(f"it returned {answer!r:.60}, which holds no route")
    if not answer:
        return [start] if start == goal else None
    if isinstance(answer, Mapping):
        return _follow_links(answer, start, goal)
    cells = [(int(first), int(second)) for first, second in answer]
    return cells if start in (cells[0], cells[-1]) else _with_start(cells, start, goal)


def forwards(route: list[Place] | None, start: Place) -> list[Place] | None:
    """For the courses in which a route may be listed from the goal."""
    if route and route[0] != start and route[-1] == start:
        return route[::-1]
    return route


def _with_start(cells: list[Place], start: Place, goal: Place) -> list[Place]:
    is_backwards = cells[0] == goal != cells[-1]
    return [*cells, start] if is_backwards else [start, *cells]


def is_route(value: Any) -> bool:
    if isinstance(value, Mapping):
        return all(cell is None or is_place(cell) for cell in value.values())
    if isinstance(value, list | tuple | deque):
        return all(map(is_place, value))
    return value is None or value is False


def _follow_links(
    links: Mapping[Place, Place | None], start: Place, goal: Place
) -> list[Place] | None:
    """Each cell leads to the one before it or, if the goal has no entry, the next."""
    if goal in links or start == goal:
        return _chain(links, goal, start)[::-1]
    if links.get(start) not in (None, start):
        return _chain(links, start, goal)
    return None


def _chain(
    links: Mapping[Place, Place | None], first: Place, last: Place
) -> list[Place]:
    cells = [first]
    while cells[-1] != last and len(cells) <= len(links):  # the links may circle
        following = links.get(cells[-1])
        if following is None:
            break
        cells.append(following)
    return cells
