"""The player in a browser with no network: as a file, and in the example notebook."""

import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from playwright.sync_api import expect

import maze
from maze.formats.link import Scene
from maze.generators.support import Recipe

ROOT = Path(__file__).parents[3]
SMALL = maze.generate("wilson", 6, 4, seed=1)


@pytest.fixture
def open_offline(browser):
    """Open an HTML file with the network off."""
    contexts = []

    def open_file(path):
        contexts.append(browser.new_context(offline=True))
        page = contexts[-1].new_page()
        page.goto(path.as_uri())
        return page

    yield open_file
    for context in contexts:
        context.close()


def assert_plays(player):
    """Check that a player opens on its last frame, rewinds, and plays on by itself."""
    picture, slider = player.locator("svg").first, player.get_by_role("slider")
    last, pixels = picture.inner_html(), picture.screenshot()
    expect(player.locator(".outcome").first).to_be_visible()
    slider.fill("0")
    expect(player).to_contain_text("Step 0 of")
    expect(player.locator(".outcome").first).to_be_hidden()
    assert picture.screenshot() != pixels
    slider.fill(str(int(slider.get_attribute("max")) - 2))
    player.get_by_role("button", name="Play").click()
    expect(slider).to_have_value(slider.get_attribute("max"))
    expect(player.get_by_role("button").first).to_have_text("Play")
    assert picture.inner_html() == last


@pytest.mark.firefox
def test_a_saved_player_plays_and_without_scripts_is_a_picture(open_offline, tmp_path):
    maze.save(maze.show(SMALL, "bfs", "dfs"), tmp_path / "run.html")
    page = open_offline(tmp_path / "run.html")
    assert_plays(page.locator(".mazescope"))
    for key in "PageDown", "PageDown", "ArrowRight", "ArrowRight", "PageUp":
        page.keyboard.press(key)
    expect(page.locator(".step")).to_contain_text("Step 2 of")
    html = (tmp_path / "run.html").read_text("utf-8")
    without_scripts = re.sub("(?s)<script>.*?</script>", "", html)
    (tmp_path / "still.html").write_text(without_scripts, "utf-8")
    still = open_offline(tmp_path / "still.html")
    picture = still.get_by_role("img", name="Breadth-first (BFS). 8 steps")
    assert picture.bounding_box()["height"] > 200
    expect(still.get_by_role("slider")).to_be_hidden()


@pytest.mark.long
@pytest.mark.parametrize(
    ("scene", "name"),
    [
        (Scene(SMALL, ("bfs", "astar")), "maze-bfs.html"),
        (Scene(SMALL, recipe=Recipe("wilson", 6, 4, 1, "rooms")), "maze-wilson.html"),
    ],
)
def test_export_saves_a_player(visit, open_offline, tmp_path, scene, name):
    tab = visit(scene)
    tab.click("Export")
    with tab.page.expect_download() as download:
        tab.click("Save the run as a player (HTML)")
    assert download.value.suggested_filename == name
    download.value.save_as(tmp_path / name)
    page = open_offline(tmp_path / name)
    expect(page.locator("svg")).to_have_count(len(scene.algorithms))
    assert_plays(page.locator(".mazescope"))


@pytest.mark.long
def test_the_example_notebook_runs_and_plays_when_exported(open_offline, tmp_path):
    export = "-m", "nbconvert", "--execute", "--to", "html", "--output-dir", tmp_path
    subprocess.run(
        [sys.executable, *export, ROOT / "examples/searches.ipynb"],
        env=os.environ | {"PYTHONPATH": str(ROOT)},
        check=True,
    )
    page = open_offline(tmp_path / "searches.html")
    players = page.locator(".mazescope")
    expect(players).to_have_count(4)
    for player in players.all():
        assert_plays(player)
    failed, passed = page.locator(".jp-OutputArea-output:not(:has(.mazescope))").all()
    expect(failed.get_by_role("img")).to_be_visible()
    expect(passed.get_by_role("img")).to_have_count(0)
