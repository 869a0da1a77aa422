"""An embed on another site, Present, and windows with little room."""

from itertools import combinations

import pytest
from playwright.sync_api import expect

from maze.formats.link import Scene
from tests.mazes import drawn, serpentine

FIELD = drawn("S..../..#../....E")
IS_STORAGE_BLOCKED = """() => new Promise((resolve) => {
  Object.assign(indexedDB.open("trial"), { onerror: () => resolve(true), onsuccess: () => resolve(false) });
}).catch(() => true)"""


@pytest.mark.firefox
def test_an_embed_with_no_storage_plays_and_names_its_search(visit, course_page):
    host = course_page(Scene(serpentine(101), ("astar",)))  # it needs the worker
    frame = visit(host, ready=False).page.frame_locator("iframe")
    expect(frame.locator("html[data-ready]")).to_be_attached()
    assert frame.locator("html").evaluate(IS_STORAGE_BLOCKED)
    expect(frame.get_by_text("A*.", exact=True)).to_be_visible()
    # The mouse of Firefox's driver does not reach into a frame of another site.
    frame.get_by_role("button", name="Skip to end").dispatch_event("click")
    expect(frame.locator("#result")).to_contain_text("5200 steps")
    expect(frame.locator("#unsaved")).to_be_hidden()
    visit.faults.remove(f"request to {host}")


@pytest.mark.firefox
def test_present_names_its_search_follows_the_keys_and_can_be_left(visit):
    tab = visit(Scene(FIELD, ("astar",)))
    tab.click("View", "Present")
    expect(tab.page.locator("header")).to_be_hidden()
    expect(tab.page.get_by_text("A*.", exact=True)).to_be_visible()
    tab.page.keyboard.press("End")
    tab.says("6 steps")
    tab.click("Leave")
    expect(tab.page.locator("header")).to_be_visible()


def overlap(one, other):
    return all(
        max(one[start], other[start]) + 0.5
        < min(one[start] + one[size], other[start] + other[size])
        for start, size in (("x", "width"), ("y", "height"))
    )


def test_no_button_covers_a_cost_at_any_width(visit):
    tab = visit(FIELD, fresh=True)  # wide enough for a pane to open
    tab.click("Terrain")
    buttons = tab.page.locator(":is(#costs, #view-bar) button:visible")
    for width in 1366, 1100, 1024, 900, 800:
        tab.page.set_viewport_size({"width": width, "height": 768})
        expect(tab.page.locator("#code")).to_be_visible()
        boxes = [button.bounding_box() for button in buttons.all()]
        assert len(boxes) == 9 + 4
        assert min(box["width"] for box in boxes) >= 24, width
        assert [pair for pair in combinations(boxes, 2) if overlap(*pair)] == [], width
