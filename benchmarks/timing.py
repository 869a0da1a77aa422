"""The stopwatch, and Router's side of a race. This runs in Pyodide too."""

import gc
import json
from collections.abc import Callable, Sequence
from functools import partial
from random import Random
from time import perf_counter
from typing import NamedTuple, TypeVar

from benchmarks.corpus import Query
from maze import Maze, Router

T = TypeVar("T")


def timed(work: Callable[[], T]) -> tuple[float, T]:
    """Seconds, and the result. As in `timeit`, garbage collection is off."""
    gc.disable()
    try:
        began = perf_counter()
        result = work()
        return perf_counter() - began, result
    finally:
        gc.enable()


class Run(NamedTuple):
    """A new Router's answers to all the queries."""

    seconds: float  # with all its preparation, whenever that was done
    cells: list[int]  # on each path
    costs: list[float]

    def share(self, sample: Sequence[int]) -> float:
        """The seconds that fall to some of the queries, by their paths' lengths."""
        return self.seconds * sum(self.cells[n] for n in sample) / sum(self.cells)


def time_router(maze: Maze, queries: Sequence[Query], diagonal: bool) -> Run:
    seconds, router = timed(lambda: Router(maze, diagonal))
    count = len(queries)
    cells, costs = [0] * count, [0.0] * count
    for number in Random(1).sample(range(count), count):  # not the short ones first
        routing, solution = timed(partial(router.route, *queries[number]))
        listing, path = timed(partial(getattr, solution, "path"))
        seconds += routing + listing
        assert solution.cost is not None, f"no path for {queries[number]}"
        cells[number], costs[number] = len(path), solution.cost
    return Run(seconds, cells, costs)


def time_router_as_json(job: str) -> str:
    rows, pairs = json.loads(job)
    queries = [((x0, y0), (x1, y1)) for (x0, y0), (x1, y1) in pairs]
    start, end = queries[0]
    maze = Maze.from_bytes(list(map(bytes, rows)), start, [end])
    return json.dumps(time_router(maze, queries, diagonal=True))
