"""The user docs as the site's help."""

import re
import tomllib
from html.parser import HTMLParser
from urllib.parse import unquote, urldefrag, urljoin, urlsplit

import pytest
from markdown_it import MarkdownIt
from mdit_py_plugins.anchors import anchors_plugin

import maze
from maze.errors import MazeError
from maze.site.build import read_tree
from maze.site.help import PAGES, help_files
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
        texts = {name.removesuffix(".md"): "" for name in PAGES}
        for name, text in (texts | {"guide": guide} | others).items():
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


def test_a_page_for_developers_stays_out_and_a_link_to_it_leaves_its_words(render):
    files = render("[Yours](solver.md#a-b), [Ours](deploying.md#c).", deploying="")
    assert '<a href="solver.html#a-b">Yours</a>, Ours.' in files["help/guide.html"]
    assert "help/deploying.html" not in files


def test_every_link_between_the_docs_finds_its_heading():
    """This includes the pages that are read only in the repository."""
    markdown = MarkdownIt().enable("table").use(anchors_plugin, max_level=6)
    sources = [*CHECKOUT.glob("*.md"), *CHECKOUT.glob("docs/*.md")]
    pages = {
        source.as_uri(): Page(markdown.render(source.read_text("utf-8")).encode())
        for source in sources
    }
    for name, page in pages.items():
        for link in page.links:
            target, anchor = urldefrag(urljoin(name, link))
            if anchor and target in pages:
                assert unquote(anchor) in pages[target].anchors, (name, link)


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


def test_only_a_table_with_long_cells_becomes_a_list_on_a_phone(render):
    table = "| A | B | C |\n|-|-|-|\n| 1 | 2 | {} |"
    files = render(table.format(3), solver=table.format("A whole sentence"))
    assert 'class="wide"' not in files["help/guide.html"]
    assert 'class="wide"' in files["help/solver.html"]


def test_a_page_lists_its_sections(render):
    html = render("## One `<b>`\n### Minor\n## Two")["help/guide.html"]
    links = re.findall(r'<a href="#(.*?)">(.*?)</a>', html)
    assert links == [("one-b", "One &lt;b&gt;"), ("two", "Two")]


def test_the_algorithms_page_opens_with_true_figures():
    text = (CHECKOUT / "docs/algorithms.md").read_text("utf-8")
    swamp = maze.parse(text.split("```")[1])
    rows = re.findall(r"^\| (\S+) \| (\d+) \| (\d+) \| (\d+) \|$", text, re.MULTILINE)
    assert len(rows) == 5
    for name, *figures in rows:
        found = maze.solve(swamp, name.replace("\\", ""))
        assert [found.steps, found.cost, found.expanded] == [*map(int, figures)], name


def test_the_wheel_is_built_with_the_same_libraries_as_the_site():
    pins = (CHECKOUT / "requirements-site.txt").read_text().splitlines()[1:]
    project = tomllib.loads((CHECKOUT / "pyproject.toml").read_text())
    requires = project["build-system"]["requires"]
    assert [line for line in requires if "==" in line] == pins


def test_the_help_offers_a_wheel_only_if_the_site_has_one():
    def pages_with_it(files):
        return {name for name in files if b'id="wheel"' in files[name]}

    assert not pages_with_it(help_files(CHECKOUT / "docs"))
    offered = pages_with_it(help_files(CHECKOUT / "docs", "mazescope-1.whl"))
    assert offered == {"help/library.html", "help/command.html"}
