"""The words that courses use for searches and directions."""

import pytest

import maze
from maze.model.search_options import SearchOptions
from maze.search.catalog import OTHER_NAMES, SEARCHES, search_name
from tests.mazes import drawn


@pytest.mark.parametrize(
    ("name", "spellings"),
    {
        "dijkstra": "ucs, UCS, uniform-cost, Uniform Cost Search, Dijkstra's algorithm",
        "astar": "a*, A*, a-star, a_star, A* search, aStarSearch",
        "bfs": "breadth-first, breadth_first_search, BreadthFirst",
        "dfs": "depth-first, depthFirstSearch",
        "iddfs": "ids, iterative-deepening, ID-DFS",
        "idastar": "ida*, IDA-star",
        "greedy": "gbfs, greedy best-first search",
        "jps": "jump-point",
        "tremaux": "Trémaux",
        "dead-end": "dead end filling",
    }.items(),
)
def test_a_search_is_known_by_its_usual_names(name, spellings):
    assert {search_name(spelling) for spelling in spellings.split(",")} == {name}


def test_no_name_stands_for_two_searches():
    assert OTHER_NAMES.keys() <= SEARCHES.keys()
    for name, search in SEARCHES.items():
        for spelling in name, search.title, *OTHER_NAMES.get(name, ()):
            assert search_name(spelling) == name


@pytest.mark.parametrize("name", ["best-first", "d*", "jps+", "dls", "search", "", 7])
def test_a_search_that_we_lack_is_not_taken_for_one_that_we_have(name):
    with pytest.raises(maze.MazeError, match="choose from backtracking, dfs"):
        search_name(name)


@pytest.mark.parametrize(
    "order",
    ["uldr", "NWSE", "N,W,S,E", "up,left,down,right", "North, West, South, East"],
)
def test_an_order_may_be_in_compass_points_or_in_words(order):
    assert SearchOptions(order).order == "ULDR"


@pytest.mark.parametrize(
    "order",
    ["NWS", "NWSU", "NWSEX", "up", "up,left,down,rihgt", "up,n,s,e,w", "", None],
)
def test_an_order_needs_each_direction_once(order):
    with pytest.raises(maze.MazeError, match="each of N, E, S and W"):
        SearchOptions(order)


def test_the_library_takes_a_courses_words():
    solution = maze.solve(drawn(".../.S./..E"), "ucs", order="NWSE")
    assert solution.visited[1:5] == [(1, 0), (0, 1), (1, 2), (2, 1)]
