"""Timing Router on a list of queries. This runs in Pyodide too."""

import json
from collections.abc import Sequence
from functools import partial
from random import Random
from typing import NamedTuple

from benchmarks.router.corpus import Query
from benchmarks.timing import timed
from maze import Maze, Router


class Answers(NamedTuple):
    """A new Router's answers to all the queries."""

    seconds: float  # with all its preparation, whenever that was done
    cells: list[int]  # on each path
    costs: list[float]

    def share(self, sample: Sequence[int]) -> float:
        """The time of some queries, if the total is shared out by path length."""
        return self.seconds * sum(self.cells[n] for n in sample) / sum(self.cells)


def time_router(maze: Maze, queries: Sequence[Query], diagonal: bool) -> Answers:
    seconds, router = timed(lambda: Router(maze, diagonal))
    count = len(queries)
    cells = [0] * count
    costs = [0.0] * count
    for number in Random(1).sample(range(count), count):  # not the short ones first
        routing, solution = timed(partial(router.route, *queries[number]))
        listing, path = timed(partial(getattr, solution, "path"))
        seconds += routing + listing
        assert solution.cost is not None, f"no path for {queries[number]}"
        cells[number] = len(path)
        costs[number] = solution.cost
    return Answers(seconds, cells, costs)


def time_router_as_json(job: str) -> str:
    rows, pairs = json.loads(job)
    queries = [((x0, y0), (x1, y1)) for (x0, y0), (x1, y1) in pairs]
    start, end = queries[0]
    maze = Maze.from_bytes(list(map(bytes, rows)), start, [end])
    return json.dumps(time_router(maze, queries, diagonal=True))
