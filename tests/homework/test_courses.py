"""Solvers that were written for a course's own objects."""

import random
from contextlib import contextmanager, suppress
from itertools import pairwise

import pytest

from maze.homework.calling.calling import NotUnderstood
from maze.homework.calling.conventions import pyamaze, red_blob
from maze.homework.calling.understanding import understand
from maze.homework.sandboxed.workspace import workspace_for
from maze.homework.submission import Submission
from maze.model.maze import Maze
from tests.homework.course_solvers import (
    BERKELEY,
    CS50,
    PYAMAZE,
    RED_BLOB,
    SOLVERS,
    TWINS,
    UIUC,
)

BEND = Maze.from_rows(["S.#", "#..", "#.E"])


@contextmanager
def calling_for(code, corrections=None, **beside):
    files = {f"{name}.py": text for name, text in beside.items()}
    with workspace_for(Submission(code, beside=files)) as workspace:
        yield understand(workspace, corrections or {})


def least_costs(board, diagonal):
    """The cost of reaching each cell, by relaxing steps until nothing changes."""
    costs, waiting = {board.start: 0}, [board.start]
    for x, y in waiting:
        for to in ((x + dx, y + dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1)):
            if is_step(board, (x, y), to, diagonal):
                cost = costs[x, y] + board.cost(to)
                if cost < costs.get(to, cost + 1):
                    costs[to] = cost
                    waiting.append(to)
    return costs


def is_step(board, here, there, diagonal=False):
    across = sorted(abs(a - b) for a, b in zip(here, there, strict=True))
    is_next = across == [0, 1] or (diagonal and across == [1, 1])
    return is_next and board.contains(there) and board.cost(there) > 0


def fair_mazes(terms, number):
    """Random mazes that keep to the terms, each with its least cost or None."""
    chance = random.Random(14)
    while number:
        width = chance.randint(1, 9)
        height = width if terms.square else chance.randint(1, 9)
        floor = [1, 1, 5] if terms.weights else [1, 1, 1]
        walls = [0, 0] if terms.diagonal else [0]
        rows = [
            bytearray(chance.choices(floor + walls, k=width)) for _ in range(height)
        ]
        ends = [(chance.randrange(width), chance.randrange(height)) for _ in "SE"]
        if terms.ends == "corners":
            ends = sorted([(0, 0), (width - 1, height - 1)], reverse=terms.backwards)
        for x, y in ends:
            rows[y][x] = 1
        board = Maze.from_bytes(rows, ends[0], ends[1:])
        least = least_costs(board, terms.diagonal).get(ends[1])
        if ends[0] != ends[1] and (least is not None or not terms.solvable):
            number -= 1
            yield board, least


def is_right(reply, board, least):
    if least is None or not reply.found:
        return least is None and not reply.found
    if reply.path is None:
        return reply.length == least
    return (
        (reply.path[0], reply.path[-1]) == (board.start, board.ends[0])
        and all(is_step(board, *step) for step in pairwise(reply.path))
        and sum(map(board.cost, reply.path[1:])) == least
    )


def assert_always_right(calling):
    for board, least in fair_mazes(calling.terms, 80):
        reply = calling.ask(board)
        assert is_right(reply, board, least), f"{calling.show_input(board)}\n{reply}"


def is_ever_wrong(calling):
    for board, least in fair_mazes(calling.terms, 1000):
        with suppress(KeyError, NotImplementedError):
            if is_right(calling.ask(board), board, least):
                continue
        return True
    return False


@pytest.mark.parametrize("course", SOLVERS)
def test_a_right_solver_is_right_on_every_maze(course):
    with calling_for(SOLVERS[course]) as calling:
        assert course in calling.sentence()
        assert_always_right(calling)


@pytest.mark.parametrize("course", TWINS)
def test_a_missing_direction_shows(course):
    with calling_for(TWINS[course]) as calling:
        assert course in calling.sentence()
        assert is_ever_wrong(calling)


def test_breadth_first_is_chosen_and_unwritten_searches_are_not_offered():
    with calling_for(BERKELEY) as calling:
        [part] = calling.parts()
    assert part.chosen == "breadthFirstSearch"
    assert part.choices == (part.chosen, "uniformCostSearch", "depthFirstSearch")


def test_a_corrected_search_by_cost_is_given_costs():
    with calling_for(BERKELEY, {"function": "uniformCostSearch"}) as calling:
        assert calling.terms.weights
        assert_always_right(calling)


def test_a_util_for_python_2_is_replaced():
    with calling_for(BERKELEY, util='print "old"') as calling:
        assert_always_right(calling)


def test_a_working_util_is_used_with_its_bugs():
    stack_as_queue = """
class Queue(list):
    push = list.append
    def isEmpty(self): return not self
"""
    with calling_for(BERKELEY, util=stack_as_queue) as calling:
        assert is_ever_wrong(calling)


def test_pacman_counts_from_the_bottom_left_inside_a_border():
    with calling_for(BERKELEY) as calling:
        assert calling.show_input(BEND) == "%%%%%\n%P %%\n%%  %\n%% .%\n%%%%%"
        assert calling.show_cell(0, 0) == "(1, 3)"
        assert calling.ask(BEND).output == "['East', 'South', 'South', 'East']"


def test_state_is_kept_until_it_is_forgotten():
    forgetful = UIUC.replace("    seen = {maze.getStart()}\n", "") + "seen = set()\n"
    with calling_for(forgetful) as calling:
        assert calling.ask(BEND).found
        assert not calling.ask(BEND).found
        calling.forget()
        assert calling.ask(BEND).found


def test_a_method_that_we_lack_is_not_the_solvers_fault():
    with (
        calling_for(UIUC.replace("getStart", "getEntrance")) as calling,
        pytest.raises(NotUnderstood, match="getEntrance"),
    ):
        calling.ask(BEND)


def test_a_missing_import_is_named():
    with (
        pytest.raises(NotUnderstood, match=r"line 1: .*my_helpers"),
        calling_for("import my_helpers\n" + UIUC),
    ):
        pass


def test_a_crash_in_cs50_is_not_taken_for_no_path():
    endless = CS50.replace("while frontier:", "while True:")
    with calling_for(endless) as calling, pytest.raises(IndexError):
        calling.ask(Maze.from_rows(["S#E"]))


def test_a_cs50_reader_that_strips_its_text_is_given_a_border():
    with calling_for(CS50.replace("read()", "read().strip()")) as calling:
        assert_always_right(calling)


@pytest.mark.parametrize("answer", ["forward", "parents", "forward, len(forward)"])
def test_each_form_of_a_pyamaze_path_is_read(answer):
    code = PYAMAZE.replace("return order, parents, forward", f"return {answer}")
    with calling_for(code) as calling:
        assert_always_right(calling)


OWN_GRID = """
class SquareGrid:
    def __init__(self, width, height):
        self.width, self.height, self.walls = width, height, []
    def neighbors(self, cell):
        x, y = cell
        around = [(x, y - 1), (x, y + 1), (x - 1, y), (x + 1, y)]
        inside = [c for c in around if 0 <= c[0] < self.width]
        inside = [c for c in inside if 0 <= c[1] < self.height]
        return [cell for cell in inside if cell not in self.walls]

class GridWithWeights(SquareGrid):
    def cost(self, here, there):
        return self.weights.get(there, 1)
"""


def test_red_blobs_grid_is_their_own_if_they_wrote_one():
    with calling_for(RED_BLOB + OWN_GRID) as calling:
        assert_always_right(calling)
    with calling_for(RED_BLOB + OWN_GRID.replace("(x, y - 1), ", "")) as calling:
        assert is_ever_wrong(calling)


def test_their_own_reconstruct_path_is_used():
    too_short = "def reconstruct_path(came_from, start, goal): return [start, goal]"
    with calling_for(RED_BLOB + too_short) as calling:
        assert calling.ask(BEND).path == ((0, 0), (2, 2))


def test_came_from_is_found_in_either_place():
    swapped = RED_BLOB.replace(
        "return came_from, cost_so_far", "return cost_so_far, came_from"
    )
    rebuild = """
def reconstruct_path(came_from, start, goal):
    return [goal] + reconstruct_path(came_from, start, came_from[goal]) if goal else []
"""
    with calling_for(swapped + rebuild) as calling:
        assert_always_right(calling)


def test_a_pyamaze_search_for_one_size_is_not_given_others():
    code = PYAMAZE.replace("(m.rows, m.cols)", "(6, 8)")
    with workspace_for(Submission(code)) as workspace:
        assert pyamaze.recognise(workspace, {}) is None


@pytest.mark.parametrize(
    ("old", "new"),
    [
        ("dijkstra_search", "solve"),
        ("for cell in", "for cell, weight in"),
        ("graph.cost(current, cell)", "graph[current][cell]['weight']"),
        ("start, goal)", "start, heuristic)"),
    ],
)
def test_another_kind_of_graph_is_not_taken_for_red_blobs(old, new):
    code = RED_BLOB.replace(old, new)
    with workspace_for(Submission(code)) as workspace:
        assert red_blob.recognise(workspace, {}) is None
