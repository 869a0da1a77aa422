"""Ten times the cells should cost about ten times the time.

Three things grow faster. The time of `jps` follows its jump points, and `prim` keeps a
heap that grows with the area. A random walk needs about n² steps to get n rooms along
a narrow maze, and any short cut for `wilson` would change the maze that a seed gives.
"""

from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from random import Random

from benchmarks.generating import report_memory
from benchmarks.report import heading, milliseconds, row, times, verdict
from benchmarks.targets import PRIM
from benchmarks.timing import timed
from maze import Maze, generate, solve
from maze.generators.catalog import GENERATORS

_MOST_GROWTH = 15  # times as long, which counts as about ten
_SIDES = 95, 300  # the second has ten times the cells
_SEEDS = range(1, 4)

Work = Callable[[], object]


def main() -> None:
    heading(
        f"Ten times the cells, over {len(_SEEDS)} seeds. The target is {_MOST_GROWTH}×",
        *("Work", "Maze", "Sizes", "Small", "Large", "Growth", "Verdict"),
    )
    for name in "bfs", "dfs", "dijkstra", "astar", "jps":
        _search(name, "Sparse", _sparse, diagonal=False)
    _search("jps", "Sparse", _sparse, diagonal=True)
    for diagonal in False, True:
        _search("astar", "Sparse, an end for 200 cells", _many_ends, diagonal)
    for name in GENERATORS:
        _generator(name, *((side, side) for side in _SIDES))
    _generator("wilson", (1, 400), (1, 4000))
    _generator("wilson", (2, 100), (2, 1000))
    report_memory("kruskal", replace(PRIM, figures=[]))  # the same limit


def _sparse(side: int, seed: int) -> Maze:
    """One tile in 200 is a wall. The end is shut in, so a search goes everywhere."""
    dice = Random(seed)
    rows = [[int(dice.random() < 0.005) for _ in range(side)] for _ in range(side)]
    rows[0][0] = rows[-1][-1] = 0
    rows[-1][-2] = rows[-2][-1] = rows[-2][-2] = 1
    return Maze.from_rows(rows, 1, (0, 0), (side - 1, side - 1))


def _many_ends(side: int, seed: int) -> Maze:
    """The ends are scattered over the last third, behind a wall."""
    dice, rows = Random(seed), _sparse(side, seed).rows()
    wall = 2 * side // 3
    rows[wall] = bytes(side)
    behind = [(x, y) for y in range(wall, side) for x in range(side) if rows[y][x]]
    return Maze.from_bytes(rows, (0, 0), dice.sample(behind, side * side // 200))


def _search(
    name: str, kind: str, make: Callable[[int, int], Maze], diagonal: bool
) -> None:
    small, large = (
        [partial(solve, make(side, seed), name, diagonal=diagonal) for seed in _SEEDS]
        for side in _SIDES
    )
    work = f"`{name}`, {'eight' if diagonal else 'four'}-way"
    _compare(work, kind, [(side, side) for side in _SIDES], small, large)


def _generator(name: str, *sizes: tuple[int, int]) -> None:
    small, large = (
        [partial(generate, name, width, height, seed) for seed in _SEEDS]
        for width, height in sizes
    )
    kind = "Rooms" if GENERATORS[name].perfect else "Tiles"
    _compare(f"Generating by `{name}`", kind, list(sizes), small, large)


def _compare(
    work: str,
    kind: str,
    sizes: list[tuple[int, int]],
    small: Sequence[Work],
    large: Sequence[Work],
) -> None:
    before, after = _mean_seconds(small), _mean_seconds(large)
    row(
        work,
        kind,
        " and ".join(f"{width}×{height}" for width, height in sizes),
        milliseconds(before),
        milliseconds(after),
        times(after / before),
        verdict(after / before <= _MOST_GROWTH),
    )


def _mean_seconds(trials: Sequence[Work]) -> float:
    return sum(timed(trial)[0] for trial in trials) / len(trials)
