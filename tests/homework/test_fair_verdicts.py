"""A solver is judged in its own terms."""

import pytest

from maze.homework.grading import Assignment, grade
from maze.homework.sandboxed.host import serve
from maze.homework.judging.lengths import is_impossible
from maze.homework.judging.mazes import drawn
from maze.homework.requests import to_examine
from maze.homework.submission import Submission
from maze.homework.transcript import Transcript
from maze.model.search_options import SearchOptions
from tests.homework.course_solvers import SOLVERS, TWINS

ROOM_FOR_100 = """\
SIZE = 4
grid = [[0, 1, 0, 0], [0, 0, 0, 1], [1, 0, 1, 0], [0, 0, 0, 0]]

def escape():
    queue, last = [(0, 0)] + [None] * 99, 0
    for first in range(100):
        if first > last:
            return False
        row, col = queue[first]
        if row == col == SIZE - 1:
            return True
        for r, c in (row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1):
            if 0 <= r < SIZE and 0 <= c < SIZE and grid[r][c] == 0:
                grid[r][c] = 2
                last += 1
                queue[last] = r, c

print(escape())
"""


def graded(code, beside=None, **asked):
    submission, assignment = Submission(code, beside=beside or {}), Assignment(**asked)
    transcript = Transcript(code)
    serve(to_examine(submission, assignment), transcript.take)
    return grade(submission, assignment, transcript)


def test_arrays_that_fit_its_own_maze_are_not_given_a_large_one():
    assert graded(ROOM_FOR_100).status == "passed"


@pytest.mark.long
def test_a_pyamaze_maze_keeps_the_solvers_own_directions():
    assert "never moves down" in graded(TWINS["pyamaze"]).failure.mistake
    assert graded(SOLVERS["pyamaze"], search="bfs", order="NESW").status == "passed"
    assert graded(SOLVERS["pyamaze"], search="bfs", order="WSEN").status == "failed"


def script(
    name="search",
    answer="trail",
    otherwise="None",
    take="0",
    moves="(0, 1), (1, 0), (0, -1), (-1, 0)",
    inside="0 <= r < len(grid) and 0 <= c < len(grid[0])",
):
    return f"""\
N = 4
plan = ["..#.", "#...", "..#.", "#..."]

def {name}(grid, start, end):
    trails, seen = [[start]], [start]
    while trails:
        trail = trails.pop({take})
        if trail[-1] == end:
            return {answer}
        for down, across in {moves}:
            r, c = trail[-1][0] + down, trail[-1][1] + across
            if {inside} and grid[r][c] != "#" and (r, c) not in seen:
                seen.append((r, c))
                trails.append(trail + [(r, c)])
    return {otherwise}

print({name}(plan, (0, 0), (3, 3)))
"""


WITHIN_N = "0 <= r < N and 0 <= c < N"


@pytest.mark.parametrize(
    ("maze", "possible"),
    [("S.E/...", {2, 4}), ("S.E/.##/..#/..#", {2}), ("S../.../..E", {4, 6, 8})],
)
def test_only_the_length_of_some_route_is_possible(maze, possible):
    assert possible == {
        length
        for length in range(1, 15)
        if not is_impossible(length, drawn(maze), SearchOptions(), True)
    }


def test_a_count_of_visited_cells_is_no_length():
    result = graded(script(answer="len(seen)", otherwise="-1"))
    assert result.status == "failed"
    assert "count every cell" in result.summary


@pytest.mark.parametrize(
    ("answer", "otherwise", "shortest"),
    [("len(trail) - 1", "-1", False), ("True", "False", None)],
)
def test_a_pass_with_no_path_does_not_call_paths_legal(answer, otherwise, shortest):
    result = graded(script(answer=answer, otherwise=otherwise, take="-1"))
    assert (result.status, result.legal, result.shortest) == ("passed", None, shortest)
    assert "No path was checked" in result.summary


@pytest.mark.long
@pytest.mark.parametrize(
    ("inside", "limit"),
    [
        (WITHIN_N, "square mazes only"),
        ("0 <= r < len(grid) and 0 <= c < len(grid)", "square mazes only"),
        ("0 <= r < 4 and 0 <= c < 4", "4×4 mazes only"),
    ],
)
def test_a_solve_that_its_script_calls_may_have_a_limit(inside, limit):
    result = graded(script(name="solve", inside=inside))
    assert result.status == "passed"
    assert limit in result.summary


def test_swapped_bounds_in_our_own_form_fail_though_the_script_works():
    code = script(name="solve").replace("grid[r][c]", "grid[c][r]")
    assert graded(code).status == "failed"


def test_a_pass_names_the_function_if_there_are_several():
    assert "`" not in graded(script()).summary
    assert (
        "tested is `bfs`." in graded(script("bfs") + script("dfs", take="-1")).summary
    )


@pytest.mark.parametrize(
    ("fault", "hint"),
    [
        ({"moves": "(0, 1), (1, 0), (0, -1), (-1, 0), (1, 1)"}, "steps diagonally"),
        ({"otherwise": "[start, end]"}, "though there is none"),
        ({"answer": "seen[: seen.index(end) + 1]"}, "every cell that was visited"),
    ],
)
def test_each_cause_of_a_jump_has_its_own_hint(fault, hint):
    assert hint in graded(script(**fault)).failure.mistake


def test_a_given_maze_that_does_not_fit_is_told_what_would():
    result = graded(script(inside=WITHIN_N), mazes=(drawn("S../..E"),))
    assert result.status == "not understood"
    assert "it takes square mazes" in result.summary


IN_GERMAN = """\
def suche(labyrinth, x, y, weg):
    inside = 0 <= x < len(labyrinth) and 0 <= y < len(labyrinth[0])
    if not inside or labyrinth[x][y] != 0:
        return False
    labyrinth[x][y] = 2
    weg.append((x, y))
    if (x, y) == (len(labyrinth) - 1, len(labyrinth[0]) - 1):
        return True
    for dx, dy in (1, 0), (0, 1), (-1, 0), (0, -1):
        if suche(labyrinth, x + dx, y + dy, weg):
            return True
    weg.pop()
    return False
"""


def test_a_list_for_the_path_may_be_named_in_any_language():
    assert graded(IN_GERMAN).legal
    assert graded(IN_GERMAN.replace("(-1, 0), ", "")).status == "failed"


def test_a_crash_from_a_missing_test_for_zero_is_named():
    result = graded(script(inside="r < len(grid) and c < len(grid[0])"))
    assert "negative index" in result.failure.mistake


def test_an_illegal_path_is_shown_before_one_that_is_only_long():
    skips = "trail if len(trail) < 7 else trail[:1] + trail[2:]"
    result = graded(script(answer=skips, take="-1"), shortest=True)
    assert result.failure.verdict.kind == "illegal"


def test_a_script_that_leaves_the_search_to_a_module_is_judged_by_that():
    right, wrong = script(), script(moves="(0, 1), (1, 0), (0, -1)")
    assert graded("import search", {"search.py": right}).status == "passed"
    assert "never moves up" in graded("import search", {"search.py": wrong}).summary


def test_a_module_does_not_answer_for_the_scripts_own_broken_search():
    code = "import other\n" + script(answer="undefined", otherwise="undefined")
    assert graded(code, {"other.py": script()}).status == "not understood"
