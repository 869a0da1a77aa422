"""Drawings as SVG. A saved maze carries its own link, so it can be opened again."""

import re
from collections.abc import Callable
from html import escape

from maze.render.caption import PREFIX, caption_of
from maze.render.drawing import MARGIN, Drawing, Fill, Item, Line
from maze.render.palette import PAPER
from maze.render.snapshot import Snapshot

_STYLE = (
    'xmlns="http://www.w3.org/2000/svg" font-family="Helvetica, Arial, sans-serif" '
    'font-weight="600" text-anchor="middle" stroke-linecap="round" '
    'stroke-linejoin="round" font-size="10"'
)
_USUAL_SIDE = 1000  # pixels
_CAPTION = re.compile(rf"<svg [^<>]*+>\s*+<desc>({PREFIX}[^<]*+)</desc>")
_NOT_XML = "[\0-\x1f\ud800-\udfff\ufffe\uffff]"


def write_svg(snapshot: Snapshot) -> str:
    """A snapshot of any kind of maze as an SVG file, with the maze's link inside."""
    from maze.render.vector import draw  # late, for a quick start

    return svg_of(draw(snapshot), caption_of(snapshot.maze))


def caption_in_svg(text: str) -> str | None:
    """The link that `write_svg` stored in a file, or None if the file has none."""
    found = _CAPTION.match(text)
    return found[1].replace("&amp;", "&") if found else None


def themed(color: str) -> str:
    """The CSS variable for a colour's name, for SVG that follows the page's theme."""
    return f"var(--{color})"


def svg_of(
    drawing: Drawing,
    caption: str = "",
    paint: Callable[[str], str] = PAPER.__getitem__,
    scale: float | None = None,
) -> str:
    """A drawing as SVG, on blank paper with a margin. All its text is escaped.

    `paint` turns a colour's name into CSS, and `scale` is in pixels to a unit.
    """
    elements = [svg_element(item, paint(item.color)) for item in drawing.items]
    return svg_document(drawing, elements, caption, paint("floor"), scale)


def svg_document(
    drawing: Drawing,
    elements: list[str],
    caption: str = "",
    paper_color: str = PAPER["floor"],
    scale: float | None = None,
) -> str:
    """SVG elements on blank paper that fits a drawing."""
    left, top = (edge - MARGIN for edge in drawing.corner)
    width, height = (length + 2 * MARGIN for length in drawing.size)
    fewest, most = drawing.scales
    scale = scale or max(min(most, _USUAL_SIDE / max(width, height)), fewest)
    view = f'viewBox="{left:.2f} {top:.2f} {width:.2f} {height:.2f}"'
    size = f'width="{scale * width:.0f}" height="{scale * height:.0f}"'
    paper = Fill(f"M{left:.2f} {top:.2f}h{width:.2f}v{height:.2f}H{left:.2f}z", "floor")
    parts = [f"<svg {_STYLE} {view} {size}>"]
    if caption:
        parts.append(f"<desc>{escape(caption, quote=False)}</desc>")
    return "\n".join([*parts, svg_element(paper, paper_color), *elements, "</svg>"])


def svg_element(item: Item, color: str) -> str:
    """One fill, line or text as an SVG element, in a CSS colour."""
    if isinstance(item, Fill):
        opacity = "" if item.opacity == 1 else f' opacity="{item.opacity:g}"'
        edges = ' shape-rendering="crispEdges"' if item.is_crisp else ""
        return f'<path fill="{color}"{opacity}{edges} d="{item.outline}"/>'
    if isinstance(item, Line):
        stroke = f'stroke="{color}" stroke-width="{item.width:g}"'
        return f'<path fill="none" {stroke} d="{item.path}"/>'
    # Browsers round a font smaller than a pixel, so a larger one is scaled down.
    (x, y), size = item.middle, item.size
    place = f"translate({x:.2f} {y + 0.35 * size:.2f}) scale({size / 10:.4f})"
    words = re.sub(_NOT_XML, "\N{REPLACEMENT CHARACTER}", item.words)
    words = escape(words, quote=False)
    return f'<text transform="{place}" fill="{color}">{words}</text>'
