"""What the page has of Python's modules, before it has downloaded any extras."""

from modulefinder import ModuleFinder

import pytest

from maze.site.runtime import CHECKOUT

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
