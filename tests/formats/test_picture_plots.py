"""Matrices as plotting libraries draw them: two colours on white paper."""

import pytest
from PIL import Image, ImageOps

import maze
from tests.mazes import drawn


def plotted(case, path, wall="#fde725", floor="#440154"):
    cells = Image.frombytes("L", (case.width, case.height), b"".join(case.rows()))
    image = ImageOps.colorize(cells.point(lambda cost: 255 * cost), wall, floor)
    image = image.resize((case.width * 30, case.height * 30), Image.Resampling.NEAREST)
    ImageOps.expand(image, 20, "white").save(path)
    return path


@pytest.mark.parametrize("colors", [("#fde725", "#440154"), ("#440154", "#fde725")])
def test_the_colour_round_the_edge_is_wall(tmp_path, colors):
    case = maze.generate("prim", 9, 7, seed=1, style="tiles")
    assert maze.load(plotted(case, tmp_path / "plot.png", *colors)) == case


def test_with_no_outer_wall_the_reader_asks(tmp_path):
    case = drawn("S..#../##.#.#/....../.####./....#E")
    path = plotted(case, tmp_path / "plot.png")
    with pytest.raises(maze.MazeError, match="light or the dark"):
        maze.load(path)
    assert maze.load(path, light_walls=True) == case


def test_frozen_lake_has_holes_for_walls():
    assert maze.parse("SFF\nFHF\nHFG") == drawn("S../.#./#.E")
