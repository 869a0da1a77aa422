"""Timing Router on a list of queries. This runs in Pyodide too."""

import json
from collections.abc import Sequence
from functools import partial
from typing import NamedTuple

from benchmarks.router.corpus import Query
from benchmarks.timing import steady, timed
from maze import Maze, Router
from maze.model.grid import Point
from maze.model.solution import Solution


class Answers(NamedTuple):
    """A new Router's answers to all the queries."""

    seconds: float  # with all its preparation, whenever that was done
    costs: list[float]


def time_router(maze: Maze, queries: Sequence[Query], diagonal: bool) -> Answers:
    seconds, solutions = steady(partial(_route_all, maze, queries, diagonal))
    costs = [each.cost for each in solutions if each.cost is not None]
    assert len(costs) == len(queries), "a query has no path"
    return Answers(seconds, costs)


def _route_all(
    maze: Maze, queries: Sequence[Query], diagonal: bool
) -> tuple[float, list[Solution]]:
    """One trial. It starts from a copy of the maze, so that nothing is cached."""
    seconds, router = timed(partial(Router, maze.with_ends(), diagonal))

    def answer(start: Point, end: Point) -> tuple[Solution, list[Point]]:
        solution = router.route(start, end)
        return solution, solution.path

    solutions = []
    for query in queries:
        took, (solution, _) = timed(partial(answer, *query))
        seconds += took
        solutions.append(solution)
    return seconds, solutions


def time_router_as_json(job: str) -> str:
    rows, pairs = json.loads(job)
    queries = [((x0, y0), (x1, y1)) for (x0, y0), (x1, y1) in pairs]
    start, end = queries[0]
    maze = Maze.from_bytes(list(map(bytes, rows)), start, [end])
    return json.dumps(time_router(maze, queries, diagonal=True))
