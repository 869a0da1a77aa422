import string
from io import BytesIO

import pytest
from PIL import Image

import maze
from maze.errors import MazeError
from maze.files.film import write_film
from maze.files.reader import content_of, read
from maze.files.writer import write
from maze.model.graphs.building import from_graph
from maze.model.search_options import SearchOptions
from maze.recording.runs import SearchRun
from maze.render.drawing import Drawing, Fill, Line
from maze.render.gif import caption_in_gif
from maze.render.lettering import strokes_of
from maze.render.notebook import picture_of
from maze.render.palette import on_paper
from maze.render.vector.rasterizer import Rasterizer
from tests.render.graph_samples import diamond

CASES = {
    "square": lambda: maze.generate("prim", 5, 4, seed=1),
    "hex": lambda: maze.generate("prim", 5, 4, seed=1, shape="hex"),
    "triangle": lambda: maze.generate("prim", 5, 4, seed=1, shape="triangle"),
    "round": lambda: maze.generate("prim", 4, 4, seed=1, shape="round"),
    "graph": lambda: diamond().with_positions(),
}


def gif_of(case):
    return write_film(SearchRun(case, SearchOptions(), ("bfs",)), "auto").data


def colors_in(image):
    return {color for _, color in image.convert("RGB").getcolors()}


@pytest.mark.parametrize("kind", CASES)
@pytest.mark.parametrize("form", ["svg", "png", "gif"])
def test_a_picture_opens_as_the_same_maze(kind, form, tmp_path):
    case = CASES[kind]()
    data = gif_of(case) if form == "gif" else write(case, form).data
    assert read(content_of(data)).maze == case
    (tmp_path / "saved").write_bytes(data)
    assert maze.load(tmp_path / "saved") == case


@pytest.mark.parametrize("kind", ["round", "graph"])
def test_a_film_shows_the_search_and_then_the_path(kind):
    gif = Image.open(BytesIO(gif_of(CASES[kind]())))
    assert on_paper("visited") not in colors_in(gif)
    gif.seek(gif.n_frames - 1)
    assert {on_paper("visited"), on_paper("path")} <= colors_in(gif)


def test_a_changed_gif_is_not_trusted():
    gif = bytearray(gif_of(CASES["hex"]()))
    gif[20] ^= 1
    assert caption_in_gif(bytes(gif)) is None


@pytest.mark.parametrize("kind", ["hex", "graph"])
def test_a_form_for_square_grids_says_so(kind):
    with pytest.raises(MazeError, match=r"holds only a square grid.*SVG or PNG"):
        write(CASES[kind](), "matrix")


def test_fills_and_lines_cover_the_right_pixels():
    square = Fill("M0 0L2 0L2 2L0 2Z", "end")
    circle = Line("M4 1A1 1 0 0 1 6 1A1 1 0 0 1 4 1", "path", 0.2)
    drawing = Drawing((7, 2), [square, circle])
    plot = Rasterizer(drawing, (400, 400)).render(drawing)  # 50 pixels to a unit
    pixels = [plot.palette.colors[index] for index in b"".join(plot.rows)]
    assert pixels.count(on_paper("end")) == 100 * 100
    assert pixels.count(on_paper("path")) == pytest.approx(6.283 * 50 * 10, rel=0.03)


def test_every_letter_and_digit_looks_different():
    characters = string.ascii_letters + string.digits + "éèöșțñÉ"
    assert len({str(strokes_of(each)) for each in characters}) == len(characters)


def test_a_name_that_cannot_be_lettered_is_sent_to_svg():
    graph = from_graph({"東京": ["G"]}, "東京", ["G"])
    with pytest.raises(MazeError, match="'東'; save the graph as SVG"):
        write(graph, "png")
    assert "東京" in write(graph, "svg").data.decode()


def test_a_notebook_draws_every_kind_but_a_huge_graph():
    assert all("image/svg+xml" in picture_of(make()) for make in CASES.values())
    assert picture_of(from_graph({n: [n + 1] for n in range(600)}, 0, [600])) == {}
