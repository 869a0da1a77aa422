"""Solvers that were written for a course's own objects."""

import pytest

from tests.homework.course_solvers import (
    BERKELEY,
    CS50,
    PYAMAZE,
    RED_BLOB,
    SOLVERS,
    TWINS,
    UIUC,
)
from tests.homework.grading import graded


@pytest.mark.parametrize("course", SOLVERS)
def test_a_right_solver_passes_and_one_that_lacks_a_direction_fails(course):
    asked = {"search": "bfs"} if course == "Berkeley" else {}
    assert (result := graded(SOLVERS[course], **asked)).status == "passed", (
        result.summary
    )
    assert graded(TWINS[course], **asked).status == "failed"


@pytest.mark.long
def test_every_search_of_a_project_is_tested_and_an_unwritten_one_fails():
    results = {each.name: each for each in graded(BERKELEY).results}
    assert "not written yet" in results.pop("aStarSearch").summary
    assert [each.status for each in results.values()] == ["passed"] * 3
    assert "weights" in results["uniformCostSearch"].scores


def test_a_util_for_python_2_is_replaced_and_a_working_one_is_used_with_its_bugs():
    assert graded(BERKELEY, {"util.py": 'print "old"'}, search="bfs").status == "passed"
    stack = "class Queue(list):\n    push = list.append\n"
    stack += "    def isEmpty(self): return not self"
    assert "longer by" in graded(BERKELEY, {"util.py": stack}, search="bfs").summary


def test_a_method_that_we_lack_is_not_the_solvers_fault():
    result = graded(UIUC.replace("getStart", "getEntrance"))
    assert result.status == "not understood"
    assert "getEntrance" in result.summary


def test_a_crash_in_cs50_is_not_taken_for_no_path():
    assert (
        "IndexError" in graded(CS50.replace("while frontier:", "while True:")).summary
    )


@pytest.mark.parametrize("answer", ["forward", "parents", "forward, len(forward)"])
def test_each_form_of_a_pyamaze_path_is_read(answer):
    code = PYAMAZE.replace("return order, parents, forward", f"return {answer}")
    result = graded(code).deciding
    assert (result.status, result.legal) == ("passed", True)


def test_a_pyamaze_maze_keeps_the_solvers_own_directions():
    assert "never moves down" in graded(TWINS["pyamaze"]).failure.mistake
    assert graded(PYAMAZE, search="bfs", order="NESW").status == "passed"
    assert graded(PYAMAZE, search="bfs", order="WSEN").status == "failed"


def test_their_own_reconstruct_path_is_used():
    too_short = "def reconstruct_path(came_from, start, goal): return [start, goal]"
    assert "jumps" in graded(RED_BLOB + too_short).summary
