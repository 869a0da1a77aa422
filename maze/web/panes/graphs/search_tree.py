"""The Tree tab: a graph's search tree. It fits, or else follows the current node."""

from typing import TYPE_CHECKING

from maze.recording.replay import Panel
from maze.recording.runs import SearchRun
from maze.web.platform.dom import Element, by_id, disable, download, make, set_text
from maze.web.platform.page_loop import PageLoop

if TYPE_CHECKING:
    from maze.app.graphs.tree import TreePicture


class SearchTreePane:
    """The Tree tab. The code that draws a tree is imported late, for a quick start."""

    def __init__(self, page: PageLoop) -> None:
        self._session = page.session
        self._scroller = by_id("tree-scroller")
        self._tree: TreePicture | None = None
        self._shown: object = None
        self._shows_all: bool | None = None  # None until the visitor chooses
        self._is_cut_off = False
        self._zoom = make("button", id="zoom-tree", hidden="")
        by_id("save-tree").before(self._zoom)
        page.click("zoom-tree", self._toggle_zoom)
        page.click("save-tree", self._save)
        page.on_resize(by_id("search-tree"), self._invalidate)

    def _invalidate(self) -> None:
        """Have the tree drawn again, as the room for it has changed."""
        self._shown = None

    def _toggle_zoom(self) -> None:
        """Show all of a tree that is cut off, or enlarge one that is not."""
        self._shows_all = self._is_cut_off
        self._invalidate()

    def draw(self) -> None:
        session = self._session
        if session.tab != "tree":
            return
        is_search = isinstance(session.run, SearchRun) and session.panels
        panel = session.panels[0] if is_search else None
        moment = (panel, panel.timeline.time, panel.timeline.ended) if panel else ()
        if moment != self._shown:
            self._shown = moment
            self._show(panel)

    def _show(self, panel: Panel | None) -> None:
        """Draw a panel's tree at a size that fits, and scroll to its current node."""
        from maze.app.graphs.tree import LEGIBLE, tree_of
        from maze.render.svg import svg_of, themed

        scroller = self._scroller
        self._tree = tree = tree_of(panel) if panel else None
        set_text(by_id("tree-note"), tree.note if tree else "")
        disable(by_id("save-tree"), "" if tree else "There is no tree yet.")
        if tree is None:
            scroller.replaceChildren()
            self._zoom.hidden = True
            return
        room = scroller.offsetWidth, scroller.offsetHeight  # as if with no scroll bars
        scale = tree.scale(room, self._shows_all)
        self._is_cut_off = scale > tree.fitting_scale(room)
        self._zoom.hidden = not tree.can_enlarge(room)
        set_text(self._zoom, "Show all" if self._is_cut_off else "Enlarge")
        # `svg_of` escapes every name, so none is taken for markup.
        scroller.innerHTML = svg_of(tree.drawing, paint=themed, scale=scale)
        picture = scroller.firstElementChild
        picture.classList.toggle("is-tiny", scale < LEGIBLE / 2)
        picture.setAttribute("role", "img")
        picture.setAttribute("aria-label", tree.words)
        # The last node that is drawn in the path's colour is the end.
        marks = f'[fill="{themed("current")}"], [stroke="{themed("path")}"]:not([d=""])'
        if marked := list(picture.querySelectorAll(marks)):
            self._reveal(marked[-1], margin=3 * scale)

    def _reveal(self, node: Element, margin: float) -> None:
        """Scroll just enough to show a node, with room round it for its children."""
        scroller = self._scroller
        box, view = node.getBoundingClientRect(), scroller.getBoundingClientRect()
        scroller.scrollLeft += _scroll_needed(
            box.left - view.left, box.width, scroller.clientWidth, margin
        )
        scroller.scrollTop += _scroll_needed(
            box.top - view.top, box.height, scroller.clientHeight, margin
        )

    def _save(self) -> None:
        from maze.render.svg import svg_of

        if self._tree:
            download("search-tree.svg", svg_of(self._tree.drawing, scale=48).encode())


def _scroll_needed(start: float, length: float, room: float, margin: float) -> float:
    """How far to scroll along one axis to show a span, with a margin round it."""
    margin = min(margin, (room - length) / 2)
    return min(start - margin, 0) or max(start + length + margin - room, 0)
