"""The player that `maze.show` puts in a notebook: its size, and the time to make it."""

import subprocess
import sys
from statistics import median

from benchmarks.report import heading, row
from benchmarks.targets import PLAYER_SIZE, PLAYER_TIME

_RUNS = 5
_MAZES = {
    "Rooms by `backtracker`": 'maze.generate("backtracker", 21, 21, seed=1)',
    "Open tiles": "maze.Maze.from_rows([[0] * 21] * 21, 1, (0, 0), (20, 20))",
}
# Each run is a new Python, so that the time includes what the first `show` imports.
_SHOW = """
import time, maze
m = {}
began = time.perf_counter()
html = maze.show(m, "bfs")._repr_html_()
print(time.perf_counter() - began, len(html.encode()))
"""


def _show(making: str) -> tuple[float, float]:
    """Seconds and kilobytes."""
    command = sys.executable, "-c", _SHOW.format(making)
    seconds, size = map(float, subprocess.check_output(command).split())
    return seconds, size / 1000


def main() -> None:
    heading(
        f"A notebook's first player, of BFS on 21×21: the median of {_RUNS}",
        *("Maze", "Size", "Target", "Verdict", "Time", "Target", "Verdict"),
    )
    for name, making in _MAZES.items():
        seconds, sizes = zip(*(_show(making) for _ in range(_RUNS)), strict=True)
        row(name, *PLAYER_SIZE.judge(max(sizes)), *PLAYER_TIME.judge(median(seconds)))
