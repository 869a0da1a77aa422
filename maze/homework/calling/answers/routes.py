"""Finding a route through a set of cells."""

from collections import deque
from collections.abc import Collection

from maze.homework.calling.giving.notation import around
from maze.model.grid import Point

_MOST_TRIES = 3000


def shortest_route(
    cells: Collection[Point], start: Point, ends: Collection[Point], diagonal: bool
) -> list[Point]:
    """It is empty if there is none."""
    routes = {start: [start]}
    frontier = deque([start])
    while frontier:
        cell = frontier.popleft()
        if cell in ends:
            return routes[cell]
        for neighbor in around(cell, diagonal):
            if neighbor in cells and neighbor not in routes:
                routes[neighbor] = [*routes[cell], neighbor]
                frontier.append(neighbor)
    return []


def route_through_all(
    cells: set[Point], start: Point, ends: Collection[Point], diagonal: bool
) -> list[Point] | None:
    """The order in which marked cells were walked, or `None` if it is hard to find.

    It is empty if there is no such order, as when a dead end is marked too.
    """

    def ways_on(cell: Point) -> list[Point]:
        return [other for other in around(cell, diagonal) if other in left]

    cells = cells | {start}
    for cell in cells - {start, *ends}:
        if len(cells.intersection(around(cell, diagonal))) < 2:
            return []
    left = cells - {start}
    route, choices = [start], [ways_on(start)]
    for _ in range(_MOST_TRIES):
        if route[-1] in ends and left <= set(ends):
            return route
        if choices[-1]:
            route.append(choices[-1].pop())
            left.remove(route[-1])
            onward = [] if route[-1] in ends else ways_on(route[-1])
            choices.append(sorted(onward, key=lambda cell: -len(ways_on(cell))))
        elif len(route) == 1:
            return []
        else:
            choices.pop()
            left.add(route.pop())
    return None
