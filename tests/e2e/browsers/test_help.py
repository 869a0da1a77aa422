"""The help, as a visitor meets it."""

import subprocess
import sys
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from maze.site.build import build_site, read_tree
from tests.e2e.browsers.test_everyone import AXE
from tests.e2e.browsers.test_installed import python, wheel
from tests.e2e.browsers.test_offline import (
    CLEAR_CACHES,
    INSTALL,
    cached,
    deploy,
    go_offline,
)
from tests.e2e.conftest import under_a_path
from tests.e2e.tab import eventually

IMAGES_LOADED = "[...document.images].every((image) => image.naturalWidth > 0)"


def open_help(visit, site, **options):
    return visit(site + "help/guide.html", ready=False, **options).page


def test_the_help_is_there_offline_and_leads_back(visit, site, served):
    tab = cached(visit, "S..E")
    go_offline(tab, served)
    page = open_help(visit, site, beside=tab)
    expect(page.get_by_role("heading", level=1)).to_have_text("User guide")
    assert page.evaluate(IMAGES_LOADED)
    page.get_by_role("navigation").get_by_role("link", name="Formats").click()
    expect(page.get_by_role("heading", level=1)).to_have_text("Formats")
    page.get_by_role("link", name="Open Mazescope").click()
    expect(page.locator("html[data-ready]")).to_be_attached()


@pytest.mark.long
def test_the_page_starts_without_the_help(visit, served):
    for name in [name for name in served if "help" in name]:
        del served[name]
    visit("S..E").shows("+...")  # a failed download would fail the test


@pytest.mark.long
def test_an_open_help_does_not_hold_up_an_update(visit, site, served, files):
    tab = cached(visit, "S#E")
    page = open_help(visit, site, beside=tab)
    tab.page.goto("about:blank")
    deploy(served, files)
    assert page.evaluate(INSTALL) == "installed"
    tab.go("S#E", ready=False)
    expect(tab.page).to_have_title("New Mazescope")


@pytest.mark.long
def test_the_help_of_a_newer_version_opens_if_the_cache_was_cleared(
    visit, site, served, files
):
    tab = cached(visit, "S#E")
    tab.page.evaluate(CLEAR_CACHES)
    newer = b'<title>Newer</title><link rel="icon" href="data:,">'
    deploy(served, files | {"help/guide.html": newer})
    tab.page.goto(site + "help/guide.html", wait_until="commit")
    expect(tab.page).to_have_title("Newer")
    visit.faults.clear()  # the browser logs the files that it refused


@pytest.mark.long
@pytest.mark.parametrize(("theme", "width"), [("light", 320), ("dark", 1280)])
def test_every_page_fits_in_the_chosen_theme_and_axe_finds_nothing(
    visit, site, files, theme, width
):
    page = open_help(
        visit,
        site,
        viewport={"width": width, "height": 600},
        color_scheme="dark" if theme == "light" else "light",
    )
    page.evaluate(f"localStorage.setItem('mazescope:theme', '{theme}')")
    for name in files:
        if name.startswith("help/") and name.endswith(".html"):
            page.goto(site + name)
            expect(page.locator("html")).to_have_css("color-scheme", theme)
            assert page.evaluate("document.documentElement.scrollWidth") <= width
            page.evaluate(AXE.read_text())
            found = page.evaluate("axe.run({ preload: false })")["violations"]
            assert [(name, violation["id"]) for violation in found] == []


def test_the_policy_stops_an_inline_script_in_the_help(visit, site):
    page = open_help(visit, site)
    page.evaluate(
        "document.body.append(Object.assign(document.createElement('script'), { text: 'window.ran = true' }))"
    )
    assert page.evaluate("window.ran") is None
    eventually(lambda: "Content Security Policy" in "".join(visit.faults), True)
    visit.faults.clear()


@pytest.mark.long
def test_the_line_in_the_help_installs_the_sites_wheel(visit, site, served, tmp_path):
    folder = tmp_path / "site"
    published = wheel(folder)  # as the workflow does
    build_site(folder)
    served.update(under_a_path(read_tree(folder, folder)))
    assert b".whl" not in (folder / "sw.js").read_bytes()
    with ZipFile(published) as archive:
        assert not any(name.endswith(".whl") for name in archive.namelist())
        assert b'id="wheel"' not in archive.read("maze/_site/help/library.html")

    page = visit(site + "help/library.html", ready=False).page
    line = f"pip install {site}{published.name}"
    expect(page.locator("pre:has(#wheel)")).to_have_text(line)
    python(*line.split(), "--no-index", "--no-deps", "--target", tmp_path / "lib")
    command = [sys.executable, "-S", "-m", "maze", "build", tmp_path / "again"]
    subprocess.run(command, cwd=tmp_path / "lib", env={"PATH": ""}, check=True)
