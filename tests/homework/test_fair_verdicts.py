"""A solver is judged in its own terms."""

from maze.homework.grading import Assignment, grade
from maze.homework.host import serve
from maze.homework.requests import to_examine
from maze.homework.submission import Submission
from maze.homework.transcript import Transcript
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


def graded(code, **asked):
    submission, assignment = Submission(code), Assignment(**asked)
    transcript = Transcript(code)
    serve(to_examine(submission, assignment), transcript.take)
    return grade(submission, assignment, transcript)


def test_arrays_that_fit_its_own_maze_are_not_given_a_large_one():
    assert graded(ROOM_FOR_100).status == "passed"


def test_a_pyamaze_maze_keeps_the_solvers_own_directions():
    assert "never moves down" in graded(TWINS["pyamaze"]).failure.mistake
    assert graded(SOLVERS["pyamaze"], search="bfs", order="NESW").status == "passed"
    assert graded(SOLVERS["pyamaze"], search="bfs", order="WSEN").status == "failed"
