"""The user docs as the site's help."""

import re
import tomllib
from html.parser import HTMLParser
from urllib.parse import unquote, urljoin, urlsplit

import pytest

from maze.errors import MazeError
from maze.site.build import read_tree
from maze.site.help import help_files
from maze.site.runtime import CHECKOUT


class Page(HTMLParser):
    def __init__(self, html):
        super().__init__()
        self.anchors, self.links = set(), []
        self.feed(html.decode())

    def handle_starttag(self, tag, attributes):
        for name, value in attributes:
            if name == "id":
                self.anchors.add(value)
            elif name in ("href", "src"):
                self.links.append(value)


@pytest.fixture
def render(tmp_path):
    """The help that is made from docs with this guide, and other files by name."""

    def render(guide, **others):
        docs = tmp_path / "docs"
        docs.mkdir()
        texts = {"guide": guide, "solver": "", "algorithms": "", "formats": ""} | others
        for name, text in texts.items():
            (docs / f"{name}.md").write_text(f"# {name}\n\n{text}")
        return {name: data.decode() for name, data in help_files(docs).items()}

    return render


def test_no_link_in_the_help_is_dead():
    files = help_files(CHECKOUT / "docs")
    pages = {name: Page(files[name]) for name in files if name.endswith(".html")}
    reached = set()
    for name, page in pages.items():
        for link in page.links:
            target = urlsplit(urljoin(f"/{name}", link))
            if not target.scheme:
                reached.add(path := target.path.removeprefix("/"))
                if target.fragment:
                    assert unquote(target.fragment) in pages[path].anchors, (name, link)
    assert reached - set(read_tree(CHECKOUT / "static", CHECKOUT)) == {"", *files}


def test_only_the_pages_that_are_linked_to_come_along(render):
    files = render("[More](more.md#a-b)", more="[Most](most.md)", most="", other="")
    assert '<a href="more.html#a-b">More</a>' in files["help/guide.html"]
    assert "help/most.html" in files
    assert "help/other.html" not in files


def test_a_link_to_source_code_leaves_its_words(render, tmp_path):
    (tmp_path / "code.py").touch()
    files = render("See [`code`](../code.py) and [this](https://example.org/a.md).")
    line = 'See <code>code</code> and <a href="https://example.org/a.md">this</a>.'
    assert line in files["help/guide.html"]


def test_a_link_to_a_missing_file_stops_the_build(render):
    with pytest.raises(MazeError, match=r"guide\.md links to gone\.md"):
        render("[Gone](gone.md)")


def test_each_cell_of_a_table_knows_its_column(render):
    html = render("| A | `B` | C |\n|-|-|-|\n| 1 |\n| 4 | 5 | 6 |")["help/guide.html"]
    assert re.findall(r'data-column="(\w)"', html) == list("ABCABC")


def test_the_wheel_is_built_with_the_same_libraries_as_the_site():
    pins = (CHECKOUT / "requirements-site.txt").read_text().splitlines()[1:]
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
    requires = project["build-system"]["requires"]
    assert [line for line in requires if "==" in line] == pins
