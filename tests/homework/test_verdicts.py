import json
import pickle

import pytest

from maze.homework.assignment import Assignment
from maze.homework.attempts import Ending
from maze.homework.report import grade
from maze.homework.submission import Submission
from maze.homework.transcript import MOST_OUTPUT, Transcript
from maze.model.search_options import SearchOptions
from tests.mazes import drawn
from tests.solvers import QUEUE, ran, verdict_of

FIELD = drawn("...../.S#../...../..#.E")


@pytest.mark.parametrize(
    ("path", "words", "bad"),
    [
        ([(0, 0), (1, 0), (2, 0)], "step 1 is illegal: it goes into a wall", (1, 0)),
        (
            [(0, 0), (0, 1), (2, 1)],
            "step 2 is illegal: from (0, 1) to (2, 1) is not one move",
            (2, 1),
        ),
        ([(0, 0), (-1, 0)], "it leaves the map", (-1, 0)),
        ([(0, 0), (0, 1)], "stops at (0, 1), which is not the end", (0, 1)),
        ([(2, 0), (0, 0)], "may be backwards", (2, 0)),
    ],
)
def test_the_first_bad_step_is_named(path, words, bad):
    maze = drawn("S#E/...")
    verdict = verdict_of(f"def solve(*_): return {path}", maze)
    assert (verdict.outcome, verdict.bad) == ("illegal", bad)
    assert words in verdict.detail


def test_a_solver_is_given_the_nearest_end():
    maze = drawn("E...SE")
    assert verdict_of(QUEUE, maze).headline == "1 step"


def test_a_traceback_has_only_the_solvers_lines():
    code = "def solve(maze, start, end):\n    return maze.neighbors((9, 9))"
    assert ran(code, FIELD).searches[0].attempts[0].traceback.splitlines()[1:] == [
        "  line 2: return maze.neighbors((9, 9))",
        "IndexError: (9, 9) is off the map; a cell is (x, y)",
    ]


def test_output_is_bounded():
    transcript = ran("def solve(*_):\n    while True: print('x' * 999)", FIELD)
    assert "printed over" in transcript.searches[0].attempts[0].text
    assert len(transcript.output) < MOST_OUTPUT + 50


@pytest.mark.parametrize(
    "message",
    [
        {"events": [-1]},
        {"events": "abc"},
        {"output": 3},
        {"end": "won"},
        {"search": {"name": 1}},
        7,
        None,
    ],
)
def test_a_message_out_of_form_ends_the_run(message):
    (transcript := Transcript("")).take(json.dumps(message))
    assert transcript.ending == "crash"


@pytest.mark.parametrize(
    ("path", "row_column", "y_up"),
    [
        ([(0, 0), (1, 0)], "wall, to (0, 1)", "wall, to (1, 1)"),
        ([(0, 0), (2, 1)], "from (0, 0) to (1, 2)", "from (0, 1) to (2, 0)"),
        ([(0, 0), (-1, 0)], "map at (0, -1)", "map at (-1, 1)"),
        ([(0, 0), (0, 1)], "stops at (1, 0)", "stops at (0, 0)"),
        ([(2, 0), (0, 0)], "begins at (0, 2)", "begins at (2, 1)"),
    ],
)
def test_cells_are_named_as_the_course_names_them(path, row_column, y_up):
    maze = drawn("S#E/...")
    code = f"def solve(*_): return {path}"
    assert (
        row_column
        in verdict_of(code, maze, SearchOptions(coordinates="row-column")).detail
    )
    assert y_up in verdict_of(code, maze, SearchOptions(coordinates="y-up")).detail


@pytest.mark.parametrize("ending", [Ending.UNFINISHED, Ending.STOPPED, Ending.ENDLESS])
def test_a_test_that_is_cut_off_before_any_failure_has_no_verdict(ending):
    (transcript := Transcript("")).close(ending)
    result = grade(Submission(""), Assignment(), transcript)
    assert result.status == "not understood"
    assert "did not finish" in result.summary


def test_a_maze_that_was_judged_on_can_still_be_sent_to_a_worker():
    maze = drawn("S.E")
    maze.neighbors(maze.start)
    assert pickle.loads(pickle.dumps(maze)).cells() == maze.cells()
