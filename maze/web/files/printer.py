"""Putting a printout on paper, in place of the page.

The page's policy allows no `<style>`, so the printout's rules are adopted as a style
sheet. Its pages stand in a shadow root, which the page's own rules do not reach.

The printout stays until the visitor is back on the page. `afterprint` does not tell
when that is: a phone fires it after each rendering, and renders again whenever the
printer or the paper changes.
"""

import js
from pyodide.ffi import to_js

from maze.web.platform.dom import DomEvent, by_id, js_object
from maze.web.platform.page_loop import PageLoop

_SIGNS_OF_RETURN = "pointerdown", "click", "keydown", "drop", "hashchange"


def clear_printout_on_return(page: PageLoop) -> None:
    def clear(_: DomEvent) -> None:
        if js.document.documentElement.hasAttribute("data-printing"):
            _clear_printout()

    for kind in _SIGNS_OF_RETURN:
        page.on(js.window, kind, clear, frequent=True, capture=True)


async def print_html(html: str) -> None:
    from maze.app.files.printouts import style_and_body  # late, for a quicker start

    _clear_printout()
    style, body = style_and_body(html)
    rules = js.CSSStyleSheet.new(js_object(media="print"))
    rules.replaceSync(style)
    holder = by_id("printout")
    pages = holder.shadowRoot or holder.attachShadow(js_object(mode="open"))
    pages.innerHTML = body
    for image in pages.querySelectorAll("img"):
        await image.decode()
    pages.adoptedStyleSheets = to_js([rules])
    js.document.adoptedStyleSheets = to_js([rules])  # for the paper and the font
    js.document.documentElement.toggleAttribute("data-printing", True)
    js.print()


def _clear_printout() -> None:
    """From now on, the browser's own Print prints the page again."""
    js.document.documentElement.toggleAttribute("data-printing", False)
    js.document.adoptedStyleSheets = to_js([])
    if pages := by_id("printout").shadowRoot:
        for image in pages.querySelectorAll("img"):
            js.URL.revokeObjectURL(image.src)
        pages.replaceChildren()
