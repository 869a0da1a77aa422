"""Drawing shows the session and changes nothing, so the panes' order is free."""

import random

import pytest
from playwright.sync_api import expect

from maze.formats.link import Scene
from tests.e2e.wanderer import SKIPPED, USE_A_CONTROL
from tests.mazes import drawn

pytestmark = pytest.mark.long

# Runs in the page: every refresh now draws in a new order, and checks the session.
PROBE = b"""
import functools, random, js
from maze.web.page import start
page = start()

def state(thing, seen):
    if isinstance(thing, (str, bytes, int, float, type(None))) or callable(thing):
        return thing
    if id(thing) in seen:
        return id(thing)
    seen[id(thing)] = thing
    if isinstance(thing, dict):
        return [(key, state(value, seen)) for key, value in thing.items()]
    if isinstance(thing, (list, tuple)):
        return [state(item, seen) for item in thing]
    if type(thing).__module__.startswith("maze."):
        kind = type(thing)
        return [
            (name, state(value, seen)) for name, value in vars(thing).items()
            if not isinstance(getattr(kind, name, None), functools.cached_property)
        ]
    return repr(thing)

class Shuffled:
    panes, chance = page.panes, random.Random(1)

    def draw(self):
        before = state(page.session, {}), js.JSON.stringify(js.localStorage)
        for pane in self.chance.sample(self.panes, len(self.panes)):
            pane.draw()
        assert before == (state(page.session, {}), js.JSON.stringify(js.localStorage))
        js.window.drawings = getattr(js.window, "drawings", 0) + 1

page.panes = [Shuffled()]
"""
LOOKS = """async () => {
  for (let frames = 0; frames < 3; frames++) await new Promise(requestAnimationFrame);
  const root = document.documentElement;
  return [root.dataset.tab, document.body.innerText, document.getElementById("board").toDataURL()];
}"""
# The times of drafts, random seeds and the clock differ from one tab to another.
UNEVEN = f"{SKIPPED}, #printing .buttons *, #run, #play, #solve, #share, [data-menu=drafts], [data-menu=generating], #another, [value=solver]"
UNEVEN += ", [data-teaching], #learn, #present-lesson, #scenes [value=show]"


@pytest.mark.parametrize("seed", [1, 2])
def test_panes_drawn_in_any_order_look_alike_and_leave_the_session_alone(
    visit, served, seed
):
    scene = Scene(drawn("S..#./.#.3./....E"), ("astar",), step=2)
    plain = visit(scene)
    start = b"from maze.web.page import start\nstart()"
    assert start in served["mazescope/index.html"]
    served["mazescope/index.html"] = served["mazescope/index.html"].replace(
        start, PROBE
    )
    shuffled, chance = visit(scene), random.Random(seed)
    for tab in plain, shuffled:
        tab.open_file(("maze.txt", b"S..#.\n.#.3.\n....E"))
    for _ in range(50):
        choice = [chance.random(), chance.random(), UNEVEN]
        for tab in plain, shuffled:
            tab.page.evaluate(USE_A_CONTROL, choice)
            expect(tab.page.locator("#busy")).to_be_hidden()
        assert shuffled.page.evaluate(LOOKS) == plain.page.evaluate(LOOKS)
    assert shuffled.page.evaluate("window.drawings") >= 50
