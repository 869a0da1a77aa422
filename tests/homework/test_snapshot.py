"""The work that is done once, before the snapshot that each run starts from."""

import json

import pytest

from maze.homework import mazes
from maze.homework.assignment import Assignment, read_table, write_table
from maze.homework.constraints import MazeConstraints
from maze.homework.report import grade
from maze.homework.requests import request_to_test
from maze.homework.sandboxed import host
from maze.homework.submission import Submission
from maze.homework.transcript import Transcript
from tests.homework.calling_solvers import searching

CALL = {"maze": "lists", "wall": 1, "floor": 0, "cells": "row-column"}
STATED = {"call": CALL, "seed": 77, "task": [{"function": "bfs", "search": "bfs"}]}


@pytest.mark.parametrize("table", [None, STATED])
def test_a_prepared_python_makes_no_more_mazes(table, monkeypatch):
    assignment = read_table(table) if table else Assignment()
    mazes._cached_grids.cache_clear()
    mazes.probe_mazes.cache_clear()
    monkeypatch.setattr(host.gc, "freeze", lambda: None)
    host.prepare(json.dumps(write_table(assignment)) if table else "")
    monkeypatch.delattr(mazes, "_random_grid")

    submission = Submission(searching("def bfs(grid, start, goal):"))
    transcript = Transcript(submission.code)
    host.serve(request_to_test(submission, assignment), transcript.take)
    result = grade(submission, assignment, transcript)
    assert result.status == "passed", result.summary


def test_changing_a_list_of_mazes_does_not_change_the_next_test():
    mazes.generate_grids(MazeConstraints()).clear()
    assert mazes.generate_grids(MazeConstraints())
