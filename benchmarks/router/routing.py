"""Router against other libraries, on the Moving AI maps.

Both sides answer the same queries in the same order, and a trial of under a second is
repeated. Our time includes making the Router, all its preparation and each `.path`.
A peer's time leaves out building and cleaning its grid, except for one query on a new
maze. Most of our time goes on relaxing jumps, and on scanning each corner once.
"""

from collections import Counter, defaultdict
from functools import partial
from statistics import geometric_mean

from benchmarks.peers import astar2d, libtcod, network_x, python_pathfinding
from benchmarks.report import against_target, heading, milliseconds, row, times, verdict
from benchmarks.router.corpus import QUERIES, Case, read_case, scenario_files
from benchmarks.router.queries import time_router
from benchmarks.router.races import Race, first_query, in_node, race
from benchmarks.targets import ROUTING

Contest = tuple[str, str]  # the work, and the peer
Results = dict[Contest, list[Race]]  # a race for each map

EIGHT = "Eight-way", "python-pathfinding's A*"
TCOD = "Eight-way", "libtcod's A* (C)"
FOUR = "Four-way", "python-pathfinding's A*"
WEIGHTED = "Weighted, four-way", "python-pathfinding's A*"
PYODIDE = "Eight-way in Pyodide", "PathFinding.js's faster finder"
FIRST = "One query on a new maze", "python-pathfinding's A*"
NETWORKX = "Eight-way", "networkx's A*"
ASTAR2D = "Eight-way", "pyastar2d (C++)"
ASTAR2D_FOUR = "Four-way", "pyastar2d (C++)"
ASTAR2D_WEIGHTED = "Weighted, four-way", "pyastar2d (C++)"

TARGETS = {TCOD: 2.5, FOUR: 30, WEIGHTED: 5, PYODIDE: 2.5, FIRST: 20}
WORST_MAP_TARGET = 10  # for EIGHT

OTHER_PROBLEMS = {
    TCOD: "Diagonal steps may cut corners",
    ASTAR2D: "Diagonal steps may cut corners, and cost 1",
}


def main() -> None:
    _compare(has_slow_peers=False)


def with_slow_peers() -> None:
    """Every contest. The four that this adds take most of its time."""
    _compare(has_slow_peers=True)


def _compare(has_slow_peers: bool) -> None:
    cases = list(map(read_case, scenario_files("routing")))
    results: Results = defaultdict(list)
    for number, case in enumerate(cases, 1):
        print(f"Map {number} of {len(cases)}: {case.name}", flush=True)
        for contest, result in _races(case, has_slow_peers).items():
            results[contest].append(result)
    if cases:
        if has_slow_peers:
            results[PYODIDE] = in_node(cases)
        _print_targets(cases, results)
        _print_maps(cases, results)
        _print_checks(results)


def _races(case: Case, has_slow_peers: bool) -> dict[Contest, Race]:
    def against(case: Case, diagonal: bool) -> partial[Race]:
        answers = time_router(case.maze, case.queries, diagonal)
        return partial(race, case, answers, diagonal=diagonal)

    eight, four = against(case, True), against(case, False)
    weighted = against(case.weighted(), False)
    a_star = python_pathfinding.a_star
    races = {EIGHT: eight(a_star)}
    races |= {
        FIRST: first_query(case, races[EIGHT]),
        TCOD: eight(libtcod.a_star),
        ASTAR2D: eight(astar2d.a_star),
        ASTAR2D_FOUR: four(astar2d.a_star),
        ASTAR2D_WEIGHTED: weighted(astar2d.a_star),
    }
    if has_slow_peers:
        races |= {
            FOUR: four(a_star),
            WEIGHTED: weighted(a_star),
            NETWORKX: eight(network_x.a_star),
        }
    return races


def _print_targets(cases: list[Case], results: Results) -> None:
    heading(
        f"Router on {len(cases)} Moving AI maps, {QUERIES} queries each: "
        "geometric means of the time a query",
        *("Work", "Against", "Ours", "Theirs", "Target", "Result", "Verdict"),
    )
    for contest, races in results.items():
        ours = geometric_mean(each.ours for each in races)
        theirs = geometric_mean(each.theirs for each in races)
        by_map = {case.name: each for case, each in zip(cases, races, strict=True)}
        if contest == EIGHT:
            result, target, is_met = ROUTING.judge(theirs / ours)
            row(*contest, *map(milliseconds, (ours, theirs)), target, result, is_met)
            _print_worst(by_map)
        else:
            row(*contest, *_figures(ours, theirs, TARGETS.get(contest)))
        if contest == TCOD:
            _print_losses(by_map)


def _print_worst(by_map: dict[str, Race]) -> None:
    name = min(by_map, key=lambda name: by_map[name].speedup)
    figures = _figures(by_map[name].ours, by_map[name].theirs, WORST_MAP_TARGET)
    row(f"Eight-way, the worst map (`{name}`)", EIGHT[1], *figures)


def _print_losses(by_map: dict[str, Race]) -> None:
    losses = sum(each.speedup < 1 for each in by_map.values())
    figures = "None", f"{losses} of {len(by_map)}", verdict(losses == 0)
    row("Maps on which libtcod is faster", TCOD[1], "", "", *figures)


def _figures(ours: float, theirs: float, target: float | None) -> tuple[str, ...]:
    comparison = against_target(theirs / ours, target)
    return milliseconds(ours), milliseconds(theirs), *comparison


def _print_maps(cases: list[Case], results: Results) -> None:
    heading(
        "Map by map: how many times as fast Router is",
        *("Map", "Size", "Ours, eight-way", *map(": ".join, results)),
    )
    for number, case in enumerate(cases):
        size = f"{case.maze.width}×{case.maze.height}"
        ours = milliseconds(results[EIGHT][number].ours)
        speedups = (times(races[number].speedup) for races in results.values())
        row(f"`{case.name}`", size, ours, *speedups)


def _print_checks(results: Results) -> None:
    heading("The peers' paths beside ours", "Work", "Peer", "Paths", "Another problem")
    for contest, races in results.items():
        tally = Counter(check for each in races for check in each.checks)
        paths = ", ".join(f"{count} {what}" for what, count in tally.most_common())
        row(*contest, paths, OTHER_PROBLEMS.get(contest, ""))
