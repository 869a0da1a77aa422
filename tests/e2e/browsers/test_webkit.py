"""The main path through the page, in Safari's engine."""

import pytest

from maze import solve
from maze.formats.link import LAST_STEP, Scene, write_fragment
from tests.browsers import BROWSER
from tests.e2e.browsers.webkit import running_webkit
from tests.mazes import drawn, serpentine
from tests.picture_files import ROOMS, sideways_photo, svg, two_page_pdf

pytestmark = pytest.mark.skipif(BROWSER != "webkit", reason="make test-webkit runs it")

# The colour near a corner of the middle cell, in a maze of three by three.
MIDDLE = """(() => {
  const board = document.getElementById("board");
  const offset = Math.min(board.width, board.height) / 8;
  const [x, y] = [board.width / 2 - offset, board.height / 2 - offset];
  return [...board.getContext("2d").getImageData(x, y, 1, 1).data];
})()"""
LIGHT_WALL = [0x2B, 0x35, 0x47, 0xFF]
CHOOSE_FILE = """void fetch("%s").then((response) => response.blob()).then((blob) => {
  const transfer = new DataTransfer(), picker = document.getElementById("file");
  transfer.items.add(new File([blob], "maze"));
  picker.files = transfer.files;
  picker.dispatchEvent(new Event("change"));
})"""

# WebKit's driver cannot print, so this puts the rules for paper on the screen.
AS_ON_PAPER = """(function apply(owners) {
  for (const owner of owners) {
    if (owner.media?.mediaText == "print") owner.media.mediaText = "all";
    apply((owner.styleSheet ?? owner).cssRules ?? []);
  }
})([...document.styleSheets, ...document.adoptedStyleSheets])"""
READY = "'ready' in document.documentElement.dataset"


@pytest.fixture
def webkit():
    with running_webkit() as browser:
        yield browser


def says(webkit, words):
    webkit.wait_for(f"result.textContent.includes('{words}') || result.textContent")


def test_the_page_loads_plays_and_runs_a_solver(webkit, site):
    webkit.go(f"{site}#{write_fragment(Scene(drawn('S../.#./..E')))}")
    webkit.wait_for(READY)
    webkit.wait_for(MIDDLE, LIGHT_WALL)
    webkit.click("#play")
    says(webkit, "4 steps")

    webkit.click("[role=tab][value=solver]")
    webkit.wait_for("document.getElementById('run').disabled", False)
    webkit.evaluate("window['load-code'].value = 'queue'")
    webkit.evaluate("window['load-code'].dispatchEvent(new Event('change'))")
    webkit.wait_for("editor.shadowRoot.textContent.includes('def solve')")
    webkit.click("#run")
    says(webkit, "Your solver found a shortest path")

    large = Scene(serpentine(101), step=LAST_STEP)  # it needs the worker
    webkit.go(f"{site}#{write_fragment(large)}")
    says(webkit, "5200 steps")


def test_a_photo_an_svg_and_a_pdf_are_read(webkit, site, served):
    files = {"photo": sideways_photo(pitch=384), "svg": svg(""), "pdf": two_page_pdf()}
    served.update({f"mazescope/{name}": data for name, data in files.items()})
    for name in files:
        webkit.go(f"{site}#{write_fragment(Scene(drawn('S..E'), step=LAST_STEP))}")
        says(webkit, "3 steps")
        webkit.evaluate(CHOOSE_FILE % name)
        says(webkit, f"{solve(ROOMS).steps} steps")


def test_an_embed_on_another_site_plays_and_names_its_search(webkit, course_page):
    webkit.go(course_page(Scene(serpentine(101), ("astar",))))  # it needs the worker
    webkit.command("frame", id=0)
    webkit.wait_for(READY)
    assert webkit.is_shown("#about b")
    assert webkit.evaluate("about.innerText").startswith("A*")
    webkit.click("#last")
    says(webkit, "5200 steps")


def test_present_plays_without_the_menus_and_can_be_left(webkit, site):
    webkit.go(f"{site}#{write_fragment(Scene(drawn('S../.#./..E')))}")
    webkit.wait_for(READY)
    webkit.click("[data-menu=viewing]")
    webkit.click("#present")
    assert webkit.is_shown("#about b")
    assert not webkit.is_shown("header")
    webkit.wait_for(MIDDLE, LIGHT_WALL)
    webkit.click("#last")
    says(webkit, "4 steps")
    webkit.click("#leave")
    assert webkit.is_shown("header")


def test_the_sheets_take_the_place_of_the_page_for_every_pass(webkit, site):
    webkit.go(f"{site}#{write_fragment(Scene(ROOMS))}")
    webkit.wait_for(READY)
    webkit.evaluate("void (window.print = () => { window.printed = true; })")
    for button in "[data-menu=maze-menu]", "#print", "#printing .primary":
        webkit.click(button)
    webkit.wait_for("window.printed")
    webkit.evaluate("dispatchEvent(new Event('afterprint'))")
    webkit.evaluate(AS_ON_PAPER)
    assert webkit.is_shown("#printout")
    assert not webkit.is_shown("main")
    words = webkit.evaluate("printout.shadowRoot.textContent")
    assert f"{solve(ROOMS).steps} steps." in words
    webkit.click("#printout")
    assert webkit.is_shown("main")
