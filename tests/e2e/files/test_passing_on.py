"""A maze in someone else's page, and on someone else's phone."""

from io import BytesIO
from threading import Thread

import pytest
import zxingcpp
from PIL import Image
from playwright.sync_api import expect

from maze.formats.link import Scene, write_fragment
from maze.site.server import make_server
from tests.e2e.tab import eventually
from tests.mazes import drawn

SCENE = Scene(drawn("S..../..#../....E"), ("astar",), step=2)
BLOCK_STORAGE = """for (const name of ["localStorage", "sessionStorage"]) {
  Object.defineProperty(window, name, { get() { throw new DOMException("", "SecurityError"); } });
}"""


@pytest.fixture
def host(site):
    """A long page on another local origin, with the maze in a sandboxed frame."""
    page = f"""<!doctype html><link rel="icon" href="data:,"><body style="height: 3000px">
      <iframe src="{site}?embed#{write_fragment(SCENE)}" width="640" height="480"
        sandbox="allow-scripts allow-same-origin allow-popups"></iframe>"""
    with make_server({"index.html": page.encode()}, 0) as server:
        Thread(target=server.serve_forever, args=[0.01], daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/"
        server.shutdown()


def test_an_embed_plays_has_no_dead_controls_and_lets_its_host_scroll(visit, host):
    page = visit(host, ready=False, script=BLOCK_STORAGE).page
    frame = page.frame_locator("iframe")
    expect(frame.locator("html[data-ready]")).to_be_attached()
    buttons = frame.get_by_role("button")
    assert [b.get_attribute("aria-label") or b.inner_text() for b in buttons.all()] == [
        *("Zoom out", "Zoom in", "Fit to the board", "Rewind", "Step back", "Play"),
        *("Step forward", "Skip to end", "Open in Mazescope"),
    ]
    frame.get_by_role("button", name="Rewind").click()
    expect(frame.locator("#result")).to_have_text("Press Play to watch the search.")
    frame.locator("#board").click()
    frame.get_by_role("button", name="Skip to end").click()
    expect(frame.locator("#result")).to_contain_text("6 steps")
    expect(frame.locator("#unsaved")).to_be_hidden()
    frame.locator("#board").hover()
    page.mouse.wheel(0, 300)
    eventually(lambda: page.evaluate("scrollY") > 0, True)
    visit.faults.remove(f"request to {host}")


def test_the_qr_code_decodes_to_the_link(visit):
    tab = visit(SCENE)
    tab.click("Share")
    picture = Image.open(BytesIO(tab.page.locator("#qr").screenshot()))
    [code] = zxingcpp.read_barcodes(picture)
    assert code.text == f"{tab.site}#{write_fragment(SCENE)}"
