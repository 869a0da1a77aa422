"""A run as a GIF."""

from io import BytesIO

import pytest
from PIL import Image, ImageOps, ImageSequence

import maze
from maze.cli.main import main
from maze.files.film import snapshot_of, write_film
from maze.generators.catalog import GENERATORS, make
from maze.generators.support import Recipe
from maze.model.search_options import LABELS, SearchOptions
from maze.recording.runs import GeneratorRun, SearchRun
from maze.render.lettering import pixels_of
from maze.render.palette import on_paper
from maze.render.raster import Slide, has_room_for_labels
from maze.render.snapshot import Snapshot
from tests.mazes import drawn
from tests.players import panels_of

SMALL = maze.generate("wilson", 6, 4, 1)


def film_of(case, name, labels="auto"):
    return write_film(SearchRun(case, SearchOptions(), (name,)), labels).data


def mask_of(slide, color):
    """Where a slide has a named colour."""
    table = bytes(255 * (each == on_paper(color)) for each in slide.palette.colors)
    pixels = b"".join(slide.rows).translate(table)
    return Image.frombytes("L", (slide.width, slide.height), pixels)


def white_on(slide, color):
    """The white pixels in the middle of the patch that has a named colour."""
    patch = mask_of(slide, "floor").crop(mask_of(slide, color).getbbox())
    return ImageOps.crop(patch, patch.height // 6 + 1)


def reads(mask, text):
    """Whether a mask holds this text, in dots of any size, and nothing else."""
    wanted = pixels_of(text, 1, 255, 0)
    size = len(wanted[0]), len(wanted)
    dots = mask.crop(mask.getbbox()).resize(size, Image.Resampling.NEAREST)
    return dots.tobytes() == b"".join(wanted)


@pytest.mark.parametrize(
    "case",
    [maze.generate("prim", 12, 9, 1), maze.generate("scatter", 150, 130, 1)],
)
def test_each_frame_of_a_gif_is_the_picture_of_its_step(case):
    [panel] = panels_of(case, "dfs")
    timeline, gif = panel.timeline, Image.open(BytesIO(film_of(case, "dfs")))
    assert gif.n_frames == min(timeline.last_step, 100) + 1
    frames = gif.n_frames - 1
    for number, frame in enumerate(ImageSequence.Iterator(gif)):
        if number % 10 == 0 or number == frames:
            timeline.seek(number * timeline.last_step // frames)
            labels = "auto" if has_room_for_labels(case) else "none"
            slide = Slide(snapshot_of(panel, labels))
            pixels = slide.palette.rgba(b"".join(slide.rows))
            assert frame.convert("RGBA").tobytes() == pixels


@pytest.mark.parametrize("style", ["rooms", "tiles"])
@pytest.mark.parametrize("size", [(6, 4), (5, 40), (90, 5), (52, 28), (512, 343)])
def test_a_maze_of_any_shape_fills_a_slide_and_shows_its_letters(size, style):
    slide = Slide(Snapshot(maze.generate("eller", *size, 1, style=style)))
    assert 0.8 < max(slide.width / 1280, slide.height / 720) <= 1
    assert {len(row) for row in slide.rows} == {slide.width}
    assert reads(white_on(slide, "start"), "S")
    assert reads(white_on(slide, "end"), "E")


def test_labels_are_written_on_the_path_and_off_it():
    case = drawn("S.E/...")
    cell = case.cell((1, 1))
    on_path = Slide(Snapshot(case, [cell], labels={cell: "7"}))
    assert reads(white_on(on_path, "path"), "7")
    off_path = Slide(Snapshot(case, labels={cell: "23.4"}))
    assert reads(ImageOps.crop(mask_of(off_path, "wall"), 16), "23.4")


@pytest.mark.long
@pytest.mark.parametrize("labels", LABELS)
def test_a_generator_is_filmed_with_any_kind_of_label(labels):
    for name in GENERATORS:
        recipe = Recipe(name, 3, 3, 1, "tiles")
        made = make(recipe)
        saved = write_film(GeneratorRun(made, SearchOptions(), recipe), labels)
        assert Image.open(BytesIO(saved.data)).size == (719, 719)


@pytest.mark.parametrize(
    ("case", "options", "name", "code"),
    [
        (SMALL, [], "bfs", 0),
        (SMALL, ["--algorithm", "a*,dfs", "--form", "GIF"], "astar", 0),
        (drawn("S#E"), [], "bfs", 1),
    ],
)
def test_the_command_makes_the_pages_gif(tmp_path, case, options, name, code):
    source, target = tmp_path / "maze.txt", tmp_path / "out.gif"
    maze.save(case, source)
    assert main(["convert", str(source), str(target), *options]) == code
    assert target.read_bytes() == film_of(case, name)


def test_a_maze_too_large_for_a_gif_is_refused(tmp_path, capsys):
    source, target = tmp_path / "maze.txt", tmp_path / "out.gif"
    source.write_text("S" + "." * 511 + "E")
    assert main(["convert", str(source), str(target)]) == 2
    assert "up to 512 cells a side" in capsys.readouterr().err
    assert not target.exists()
