"""Generating mazes that have a shape or a mask, and watching them grow."""

import pickle
import re
from itertools import product

import networkx
import pytest

from maze.app.explain.narration import narrate
from maze.errors import MazeError
from maze.generators.catalog import GENERATORS, completed, make
from maze.generators.support import Recipe
from maze.model.search_options import SearchOptions
from maze.model.shapes.catalog import SHAPES
from maze.model.shapes.masks.figures import FIGURES
from maze.model.shapes.masks.silhouette import Bitmap
from maze.recording.runs import GeneratorRun

ANY_SHAPE = "backtracker", "prim", "kruskal", "wilson"
NOT_SQUARE = "hex", "triangle", "round"
TWO_ISLANDS = (
    "picture:" + Bitmap(9, 4, bytes([1, 1, 1, 0, 0, 0, 1, 1, 1] * 4)).as_text()
)


def passages(maze):
    return networkx.Graph({room: maze.neighbors(room) for room in maze.cells()})


def dead_ends(maze):
    return sum(len(maze.neighbors(room)) == 1 for room in maze.cells())


@pytest.mark.parametrize("shape", NOT_SQUARE)
@pytest.mark.parametrize("name", ANY_SHAPE)
def test_every_small_size_is_a_spanning_tree(name, shape):
    for width, height in product(range(1, 6), repeat=2):
        if shape == "triangle" and width == 1 and height > 2:
            continue
        maze = make(Recipe(name, width, height, width * height, shape=shape))
        assert len(maze.cells()) == maze.cell_count
        assert networkx.is_tree(passages(maze)), maze
        assert maze.start not in maze.ends or maze.cell_count == 1


@pytest.mark.parametrize("mask", [*FIGURES, "text:Hi!", TWO_ISLANDS])
@pytest.mark.parametrize("shape", SHAPES)
def test_every_mask_is_a_spanning_tree_with_distant_ends(shape, mask):
    width, height = (36, 14) if mask.startswith("text") else (24, 14)
    mazes = [
        make(Recipe(n, width, height, 1, shape=shape, mask=mask)) for n in ANY_SHAPE
    ]
    for maze in mazes:
        assert networkx.is_tree(passages(maze))
        assert maze.cells() == mazes[0].cells()
        assert maze.graph(SearchOptions()).estimate(maze.cell(maze.start)) >= 8


@pytest.mark.parametrize("shape", SHAPES)
def test_loops_open_the_dead_ends_and_keep_the_outline(shape):
    tree, looped = (
        make(Recipe("prim", 20, 12, 3, loops=share, shape=shape, mask="circle"))
        for share in (0, 1)
    )
    assert looped.cells() == tree.cells()
    assert all(passages(looped).has_edge(*edge) for edge in passages(tree).edges)
    assert dead_ends(looped) < dead_ends(tree) / 2


def test_a_round_maze_goes_from_the_rim_to_the_middle_whatever_its_width():
    maze = make(Recipe("wilson", 0, 6, 1, shape="Round"))
    assert (maze.start, maze.ends) == ((0, 5), ((0, 0),))
    assert maze == make(Recipe("wilson", 9999, 6, 1, shape="round"))


@pytest.mark.parametrize("name", sorted(GENERATORS.keys() - set(ANY_SHAPE)))
@pytest.mark.parametrize("outline", [{"shape": "hex"}, {"mask": "heart"}])
def test_a_generator_that_needs_a_rectangle_names_those_that_do_not(name, outline):
    with pytest.raises(MazeError, match=f"{name} needs .*{', '.join(ANY_SHAPE)}$"):
        make(Recipe(name, 20, 20, 1, **outline))


@pytest.mark.parametrize(
    ("size", "more", "words"),
    [
        ((1, 3), {"shape": "triangle"}, "at least 2 wide"),
        ((4096, 4096), {"shape": "hex"}, "16,777,216 cells.*20,000"),
        ((1, 4096), {"shape": "round"}, "20,000"),
        ((200, 101), {"mask": "heart"}, "20,200 cells"),
        ((5, 5), {"shape": "hex", "style": "tiles"}, "must be rooms"),
        ((5, 5), {"shape": "blob"}, "no shape 'blob'"),
        ((5, 5), {"mask": 3}, "the mask is 3"),
    ],
)
def test_what_cannot_be_made_says_why(size, more, words):
    with pytest.raises(MazeError, match=words):
        make(Recipe("prim", *size, 1, **more))


def test_a_maze_that_has_been_walked_is_pickled_without_its_tiling():
    maze = make(Recipe("prim", 20, 20, 1, shape="hex"))
    maze.neighbors(maze.start)
    assert pickle.loads(pickle.dumps(maze)) == maze
    assert len(pickle.dumps(maze)) < len(maze.board) + 200


@pytest.mark.parametrize("name", ANY_SHAPE)
@pytest.mark.parametrize(
    ("shape", "mask"), [*product(NOT_SQUARE, [None]), ("square", "circle")]
)
def test_growing_tells_of_each_passage_by_its_rooms(name, shape, mask):
    recipe = completed(Recipe(name, 5, 5, 2, loops=0.5, shape=shape, mask=mask))
    maze = make(recipe)
    run = GeneratorRun(maze, SearchOptions(), recipe)
    [replay] = run.replays()
    panel = run.panel_for(replay)
    told = networkx.Graph()
    for step in range(panel.timeline.last_step + 1):
        panel.timeline.seek(step)
        words = narrate(run, panel)
        if words.startswith("Open the wall between"):
            rooms = re.findall(r"\((\d+), (\d+)\)", words)
            told.add_edge(*[(int(x), int(y)) for x, y in rooms])
    assert networkx.utils.edges_equal(told.edges, passages(maze).edges)
    lines = run.source_lines(range(1, 4))
    assert all(lines.values())
    assert {line.function for step in lines.values() for line in step} == {name}
