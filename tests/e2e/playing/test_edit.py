import pytest
from playwright.sync_api import expect

from tests.browsers import BROWSER
from tests.e2e.tab import eventually
from tests.mazes import drawn

pytestmark = pytest.mark.firefox

BLANK = "." * 13


def test_a_fast_stroke_leaves_no_holes_and_is_one_undo_step(visit):
    tab = visit(f"{BLANK}/S...........E")
    tab.drag((0, 0), (12, 0))
    tab.shows(f"{'#' * 13}/+{'.' * 12}")
    tab.click("Undo")
    tab.shows(f"{BLANK}/+{'.' * 12}")
    tab.page.keyboard.press("Control+Shift+Z")
    tab.holds(f"{'#' * 13}/S...........E")
    tab.drag((2, 0), (4, 0))
    tab.holds("##...########/S...........E")
    tab.click("New")
    tab.holds(f"{BLANK}/S...........E")


def test_the_brush_does_not_stick_after_a_release_outside(visit):
    tab = visit("S...E/.....")
    mouse, (x, y) = tab.page.mouse, tab.at(1, 0)
    mouse.move(x, y)
    mouse.down()
    mouse.move(x, 2)
    mouse.up()
    mouse.move(*tab.at(3, 1), steps=5)
    tab.shows("+#.../.....")
    tab.holds("S#..E/.....")


def test_an_end_dropped_on_a_wall_opens_it_and_the_maze_is_solved_again(visit):
    tab = visit("S.#E")
    tab.click("Skip to end")
    tab.says("No path")
    tab.drag((3, 0), (2, 0))
    tab.says("2 steps")
    tab.shows_on_top("S*E.")
    tab.click("Start")
    tab.drag((3, 0))
    tab.says("1 step ")
    tab.shows_on_top("..ES")


def test_resizing_keeps_what_was_drawn(visit):
    tab = visit("S#E")
    tab.click("Resize")
    tab.page.get_by_label("Height").fill("2")
    tab.click("Apply", "Skip to end")
    tab.holds("S#E/...")
    tab.says("4 steps")


def test_drawing_lands_on_the_right_cell_after_zooming_and_panning(visit):
    tab = visit("S......./......../......../.......E")
    here, there, mouse = tab.at(2, 1), tab.at(5, 2), tab.page.mouse
    mouse.move(*here)
    mouse.wheel(0, 200)
    tab.click("Inspect")
    tab.drag((2, 1), (5, 2))
    tab.click("Wall")
    mouse.click(*there)
    tab.click("Fit to the board")
    tab.shows("+......./..#...../......../........")


@pytest.mark.skipif(BROWSER == "firefox", reason="Playwright sends it no touches")
def test_a_finger_draws_on_a_sharp_canvas(visit):
    size = {"width": 360, "height": 740}
    tab = visit("S..E/....", viewport=size, has_touch=True, device_scale_factor=3)
    tab.page.touchscreen.tap(*tab.at(1, 1))
    eventually(lambda: tab.scene.maze, drawn("S..E/.#.."))
    tab.shows("+.../.#..")
    width = tab.page.locator("#board").bounding_box()["width"]
    expect(tab.page.locator("#board")).to_have_attribute("width", str(round(3 * width)))
    assert tab.page.evaluate("document.documentElement.scrollWidth") == 360
