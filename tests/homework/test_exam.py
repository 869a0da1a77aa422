"""The exam for solvers in other forms, called in a way that these tests fix."""

import json

import pytest

from maze.formats.link import Scene, write_fragment
from maze.homework.calling.calling import Calling
from maze.homework.grading import Assignment, grade
from maze.homework.sandboxed.host import serve
from maze.homework.judging import forms
from maze.homework.judging.mazes import cases_within, has_path, is_fair, moves_under
from maze.homework.reply import Reply, Terms
from maze.homework.requests import to_examine
from maze.homework.submission import Submission
from maze.homework.transcript import Transcript
from tests.mazes import drawn
from tests.solvers import QUEUE, ROWS, STACK, changed

BFS = """
def solve(grid, start, goal):
    paths, seen = [[start]], {start}
    while paths:
        path = paths.pop(0)
        row, col = path[-1]
        if (row, col) == goal:
            return path
        for r, c in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
            if 0 <= r < len(grid) and 0 <= c < len(grid[0]):
                if grid[r][c] != 1 and (r, c) not in seen:
                    seen.add((r, c))
                    paths.append(path + [(r, c)])
    return None
"""

DFS = """
def solve(grid, cell, goal, seen=None):
    seen = set() if seen is None else seen
    row, col = cell
    inside = 0 <= row < len(grid) and 0 <= col < len(grid[0])
    if not inside or grid[row][col] == 1 or cell in seen:
        return None
    if cell == goal:
        return [cell]
    seen.add(cell)
    for step in (row - 1, col), (row, col + 1), (row + 1, col), (row, col - 1):
        if rest := solve(grid, step, goal, seen):
            return [cell] + rest
"""


class OnNumbers(Calling):
    def __init__(self, workspace, corrections):
        self._workspace, self._module = workspace, None

    def sentence(self):
        return "Calling it on numbers."

    def ask(self, maze):
        self._module = self._module or self._workspace.load(as_main=False)
        path = self._module.solve(*self._arguments(maze))
        cells = tuple((x, y) for y, x in path or ())
        return Reply(bool(path), cells or None, output=repr(path))

    def forget(self):
        self._module = None

    def show_input(self, maze):
        return repr(self._arguments(maze))

    def _arguments(self, maze):
        grid = [[int(cell == 0) for cell in row] for row in maze.rows()]
        return grid, maze.start[::-1], maze.ends[0][::-1]


@pytest.fixture(autouse=True)
def on_numbers(monkeypatch):
    monkeypatch.setattr(forms, "understand", OnNumbers)


def graded(code, **asked):
    submission, assignment = Submission(code), Assignment(**asked)
    transcript = Transcript(code)
    serve(to_examine(submission, assignment), transcript.take)
    return grade(submission, assignment, transcript)


def test_a_solve_on_numbers_in_rows_and_columns_passes():
    result = graded(BFS, shortest=True)
    assert (result.status, result.legal, result.shortest) == ("passed", True, True)
    assert {"no walls", "walls", "detours", "no path"} < set(result.scores)


def test_a_longer_path_is_reported_and_fails_only_if_shortest_is_asked_for():
    result = graded(DFS)
    assert (result.status, result.legal, result.shortest) == ("passed", True, False)
    assert graded(DFS, shortest=True).failure.verdict.kind == "longer"


@pytest.mark.parametrize(
    ("old", "new", "words"),
    [
        ("(row - 1, col), ", "", "never moves up"),
        (", (row, col - 1)", "", "never moves left"),
        ("grid[r][c] != 1", "grid[r][c] != 2", "through walls"),
        ("0 <= r <", "-len(grid) <= r <", "negative index"),
        ("r < len(grid) ", "r <= len(grid) ", "past the edge"),
        ("while paths", "while True", "crashes where there is no path"),
        ("return None", "while True: row = 0", "never stops where there is no path"),
        ("return None", "import queue; queue.Queue().get()", "never stops"),
        ("return path", "return [start, goal]", "jumps"),
    ],
)
def test_a_mistake_is_named_on_a_small_maze(old, new, words):
    failure = graded(changed(BFS, old, new)).failure
    assert words in failure.mistake, failure
    assert failure.maze.cell_count <= 6


def test_a_failure_is_in_the_solvers_own_notation():
    code = changed(BFS, "(row - 1, col), ", "")
    failure = graded(code, mazes=(drawn("E#/S#"),)).failure
    assert failure.input == "([[0, 0], [0, 0]], (1, 0), (0, 0))"
    assert failure.output == "None"
    assert "[(1, 0), (0, 0)]" in failure.expected


def test_raising_an_error_is_a_way_to_say_that_there_is_no_path():
    code = changed(BFS, "return None", "raise ValueError('no way')")
    assert graded(code).status == "passed"


def test_a_shared_default_fails_and_a_global_is_only_noticed():
    assert "`seen=set()`" in graded(changed(DFS, "=None", "=set()")).failure.mistake
    result = graded(changed(DFS, "= set() if", "= SEEN if") + "SEEN = set()")
    assert result.status == "passed"
    assert "keeps state" in result.summary


def test_a_right_solver_that_tries_every_path_is_not_failed_for_it():
    result = graded(changed(DFS, "goal, seen):", "goal, set(seen)):"))
    assert result.status == "passed"
    assert "too slow" in result.summary


def test_a_missing_module_is_no_failure():
    assert graded("import no_such_module" + BFS).status == "not understood"


@pytest.mark.long
@pytest.mark.parametrize(
    ("code", "search", "order", "status"),
    [
        (DFS, "dfs", "NESW", "passed"),
        (DFS, "dfs", "north first", "passed"),
        (DFS, "dfs", "south first", "failed"),
        (BFS, "dfs", "north first", "failed"),
        (BFS, "bfs", "NESW", "passed"),
        (BFS, "bfs", "WSEN", "failed"),
        (DFS, "bfs", "", "failed"),
        (STACK, "dfs", "NESW", "passed"),
        (QUEUE, "dfs", "NESW", "failed"),
    ],
    ids=lambda value: value[:11].strip(),
)
def test_a_search_and_an_order_can_be_required(code, search, order, status):
    assert graded(code, search=search, order=order).status == status


def test_our_own_form_with_a_bug_is_not_taken_for_another():
    result = graded(changed(ROWS, ", (x, y - 1)", ""))
    assert (result.sentence, result.failure.mistake) == ("", "It never moves up.")


@pytest.mark.parametrize(
    "terms",
    [
        Terms("corners", diagonal=True, square=True),
        Terms("edge"),
        Terms(size=(4, 6), solvable=True),
    ],
)
def test_mazes_keep_to_the_terms(terms):
    mazes = cases_within(terms, weights=False)
    assert len(mazes) > 100
    assert all(is_fair(maze, terms) for maze in mazes)
    assert not is_fair(drawn("S../.E."), terms)


@pytest.mark.parametrize("ends", ["anywhere", "corners", "edge"])
@pytest.mark.parametrize("diagonal", [False, True])
def test_every_direction_is_needed_on_some_maze(ends, diagonal):
    terms = Terms(ends, diagonal, square=True)
    moves = set(moves_under(terms))
    solvable = [maze for maze in cases_within(terms, False) if has_path(maze, moves)]
    for move in moves:
        assert not all(has_path(maze, moves - {move}) for maze in solvable), move


def test_the_replies_are_judged_whatever_the_solvers_python_says_of_them():
    submission, transcript = Submission(BFS), Transcript(BFS)
    for message in (
        {"trying": write_fragment(Scene(drawn("S#E")))},
        {"attempt": {"end": "returned", "reply": {"found": True}, "again": False}},
        {"end": "passed"},
    ):
        transcript.take(json.dumps(message))
    assert grade(submission, Assignment(), transcript).status == "failed"
