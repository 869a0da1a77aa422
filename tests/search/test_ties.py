"""Costs that are equal on paper are equal in the searches, the labels and Practise."""

import random
from decimal import Decimal
from heapq import heappop, heappush
from itertools import count

import pytest

import maze
from maze.formats.link import read_link
from maze.model.search_options import SearchOptions
from maze.practice.checking import TraceOutcome, check_trace
from maze.practice.engine import Practice
from maze.recording.runs import SearchRun
from maze.search.catalog import SEARCHES
from tests.mazes import drawn
from tests.search.graphs import named

TIED = "#v=1&a=astar&d=1&h=euclidean&b=fifo&m=eJxjYGBjYGVgYGACYkYGFgYG8_tvFgMABw8CuAA"
ROOT_OF_TWO = Decimal(2).sqrt()


def distance_on_paper(heuristic, dx, dy):
    return {
        "manhattan": dx + dy,
        "octile": abs(dx - dy) + ROOT_OF_TWO * min(dx, dy),
        "euclidean": Decimal(dx * dx + dy * dy).sqrt(),
    }[heuristic]


def visits_on_paper(case, options):
    """A* in 28 decimal digits, of which 20 decimals count. Ties go oldest first."""
    graph, weight = case.graph(options), Decimal(str(options.weight))
    [(end_x, end_y)] = case.ends
    arrivals, g, visits = count(), {graph.start: Decimal(0)}, []
    frontier = [(0, next(arrivals), graph.start)]
    while frontier and graph.ends.isdisjoint(visits):
        *_, cell = heappop(frontier)
        if cell in visits:
            continue
        visits.append(cell)
        for near in graph.neighbors(cell):
            cost = g[cell] + (1 if graph.cost(cell, near) == 1 else ROOT_OF_TWO)
            if near not in visits and round(cost, 20) < round(g.get(near, 10**4), 20):
                g[near], (x, y) = cost, case.point(near)
                h = distance_on_paper(options.heuristic, abs(x - end_x), abs(y - end_y))
                heappush(frontier, (round(cost + weight * h, 20), next(arrivals), near))
    return visits


def cluttered(seed, side=12):
    dice = random.Random(seed)
    cells = dice.choices(".#", [7, 3], k=side * side)
    cells[0], cells[dice.randrange(side * side // 2, side * side)] = "S", "E"
    rows = ("".join(cells[y * side : (y + 1) * side]) for y in range(side))
    return drawn("/".join(rows))


def test_a_tie_at_four_plus_root_two_goes_to_the_oldest_entry():
    scene = read_link(TIED)
    solution = SEARCHES["astar"].run(scene.maze, scene.options)
    assert (3, 1) in solution.visited
    assert solution.visited_cells == visits_on_paper(scene.maze, scene.options)


@pytest.mark.parametrize(
    ("heuristic", "diagonal", "weight"),
    [
        ("euclidean", True, 1),
        ("euclidean", True, 2),
        ("euclidean", True, 0.5),
        ("octile", True, 1),
        ("manhattan", True, 1.2),
        ("manhattan", False, 0.6),
        ("manhattan", False, 1.4),
    ],
)
def test_a_star_and_practise_go_as_on_paper(heuristic, diagonal, weight):
    options = SearchOptions(
        diagonal=diagonal, heuristic=heuristic, weight=weight, ties="fifo"
    )
    for seed in range(40):
        case = cluttered(seed)
        visits = visits_on_paper(case, options)
        assert SEARCHES["astar"].run(case, options).visited_cells == visits, seed
        text = str(case.points(visits))
        check = check_trace(text, case, "astar", options, fixed=True)
        assert check.outcome is TraceOutcome.RIGHT, (seed, check.words)


@pytest.mark.parametrize("shape", ["hex", "triangle", "round"])
@pytest.mark.parametrize("weight", [1, 1.2])
def test_equal_priorities_are_equal_on_shapes(shape, weight):
    case = maze.generate("prim", 9, 9, 1, shape=shape)
    graph = case.graph(SearchOptions(heuristic="euclidean", weight=weight))
    priorities = {g + graph.estimate(c) for c in graph.cells() for g in range(20)}
    assert len(priorities) == len({round(f, 7) for f in priorities})


def played(case, **options):
    run = SearchRun(case, SearchOptions(**options), ("astar",))
    return run.panel_for(run.replays()[0])


def test_equal_labels_are_equal_on_a_graph():
    edges = {"S": {"A": 0.235, "B": 1.235}, "A": {}, "B": {"G": 0}, "G": {}}
    panel = played(named(edges, "S", "G", {"A": 1}))
    assert [panel.labels.of_entry("f", entry) for entry in (1, 2)] == [1.235, 1.235]


def test_equal_labels_are_equal_on_a_large_grid():
    rows = ["S" + "." * 399, *["." * 400] * 298, "." * 399 + "E"]
    panel = played(drawn("/".join(rows)), diagonal=True)
    assert len({panel.label(cell, "f") for cell in panel.answer.path}) == 1


def test_practise_writes_enough_decimals_to_show_which_is_lower():
    edges = {"S": {"A": 5.41421, "B": 5.41387}, "A": {}, "B": {"G": 1}, "G": {}}
    case = named(edges, "S", "G")
    practice = Practice(case, "dijkstra", SearchOptions())
    practice.take(case.cell("S"))
    assert practice.why_wrong(case.cell("A")) == (
        "A has g = 5.4142, but B has g = 5.4139, which is lower."
    )
