import random

import pytest

import maze
from maze import MazeError, Router
from maze.router import jumps
from tests.mazes import as_graph, assert_legal, drawn, picture, points, random_maze

MOVES = [(False, "avoid"), (True, "avoid"), (True, "cut"), (True, "squeeze")]


def assert_agrees(case, diagonal, corners="avoid", queries=6, ends=(1, 1, 1, 3)):
    """Put many queries to one router, and the same to `dijkstra`."""
    router = Router(case, diagonal, corners=corners)
    graph, rng = as_graph(case, diagonal, corners), random.Random(queries)
    floor = [point for point in points(case) if case.cost(point)]
    for _ in range(queries):
        start, end = rng.choice(floor), rng.choices(floor, k=rng.choice(ends))
        found = router.route(start, end)
        best = maze.solve(case, "dijkstra", start, end, diagonal, corners=corners)
        assert found.cost == pytest.approx(best.cost), picture(found.maze, found.path)
        if found.found:
            assert_legal(found, graph)


@pytest.mark.parametrize(("diagonal", "corners"), MOVES)
@pytest.mark.parametrize("rooms", [False, True])
@pytest.mark.parametrize("weights", [False, True])
def test_agrees_with_dijkstra_on_every_kind(weights, rooms, diagonal, corners):
    for seed in range(25):
        assert_agrees(random_maze(seed, weights, rooms), diagonal, corners)


@pytest.mark.parametrize("diagonal", [False, True])
def test_later_queries_on_open_ground_stay_exact(diagonal):
    for seed in range(15):
        assert_agrees(random_maze(seed, side=36), diagonal, queries=25, ends=[1])


@pytest.mark.parametrize("diagonal", [False, True])
@pytest.mark.parametrize("style", ["tiles", "rooms"])
@pytest.mark.parametrize("loops", [0, 0.1])
def test_later_queries_in_corridors_stay_exact(loops, style, diagonal):
    case = maze.generate("wilson", 11, 9, seed=1, style=style, loops=loops)
    assert_agrees(case, diagonal, queries=40)


def test_four_way_on_wide_noisy_tiles_stays_exact():
    rng = random.Random(1)
    rows = ["".join(rng.choices(".#", [3, 1], k=120)) + "." for _ in range(10)]
    case = maze.Maze.from_rows(rows, start=(120, 0), end=(120, 9))
    assert_agrees(case, False, queries=40, ends=[1])


def test_peeled_corridors_keep_their_costs_and_their_islands():
    assert_agrees(drawn("S.9..#.2/.#.#.#.#/.3...#../#.#7##.E"), False, queries=80)


def test_a_search_that_outgrows_its_memory_is_still_exact(monkeypatch):
    monkeypatch.setattr(jumps, "MAX_KEPT", 3)
    monkeypatch.setattr(jumps, "MAX_REACHED", 8)
    for seed in range(10):
        assert_agrees(random_maze(seed, side=20), True, ends=[1])


@pytest.mark.parametrize("diagonal", [False, True])
def test_the_defaults_are_the_ends_of_the_maze(diagonal):
    router = Router(drawn("S.#./..#E"), diagonal)
    assert router.route().path == []
    assert router.route(end=(1, 0)).path == [(0, 0), (1, 0)]
    assert router.route(start=(3, 1)).path == [(3, 1)]


@pytest.mark.parametrize(
    ("ends", "message"),
    [
        ({"start": (1, 0)}, "is a wall"),
        ({"end": (9, 0)}, "outside the maze"),
        ({"end": []}, "no end"),
        ({"start": "here"}, "not a point"),
    ],
)
def test_bad_points_are_refused(ends, message):
    with pytest.raises(MazeError, match=message):
        Router(drawn("S#E")).route(**ends)


def test_bad_arguments_are_refused():
    with pytest.raises(MazeError, match="needs a Maze"):
        Router("S.E")
    with pytest.raises(MazeError, match="use solve"):
        Router(drawn("S.E"), "bfs")
    with pytest.raises(MazeError, match="corner rule"):
        Router(drawn("S.E"), corners="round")


def test_a_sample_of_each_scenario_file_matches(corpus):
    files = sorted((corpus / "movingai").glob("*.scen"))
    assert len(files) == 11
    for file in files:
        rows = [line.split() for line in file.read_text().splitlines()[1:] if line]
        router = Router(maze.load(file.with_name(rows[0][1].split("/")[-1])), True)
        for row in rows[:: len(rows) // 12]:
            x, y, to_x, to_y = map(int, row[4:8])
            cost = router.route((x, y), (to_x, to_y)).cost
            assert cost == pytest.approx(float(row[8]), abs=0.01), row
