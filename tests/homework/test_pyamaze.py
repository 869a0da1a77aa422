"""Watching a script that takes its maze from pyamaze."""

import pytest

import maze
from tests.homework.course_solvers import PYAMAZE
from tests.homework.test_watching import ever_in, run

SAVED = """\
  cell  ,E,W,N,S
"(1, 1)",1,0,0,0
"(2, 1)",1,0,0,0
"(1, 2)",0,1,0,1
"(2, 2)",0,1,1,0
"""


@pytest.mark.parametrize("seed", range(5))
def test_the_board_has_the_rooms_that_it_searched(seed):
    code = f"import random\nrandom.seed({seed})\n{PYAMAZE}print(len(forward))"
    watched, transcript = run(code)
    assert transcript.ending == "returned", transcript.traceback
    assert (watched.maze.start, watched.maze.ends) == ((7, 5), ((0, 0),))
    assert (watched.maze.width, watched.maze.height) == (8, 6)
    assert maze.solve(watched.maze).steps == int(transcript.output)
    assert len(ever_in(watched, "visited")) >= 6 * 8 - 1
    assert watched.stand_ins == ["pyamaze"]


def test_a_saved_maze_is_loaded():
    code = PYAMAZE.replace("loopPercent=20", "loadMaze='saved.csv'")
    code = code.replace("maze, agent, COLOR", "*").replace("order", "visited")
    watched, _ = run(code, beside={"saved.csv": SAVED})
    assert maze.solve(watched.maze).path == [(1, 1), (1, 0), (0, 0)]
