import json

import pytest

from maze.judge.host import serve
from maze.judge.orders import first_difference
from maze.judge.requests import to_solve
from maze.judge.transcript import MOST_OUTPUT, Transcript
from maze.judge.verdict import judge
from maze.rules import Rules
from tests.mazes import drawn, random_maze
from tests.solvers import ASTAR, CHALK, CLASSES, QUEUE, RECURSION, ROWS, STACK, WRONG

FIELD = drawn("...../.S#../...../..#.E")


def ran(code, maze, rules=None):
    transcript = Transcript(code)
    serve(to_solve(code, maze, rules or Rules()), transcript.take)
    return transcript


@pytest.mark.parametrize(
    ("path", "words", "bad"),
    [
        ([(0, 0), (1, 0), (2, 0)], "step 1 goes into a wall", (1, 0)),
        (
            [(0, 0), (0, 1), (2, 1)],
            "step 2 from (0, 1) to (2, 1) is not one move",
            (2, 1),
        ),
        ([(0, 0), (-1, 0)], "step 1 leaves the map", (-1, 0)),
        ([(0, 0), (0, 1)], "stops at (0, 1), which is not the end", (0, 1)),
        ([(2, 0), (0, 0)], "may be backwards", (2, 0)),
    ],
)
def test_the_first_bad_step_is_named(path, words, bad):
    maze = drawn("S#E/...")
    verdict = judge(ran(f"def solve(*_): return {path}", maze), maze, Rules())
    assert (verdict.kind, verdict.bad) == ("illegal", bad)
    assert words in verdict.detail


def test_a_solver_is_given_the_nearest_end():
    maze = drawn("E...SE")
    assert judge(ran(QUEUE, maze), maze, Rules()).headline == "1 step"


def test_a_traceback_has_only_the_solvers_lines():
    code = "def solve(maze, start, end):\n    return maze.neighbors((9, 9))"
    assert ran(code, FIELD).traceback.splitlines()[1:] == [
        "  line 2: return maze.neighbors((9, 9))",
        "IndexError: (9, 9) is off the map; a cell is (x, y)",
    ]


def test_output_is_bounded():
    transcript = ran("def solve(*_):\n    while True: print('x' * 999)", FIELD)
    assert "printed over" in transcript.text
    assert len(transcript.output) < MOST_OUTPUT + 50


@pytest.mark.parametrize(
    "message",
    [
        {"events": [-1]},
        {"events": "abc"},
        {"output": 3},
        {"end": "won"},
        {"end": "returned", "path": [[0.5, 1]]},
        7,
        None,
    ],
)
def test_a_message_out_of_form_ends_the_run(message):
    (transcript := Transcript("")).take(json.dumps(message))
    assert transcript.ending == "dead"


@pytest.mark.parametrize(
    ("code", "name"),
    [
        (QUEUE, "bfs"),
        (ROWS, "bfs"),
        (STACK, "dfs"),
        (RECURSION, "backtracking"),
        (CHALK, "dfs"),
        (ASTAR, "astar"),
        (CLASSES, "dijkstra"),
    ],
)
def test_a_right_solver_is_never_accused(code, name):
    for seed in range(60):
        maze = random_maze(seed, weights=name in ("astar", "dijkstra"))
        words = first_difference(ran(code, maze), maze, Rules(), name).words
        assert "a bug" not in words, (seed, words)


def test_the_same_order_a_valid_one_and_a_bug_are_told_apart():
    def compare(code, name="bfs"):
        return first_difference(ran(code, FIELD), FIELD, Rules(), name)

    assert compare(QUEUE).step is None
    assert "different valid order" in compare(ROWS).words
    assert "a bug" in compare(ROWS.replace("queue.Queue", "queue.LifoQueue")).words
    mistaken = compare(WRONG["a stack for a queue"][0])
    assert mistaken.step == 2
    assert "That is valid, but step 3 is a bug" in mistaken.words


def test_a_solver_that_scans_the_rows_first_is_not_accused():
    scan = "    [maze[y][x] for y in range(4) for x in range(5)]\n    waiting, seen"
    transcript = ran(ROWS.replace("    waiting, seen", scan), FIELD)
    assert (
        "hides its order" in first_difference(transcript, FIELD, Rules(), "bfs").words
    )
