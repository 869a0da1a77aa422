import tracemalloc
from collections import Counter
from dataclasses import replace
from functools import partial
from itertools import product
from zlib import crc32

import networkx as nx
import pytest

import maze
from maze.generators.catalog import GENERATORS, completed, make, uncarved
from maze.generators.support import Dice, Recipe
from maze.model.carving import solid_grid
from maze.model.grid import MARK
from maze.model.wall_styles import STYLES, as_rooms, as_tiles
from maze.recording.log import Recording
from maze.recording.recorder import record
from maze.search.support.containers import CompactHeap, Heap
from tests.mazes import as_graph, drawn, picture, random_maze

PERFECT = [name for name, generator in GENERATORS.items() if generator.perfect]
EVERY_KIND = [*product(PERFECT, STYLES), ("caves", None), ("scatter", None)]
SIZES = [(1, 1), (1, 6), (6, 1), (2, 2), (4, 5), (9, 7), (12, 12)]


@pytest.mark.parametrize(("name", "style"), [*product(PERFECT, STYLES)])
def test_a_maze_generator_makes_a_spanning_tree(name, style):
    for (width, height), seed in product(SIZES, range(5)):
        made = maze.generate(name, width, height, seed, style=style)
        graph = as_graph(made).to_undirected()
        assert (made.width, made.height, made.rooms) == (
            width,
            height,
            style == "rooms",
        )
        assert nx.is_tree(graph), picture(made)
        if made.rooms:
            assert len(graph) == width * height
        elif (width, height) == (9, 7):
            assert len(graph) == 2 * (4 * 3) - 1


@pytest.mark.parametrize(("name", "style"), EVERY_KIND)
def test_every_generated_maze_is_solvable(name, style):
    for side, seed in [*product([2, 3], range(100)), *product([1, 25], range(10))]:
        made = maze.generate(name, side, side, seed, style=style, loops=seed % 2 / 2)
        assert maze.solve(made).found, picture(made)


def test_wilson_makes_every_maze_equally_often():
    """A 3×3 grid has 192 spanning trees. χ² with 191 degrees is under 257 at 99.9%."""

    def chi_squared(name):
        counts = Counter(
            maze.generate(name, 3, 3, seed).grid for seed in range(192 * 40)
        )
        missing = [0] * (192 - len(counts))
        return sum((count - 40) ** 2 / 40 for count in [*counts.values(), *missing])

    assert chi_squared("wilson") < 257
    assert chi_squared("backtracker") > 257  # the test can tell


@pytest.mark.parametrize("style", STYLES)
def test_loops_open_dead_ends(style):
    def dead_ends(loops):
        made = maze.generate("prim", 21, 21, 1, style=style, loops=loops)
        return sum(degree == 1 for _, degree in as_graph(made).out_degree)

    assert dead_ends(0) > dead_ends(0.5) > dead_ends(1) == 0


@pytest.mark.parametrize(("name", "style"), EVERY_KIND)
def test_a_recording_ends_with_the_maze_that_the_seed_gives(name, style):
    recipe = completed(Recipe(name, 9, 8, 3, style, 0.3))
    recording = Recording(bytes(solid_grid(9, 8, recipe.style == "rooms")))
    made = record(recording, partial(make, recipe))
    assert made == maze.generate(name, 9, 8, 3, style=style, loops=0.3)
    assert made != maze.generate(name, 9, 8, 4, style=style, loops=0.3)
    assert bytes(byte & ~MARK for byte in recording.board) == made.grid
    assert len(recording.step_starts) > 5


@pytest.mark.parametrize(
    ("options", "message"),
    [
        ({"name": "maze"}, "no generator 'maze'"),
        ({"name": "caves", "style": "rooms"}, "must be tiles"),
        ({"name": "prim", "width": 0}, "from 1 to 4,096"),
        ({"name": "prim", "height": 2.5}, "whole number"),
        ({"name": "prim", "loops": 2}, "from 0 to 1"),
    ],
)
def test_a_bad_recipe_is_named(options, message):
    with pytest.raises(maze.MazeError, match=message):
        maze.generate(**options)


@pytest.mark.parametrize(
    ("options", "maze_checksum", "events_checksum"),
    [
        ({}, 3021077761, 724089650),
        ({"style": "tiles"}, 2655029247, 1310512527),
        ({"loops": 0.3}, 2787246147, 3565638852),
        ({"shape": "hex"}, 229775650, 753898659),
        ({"shape": "triangle", "loops": 0.5}, 1340050890, 2757494039),
        ({"shape": "round"}, 533911842, 2325369249),
        ({"mask": "heart"}, 2126069146, 3712604635),
    ],
)
def test_a_seed_keeps_its_maze_and_its_animation_by_prim(
    options, maze_checksum, events_checksum
):
    recipe = completed(Recipe("prim", 24, 20, 7, **options))
    log = Recording(bytes(uncarved(recipe).cells))
    record(log, partial(make, recipe))
    events = repr([*log.kinds, *log.flips, *log.details])
    assert crc32(make(recipe).blank_board) == maze_checksum
    assert crc32(events.encode()) == events_checksum


def test_a_compact_heap_gives_cells_in_the_order_of_a_heap_even_in_ties():
    dice, plain, compact = Dice(1), Heap(), CompactHeap()
    priorities = [0, 2**-53, 1 - 2**-53, *(dice.fraction() for _ in range(20))]
    for _ in range(300):
        cell, priority = dice.pick(range(4098**2)), dice.pick(priorities)
        plain.push(cell, priority)
        compact.push(cell, priority)
    while plain:
        assert compact.pop() == plain.pop()
    assert not compact


def test_rooms_survive_a_trip_through_tiles():
    for seed in range(50):
        rooms = random_maze(seed, weights=True, rooms=True, ends=2)
        assert as_rooms(as_tiles(rooms)) == rooms


def test_tiles_keep_their_routes_as_rooms():
    assert maze.solve(as_rooms(drawn("S#E/.#./..."))).steps == 6
    for tiles in map(random_maze, range(50)):
        assert maze.solve(as_rooms(tiles)).found == maze.solve(tiles).found


def test_walls_are_shuffled_as_anything_else_is():
    walls = [(room, room + 1) for room in range(3000)]
    for seed in range(5):
        assert [*Dice(seed).shuffled_walls(walls)] == Dice(seed).shuffled(walls)


@pytest.mark.parametrize(
    ("width", "height", "shape"),
    [(1, 600, "square"), (600, 1, "square"), (1, 600, "hex"), (600, 1, "triangle")],
)
def test_wilson_takes_a_step_a_room_in_a_long_corridor(width, height, shape):
    recipe = completed(Recipe("wilson", width, height, 1, loops=0.5, shape=shape))
    log = Recording(bytes(uncarved(recipe).cells))
    made = record(log, partial(make, recipe))
    assert made == make(replace(recipe, generator="kruskal"))  # the only maze there is
    assert log.last_step == 599


@pytest.mark.parametrize("name", ["backtracker", "prim", "kruskal", "wilson", "eller"])
def test_a_generator_keeps_no_object_for_each_room(name):
    tracemalloc.start()
    try:
        maze.generate(name, 150, 150, 1)
        _, peak = tracemalloc.get_traced_memory()
    finally:
        tracemalloc.stop()
    assert peak < 55 * 150 * 150
