"""Each written form reads back as the same maze, or says what it cannot hold."""

import ast
import random
import re
from io import BytesIO
from xml.etree import ElementTree

import pytest
from PIL import Image, ImageDraw, PngImagePlugin

import maze
from maze.cli.main import main
from maze.files.film import snapshot_of
from maze.files.reader import content_of, read
from maze.files.writer import GRID_FORMS, OutputFile, write, write_snapshot
from maze.formats.link import Scene, write_fragment
from maze.formats.text import MAX_INPUT
from maze.model.grid import WALL
from maze.model.search_options import SearchOptions
from maze.model.wall_styles import as_tiles
from maze.render.palette import PAPER, on_paper
from maze.render.snapshot import Snapshot
from maze.site.runtime import CHECKOUT
from tests.mazes import drawn, random_maze
from tests.old_examples import EXAMPLE_LINKS, old_example
from tests.players import panels_of


def reread(saved):
    return read(content_of(saved.data)).maze


@pytest.mark.parametrize("form", GRID_FORMS)
def test_a_form_reads_back_or_says_why_not(form):
    for seed in range(40):
        case = random_maze(seed, seed % 3 == 0, seed % 2 == 0, 1 + seed % 5 // 3)
        saved = write(case, form)
        assert not (saved.notes and form in ("text", "svg", "png"))
        if not saved.notes:
            again = reread(saved)
            assert (again.grid, again.start, {*again.ends}) == (
                case.grid,
                case.start,
                {*case.ends},
            )


@pytest.mark.parametrize("name", ["backtracker", "kruskal", "division"])
@pytest.mark.parametrize("side", [5, 21, 151])
def test_an_ordinary_maze_loses_nothing(name, side):
    rooms = maze.generate(name, side, side - 1, seed=side, loops=0.2)
    for case, forms in (
        (rooms, ["art", "png"]),
        (as_tiles(rooms), ["matrix", "python", "png"]),
    ):
        for form in forms:
            saved = write(case, form)
            assert (saved.notes, reread(saved)) == ((), case), form


@pytest.mark.parametrize("form", GRID_FORMS)
def test_x_and_y_are_not_swapped(form):
    case = drawn("S...E/.###./.....")
    again = reread(write(case, form))
    if form == "movingai":  # it has no marks
        again = again.with_ends(case.start, case.ends)
    assert maze.solve(again).path == [(x, 0) for x in range(5)]


@pytest.mark.parametrize(
    ("rows", "form", "note"),
    [
        ("S5E/.#.", "matrix", "cannot hold the costs"),
        (".../.E./..S", "movingai", "cannot hold the start or the ends"),
        ("S#/.E", "art", "became 2×2 rooms"),
    ],
)
def test_a_loss_is_named(rows, form, note):
    assert note in " ".join(write(drawn(rows), form).notes)


@pytest.mark.parametrize("form", ["matrix", "python"])
@pytest.mark.parametrize(
    "rows",
    [
        ".#SE/..../#...",  # the first row counts
        "../#./S./E.",  # and the first column
        "....../.E###./.####S/.####./......",  # zeros all round
        "......./.S####./.....#./.E####./.......",  # and at every post
    ],
)
def test_a_matrix_that_could_be_misread_ends_with_its_key(rows, form):
    saved = write(drawn(rows), form)
    assert (saved.notes, reread(saved)) == ((), drawn(rows))
    if form == "matrix":
        assert saved.data.endswith(b"\n# 0=floor 1=wall 2=start 3=end\n")


@pytest.mark.long
@pytest.mark.parametrize("form", ["matrix", "python"])
def test_every_small_matrix_opens_as_the_same_maze(form):
    for seed in range(1500):
        rng = random.Random(seed)
        width, height = rng.randint(1, 5), rng.randint(2, 5)
        cells = ["S", "E", *rng.choices("#.", k=width * height - 2)]
        rng.shuffle(cells)
        rows = [cells[y * width : (y + 1) * width] for y in range(height)]
        case = maze.Maze.from_rows(rows)
        saved = write(case, form)
        assert (saved.notes, reread(saved)) == ((), case), saved.data


def test_the_python_list_is_python():
    text = write(drawn("S#/.E"), "python").data.decode()
    assert ast.literal_eval(text.removeprefix("maze = ")) == [[2, 1], [0, 3]]


def test_a_png_shows_the_path_and_still_reads_back():
    solution = maze.solve(maze.generate("wilson", 9, 7, seed=1))
    saved = write(solution.maze, "png", solution.path_cells)
    colors = {
        color for _, color in Image.open(BytesIO(saved.data)).convert("RGB").getcolors()
    }
    assert colors == {*map(on_paper, ["floor", "wall", "path", "start", "end"])}
    assert reread(saved) == solution.maze


@pytest.mark.parametrize(
    "case",
    [
        *(old_example(name).maze for name in EXAMPLE_LINKS),
        drawn("####/#S.#/#..#/#.##/#E##/####"),
        *(random_maze(seed, True, seed % 2 == 0, 3) for seed in range(8)),
    ],
)
def test_our_png_is_the_same_maze_bare_solved_or_at_a_step(case):
    [panel] = panels_of(case, "dijkstra")
    panel.timeline.seek(panel.log.last_step // 2)
    for snapshot in (
        Snapshot(case),
        Snapshot(case, panel.answer.path),
        snapshot_of(panel, "numbers"),
    ):
        saved = write_snapshot(snapshot, "png")
        assert (saved.notes, reread(saved)) == ((), case)


def test_our_png_names_no_search_so_its_costs_count(tmp_path, capsys):
    maze.save(drawn("S9E/..."), tmp_path / "a.png")
    assert main(["solve", str(tmp_path / "a.png")]) == 0
    assert "4 steps, cost 4" in capsys.readouterr().out


def repainted(case, point):
    """Our PNG with one more wall, from a program that keeps the text, in its place."""
    data = write(case, "png").data
    image, file = Image.open(BytesIO(data)), BytesIO()
    left, top = (32 * (side + 1) for side in point)
    ImageDraw.Draw(image).rectangle((left, top, left + 31, top + 31), WALL)
    text = PngImagePlugin.PngInfo()
    text.add_text("Comment", image.text["Comment"])
    image.save(file, "PNG", pnginfo=text)
    yield OutputFile(file.getvalue())
    image.save(file := BytesIO(), "PNG")
    yield OutputFile(file.getvalue()[:-12] + data[data.index(b"tEXt") - 4 :])


def test_a_repainted_png_is_read_by_its_pixels_and_not_by_its_old_link():
    case = drawn("#######/#S....#/#.###.#/#....E#/#######")
    for saved in repainted(case, (3, 1)):
        assert b"Mazescope #v=1" in saved.data
        assert reread(saved) == drawn("#######/#S.#..#/#.###.#/#....E#/#######")


def test_a_repainted_png_does_not_open_without_its_costs():
    for saved in repainted(drawn("#######/#S....#/#.###.#/#.5..E#/#######"), (3, 1)):
        with pytest.raises(maze.MazeError, match="costs cannot be read"):
            reread(saved)


def test_a_png_cut_short_is_damaged():
    data = write(drawn("S9E"), "png").data
    with pytest.raises(maze.MazeError, match="PNG picture is damaged"):
        reread(OutputFile(data[: data.index(b"tEXt") - 30]))


def test_our_svg_opens_even_past_the_limit_on_input():
    data = write(drawn("S9E"), "svg").data
    assert reread(OutputFile(data + b" " * MAX_INPUT)) == drawn("S9E")


@pytest.mark.parametrize("form", ["text", "svg", "png"])
def test_a_very_large_maze_is_saved_with_its_solution(tmp_path, form):
    case = maze.Maze.from_bytes([b"\1" * 2100] * 2100, (0, 0), [(2099, 2099)])
    path = tmp_path / "solved"
    assert maze.save(maze.solve(case), path, form) == ()
    if form == "text":
        assert path.read_text().count("*") == 2 * 2099 - 1
    else:
        assert maze.load(path) == case


def test_an_svg_of_a_step_has_its_marks_and_labels():
    case = drawn("S..E")
    [panel] = panels_of(case, "bfs")
    panel.timeline.seek(2)
    svg = ElementTree.fromstring(
        write_snapshot(snapshot_of(panel, "numbers"), "svg").data
    )
    fills = {element.get("fill"): element.get("d") for element in svg}
    assert fills[PAPER["frontier"]] == "M2 0h1v1H2z"
    assert [e.text for e in svg if e.tag.endswith("text")] == ["3", "4", "5", "E", "S"]


def test_saved_pictures_have_the_light_themes_colours():
    css = (CHECKOUT / "static/styles/theme.css").read_text()
    light = dict(re.findall(r"--([\w-]+): (#\w+)", css.partition("}")[0]))
    assert {name: light.get(name, light["accent"]) for name in PAPER} == PAPER


def test_jupyter_shows_a_maze_and_a_solution():
    case = drawn("S.E")
    assert PAPER["path"] not in case._repr_mimebundle_()["image/svg+xml"]
    assert (
        PAPER["path"]
        in maze.solve(case)._repr_mimebundle_(include=None)["image/svg+xml"]
    )
    assert [*maze.generate("eller", 200, 200, 1)._repr_mimebundle_()] == ["image/png"]


def test_convert_picks_the_form_by_suffix_and_replaces_nothing_unasked(
    tmp_path, capsys
):
    source, target = tmp_path / "in.txt", tmp_path / "out.CSV"
    source.write_text("S5E\n.#.")
    assert main(["convert", str(source), str(target)]) == 0
    assert target.read_text() == "2,0,3\n0,1,0\n"
    assert "cannot hold the costs" in capsys.readouterr().err
    assert main(["convert", str(target), str(source)]) == 2
    assert source.read_text() == "S5E\n.#."
    assert main(["convert", str(target), str(source), "--force", "--solve"]) == 0
    assert source.read_text() == "S*E\n.#.\n"
    assert maze.save(drawn("S.E"), tmp_path / "a.svg") == ()
    assert maze.load(tmp_path / "a.svg") == drawn("S.E")


def test_fuzzed_links_and_svgs_give_a_maze_or_an_error():
    rng, case = random.Random(1), random_maze(3, True, True, 2)
    scene = Scene(
        case,
        ("astar", "dfs"),
        SearchOptions("LURD", True, "cut", "octile", 2.5, ties="lifo"),
        7,
        line=1,
    )
    samples = [
        "#" + write_fragment(scene) + "&g=prim,1,0.5",
        write(case, "svg").data.decode()[:600],
    ]
    outcomes = set()
    for _ in range(3000):
        text = list(rng.choice(samples))
        for _ in range(rng.randint(1, 3)):
            place = rng.randrange(len(text))
            text[place : place + rng.randint(0, 3)] = rng.choice(
                ["", *"&=,%-9Aé\0#", "nan", "1e999", "9" * 5000]
            )
        try:
            outcomes.add(type(maze.parse("".join(text))))
        except maze.MazeError:
            outcomes.add(maze.MazeError)
    assert outcomes == {maze.Maze, maze.MazeError}
