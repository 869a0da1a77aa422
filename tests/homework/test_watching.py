import json
import random
from ast import literal_eval

import pytest

from maze.errors import MazeError
from maze.formats.writers import write_text
from maze.homework.sandboxed.tracing import tracer
from maze.homework.script_trace import read_script_trace
from maze.homework.transcript import Transcript
from maze.model.maze import Maze
from tests.homework.grading import run_as_it_is
from tests.homework.scripts import (
    BACKTRACKING,
    BFS,
    CARVING,
    DRAWING,
    LETTERS,
    NUMBERS,
    ROWS,
    SEARCHES,
    script,
)

MAZE = Maze.from_rows(ROWS)
FLOOR = {(x, y) for y in range(5) for x in range(7) if ROWS[y][x] != "#"}
READS_A_FILE = 'maze = open("maze.txt").read().splitlines()\n'


def run(code, board=None, **more):
    transcript = run_as_it_is(code, board, **more)
    return read_script_trace(transcript), transcript


def at_the_end(watched, layer):
    return watched.layers_at(len(watched.steps) - 1)[layer]


def ever_in(watched, layer):
    changes = [change for step in watched.steps for change in step.changes]
    return {e.cell for change in changes if change.layer == layer for e in change.added}


@pytest.mark.parametrize("style", SEARCHES)
def test_the_maze_the_frontier_and_the_visited_cells_are_found(style):
    code, frontier, visited = SEARCHES[style]
    watched, transcript = run(code)
    assert transcript.ending == "returned", transcript.traceback
    assert write_text(watched.maze) == DRAWING
    assert watched.row_first == (style != "x before y")
    assert (watched.names["frontier"], watched.names["visited"]) == (frontier, visited)
    assert ever_in(watched, "frontier") >= FLOOR
    assert {entry.cell for entry in at_the_end(watched, "visited")} == FLOOR


def test_the_frontier_is_theirs_at_every_step():
    printing = BFS.replace(
        "cell = todo.popleft()", "print(list(todo)); cell = todo.popleft()"
    )
    code = script(NUMBERS, printing)
    watched, transcript = run(code)
    *queues, path = map(literal_eval, transcript.output.splitlines())
    line = code.splitlines().index("    while todo:") + 1
    shown = [
        [entry.cell[::-1] for entry in watched.layers_at(number)["frontier"]]
        for number, step in enumerate(watched.steps)
        if step.line == line
    ]
    assert shown == queues
    assert {entry.cell[::-1] for entry in at_the_end(watched, "path")} == set(path)


def test_a_step_has_its_line_its_variables_and_its_callers():
    code = "import helper\nn = 2\nm = helper.double(n)\ndel n\n"
    helper = "def double(k):\n    twice = [k, k]\n    return sum(twice)\n"
    watched, _ = run(code, beside={"helper.py": helper})
    inside = [step for step in watched.steps if step.function == "double"]
    assert [step.line for step in inside] == [1, 2, 3]
    assert inside[-1].variables == {"k": "2", "twice": "[2, 2]", "return value": "4"}
    calls = [(call.file, call.line) for call in inside[0].stack()]
    assert calls == [("helper.py", 1), ("solver.py", 3)]
    assert watched.steps[-1].variables == {"m": "4"}


@pytest.mark.parametrize("grid", ["maze", "copy.deepcopy(maze)"])
def test_marks_are_drawn_on_the_maze_as_it_was_before_them(grid):
    watched, _ = run(script(LETTERS, f"{BACKTRACKING}walk({grid}, 0, 0)"))
    assert write_text(watched.maze) == DRAWING
    marks = dict(at_the_end(watched, "marks"))
    assert (marks[0, 0], marks[0, 4], marks[6, 3]) == ("o", "x", "o")


def test_marking_cells_as_walls_does_not_make_them_walls():
    body = """
    maze[0][0] = 1
    q = [(0, 0)]
    for cell in q:
        for r, c in around(*cell):
            maze[r][c] = 1
            q.append((r, c))
    """
    watched, _ = run(script(NUMBERS, body))
    assert write_text(watched.maze) == DRAWING


def test_a_maze_that_is_carved_first_is_shown_whole():
    watched, transcript = run(script(CARVING, BFS))
    rows = literal_eval(transcript.output.splitlines()[0])
    assert watched.maze == Maze.from_rows(rows, 1, (0, 0), (8, 6))
    assert watched.names["frontier"] == "todo"


def test_digits_are_costs():
    rows = [[1, 5, 0, 1], [1, 0, 0, 1], [2, 1, 9, 1]]
    watched, _ = run(script(f"maze = {rows}\n", BFS, wall=(0,)))
    assert list(map(list, watched.maze.rows())) == rows


def test_an_array_is_a_maze():
    pytest.importorskip("numpy")
    watched, _ = run(script(f"import numpy\n{NUMBERS}maze = numpy.array(maze)\n", BFS))
    assert write_text(watched.maze) == DRAWING


def test_a_solver_that_walks_through_walls_is_seen_to():
    watched, _ = run(script(LETTERS, BFS, wall=()))
    assert write_text(watched.maze) == DRAWING
    assert (3, 0) in ever_in(watched, "frontier")


@pytest.mark.parametrize(
    "code",
    [
        "table = [[1, 2, 3], [4, 5, 6], [7, 8, 9]]\ntotal = sum(map(sum, table))",
        "words = ['one', 'two', 'six']\nwords.sort()",
        CARVING,
        NUMBERS + "for r in range(5):\n for c in range(7):\n  maze[r][c] ^= 1",
    ],
)
def test_with_no_search_there_is_no_maze_but_there_are_steps(code):
    watched, _ = run(code)
    assert watched.maze is None
    assert watched.steps[-1].variables


def test_a_file_beside_the_script_comes_before_the_board():
    board = Maze.from_rows(["S.#", "#.#", "#.E"])
    watched, _ = run(script(READS_A_FILE, BFS), board, beside={"maze.txt": DRAWING})
    assert (watched.maze, watched.board_file) == (MAZE, "")


@pytest.mark.parametrize(
    ("reading", "wall"),
    [
        (READS_A_FILE, ("#",)),
        ('maze = [list(map(int, row.split())) for row in open("maze.txt")]\n', (1,)),
        ('import csv\nmaze = list(csv.reader(open("maze.txt")))\n', ("1",)),
    ],
)
def test_a_missing_file_is_the_board_in_their_notation(reading, wall):
    watched, _ = run(script(reading, BFS, wall), MAZE)
    assert (watched.maze, watched.board_file) == (MAZE, "maze.txt")


def test_a_run_past_the_limit_keeps_what_it_has(monkeypatch):
    monkeypatch.setattr(tracer, "MOST_STEPS", 300)
    watched, transcript = run(script(LETTERS, BFS))
    assert transcript.ending == "timeout"
    assert len(watched.steps) == 300
    assert watched.maze.ends == MAZE.ends
    assert at_the_end(watched, "visited")


def test_a_crash_keeps_the_search_and_what_was_printed():
    watched, transcript = run(script(NUMBERS, BFS + "import turtle\n1 / 0"))
    assert (transcript.ending, watched.stand_ins) == ("crash", ["turtle"])
    assert transcript.output.startswith("[(0, 0)")
    assert watched.maze == MAZE


def test_exit_is_an_ordinary_end():
    assert run("import sys\nsys.exit()")[1].ending == "returned"


@pytest.mark.parametrize(
    "step",
    [
        [3, 1, None, {}, []],
        [0, "one", ["solver.py", "f"], {}, []],
        [0, 1, ["solver.py", "f"], {"x": 1}, []],
        [0, 1, ["solver.py", "f"], {}, [["path", 0, 0, [[7, 0, ""]]]]],
        [0, 1, ["solver.py", "f"], {}, [["path", 0, 1, []]]],
    ],
)
def test_a_malformed_step_is_refused(step):
    found = run(script(NUMBERS, BFS))[1].trace_messages[0]
    transcript = Transcript("")
    for message in found, {"steps": [step]}, None:
        transcript.take(json.dumps({"watched": message}))
    with pytest.raises(MazeError, match="unreadable"):
        read_script_trace(transcript)


def test_costly_cells_that_the_path_avoids_are_no_walls():
    rows = [[1, 3, 1, 2], [1, 5, 1, 1], [4, 2, 1, 1]]
    watched, _ = run(script(f"maze = {rows}\n", BFS, wall=()))
    assert list(map(list, watched.maze.rows())) == rows


def test_of_two_mazes_one_is_shown_with_its_own_search():
    body = """
    visited = set()
    def go(cell):
        visited.add(cell)
        for other in around(*cell):
            if other not in visited:
                go(other)
    go((0, 0))
    maze = [[0, 0, 0, 0], [1, 1, 1, 0], [0, 0, 0, 0]]
    visited.clear()
    go((0, 0))
    """
    watched, _ = run(script(NUMBERS, body))
    assert write_text(watched.maze) == DRAWING
    assert set(watched.visited()) == FLOOR


def test_a_path_that_is_handed_down_a_recursion_is_drawn_and_gives_the_end():
    body = """
    def go(path):
        if path[-1] == (2, 2):
            return path
        for other in around(*path[-1]):
            if other not in path and (found := go(path + [other])):
                return found
    go([(0, 0)])
    """
    watched, _ = run(script(NUMBERS, body))
    assert watched.maze == MAZE.with_ends(end=(2, 2))
    path = [entry.cell for entry in at_the_end(watched, "path")]
    assert path == [(0, 0), (1, 0), (2, 0), (2, 1), (2, 2)]


def test_a_maze_with_its_ends_marked_needs_no_search():
    assert run(LETTERS)[0].maze == MAZE


def test_odd_values_do_not_disturb_the_script():
    code = """
class Touchy(list):
    def __len__(self):
        raise KeyError
start = Touchy([1, 2])
loop = [10**5000, print, (n for n in [])]
loop.append(loop)
print("done")
"""
    watched, transcript = run(code)
    assert (transcript.ending, transcript.output) == ("returned", "done\n")
    assert watched.steps[-1].variables["start"] == "Touchy(…)"


@pytest.mark.parametrize(
    "style", ["numbers", "an unused maze", "walls are stacked too"]
)
def test_no_wrong_maze_is_shown_on_random_grids(style):
    dice = random.Random(1)
    shown = 0
    for _ in range(20):
        rows = [[int(dice.random() < 0.3) for _ in range(7)] for _ in range(5)]
        rows[0][0] = rows[4][6] = 0
        watched, _ = run(SEARCHES[style][0].replace(NUMBERS, f"maze = {rows}\n"))
        if watched.maze:
            shown += 1
            assert watched.maze == Maze.from_rows(rows, 1, (0, 0), (6, 4)), rows
    assert shown >= 15


def test_an_unused_maze_is_not_shown_in_place_of_one_with_no_walls():
    code = SEARCHES["an unused maze"][0].replace(NUMBERS, f"maze = {[[0] * 7] * 5}\n")
    assert run(code)[0].maze is None


FAILING = "def inner(row):\n    return [][row]\n\ndef outer():\n    inner(3)\n\n"


def test_the_last_step_of_a_crash_has_the_variables_of_the_line_that_failed():
    watched, _ = run(FAILING + "outer()")
    last = watched.steps[-1]
    assert [call.line for call in last.stack()] == [2, 5, 7]
    assert last.variables == {"row": "3"}


def test_steps_go_on_after_an_exception_that_is_caught():
    watched, _ = run(FAILING + "try:\n    outer()\nexcept IndexError:\n    done = 1")
    assert watched.steps[-1].variables == {"done": "1"}
