"""How soon a watched script can be played, and how long a class takes to grade."""

import json
import re
import subprocess
import sys
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from itertools import cycle, islice
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

import maze
from benchmarks.browser.memory import PeakOfChildren
from benchmarks.browser.site import running_site
from benchmarks.report import heading, row, verdict
from benchmarks.targets import TEST_MY_SOLVER
from benchmarks.timing import timed
from maze.formats.link import Scene

_BFS = """\
from collections import deque

def bfs(grid, start, goal):
    queue, came_from = deque([start]), {start: None}
    while queue:
        cell = queue.popleft()
        if cell == goal:
            path = []
            while cell:
                path.append(cell)
                cell = came_from[cell]
            return path[::-1]
        row, col = cell
        for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
            inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
            if inside and grid[r][c] == 0 and (r, c) not in came_from:
                came_from[r, c] = cell
                queue.append((r, c))
"""
_CLASS = {  # each kind of work, and how many hand it in
    _BFS: 21,
    _BFS.replace("popleft", "pop"): 3,
    _BFS.replace("(row - 1, col), ", ""): 3,
    _BFS.replace(" and (r, c) not in came_from", ""): 3,  # it runs away
}
_RUNS = 5
_WARMING_MS = 8000  # the sandbox starts its Python while a visitor reads or pastes

_TIME_A_PRESS = """async ([button, pane, words]) => {
  const start = performance.now(), result = document.getElementById(pane);
  document.getElementById(button).click();
  do await new Promise(requestAnimationFrame);
  while (!RegExp(words).test(result.textContent));
  return (performance.now() - start) / 1000;
}"""


class _Figures(NamedTuple):
    passed: int
    seconds: float
    megabytes: float


def _first_press(code: str, button: str, pane: str, words: str) -> float:
    """Median seconds from a press on a new page until a pane matches these words."""
    seconds = []
    with running_site() as site:
        for _ in range(_RUNS):
            with site.page(Scene(maze.Maze.from_rows(["SE"]), code=code)) as page:
                page.wait_for_timeout(_WARMING_MS)
                seconds.append(page.evaluate(_TIME_A_PRESS, [button, pane, words]))
    return float(median(seconds))


def _testing() -> float:
    """Seconds from Test my solver to the verdict."""
    return _first_press(_BFS, "examine", "finding", "Passed on")


def _watching() -> float:
    """Seconds from Run to the result, on an open field, where BFS takes longest."""
    code = f"{_BFS}\ngrid = {[[0] * 21] * 21}\ngrid[10][10] = 1\n"
    code += "print(bfs(grid, (0, 0), (20, 20)))"
    return _first_press(code, "run", "result", r"\d+ steps")


@contextmanager
def _class_of(size: int) -> Iterator[Path]:
    works = [code for code, students in _CLASS.items() for _ in range(students)]
    with TemporaryDirectory() as folder:
        for number, code in enumerate(islice(cycle(works), size)):
            Path(folder, f"student{number}.py").write_text(code)
        yield Path(folder)


def _grade_in_the_command(folder: Path) -> _Figures:
    command = [sys.executable, "-m", "maze", "check", str(folder), "--json"]
    with PeakOfChildren() as memory:
        seconds, done = timed(
            lambda: subprocess.run(command, capture_output=True, check=False)
        )
    passed = [grade["status"] for grade in json.loads(done.stdout)].count("passed")
    return _Figures(passed, seconds, memory.megabytes)


def _grade_on_the_page(folder: Path) -> _Figures:
    """From choosing the files, on a page that has not yet started a sandbox."""
    files = sorted(folder.iterdir())
    with running_site() as site, site.page() as page, PeakOfChildren() as memory:
        start = perf_counter()
        page.set_input_files("#code-files", files)
        total = page.locator("#grades-total")
        total.get_by_text(f"{len(files)} of {len(files)}").wait_for()
        seconds = perf_counter() - start
        passed = re.findall(r"(\d+) passed", total.inner_text())
    return _Figures(int(passed[0]), seconds, memory.megabytes)


def main() -> None:
    heading("Homework", "Task", "Time", "Target", "Verdict")
    row(TEST_MY_SOLVER.work, *TEST_MY_SOLVER.judge(_testing()))
    seconds = _watching()
    task = "A watched BFS on 21×21, from Run"
    row(task, f"{seconds:.2f} s", "1.00 s", verdict(seconds <= 1))
    heading("A class", "Graded by", "Files", "Passed", "Time", "Target", "Peak memory")
    graders: list[tuple[str, Callable[[Path], _Figures], list[int]]] = [
        ("`maze check`", _grade_in_the_command, [1, 30]),
        ("The page", _grade_on_the_page, [30]),
    ]
    for name, grade, sizes in graders:
        for size in sizes:
            with _class_of(size) as folder:
                passed, seconds, megabytes = grade(folder)
            target = f"30 s: {verdict(seconds <= 30)}" if size == 30 else ""
            row(name, size, passed, f"{seconds:.0f} s", target, f"{megabytes:,.0f} MB")
