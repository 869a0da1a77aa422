"""Help: the pages of the docs that are for users, as web pages with their images."""

from collections.abc import Iterator
from html import escape
from itertools import cycle, pairwise
from pathlib import Path
from typing import TYPE_CHECKING, NamedTuple
from urllib.parse import unquote, urlsplit

from maze.errors import MazeError

if TYPE_CHECKING:  # an installed copy has the pages ready, and no Markdown library
    from markdown_it import MarkdownIt
    from markdown_it.token import Token

# In the order of the menu. The other pages of the docs are for developers.
PAGES = (
    "guide.md",
    "algorithms.md",
    "solver.md",
    "pictures.md",
    "graphs.md",
    "teachers.md",
    "formats.md",
    "library.md",
    "command.md",
)
_NEED_INSTALLING = "library.md", "command.md"
_SHORT_CELL = 12  # characters; a table of such cells stays a table on a phone

_TEMPLATE = """\
<!doctype html>
<html lang="en">
<head>
  <meta charset="utf-8">
  <!-- policy -->
  <meta name="viewport" content="width=device-width, initial-scale=1">
  <title>{title} · Mazescope</title>
  <link rel="icon" href="../static/icon.svg">
  <link rel="stylesheet" href="../static/styles/theme.css">
  <link rel="stylesheet" href="../static/styles/help.css">
  <script src="../static/help.js"></script>
</head>
<body>
<header>
  <a id="back" href="../"><img src="../static/icon.svg" alt="">Open Mazescope</a>
  <nav aria-label="Help">{menu}</nav>
</header>
<main>
{body}</main>
</body>
</html>
"""
# static/help.js makes the address whole, since only the browser knows it.
_INSTALLING = """
<p>To install Mazescope from this site, run this command. You do not need Node.</p>
<pre tabindex="0"><code>pip install <a id="wheel" href="../{0}">{0}</a></code></pre>
"""


class _Page(NamedTuple):
    """One page of the docs, rendered as HTML."""

    title: str
    body: str
    images: list[str]  # their paths in the docs


def help_files(docs: Path, wheel: str | None = None) -> dict[str, bytes]:
    """Render the help, and return each of its files by its path in the site.

    Given the name of a wheel beside the site, it says how to install that.
    """
    pages = {name: _render(docs / name) for name in PAGES}
    files: dict[str, bytes] = {}
    for name, page in pages.items():
        files |= {f"help/{image}": (docs / image).read_bytes() for image in page.images}
        menu = "".join(_menu(pages, name))
        body = page.body
        if wheel and name in _NEED_INSTALLING:
            body = body.replace("</p>", "</p>" + _INSTALLING.format(escape(wheel)), 1)
        html = _TEMPLATE.format(title=page.title, menu=menu, body=body)
        files[f"help/{_html_name(name)}"] = html.encode()
    return files


def _html_name(name: str) -> str:
    return name.removesuffix(".md") + ".html"


def _menu(pages: dict[str, _Page], current: str) -> Iterator[str]:
    """Yield the HTML link to each page, marking the current one."""
    for name, page in pages.items():
        mark = ' aria-current="page"' if name == current else ""
        yield f'<a href="{_html_name(name)}"{mark}>{page.title}</a>'


def _markdown() -> "MarkdownIt":
    """Make a Markdown parser with GitHub's tables and its anchors for headings."""
    try:
        from markdown_it import MarkdownIt
        from mdit_py_plugins.anchors import anchors_plugin
    except ImportError as error:
        raise MazeError(
            f"building the page needs {error.name}; use make run or make site"
        ) from None
    return MarkdownIt().enable("table").use(anchors_plugin, max_level=6)


def _render(source: Path) -> _Page:
    """Render one Markdown file, and list its images."""
    markdown = _markdown()
    tokens = markdown.parse(source.read_text("utf-8"))
    images = []
    for token in tokens:
        images += _follow_links(token.children or [], source)
    _name_columns(tokens)
    body = markdown.renderer.render(tokens, markdown.options, {})
    # What is too wide for a phone scrolls sideways, and the keyboard must reach it.
    body = (
        body.replace("<pre>", '<pre tabindex="0">')
        .replace("<table", '<div class="table" tabindex="0"><table')
        .replace("</table>", "</table></div>")
    )
    body = body.replace(
        "\n\n</code>", "\n</code>"
    )  # the empty line that ends a doctest
    body = body.replace("</h1>", f"</h1>{_contents(tokens)}", 1)
    return _Page(escape(_words(tokens[1])), body, images)


def _contents(tokens: list["Token"]) -> str:
    """Return a folded list of links to a page's sections, as HTML."""
    items = "".join(
        f'<li><a href="#{token.attrs["id"]}">{escape(_words(content))}</a></li>'
        for token, content in pairwise(tokens)
        if token.type == "heading_open" and token.tag == "h2"
    )
    return f"<details><summary>On this page</summary><ul>{items}</ul></details>"


def _words(line: "Token") -> str:
    """Return a heading's text, without its formatting."""
    return "".join(token.content for token in line.children or [])


def _name_columns(tokens: list["Token"]) -> None:
    """Give each cell its heading, so that a phone can show a wide table as a list."""
    for token, content in pairwise(tokens):
        if token.type == "table_open":
            table = token
            headings: list[str] = []
        elif token.type == "th_open":
            headings.append(_words(content))
        elif token.type == "tbody_open":
            columns = cycle(headings)
        elif token.type == "td_open":
            token.attrs["data-column"] = next(columns)
            if len(headings) > 2 and len(_words(content)) > _SHORT_CELL:
                table.attrs["class"] = "wide"


def _follow_links(tokens: list["Token"], source: Path) -> list[str]:
    """Point a paragraph's links at the site, and return the paths of its images."""
    images = []
    for index, token in enumerate(tokens):
        link = urlsplit(str(token.attrs.get("href") or token.attrs.get("src") or ""))
        if link.scheme or not link.path:
            continue
        name = unquote(link.path)
        if not (source.parent / name).exists():
            raise MazeError(
                f"{source} links to {name}, which is missing; mend the link"
            )
        if token.type == "image":
            images.append(name)
        elif name in PAGES:
            token.attrs["href"] = link._replace(path=_html_name(link.path)).geturl()
        else:
            # The rest of the repository is not in the site, so only the words stay.
            closing = next(each for each in tokens[index:] if each.type == "link_close")
            token.hidden = closing.hidden = True
    return images
