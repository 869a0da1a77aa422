"""What the sandbox's Python has, and how it differs from one in a terminal."""

from concurrent.futures import ThreadPoolExecutor
from pkgutil import walk_packages

import pytest
from playwright.sync_api import expect

import maze.homework
from tests.e2e.browsers.test_offline import CACHED_FILES, cached, go_offline
from tests.e2e.playing.test_homework import written
from tests.e2e.playing.test_solver import run, solver_tab
from tests.homework.test_confinement import run_in_turn
from tests.solvers import QUEUE

pytestmark = pytest.mark.long

WITH_NUMPY = """\
import numpy as np

def solve(maze, start, end):
    columns = np.sort(np.random.default_rng(1).permutation(4))
    return [(x, 0) for x in columns.tolist()]
"""
ON_AN_ARRAY = """\
import numpy as np

def bfs(grid, start, goal):
    paths, seen = [[start]], np.zeros(grid.shape, bool)
    for path in paths:
        row, col = path[-1]
        if (row, col) == goal:
            return path
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < grid.shape[0] and 0 <= c < grid.shape[1]:
                if grid[r, c] == 0 and not seen[r, c]:
                    seen[r, c] = True
                    paths.append(path + [(r, c)])
    return None
"""
WITH_NETWORKX = """\
import networkx as nx

def bfs(graph, start, goal):
    queue, seen = [[start]], {start}
    while queue:
        path = queue.pop(0)
        if path[-1] == goal:
            return path
        for node in graph.neighbors(path[-1]):
            if node not in seen:
                seen.add(node)
                queue.append(path + [node])

G = nx.Graph()
G.add_edges_from([("A", "B"), ("B", "C"), ("A", "D")])
print(bfs(G, "A", "C"))
"""
STUDENTS_IMPORT = """
    __future__ abc argparse array bisect collections copy csv dataclasses datetime
    decimal doctest enum fractions functools heapq io itertools json logging math
    operator os pathlib pickle pprint queue random re statistics string sys textwrap
    threading time timeit tracemalloc typing unittest warnings
"""
THROUGH_ANY = """\
def solve(maze, start, end):
    return walk(5000)

def walk(depth):
    return depth == 0 or any(map(walk, [depth - 1]))
"""
THROUGH_CACHE = """\
from functools import cache

@cache
def walk(depth):
    return depth == 0 or walk(depth - 1)

def solve(maze, start, end):
    return walk(5000)
"""


def test_numpy_is_downloaded_only_when_imported_and_then_kept(visit, served):
    tab = cached(visit, "S..E")
    tab.page.get_by_role("tab", name="Your solver").click()
    run(tab, "def solve(*_): return []")
    tab.says("Route missed")
    assert not [url for url in tab.page.evaluate(CACHED_FILES) if "numpy" in url]
    run(tab, WITH_NUMPY)
    tab.says("3 steps", timeout=60_000)
    go_offline(tab, served)
    run(tab, WITH_NUMPY.replace("(4)", "(2)"))
    tab.says("Illegal path", timeout=60_000)


def test_networkx_is_there_for_a_script_that_imports_it(visit):
    tab = solver_tab(visit)
    run(tab, WITH_NETWORKX)
    tab.says("2 steps Your solver found a shortest path", timeout=90_000)
    expect(tab.page.locator("#output")).to_have_text("['A', 'B', 'C']")


def test_a_site_without_numpy_says_so(visit, served):
    del served["mazescope/on-demand/numpy.zip"]
    tab = solver_tab(visit)
    run(tab, WITH_NUMPY)
    tab.page.get_by_text("imports NumPy, but on-demand/numpy.zip did not").wait_for()
    assert ["404" in fault for fault in visit.faults] == [True]
    visit.faults.clear()
    run(tab, QUEUE)
    tab.says("3 steps")


def test_it_has_every_convention_and_what_students_import(visit):
    ours = {m.name for m in walk_packages(maze.homework.__path__, "maze.homework.")}
    code = f"""
import {", ".join(STUDENTS_IMPORT.split())}
import pkgutil, runpy, maze.homework
assert "rgb_to_hsv" in runpy.run_module("colorsys")
found = pkgutil.walk_packages(maze.homework.__path__, "maze.homework.")
assert {{module.name for module in found}} == {ours}
"""
    tab = solver_tab(visit)
    run(tab, code + QUEUE)
    tab.says("3 steps")


@pytest.mark.firefox
def test_a_stack_overflow_is_named_with_its_line(visit):
    tab = solver_tab(visit)
    for code in THROUGH_ANY, THROUGH_CACHE:
        run(tab, code)
        tab.says("on line 5: a stack overflow")
        run(tab, QUEUE)
        tab.says("3 steps")


def test_a_test_gives_an_array_and_names_a_stack_overflow(visit):
    tab = solver_tab(visit)
    run(tab, ON_AN_ARRAY, "Test my solver")
    expect(tab.page.locator("#finding")).to_contain_text("Passed", timeout=120_000)
    deep = ON_AN_ARRAY.replace("    return None", "    return walk(5000)")
    run(tab, THROUGH_ANY.partition("\n\n")[2] + deep, "Test my solver")
    expect(tab.page.locator("#finding")).to_contain_text(
        "on line 2: a stack overflow", timeout=120_000
    )


def test_each_run_is_new_and_prints_what_it_does_in_the_command(visit):
    code = """\
import builtins, js, os
print(hasattr(builtins, "note"), hasattr(js, "note"), os.path.exists("/tmp/note"))
print(hash("a"), list({"north", "south", "east", "west"}))
builtins.note = js.note = 1
open("/tmp/note", "w").close()
try:
    bytes(400_000_000)
except MemoryError:
    print("too large")
"""
    with ThreadPoolExecutor() as thread:  # as Playwright has this thread's event loop
        [in_the_command] = thread.submit(run_in_turn, code).result()
    assert in_the_command.output.endswith("too large\n")
    tab = solver_tab(visit)
    for number in 1, 2:
        run(tab, f"{code}print({number})\n{QUEUE}")
        expect(tab.page.locator("#output")).to_have_text(
            f"{in_the_command.output}{number}", timeout=60_000
        )


def test_files_are_graded_side_by_side_and_stop_ends_them_all(visit, tmp_path):
    """The first hangs for longer than the others may take."""
    hanging = "def solve(maze, start, end): sum(iter(int, 1))"
    files = {"a.py": hanging, "b.py": QUEUE, "c.py": QUEUE, "d.py": hanging}
    two_cores = "Object.defineProperty(navigator, 'hardwareConcurrency', {value: 2})"
    tab = solver_tab(visit, script=two_cores)
    tab.page.set_input_files("#code-files", written(tmp_path / "class", files))
    total = tab.page.locator("#grades-total")
    expect(total).to_contain_text("2 of 4 students graded: 2 passed", timeout=60_000)
    tab.click("Stop")
    frames = tab.page.get_by_title("Sandbox", exact=True)
    expect(frames).to_have_count(2)  # the snapshot's, and one that is ready
    expect(tab.button("Go on grading")).to_be_visible()
    tab.click("Back to the maze")
    run(tab, QUEUE)
    tab.says("3 steps")
