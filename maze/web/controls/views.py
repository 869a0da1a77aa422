"""Which panes are open, the overlays, and the presentation and embedded views."""

import js

from maze.web.controls.menus import close_menu
from maze.web.platform.dom import DomEvent, by_id, set_flag
from maze.web.platform.page_loop import PageLoop

_FOR_ANY_RUNS = "frontier", "file", "solver"  # the other panes follow a single search
_ROOMY = "(min-width: 1200px) and (min-height: 600px)"


class Views:
    """The style sheets follow `data-tab` and `data-view`."""

    def __init__(self, page: PageLoop) -> None:
        self._session = page.session
        self._root = js.document.documentElement
        self._tabs = list(by_id("tabs").children)
        self.embedded = self._root.getAttribute("data-view") == "embed"
        self.tab = "code" if js.matchMedia(_ROOMY).matches and not self.embedded else ""
        self._linked_code: str | None = None
        for tab in self._tabs:
            page.on(tab, "click", self._pick)
        page.on(by_id("tabs"), "keydown", self._arrow)
        page.on(by_id("viewing"), "change", self._set_overlays)
        page.click("whole", lambda: js.open(js.location.pathname + js.location.hash))
        page.click("present", self.toggle_presentation)
        page.click("leave", self.leave_presentation)

    def update(self) -> None:
        if self._session.linked_code not in (None, self._linked_code):
            self.tab = self.tab if self.embedded else "solver"
        self._linked_code, comparing = (
            self._session.linked_code,
            self._session.panels > 1,
        )
        tab = self.tab if self.tab in _FOR_ANY_RUNS or not comparing else ""
        self._root.setAttribute("data-tab", tab)
        self._root.toggleAttribute("data-comparing", comparing)
        for button in self._tabs:
            set_flag(button, "aria-selected", button.value == tab)
            button.disabled = comparing and button.value not in _FOR_ANY_RUNS

    def offer(self, name: str, show: bool) -> None:
        """Bring out a tab that is hidden until it has something in it."""
        by_id("tabs").querySelector(f"[value={name}]").hidden = False
        if show or self.tab:
            self.tab = name

    def toggle_presentation(self) -> None:
        close_menu()
        if self._root.getAttribute("data-view") == "present":
            self.leave_presentation()
        elif not self.embedded:
            self._root.setAttribute("data-view", "present")

    def leave_presentation(self) -> None:
        if self._root.getAttribute("data-view") == "present":
            self._root.removeAttribute("data-view")

    def _pick(self, event: DomEvent) -> None:
        """A click on the open tab closes it, and gives its room to the board."""
        name = event.currentTarget.value
        self.tab = "" if name == self.tab else name

    def _arrow(self, event: DomEvent) -> None:
        if offset := {"ArrowLeft": -1, "ArrowRight": 1}.get(event.key):
            event.preventDefault()
            tabs = [tab for tab in self._tabs if not (tab.disabled or tab.hidden)]
            tabs[(tabs.index(event.target) + offset) % len(tabs)].focus()

    def _set_overlays(self, _: DomEvent) -> None:
        self._session.overlays.tree = by_id("tree").checked
        self._session.overlays.distances = by_id("distances").checked
