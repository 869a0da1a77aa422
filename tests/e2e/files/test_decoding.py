"""Photos, SVG and PDF on the page, and what is downloaded in order to read them."""

import pytest
from PIL import Image
from playwright.sync_api import expect

from maze.model.wall_styles import as_tiles
from tests.e2e.browsers.test_offline import (
    CACHED_FILES,
    INSTALL,
    cached,
    deploy,
    go_offline,
)
from tests.e2e.browsers.test_old_browsers import DELETE_NEWER
from tests.e2e.tab import eventually
from tests.picture_files import (
    ROOMS,
    drawing,
    locked_pdf,
    saved,
    sideways_photo,
    svg,
    two_page_pdf,
)

pytestmark = pytest.mark.long

PNG = "maze.png", saved(drawing(), "PNG")
PDF = "maze.pdf", two_page_pdf()
NUMPY = "mazescope/on-demand/numpy.zip"
SIZE = 'width="220" height="180"'

# Notes the size of every canvas whose pixels are taken.
NOTE_SIZES = """{
  const { getImageData } = CanvasRenderingContext2D.prototype;
  CanvasRenderingContext2D.prototype.getImageData = function (...box) {
    (window.taken ??= []).push(box.slice(2));
    return getImageData.apply(this, box);
  };
}"""
# A canvas of over `largest` pixels gives none back, as on iOS. Its size is noted.
LIMIT_CANVASES = """{
  window.largest = 4096 * 4096;
  window.refused = [];
  const isOver = ({ width, height }) => width * height > largest && refused.push([width, height]);
  const context = CanvasRenderingContext2D.prototype, { toBlob } = HTMLCanvasElement.prototype;
  for (const name of ["drawImage", "putImageData", "getImageData"]) {
    const plain = context[name];
    context[name] = function (...given) {
      if (!isOver(this.canvas)) return plain.apply(this, given);
      if (name == "getImageData") throw new DOMException("", "InvalidStateError");
    };
  }
  HTMLCanvasElement.prototype.toBlob = function (give) {
    isOver(this) ? give(null) : toBlob.call(this, give);
  };
}"""
# Holds back the second half of NumPy until `release` is called.
HOLD_NUMPY = """{
  const released = new Promise((resolve) => (window.release = resolve)), plain = fetch;
  window.fetch = async (url, ...rest) => {
    const response = await plain(url, ...rest);
    if (!String(url).endsWith("numpy.zip")) return response;
    const bytes = new Uint8Array(await response.arrayBuffer()), half = bytes.length >> 1;
    const body = new ReadableStream({
      start(stream) {
        stream.enqueue(bytes.slice(0, half));
        released.then(() => (stream.enqueue(bytes.slice(half)), stream.close()));
      },
    });
    return new Response(body, response);
  };
}"""


def opens_as(tab, file, expected=ROOMS):
    tab.go("SE")
    tab.holds("SE")
    tab.open_file(file)
    tab.holds(expected)


def on_demand(tab):
    urls = tab.page.evaluate(CACHED_FILES)
    return [url.split("?")[0].split("/")[-1] for url in urls if "/on-demand/" in url]


@pytest.mark.firefox
def test_a_photo_of_48_megapixels_is_decoded_small_and_upright(visit):
    tab = visit(script=NOTE_SIZES)
    opens_as(tab, ("photo.jpg", sideways_photo(pitch=704)))
    assert [11 * 704 // 4, 9 * 704 // 4] in tab.page.evaluate("taken")


def test_a_large_lossless_picture_keeps_every_pixel(visit):
    tiles = as_tiles(ROOMS)
    image = Image.new("L", (3000, 3000), "white")
    cells = Image.frombytes("L", (tiles.width, tiles.height), b"".join(tiles.rows()))
    image.paste(cells.point(lambda cost: 255 if cost else 0), (101, 101))
    tab = visit(script=NOTE_SIZES)
    tab.open_file(("maze.png", saved(image, "PNG")))
    assert [3000, 3000] in tab.page.evaluate("taken")


def test_a_picture_that_no_canvas_of_ios_holds_is_read_shown_and_saved(visit):
    image = drawing(pitch=500)
    assert image.size == (5500, 4500)
    tab = visit(script=LIMIT_CANVASES)
    opens_as(tab, ("maze.png", saved(image, "PNG")))
    with tab.page.expect_download() as download:
        tab.click("Save picture")
    copy = Image.open(download.value.path()).convert("L")
    assert copy.width > 4500
    copy = copy.resize(image.size, Image.Resampling.NEAREST)
    left_wall = 490, 500, 510, 4000
    assert copy.crop(left_wall).getextrema() == (0, 0)  # it has no seam
    assert copy.crop((0, 4050, 5500, 4500)).getextrema() == (255, 255)
    assert tab.page.evaluate("refused") == []


def test_a_browser_with_no_room_for_a_picture_does_not_call_it_damaged(visit):
    tab = visit("SE", script=f"{LIMIT_CANVASES}; largest = 2e6")
    tab.open_file(("maze.png", saved(drawing(pitch=200), "PNG")))
    expect(tab.notice).to_contain_text("too little memory for the picture")


def test_a_straight_drawing_in_a_large_jpeg_keeps_every_pixel(visit):
    tab = visit(script=NOTE_SIZES)
    opens_as(tab, ("maze.jpg", saved(drawing(pitch=272), "JPEG")))
    assert [11 * 272, 9 * 272] in tab.page.evaluate("taken")


@pytest.mark.firefox
def test_an_svg_is_read_however_it_gives_its_size(visit):
    tab = visit()
    backdrop = '<rect width="100%" height="100%" fill="#ffe"/>'
    for attributes, inside in [
        (SIZE, ""),
        ('width="6cm" height="50mm"', ""),
        ('viewBox="0 0 220 180"', ""),
        ('viewBox="10 10 200 160" width="100%" height="100%"', ""),
        ("", ""),
        ('width="100%"', backdrop),
        (SIZE, "<style>rect { fill: none }</style><rect width='99' height='99'/>"),
        (SIZE, "<rect width='99' height='99' style='fill: none'/>"),
    ]:
        opens_as(tab, ("maze.svg", svg(attributes, inside)))


@pytest.mark.firefox
def test_an_svg_runs_no_script_and_fetches_nothing(visit, site):
    tab = visit()
    asked = []
    tab.page.on("request", lambda request: asked.append(request.url))
    inside = f'<script>top.ran = true</script><image href="{site}linked.png"/>'
    opens_as(tab, ("maze.svg", svg(f'{SIZE} onload="top.ran = true"', inside)))
    assert tab.page.evaluate("window.ran") is None
    assert f"{site}linked.png" not in asked


def test_what_cannot_be_decoded_is_named_and_the_board_stays(visit):
    tab = visit("SE")
    for data, words in [
        (svg(SIZE)[:-20], "SVG is damaged"),
        (PDF[1][:300], "PDF is damaged"),
        (locked_pdf(), "needs a password"),
        (b"\0\0\0\x18ftypheic\0\0\0\0mif1heic", "HEIC photo"),
        (saved(drawing(), "TIFF"), "maze solve FILE"),
    ]:
        tab.open_file(("maze", data))
        expect(tab.notice).to_contain_text(words)
        tab.holds("SE")


@pytest.mark.firefox
def test_a_pdf_opens_without_newer_javascript(visit, served):
    worker = "mazescope/on-demand/pdf.worker.min.mjs"
    served[worker] = DELETE_NEWER.encode() + served[worker]
    opens_as(visit(script=DELETE_NEWER), PDF)


@pytest.mark.parametrize(("kind", "steps"), [("svg", 82), ("pdf", 78)])
def test_a_public_drawing_is_solved(visit, corpus, kind, steps):
    tab = visit()
    tab.open_file(corpus / f"pictures/mazegenerator.{kind}")
    tab.says(f"{steps} steps")


def test_numpy_shows_its_progress_and_can_be_stopped(visit):
    tab = visit("SE", script=HOLD_NUMPY)
    name, data = PNG
    tab.page.locator("#file").set_input_files(
        {"name": name, "mimeType": "", "buffer": data}
    )
    expect(tab.page.get_by_text("Downloading NumPy").first).to_be_visible()
    bar = tab.page.locator("progress:visible")
    eventually(lambda: round(bar.evaluate("bar => bar.position"), 1), 0.5)
    tab.click("Stop")
    expect(bar).to_have_count(0)
    tab.page.evaluate("release()")
    opens_as(tab, PNG)


@pytest.mark.parametrize(
    ("file", "missing"), [(PNG, "numpy.zip"), (PDF, "pdf.min.mjs")], ids=["png", "pdf"]
)
def test_a_failed_download_says_so_and_can_be_tried_again(visit, served, file, missing):
    path = f"mazescope/on-demand/{missing}"
    data = served.pop(path)
    tab = visit("SE")
    tab.open_file(file)
    expect(tab.notice).to_contain_text(f"{missing} did not download")
    visit.faults.clear()  # the browser logs the failure too
    served[path] = data
    opens_as(tab, file)


@pytest.mark.firefox
def test_what_a_picture_needs_is_downloaded_only_then_and_works_offline(visit, served):
    tab = cached(visit, "SE")
    assert on_demand(tab) == []
    opens_as(tab, PNG)
    assert on_demand(tab) == ["numpy.zip"]
    opens_as(tab, PDF)
    go_offline(tab, served)
    tab.reload()
    opens_as(tab, PDF)


def test_numpy_is_kept_even_if_it_came_before_the_service_worker(visit, served):
    worker = served.pop("mazescope/sw.js")
    tab = visit("SE", offline=True)
    opens_as(tab, PNG)
    visit.faults.clear()  # the browser logs that there is no service worker
    served["mazescope/sw.js"] = worker
    tab.page.evaluate("void navigator.serviceWorker.register('sw.js')")
    eventually(lambda: on_demand(tab), ["numpy.zip"], 60)


def test_an_update_brings_its_own_numpy_to_those_who_had_one(visit, served, files):
    tab = cached(visit, "SE")
    opens_as(tab, PNG)
    deploy(served, files | {"on-demand/numpy.zip": b"newer"})
    assert tab.page.evaluate(INSTALL) == "installed"
    assert on_demand(tab) == ["numpy.zip", "numpy.zip"]


def test_numpy_of_another_deployment_is_neither_run_nor_kept(visit, served):
    tab = cached(visit, "SE")
    served[NUMPY] += b"\0"
    tab.open_file(PNG)
    expect(tab.notice).to_contain_text("numpy.zip did not download")
    assert on_demand(tab) == []
    visit.faults.clear()  # the browser logs the file that it refused
