"""The main path through the page, in Safari's engine."""

import pytest

from maze.formats.link import LAST_STEP, Scene, write_fragment
from tests.browsers import BROWSER
from tests.e2e.browsers.webkit import running_webkit
from tests.e2e.tab import eventually
from tests.mazes import drawn, serpentine

pytestmark = pytest.mark.skipif(BROWSER != "webkit", reason="make test-webkit runs it")

# The colour near a corner of the middle cell, in a maze of three by three.
MIDDLE = """(() => {
  const board = document.getElementById("board");
  const offset = Math.min(board.width, board.height) / 8;
  const [x, y] = [board.width / 2 - offset, board.height / 2 - offset];
  return [...board.getContext("2d").getImageData(x, y, 1, 1).data];
})()"""
LIGHT_WALL = [0x2B, 0x35, 0x47, 0xFF]


def test_the_page_loads_plays_and_runs_a_solver(site):
    with running_webkit() as webkit:

        def wait_for(expression, expected=True):
            eventually(lambda: webkit.evaluate(expression), expected, 120)

        def says(words):
            wait_for(f"result.textContent.includes('{words}') || result.textContent")

        webkit.go(f"{site}#{write_fragment(Scene(drawn('S../.#./..E')))}")
        wait_for("'ready' in document.documentElement.dataset")
        wait_for(MIDDLE, LIGHT_WALL)
        webkit.click("#play")
        says("4 steps")

        webkit.click("[role=tab][value=solver]")
        wait_for("document.getElementById('run').disabled", False)
        webkit.evaluate("starters.value = 'queue'")
        webkit.evaluate("starters.dispatchEvent(new Event('change'))")
        wait_for("editor.shadowRoot.textContent.includes('def solve')")
        webkit.click("#run")
        says("Your solver found a shortest path")

        large = Scene(serpentine(101), step=LAST_STEP)  # it needs the worker
        webkit.go(f"{site}#{write_fragment(large)}")
        says("5200 steps")
