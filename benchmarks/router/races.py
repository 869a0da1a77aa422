"""Router against each peer on one map, with a check of the peer's paths."""

import json
import subprocess
from collections.abc import Callable, Sequence
from functools import partial
from itertools import pairwise
from math import dist, isclose
from pathlib import Path
from statistics import mean
from typing import NamedTuple

from benchmarks.peers import Finder, python_pathfinding
from benchmarks.router.corpus import Case
from benchmarks.router.queries import Answers
from benchmarks.timing import timed
from maze import Maze, solve
from maze.model.grid import Point
from maze.site.runtime import runtime_files

# How many of the queries a peer runs on a large map.
PYTHON_SAMPLE = 4
COMPILED_SAMPLE = 20
JAVASCRIPT_SAMPLE = 10

Adapter = Callable[[Maze, bool], Finder]


class Race(NamedTuple):
    ours: float  # seconds a query
    theirs: float
    checks: list[str]  # what `_check_path` says of each of the peer's paths

    @property
    def speedup(self) -> float:
        return self.theirs / self.ours


def race(
    case: Case, answers: Answers, peer: Adapter, diagonal: bool, size: int
) -> Race:
    finder = peer(case.maze, diagonal)
    sample = case.sample(size)
    seconds = 0.0
    paths = []
    for number in sample:
        start, end = case.queries[number]
        finder.clean()
        took, answer = timed(partial(finder.find, start, end))
        seconds += took
        path = finder.points(answer)
        paths.append([start, *path] if finder.omits_start else path)
    return _compare(case, answers, sample, seconds, paths)


def faster(*races: Race) -> Race:
    return min(races, key=lambda each: each.theirs)


def first_query(case: Case, a_star: Race) -> Race:
    """Time one query, building the maze included. `a_star` has the peer's times."""
    matrix = case.matrix

    def ours(start: Point, end: Point) -> list[Point]:
        return solve(Maze.from_rows(matrix, 0, start, end), diagonal=True).path

    queries = [case.queries[number] for number in case.sample(PYTHON_SAMPLE)]
    seconds = mean(timed(partial(ours, *query))[0] for query in queries)
    building, _ = timed(lambda: python_pathfinding.build_grid(matrix))
    return Race(seconds, building + a_star.theirs, a_star.checks)


def in_node(cases: Sequence[Case]) -> list[Race]:
    """Router in Pyodide against the faster finder of PathFinding.js."""
    runtime_files()  # installs Pyodide if need be
    samples = [case.sample(JAVASCRIPT_SAMPLE) for case in cases]
    jobs = [
        {"rows": case.matrix, "queries": case.queries, "sample": sample}
        for case, sample in zip(cases, samples, strict=True)
    ]
    script = Path(__file__).with_name("in_node.mjs")
    output = subprocess.check_output(["node", script], input=json.dumps(jobs).encode())
    races = []
    for case, sample, result in zip(cases, samples, json.loads(output), strict=True):
        best = min(result["theirs"], key=lambda finder: finder["seconds"])
        paths = [[(x, y) for x, y in path] for path in best["paths"]]
        races.append(
            _compare(case, Answers(*result["ours"]), sample, best["seconds"], paths)
        )
    return races


def _compare(
    case: Case,
    answers: Answers,
    sample: list[int],
    seconds: float,
    paths: list[list[Point]],
) -> Race:
    checks = [
        _check_path(case.maze, case.queries[number][1], path, answers.costs[number])
        for number, path in zip(sample, paths, strict=True)
    ]
    return Race(answers.share(sample) / len(sample), seconds / len(sample), checks)


def _check_path(maze: Maze, end: Point, path: list[Point], our_cost: float) -> str:
    """Say whether a peer's path is legal, and how its cost compares with ours."""
    if path[-1:] != [end]:
        return "do not arrive"
    steps = list(pairwise(path))
    if not all(
        maze.cost((x0, y1)) and maze.cost((x1, y0)) for (x0, y0), (x1, y1) in steps
    ):
        return "cut corners"
    cost = sum(dist(here, there) * maze.cost(there) for here, there in steps)
    if isclose(cost, our_cost, abs_tol=1e-4):
        return "cost the same"
    return "cost more" if cost > our_cost else "COST LESS"
