"""A visitor's code on named graphs and shaped mazes."""

import pytest

from maze.generators.catalog import make
from maze.generators.support import Recipe
from maze.homework.assignment import Assignment
from maze.homework.grading.gradebook_rows import as_csv, as_json
from maze.homework.grading.report_text import describe
from maze.homework.order_comparison import first_difference
from maze.model.graphs.building import from_graph
from maze.model.search_options import SearchOptions
from tests.graph_solvers import ANY_PATH, BFS, CHEAPEST, ROADS, TOWNS, best_first
from tests.homework import grading
from tests.homework.grading import rows_of
from tests.mazes import drawn
from tests.scripts import GRID_BFS
from tests.solvers import (
    ASTAR,
    MANHATTAN,
    QUEUE,
    RECURSION,
    ROWS,
    STARTERS,
    changed,
    ran,
    verdict_of,
)

HEXAGONS = make(Recipe("prim", 4, 4, 1, shape="hex"))
NO_WAY_BACK = TOWNS.with_ends("Cluj", "Arad")
EVERY = ANY_PATH | CHEAPEST


def verdict(code, board=TOWNS):
    return verdict_of(code, board)


def graded(code, *mazes, **settings):
    return grading.graded(code, mazes=mazes, **settings)


def is_right(found, shortest):
    return found.outcome == "shortest" or (found.outcome == "longer" and not shortest)


@pytest.mark.parametrize("code", STARTERS)
@pytest.mark.parametrize("board", [TOWNS, HEXAGONS, NO_WAY_BACK, drawn("S#E/...")])
def test_the_starters_run_on_every_kind(code, board):
    assert is_right(verdict(code, board), shortest=code is ASTAR)


def test_solve_may_ask_the_maze_for_its_ends():
    head = "def solve(maze):\n    start, end = maze.start, maze.ends[0]"
    code = changed(ASTAR, "def solve(maze, start, end):", head)
    for board in TOWNS, HEXAGONS, drawn("S#E/..."):
        assert verdict(code, board).outcome == "shortest"


@pytest.mark.parametrize("name", EVERY)
def test_homework_is_called_with_the_dict_that_it_wants(name):
    found = verdict(EVERY[name])
    assert is_right(found, shortest=name in CHEAPEST), found
    assert found.legal or name == "a cost"
    assert verdict(EVERY[name], HEXAGONS).outcome == "shortest"
    assert verdict(EVERY[name], NO_WAY_BACK).headline == "No path"


def test_look_ups_are_the_steps_and_h_is_the_graphs():
    def visits(name):
        steps = ran(CHEAPEST[name], TOWNS).steps(TOWNS)
        return TOWNS.points(cell for _, cell, _ in steps)

    assert visits("pairs") == ["Arad", "Bran", "Far", "Deva"]
    assert visits("globals") == visits("h as a function") == ["Arad", "Bran", "Deva"]


@pytest.mark.parametrize(
    ("path", "words"),
    [
        ("Arad Goal", "there is no edge from Arad to Goal."),
        ("Arad Bran Far Bran", "goes one way, from Bran to Far"),
        ("Arad Rome", "the graph has no node Rome"),
        ("Goal Cluj Arad", "may be backwards"),
        ("Arad Bran", "stops at Bran"),
        (
            "Arad Cluj Goal",
            "costs 18, but the cheapest costs 6",
        ),
        ("", "there is one of 3 steps"),
    ],
)
def test_a_verdict_is_in_the_graphs_words(path, words):
    assert words in verdict(f"def solve(*_): return {path.split()}").detail


def test_a_cost_that_is_not_the_least_is_named():
    greedy = changed(CHEAPEST["a cost"], "(cost + step + 0,", "(len(path),")
    assert "gave 18 as the cost to Goal, but the least is 6" in verdict(greedy).detail


def test_a_walk_with_no_goal_is_judged_by_its_order():
    code = changed(BFS, ", goal", "").replace(
        "if path[-1] == goal", "if print(path[-1])"
    )
    assert verdict(code).headline == "Valid order"


@pytest.mark.parametrize("code", [ROWS, RECURSION, GRID_BFS, MANHATTAN])
def test_code_for_rows_says_that_it_needs_a_square_maze(code):
    transcript = ran(code, TOWNS)
    assert "needs a square maze" in transcript.problem
    assert "needs a square maze" in graded(code, TOWNS).summary


def test_a_test_takes_mazes_of_every_kind():
    mazes = TOWNS, HEXAGONS, NO_WAY_BACK, drawn("S#E/...")
    for code in ASTAR, best_first():
        assert "Passed on 4 mazes" in graded(code, *mazes, shortest=True).summary
    assert "could not be given 3" in graded(ROWS, *mazes).summary
    assert graded(BFS, TOWNS, search="bfs").status == "passed"
    assert "only on square" in graded(BFS, TOWNS, search="bfs", order="NESW").summary


@pytest.mark.parametrize(
    "code", [QUEUE, changed(best_first(), "(cost + step + 0,", "(len(path),")]
)
def test_a_failure_on_a_graph_is_reported(code):
    result = graded(code, TOWNS, shortest=True)
    assert "Failed on a graph of 5 nodes" in describe(result)
    assert "Arad, Bran, Deva, Goal" in describe(result)
    assert "but the cheapest costs" in as_json(rows_of(result))
    assert "Cluj" in as_csv(rows_of(result), Assignment())


def test_homework_for_graphs_can_be_tested_on_our_mazes():
    assert graded(best_first(), shortest=True, weights=True).status == "passed"


def test_the_first_difference_names_nodes():
    transcript = ran(BFS, TOWNS)
    same = first_difference(transcript, TOWNS, SearchOptions(), "bfs")
    assert "has the order of" in same.words
    other = first_difference(transcript, TOWNS, SearchOptions(), "dijkstra")
    assert "your solver takes Cluj" in other.words


def test_an_overestimate_in_the_graph_is_not_the_solvers_bug():
    board = from_graph(ROADS, "Arad", "Goal", {"Bran": 99})
    difference = first_difference(ran(BFS, board), board, SearchOptions(), "astar")
    assert "is a bug" not in difference.words
