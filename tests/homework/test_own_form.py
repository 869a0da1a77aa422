import pytest

from maze.homework.own_form import has_solve, may_have_a_maze

SOLVE = "def solve(maze, start, end):\n    return []\n"


@pytest.mark.parametrize(
    ("code", "expected"),
    [
        (SOLVE, True),
        ("def solve(*given): pass", True),
        ("def solve(maze, start, end, seen=None): pass", True),
        ("solve = lambda maze, start, end: []", True),
        ("def solve(maze): pass", False),
        ("def solve(maze, row, column, path): pass", False),
        ("class Maze:\n    def solve(self, start, end): pass", False),
        ("def bfs(grid, start, end): pass", False),
    ],
)
def test_our_form_has_a_solve_of_three_parameters(code, expected):
    assert has_solve(code) == expected


@pytest.mark.parametrize(
    ("more", "expected"),
    [
        ("MOVES = [[0, 1], [1, 0]]\nNAMES = ['down', 'right']", False),
        ("def helper():\n    return solve(1, 2, 3)", False),
        ("grid = [[0, 1, 0], [0, 0, 0]]", True),
        ("grid = ['S#E', '...']", True),
        ("def main(): pass\nif __name__ == '__main__':\n    main()", True),
    ],
)
def test_rows_or_a_call_at_the_top_level_may_be_a_maze(more, expected):
    assert may_have_a_maze(SOLVE + more) == expected
