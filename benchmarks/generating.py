"""The memory for the largest maze, and the backtracker against mazelib's."""

import sys
from functools import partial
from statistics import median
from subprocess import check_output

from benchmarks.peers import maze_lib
from benchmarks.report import against_target, heading, milliseconds, row
from benchmarks.targets import PRIM, Target
from benchmarks.timing import timed
from maze import generate

_SIDE = 255
_SEEDS = range(1, 6)
_TARGET = 10  # times as fast
_LARGEST = 4096  # rooms along a side

# Linux counts a parent's peak in its child's, so a small program starts the command.
_PRINT_PEAK_MEMORY = """
import resource, subprocess, sys
subprocess.run(sys.argv[1:], stdout=subprocess.DEVNULL, check=True)
print(resource.getrusage(resource.RUSAGE_CHILDREN).ru_maxrss)
"""


def main() -> None:
    _against_mazelib()
    report_memory("prim", PRIM)


def report_memory(generator: str, target: Target) -> None:
    heading(
        f"`maze generate` at {_LARGEST:,}×{_LARGEST:,}",
        *("Generator", "Time", "Peak memory", "Target", "Verdict"),
    )
    size = f"{_LARGEST}x{_LARGEST}"
    command = "maze", "generate", generator, "--size", size, "--seed", "1"
    launcher = sys.executable, "-c", _PRINT_PEAK_MEMORY
    seconds, kibibytes = timed(
        partial(check_output, [*launcher, sys.executable, "-m", *command])
    )
    megabytes = int(kibibytes) * 1.024 / 1000
    row(f"`{generator}`", f"{seconds:.0f} s", *target.judge(megabytes))


def _against_mazelib() -> None:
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
