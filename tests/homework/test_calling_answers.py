"""Reading what a solver answers: every way to say no, and no broken path as a yes."""

import pytest

from maze.homework.calling.calling import NotUnderstood
from tests.homework.calling_solvers import (
    FIND,
    FROM_INPUT,
    LETTERS,
    OWN_CALL,
    SHOW,
    searching,
)
from tests.homework.test_calling import examine

AS_TEXT = "return ' -> '.join(map(str, {}))"
DRAW = """{0} = [[0] * len(row) for row in grid]
            for r, c in seen: {0}[r][c] = 1
            for row in {0}: print(*row)
            return True"""


@pytest.mark.parametrize(
    ("found", "missing", "words"),
    [
        ("return len(path) - 1", "return 999", "in steps"),
        ("return len(path) - 1", "return len(grid) * len(grid[0])", "in steps"),
        ("return path, True", "return seen, False", "cells"),
        ("return path, False", "return [], False", "cells"),
        ("return path", "assert False, 'stuck'", "cells"),
        (AS_TEXT.format("path"), "return 'No path'", "returns cells"),
        ("return True, seen", "return False, seen", "yes or no"),
        ("print(seen); return True", "return False", "yes or no"),
        ("show(grid, seen); return True", "return False", "yes or no"),
        (DRAW.format("visited"), "return False", "yes or no"),
        ("return f'Path from {start} to {goal}'", "return 'No path'", "yes or no"),
    ],
)
def test_a_right_answer_is_read(found, missing, words):
    code = searching(found=found, missing=missing, before=SHOW, after=OWN_CALL)
    sentence, mistake = examine(code)
    assert words in sentence
    assert mistake is None, sentence


@pytest.mark.parametrize(
    ("found", "missing"),
    [
        ("return path[::2]", "return None"),
        ("return [goal]", "return None"),
        ("return True, list(seen)", "return False, []"),
        ("return path[::2], len(path)", "return [], 0"),
        (AS_TEXT.format("path[::2]"), "return 'No path'"),
        ("return letters(path)[::-1]", "return 'No path'"),
        ("print('Path:', path[::2]); return True", "return False"),
        (DRAW.format("solution"), "return False"),
        ("return 2 * len(path)", "return -1"),
    ],
)
def test_a_broken_answer_is_not_read_as_a_yes(found, missing):
    code = searching(found=found, missing=missing, before=LETTERS, after=OWN_CALL)
    with pytest.raises(NotUnderstood, match=r"`bfs` gives a (path|number) that"):
        examine(code)


def test_a_solver_whose_own_maze_is_oblong_is_not_for_squares():
    is_open = "0 <= r < len(grid) > c >= 0 and grid[r][c] == 0"
    sentence, mistake = examine(searching(is_open=is_open, after=OWN_CALL))
    assert "square" not in sentence
    assert mistake


def test_a_script_that_would_ignore_a_header_is_given_none():
    drawing = "for r, c in path: grid[r][c] = '*'\n            "
    code = searching(
        "def main():",
        "grid = [list(row) for row in open('level.txt').read().splitlines()]\n"
        "    start, goal = find(grid, 'S'), find(grid, 'E')",
        "grid[r][c] != '#'",
        found=drawing + "return print(*map(''.join, grid), sep='\\n')",
        before=FIND,
        after="main()",
    )
    assert "which reads rows;" in examine(code)[0]


def test_a_correction_changes_only_its_part():
    code = searching(after=OWN_CALL)
    guessed, corrected = examine(code)[0], examine(code, wall="0")[0]
    assert corrected == guessed.replace("1 is a wall", "0 is a wall")


def test_a_maze_that_is_oblong_only_by_its_wall_may_be_for_squares():
    is_open = "0 <= r < len(grid) > c >= 0 and grid[r][c] == 0"
    call = "bfs([[0, 1, 0, 1], [0, 0, 0, 1], [1, 0, 0, 1]], (0, 0), (2, 2))"
    sentence, mistake = examine(searching(is_open=is_open, after=call))
    assert "square" in sentence
    assert mistake is None


def test_a_script_that_learns_the_size_only_from_a_header_is_given_one():
    code = FROM_INPUT.replace("len(maze[0])", "m").replace("len(maze)", "n")
    sentence, mistake = examine(code)
    assert "reads height, width, rows" in sentence
    assert mistake is None
