"""The backtracker against mazelib's."""

from functools import partial
from statistics import median

from benchmarks.peers import maze_lib
from benchmarks.report import against_target, heading, milliseconds, row
from benchmarks.timing import timed
from maze import generate

_SIDE = 255
_SEEDS = range(1, 6)
_TARGET = 10  # times as fast


def main() -> None:
    heading(
        f"Generating: the median of {len(_SEEDS)} seeds",
        *("Work", "Against", "Ours", "Theirs", "Target", "Result", "Verdict"),
    )
    our_times, their_times = [], []
    for seed in _SEEDS:
        our_times.append(timed(partial(generate, "backtracker", _SIDE, _SIDE, seed))[0])
        their_times.append(timed(partial(maze_lib.backtracker, _SIDE, seed))[0])
    ours, theirs = median(our_times), median(their_times)
    row(
        f"Generating {_SIDE}×{_SIDE} rooms",
        "mazelib's backtracker",
        *map(milliseconds, (ours, theirs)),
        *against_target(theirs / ours, _TARGET),
    )
