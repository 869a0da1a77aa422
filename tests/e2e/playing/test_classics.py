"""Costs, diagonals, rooms, generators and comparisons on the page."""

import pytest
from playwright.sync_api import expect

import maze
from maze.files.examples import WELCOMES
from maze.formats.link import LAST_STEP, Scene
from maze.model.search_options import SearchOptions
from maze.search.catalog import SEARCHES
from tests.e2e.tab import eventually
from tests.mazes import drawn
from tests.old_examples import old_example

pytestmark = pytest.mark.firefox


def test_every_search_plays_to_the_same_result_as_the_library(visit):
    tab = visit()
    tab.click("Skip to end")
    for name, search in SEARCHES.items():
        tab.choose("Algorithm", name)
        solution = maze.solve(WELCOMES["wide"].maze, name)
        tab.says(f"{solution.steps} steps" if solution.found else "Gave up")
        tab.says(f"{len(set(solution.visited))} cells visited" * solution.found)
        expect(tab.page.locator("#about")).to_contain_text(
            search.summary_for(SearchOptions())
        )


def test_painted_costs_are_drawn_and_a_dearer_path_is_shown_beside_the_cheapest(visit):
    tab = visit("S.E/...")
    tab.click("Terrain", "9")
    tab.drag((1, 0))
    tab.holds("S9E/...")
    tab.shows("+?./...")
    tab.click("Skip to end")
    tab.says("Cost 10, against 4 for a cheapest path")
    tab.choose("Algorithm", "astar")
    tab.says("4 steps Cost 4: a cheapest path")
    tab.shows_on_top("S?E/***")
    tab.choose("Algorithm", "jps")
    tab.says("needs every cell to cost 1")


def test_the_page_names_the_corner_rule_and_an_overestimate(visit):
    tab = visit(Scene(drawn("S#/#E"), ("astar",), step=LAST_STEP))
    tab.click("Options")
    tab.page.get_by_label("Diagonal moves").check()
    tab.says("No path By the corner rule “avoid”")
    tab.choose("Corner rule", "squeeze")
    tab.says("Cost 1.41")
    tab.choose("Heuristic", "manhattan")
    expect(tab.page.locator("#about")).to_contain_text("overestimate")
    eventually(
        lambda: tab.scene.options, SearchOptions("DRUL", True, "squeeze", "manhattan")
    )


def test_thin_walls_are_drawn_along_the_lines_and_counted_in_rooms(visit):
    tab = visit("S..E/..../....")
    tab.click("Resize")
    tab.choose("Walls", "rooms")
    tab.click("Apply")
    tab.drag((1.5, -0.5), (1.5, 1.5))
    tab.click("Skip to end")
    tab.says("7 steps")
    lines = [(2, 0.2), (2, 1.8), (1, 1.2)]
    for each in tab, visit(tab.page.url):
        walls = [name is not None for name in each.colors(lines, ["thin-wall"])]
        assert walls == [True, True, False]


def generate(tab, name, style, side, button):
    tab.click("Generate")
    tab.choose("Generator", name)
    tab.choose("Walls", style)
    for label in "Columns", "Rows":
        tab.page.get_by_role("spinbutton", name=label).fill(str(side))
    tab.page.get_by_role("textbox", name="Seed").fill("7")
    tab.click(button)
    made = maze.generate(name, side, side, 7, style=style)
    tab.holds(made)
    return made


def test_a_maze_grows_on_the_timeline_and_is_then_solved(visit):
    tab = visit()
    made = generate(tab, "kruskal", "tiles", 5, "Watch it grow")
    tab.click("Rewind")
    tab.shows("/".join(["#####"] * 5))
    tab.click("Step forward", "Step forward")
    halfway = tab.drawing()
    assert "." in halfway
    visit(tab.page.url).shows(halfway)
    tab.click("Skip to end")
    tab.says("Kruskal made 5×5 tiles from seed 7")
    tab.click("Play")
    tab.says(f"{maze.solve(made).steps} steps")


@pytest.mark.long
def test_a_link_holds_the_edits_to_a_generated_maze(visit):
    tab = visit()
    generate(tab, "prim", "rooms", 60, "Make it")  # large enough for the worker
    made = generate(tab, "prim", "tiles", 7, "Watch it grow")
    tab.drag((2, 2))
    eventually(lambda: tab.scene.maze.cost((2, 2)), 1)
    assert made.cost((2, 2)) == 0
    visit(tab.page.url).shows(tab.drawing())


def test_a_comparison_runs_in_lock_step_and_is_shared(visit):
    tab = visit("S9E/...")
    tab.click("Compare")
    tab.page.get_by_role("checkbox", name="Dijkstra").check()
    tab.page.keyboard.press("Escape")
    tab.click(*["Step forward"] * 4)
    rows = tab.page.locator("#comparison tbody tr")
    expect(rows).to_have_text(["Breadth-first (BFS)……………", "Dijkstra……………"])
    tab.click("Skip to end")
    eventually(lambda: tab.scene.step, LAST_STEP)
    cells = visit(tab.page.url).page.locator("#comparison td")
    expect(cells).to_have_text(
        ["2", "10 best 4", "5", "2", "3", "4", "4", "5", "2", "4"]
    )


def test_an_old_link_to_an_example_plays(visit):
    tab = visit(old_example("island"))
    tab.click("Skip to end")
    tab.says("Wall follower: Gave up. The search stopped because it looped")
