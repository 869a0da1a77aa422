"""Testing and running a live function, as in a notebook or a file of tests."""

import asyncio
import functools
import linecache
import random
import sys
from collections import deque
from concurrent.futures import ThreadPoolExecutor
from inspect import getsource
from pathlib import Path

import pytest

import maze
from maze.formats.link import write_link
from maze.homework.assignment_file import read_assignment
from maze.homework.functions import check_function, record_function
from maze.homework.grading.report_text import describe
from maze.homework.handout import scene_for_students
from maze.homework.live.script import LiveFunction, workspace_around
from maze.homework.sandboxed.limits import Limits
from maze.model.search_options import SearchOptions
from tests.homework.grading import graded

SAMPLES = Path(__file__).parent / "samples"
SMALL = maze.parse("S..\n.#.\n..E\n#..")
WALL = 1
MOVES = [(1, 0), (0, 1), (-1, 0), (0, -1)]
HOMEWORK = """
[call]
maze = "lists"
wall = 1
floor = 0
[[task]]
function = "bfs"
search = "bfs"
points = 4
[[task]]
function = "dfs"
"""


def around(grid, cell):
    for down, right in MOVES:
        r, c = cell[0] + down, cell[1] + right
        if 0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] != WALL:
            yield r, c


def search(grid, start, goal, take):
    queue, seen = deque([[start]]), {start}
    while queue:
        path = take(queue)
        if path[-1] == goal:
            return path
        for cell in around(grid, path[-1]):
            if cell not in seen:
                seen.add(cell)
                queue.append([*path, cell])
    return None


def bfs(grid, start, goal):
    return search(grid, start, goal, deque.popleft)


def solve(maze, start, end):
    paths, seen = [[start]], {start}
    for path in paths:
        if path[-1] == end:
            return path
        fresh = [cell for cell in maze.neighbors(path[-1]) if cell not in seen]
        seen.update(fresh)
        paths += [[*path, cell] for cell in fresh]
    return None


def counted(function):
    def wrapper(*arguments):
        wrapper.calls += 1
        return function(*arguments)

    wrapper.calls = 0
    return wrapper


class Finder:
    def __init__(self, grid):
        self.grid, self.visited = grid, set()

    def bfs(self, start, goal):
        self.visited.add(start)
        return search(self.grid, start, goal, deque.popleft)


class Walker:
    def __call__(self, grid, start, goal):
        return bfs(grid, start, goal)

    def solve(self, maze, start, end):
        return solve(maze, start, end)

    @classmethod
    def find_path(cls, grid, start, goal):
        return bfs(grid, start, goal)


@pytest.fixture
def notebook(monkeypatch):
    """A function that runs cells as IPython does, and returns their globals."""
    names = {"_ih": [], "__name__": "__main__"}

    def run(*cells):
        for cell in cells:
            names["_ih"].append(cell)
            file = f"<cell {len(names['_ih'])}>"
            entry = len(cell), None, cell.splitlines(keepends=True), file
            monkeypatch.setitem(linecache.cache, file, entry)
            exec(compile(cell, file, "exec"), names)
        return names

    return run


def quickly(function, **options):
    return check_function(function, mazes=[SMALL], **options)


@pytest.mark.parametrize("name", ["wrong/bfs_with_a_stack.py", "wrong/typo.py"])
def test_the_report_is_that_of_the_command(name, notebook):
    code = (SAMPLES / name).read_text()
    try:
        names = notebook(code)
    except (AttributeError, NameError):
        names = notebook()
    report = check_function(names["bfs"])
    assert not report
    assert str(report) == repr(report) == describe(graded(code))


@pytest.mark.parametrize(
    "function",
    [
        bfs,
        solve,
        counted(bfs),
        functools.partial(search, take=deque.popleft),
        lambda grid, start, goal: search(grid, start, goal, deque.popleft),
        Finder([[0, 1, 0], [0, 0, 0], [0, 0, 0]]).bfs,
        Walker(),
        Walker().solve,
        Walker.find_path,
    ],
)
def test_each_kind_of_callable_is_tested(function):
    report = quickly(function, shortest=True)
    assert report.passed, str(report)


def test_the_right_one_of_two_lambdas_is_read():
    pair = lambda grid, start, goal: bfs(grid, start, goal), lambda g, s, e: []
    assert [quickly(each).passed for each in pair] == [True, False]


def test_a_maze_in_a_closure_is_replaced_and_put_back():
    grid = mine = [[0, 1, 0], [0, 0, 0], [0, 0, 0]]
    calls = 0

    def find_path(start, goal):
        nonlocal calls
        calls += 1
        return bfs(grid, start, goal)

    assert quickly(find_path)
    assert grid is mine
    assert calls == 0


GLOBAL_DFS = """
def dfs(start, goal, trail=[]):
    r, c = start
    if not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or is_wall(r, c):
        return False
    if start in visited:
        return False
    visited.add(start)
    random.random()
    print(start)
    steps = (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1)
    return start == goal or any(dfs(step, goal) for step in steps)
"""


def test_a_notebook_is_tested_as_it_is_now_and_left_as_it_was(notebook, capsys):
    names = notebook(
        "import random\nmaze = [[0, 1, 0], [0, 0, 0]]\nvisited = set()",
        "def is_wall(r, c):\n    return False",
        GLOBAL_DFS,
        "def is_wall(r, c):\n    return maze[r][c] == 1",
        "dfs((0, 0), (0, 2))",
    )

    def state():
        settings = sys.gettrace(), sys.getrecursionlimit(), sys.stdout, sys.stdin, input
        values = {name: (id(value), repr(value)) for name, value in names.items()}
        return values, settings, Path.cwd(), random.getstate(), list(sys.path)

    capsys.readouterr()
    before, modules = state(), dict(sys.modules)
    assert quickly(names["dfs"])
    assert state() == before
    assert modules.items() <= sys.modules.items()
    assert capsys.readouterr().out == ""


def test_an_object_that_has_searched_is_tested_as_a_new_one():
    class Puzzle:
        def __init__(self, grid, start, goal):
            self.grid, self.start, self.goal = grid, start, goal
            self.solution = None

        def solve(self):
            if path := bfs(self.grid, self.start, self.goal):
                self.solution = path

    puzzle = Puzzle([[0, 1, 0], [0, 0, 0]], (0, 0), (0, 2))
    puzzle.solve()
    before = repr(vars(puzzle))
    assert check_function(puzzle.solve, mazes=[SMALL, maze.parse("S.#\n##.\n..E")])
    assert repr(vars(puzzle)) == before


def test_a_crash_in_another_cell_names_that_cell(notebook):
    names = notebook(
        "\ndef is_wall(r, c):\n    return 1 / 0",
        "maze, visited = [[0, 1, 0], [0, 0, 0]], set()" + GLOBAL_DFS,
    )
    assert "<cell 1>, line 3: return 1 / 0" in str(quickly(names["dfs"]))


def test_an_endless_loop_ends_even_behind_a_bare_except():
    def spin():
        while True:
            try:
                while True:
                    random.random()
            except:  # noqa: E722
                pass

    with workspace_around(LiveFunction(spin)) as workspace:
        assert "still running" in Limits(workspace, 1000).run(spin).text


@pytest.mark.long
def test_a_run_that_does_not_stop_is_shown_with_its_verdict():
    def solve(maze, start, end):
        while maze.neighbors(start):
            pass

    [replay] = record_function(solve, SMALL, SearchOptions()).replays()
    assert replay.answer.outcome.headline == "Does not stop"


def test_an_interrupt_stops_the_test():
    def solve(maze, start, end):
        raise KeyboardInterrupt

    folder = Path.cwd()
    with pytest.raises(KeyboardInterrupt):
        quickly(solve)
    assert Path.cwd() == folder


def test_a_maze_file_is_not_written_over(notebook, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    file, text = tmp_path / "level.txt", "#####\n#S..#\n#.#E#\n#####\n"
    file.write_text(text)
    for name, passes in ("level.txt", True), (str(file), False):
        names = notebook(
            "from pathlib import Path\ndef is_wall(r, c):\n"
            f"    return Path({name!r}).read_text().split()[r][c] == '#'",
            "import random\nvisited = set()"
            + GLOBAL_DFS.replace(
                "not (0 <= r < len(maze) and 0 <= c < len(maze[0])) or ", ""
            ),
        )
        assert check_function(names["dfs"], mazes=maze.parse(text)).passed == passes
        assert file.read_text() == text


def test_it_works_while_an_event_loop_runs():
    async def cell():
        return quickly(bfs)

    with ThreadPoolExecutor() as pool:
        assert pool.submit(asyncio.run, cell()).result()


def test_an_assignment_tests_the_task_of_that_name(tmp_path):
    file = tmp_path / "hw.toml"
    file.write_text(HOMEWORK)
    assert str(check_function(bfs, file)).endswith("Score: 4 of 4.")
    link = write_link(
        scene_for_students(read_assignment(HOMEWORK)), "http://localhost/"
    )
    assert not check_function(eval("lambda *given: []"), link, task="dfs")
    with pytest.raises(maze.MazeError, match="no function `solve`, only bfs, dfs"):
        check_function(solve, file)


def test_an_adapter_calls_a_search_that_is_not_understood():
    def odd(world):
        return bfs(*world["parts"])

    def adapter(maze, start, end):
        grid = [[int(symbol == "#") for symbol in row] for row in maze]
        return [(x, y) for y, x in odd({"parts": (grid, start[::-1], end[::-1])})]

    assert "adapter=solve" in str(quickly(odd))
    assert quickly(odd, adapter=adapter)


@pytest.mark.parametrize("given", ["bfs", None, [(0, 0)], len, Finder, SMALL])
def test_what_is_no_function_is_refused(given):
    with pytest.raises(maze.MazeError, match="is not a plain Python function"):
        check_function(given)


def test_a_function_without_source_is_refused():
    with pytest.raises(maze.MazeError, match="source of `lambda` cannot be found"):
        check_function(eval("lambda grid, start, goal: []"))


def test_an_assert_shows_the_reason():
    def solve(maze, start, end):
        return []

    with pytest.raises(AssertionError, match="It found no path, but there is one"):
        assert quickly(solve)


def test_the_html_is_escaped_and_shows_the_maze():
    def solve(maze, start, end):
        return len("<b>") > 1 / 0

    html = quickly(solve)._repr_html_()
    assert "&lt;b&gt;" in html
    assert "<b>" not in html
    assert "<img" in html


def test_a_run_shows_the_functions_own_collections():
    run = record_function(bfs, maze.generate("prim", 3, 3, seed=1), SearchOptions())
    [replay] = run.replays()
    titles = [swatch.title for swatch in replay.display.legend.values()]
    assert titles == ["Frontier (queue)", "Visited (seen)"]
    frames = run.panel_for(replay).frame_steps()
    assert (frames[0], frames[-1]) == (0, len(run.trace.steps))
    assert len(replay.answer.path) < len(frames) <= len(run.maze.cells()) + 2
    assert replay.answer.path[0] == run.maze.cell(run.maze.start)


def test_a_run_on_a_shaped_maze_needs_a_search_that_takes_it():
    hexagons = maze.generate("prim", 3, 3, seed=1, shape="hex")

    def wander(maze, start, end):
        return [start, maze.neighbors(start)[0]]

    for function in solve, wander:
        [replay] = record_function(function, hexagons, SearchOptions()).replays()
        assert replay.answer.path
    with pytest.raises(maze.MazeError, match="needs a square maze"):
        record_function(bfs, hexagons, SearchOptions())


WITH_GLOBALS = """
from functools import cache

grid = [[0, 0, 0], [1, 1, 0], [0, 0, 0]]

class Best:
    path = None

@cache
def around(cell):
    r, c = cell
    near = (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)
    inside = [(a, b) for a, b in near if 0 <= a < len(grid) and 0 <= b < len(grid[0])]
    return [(a, b) for a, b in inside if grid[a][b] == 0]

def bfs(start, end):
    paths = [[start]]
    done.add(start)
    for path in paths:
        if path[-1] == end:
            Best.path = path
            return path
        for cell in around(path[-1]):
            if cell not in done:
                done.add(cell)
                paths.append([*path, cell])
"""


@pytest.mark.parametrize("first_value", ["set()", "(lambda: set())()"])
def test_what_an_earlier_call_left_is_set_aside_and_put_back(notebook, first_value):
    names = notebook(
        WITH_GLOBALS, f"done = {first_value}", "path = bfs((0, 0), (2, 0))"
    )
    assert quickly(names["bfs"]).passed
    assert names["Best"].path is names["path"]
    assert len(names["done"]) == 7
    assert names["around"]((0, 0)) == [(0, 1)]


def test_any_name_for_a_maze_with_neighbors_gets_shapes_and_diagonals(notebook):
    renamed = getsource(solve).replace("maze", "m").replace("solve", "bfs")
    bfs = notebook(renamed)["bfs"]
    hexagons = maze.generate("prim", 3, 3, seed=1, shape="hex")
    assert f"{maze.solve(hexagons).steps} steps" in repr(maze.show(hexagons, bfs))
    field = maze.parse("S..\n...\n..E")
    assert "2 steps" in repr(maze.show(field, bfs, diagonal=True))


def test_an_unknown_option_is_named():
    with pytest.raises(maze.MazeError, match=r"no option 'serach'; choose from search"):
        maze.check(bfs, serach="bfs")


BFS_WHERE = """
def bfs(maze, start, goal):
    paths, g = [[start]], {{start: 0}}
    for path in paths:
        r, c = path[-1]
        if (r, c) == goal:
            return path
        for a, b in (r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1):
            if {inside} and maze[a][b] {test} and (a, b) not in g:
                g[a, b] = g[r, c] + 1
                paths.append([*path, (a, b)])
"""


def bfs_where(test, inside="0 <= a < len(maze) and 0 <= b < len(maze[0])"):
    return BFS_WHERE.format(test=test, inside=inside)


@pytest.mark.parametrize(
    "cells",
    [
        [bfs_where("== 0")],  # in which `g` is no graph
        [bfs_where("!= 1")],
        [bfs_where("!= '#'"), "maze = [[0, 0, 0], [0, 1, 0], [0, 0, 0]]"],
        [bfs_where("!= '#'"), "bfs(['..', '#.'], (0, 0), (1, 1))", bfs_where("== 0")],
    ],
)
def test_a_right_search_passes_whatever_else_the_notebook_holds(notebook, cells):
    report = quickly(notebook(*cells)["bfs"])
    assert report.passed
    assert "0 is a wall" not in report.text


def test_a_search_that_checks_only_the_far_bounds_is_given_no_border(notebook):
    code = bfs_where("== 0", inside="a < len(maze) and b < len(maze[0])")
    report = check_function(notebook(code)["bfs"])
    assert "1 is a wall" in report.text
    assert "negative" in report.summary
