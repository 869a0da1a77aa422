"""How soon a watched script can be played, and how long a class takes to grade."""

import json
import subprocess
import sys
from collections import Counter
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import maze
from benchmarks.browser.site import running_site
from benchmarks.report import heading, row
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

_TIME_A_RUN = """async () => {
  const start = performance.now(), result = document.getElementById("result");
  document.getElementById("run").click();
  do await new Promise(requestAnimationFrame);
  while (!/\\d+ steps/.test(result.textContent));
  return (performance.now() - start) / 1000;
}"""


def _watching() -> float:
    """Seconds from Run to the result, on an open field, where BFS takes longest."""
    code = f"{_BFS}\ngrid = {[[0] * 21] * 21}\ngrid[10][10] = 1\n"
    code += "print(bfs(grid, (0, 0), (20, 20)))"
    seconds = []
    with running_site() as site:
        for _ in range(_RUNS):
            with site.page(Scene(maze.Maze.from_rows(["SE"]), code=code)) as page:
                page.wait_for_timeout(_WARMING_MS)
                seconds.append(float(page.evaluate(_TIME_A_RUN)))
    return median(seconds)


def _grading() -> tuple[float, list[str]]:
    works = [code for code, students in _CLASS.items() for _ in range(students)]
    with TemporaryDirectory() as folder:
        for number, code in enumerate(works):
            Path(folder, f"student{number}.py").write_text(code)
        command = [sys.executable, "-m", "maze", "check", folder, "--json"]
        seconds, done = timed(
            lambda: subprocess.run(command, capture_output=True, check=False)
        )
    return seconds, [grade["status"] for grade in json.loads(done.stdout)]


def main() -> None:
    heading("Homework", "Task", "Time", "Target")
    row("A watched BFS on 21×21, from Run", f"{_watching():.2f} s", "1 s")
    seconds, statuses = _grading()
    tally = ", ".join(f"{many} {status}" for status, many in Counter(statuses).items())
    task = f"`maze check` on {len(statuses)} files"
    row(f"{task} ({tally})", f"{seconds:.0f} s", "60 s")
