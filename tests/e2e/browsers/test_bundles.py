"""What the page has of Python's modules, before it has downloaded any extras."""

from modulefinder import ModuleFinder

import pytest

from maze.site.runtime import CHECKOUT
from tests.e2e.playing.test_solver import run

RUN = """(python) => new Promise((resolve) => {
  window.answer = resolve;
  const script = document.createElement("script");
  script.type = "py";
  script.setAttribute("config", "pyscript.toml");
  script.text = python;
  document.body.append(script);
})"""
LACKING = """
def lacks(name):
    try:
        __import__(name)
    except ImportError:
        return True
"""
WITH_POSTPONED = """
import html, urllib.parse

def solve(maze, start, end):
    assert html.unescape("&times;") == "×"
    assert urllib.parse.urlsplit("//[::1]").hostname == "::1"
    return [(0, 0), (1, 0), (2, 0), (3, 0)]
"""
DECODERS = "PIL", "pypdfium2"  # on the page, the browser and pdf.js decode
# The page never calls the first, and the worker gets the extras before the others.
NOT_FOLLOWED = [
    "maze.api",
    "maze.formats.text.graphs.standard",
    "maze.picture.npy",
    "maze.picture.reader",
]


def value_in(tab, expression):
    """Evaluate an expression in the page's Python, and return its repr."""
    return tab.page.evaluate(
        RUN, f"{LACKING}\nimport js\njs.answer(repr({expression}))"
    )


def test_the_page_has_all_that_it_can_import_and_not_the_extras(visit):
    finder = ModuleFinder(path=[str(CHECKOUT)], excludes=NOT_FOLLOWED)
    finder.import_hook("maze.web.page")
    assert set(finder.badmodules["maze.api"]) == {"maze"}
    others = {
        name for name in finder.badmodules if not name.startswith(("maze", *DECODERS))
    }
    needed = sorted({*finder.modules, *others})
    assert {"maze.homework.transcript", "tomllib"} <= set(needed)
    tab = visit("S..E")
    assert value_in(tab, f"[*filter(lacks, {needed})]") == "[]"
    extras = ["maze.homework.sandboxed", "maze.picture.ink", "unittest"]
    assert value_in(tab, f"[*filter(lacks, {extras})]") == str(extras)


def test_the_build_has_compiled_the_methods_of_the_pages_dataclasses(visit):
    """Compiled here, a function would have a table of lines with columns in it."""
    table = "__import__('maze').Solution.__init__.__code__.co_linetable"
    assert value_in(visit("S..E"), f"{table}[:2]") == repr(b"\xef\0")


@pytest.mark.long
def test_pyscripts_first_scripts_are_all_asked_for_at_once(visit):
    page = visit("S..E", fresh=True).page
    early = page.evaluate(
        "[...document.querySelectorAll('[rel=modulepreload]')].map((link) => link.href)"
    )
    loaded = page.evaluate(
        "performance.getEntriesByType('resource').map(({ name }) => name)"
    )
    assert set(early) == {name for name in loaded if "/pyscript/" in name}


@pytest.mark.long
def test_a_solver_may_call_the_functions_whose_imports_are_postponed(visit):
    tab = visit("S..E")
    tab.page.get_by_role("tab", name="Your solver").click()
    run(tab, WITH_POSTPONED)
    tab.says("3 steps Your solver found", timeout=60_000)
