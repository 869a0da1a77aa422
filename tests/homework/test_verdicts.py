import json

import pytest

from maze.homework.judging.verdict import judge, why_undecided
from maze.homework.transcript import MOST_OUTPUT, Transcript
from maze.model.search_options import SearchOptions
from tests.mazes import drawn
from tests.solvers import QUEUE, ran

FIELD = drawn("...../.S#../...../..#.E")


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
    verdict = judge(ran(f"def solve(*_): return {path}", maze), maze, SearchOptions())
    assert (verdict.kind, verdict.bad) == ("illegal", bad)
    assert words in verdict.detail


def test_a_solver_is_given_the_nearest_end():
    maze = drawn("E...SE")
    assert judge(ran(QUEUE, maze), maze, SearchOptions()).headline == "1 step"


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
    ("path", "row_column", "y_up"),
    [
        ([(0, 0), (1, 0)], "wall, to (0, 1)", "wall, to (1, 1)"),
        ([(0, 0), (2, 1)], "from (0, 0) to (1, 2)", "from (0, 1) to (2, 0)"),
        ([(0, 0), (-1, 0)], "map at (0, -1)", "map at (-1, 1)"),
        ([(0, 0), (0, 1)], "stops at (1, 0)", "stops at (0, 0)"),
        ([(2, 0), (0, 0)], "is from (0, 2)", "is from (2, 1)"),
    ],
)
def test_cells_are_named_as_the_course_names_them(path, row_column, y_up):
    maze = drawn("S#E/...")
    transcript = ran(f"def solve(*_): return {path}", maze)
    assert (
        row_column
        in judge(transcript, maze, SearchOptions(coordinates="row-column")).detail
    )
    assert y_up in judge(transcript, maze, SearchOptions(coordinates="y-up")).detail


def test_a_test_that_is_cut_off_or_never_starts_is_undecided():
    cut_off, stopped, unstarted = (
        Transcript("", tried=7),
        Transcript("", tried=7),
        Transcript(""),
    )
    cut_off.close_as_overdue()
    stopped.close("stopped")
    unstarted.close_as_silent()
    assert "did not finish" in why_undecided(cut_off)
    assert "you stopped it on maze 7" in why_undecided(stopped)
    assert "did not start" in why_undecided(unstarted)
