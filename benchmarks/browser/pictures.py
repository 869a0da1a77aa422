"""Phone photos on the page, their time and memory; and how often a route is right."""

import os
from collections.abc import Iterator
from pathlib import Path
from tempfile import TemporaryDirectory
from time import perf_counter
from typing import NamedTuple

from PIL import Image, ImageOps
from playwright.sync_api import Page

from benchmarks.browser.memory import peak_megabytes
from benchmarks.browser.site import Site, running_site
from benchmarks.report import heading, row, verdict
from benchmarks.targets import PHOTO
from maze.formats.in_picture import Pixel
from tests.picture_files import ROOMS, drawing, saved
from tests.pictures.camera import photograph, printed
from tests.pictures.drawings import SHAPES, draw_maze
from tests.pictures.scoring import VERDICTS, routes_in, verdicts_in

_SIZE = 4032, 3024  # as most phones take
_MOST_MEGABYTES = 600
_MARGIN = 12  # of the board, round a fitted picture

# The next thing that the page has to say: a result, a question or a refusal.
_NEXT_ANSWER = """(last) => {
  const words = (id) => document.getElementById(id).textContent;
  const hasNotice = !document.getElementById("notice").hidden;
  if (hasNotice || !words("read-as").startsWith("Read as")) return "Refused";
  return words("headline") != last && words("headline");
}"""


class _Photo(NamedTuple):
    name: str
    path: Path
    taps: list[Pixel]  # in case the page asks for them


def load_numpy(page: Page) -> None:
    """Have a small picture read, so that the next finds the worker ready."""
    data = saved(drawing(ROOMS), "PNG")
    page.set_input_files(
        "#file", {"name": "small.png", "mimeType": "image/png", "buffer": data}
    )
    page.wait_for_selector("#picture-bar")
    page.wait_for_selector("#headline:has-text('steps')")
    page.wait_for_selector("#scrubber:enabled")


def _generated(folder: Path) -> Iterator[_Photo]:
    for seed, shape in enumerate(SHAPES):
        drawn = draw_maze(shape, seed)
        photo = photograph(printed(drawn, ["words", "arrows"]), seed, _SIZE)
        path = folder / f"{shape}.jpg"
        path.write_bytes(photo.jpeg)
        yield _Photo(f"Generated, {shape}", path, photo.from_page(drawn.beyond(12)))


def _real(corpus: Path) -> Iterator[_Photo]:
    for route in routes_in(corpus):
        path = corpus / route.file
        width, height = _shown_size(path)
        if width * height >= 10_000_000:
            yield _Photo(f"`{path.name}`", path, [route.start, route.end])


def _shown_size(path: Path) -> tuple[int, int]:
    with Image.open(path) as image:
        return ImageOps.exif_transpose(image).size


def _answer_after(page: Page, last: str) -> str:
    return str(page.wait_for_function(_NEXT_ANSWER, arg=last).json_value())


def _tap(page: Page, pixel: Pixel, size: tuple[int, int]) -> None:
    box = page.locator("#board").bounding_box()
    assert box is not None
    width, height = size
    zoom = min((box["width"] - _MARGIN) / width, (box["height"] - _MARGIN) / height)
    page.mouse.click(
        box["x"] + box["width"] / 2 + (pixel[0] - width / 2) * zoom,
        box["y"] + box["height"] / 2 + (pixel[1] - height / 2) * zoom,
    )


def _measure(site: Site, photo: _Photo) -> None:
    width, height = size = _shown_size(photo.path)
    with site.page() as page:
        load_numpy(page)
        answer = page.text_content("#headline") or ""
        start = perf_counter()
        page.set_input_files("#file", photo.path)
        answer = _answer_after(page, answer)
        needs_taps = answer.startswith("Tap")
        if needs_taps:
            for pixel in photo.taps:
                _tap(page, pixel, size)
                answer = _answer_after(page, answer)
        page.evaluate("new Promise(requestAnimationFrame)")
        seconds = perf_counter() - start
        page.wait_for_selector("#scrubber:enabled")
        megabytes = peak_megabytes(site)
    megapixels = round(width * height / 1e6)
    row(
        photo.name,
        megapixels,
        f"{answer}, after two taps" if needs_taps else answer,
        *(PHOTO.judge(seconds) if megapixels == 12 else (f"{seconds:.2f} s", "", "")),
        f"{megabytes:.0f} MB",
        f"{_MOST_MEGABYTES} MB: {verdict(megabytes < _MOST_MEGABYTES)}",
    )


def _speed(corpus: Path | None) -> None:
    heading(
        "Photos on the page",
        *("Photo", "Megapixels", "Result", "Time", "Target", "Verdict"),
        *("Peak memory", "Target"),
    )
    with TemporaryDirectory() as folder, running_site() as site:
        photos = list(_generated(Path(folder)))
        if corpus:
            photos += _real(corpus)
        for photo in photos:
            _measure(site, photo)


def _accuracy(corpus: Path) -> None:
    heading("Routes on real pictures", "Ends", *map(str.capitalize, VERDICTS))
    for name, tapped in ("Tapped", True), ("Not given", False):
        verdicts = list(verdicts_in(corpus, tapped).values())
        row(name, *map(verdicts.count, VERDICTS))


def main() -> None:
    folder = os.environ.get("MAZE_CORPUS")
    corpus = Path(folder) if folder else None
    _speed(corpus)
    if corpus:
        _accuracy(corpus)
