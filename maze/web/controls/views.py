"""Showing the page's layout: menus, tabs, and the presentation and embedded views."""

import js

from maze.app.screen import GRAPH_TABS, is_usable
from maze.model.search_options import LABELS
from maze.web.platform.dom import (
    DomEvent,
    Element,
    by_id,
    disable,
    fill_select,
    make,
    set_attribute,
    set_flag,
)
from maze.web.platform.page_loop import PageLoop

_ROOMY = "(min-width: 1200px) and (min-height: 600px)"
# As in static/styles/small.css, where an open pane takes the place of the tools.
_COMPACT = "(max-width: 1020px) and (orientation: portrait), (max-height: 520px)"
_DASH = " – "
_ONE_SEARCH = "This follows a single search. Choose one to end the comparison."
_IN_EXERCISE = "This would give the answer away. Finish the exercise, or leave it."


class Menus:
    """Opens and closes the menus: sheets beside their button, one at a time.

    Browsers have this built in as `popover`, but not the older ones in schools.
    """

    def __init__(self, page: PageLoop) -> None:
        self._screen = page.session.screen
        self._buttons = {
            button.dataset.menu: button
            for button in js.document.querySelectorAll("[data-menu]")
        }
        self._shown = ""
        self._by_keyboard = False
        for button in self._buttons.values():
            set_flag(button, "aria-expanded", False)
            page.on(button, "click", self._toggle)
            close = make("button", "Close", type="button", class_="close")
            by_id(button.dataset.menu).append(close)
            page.on(close, "click", lambda _: self._screen.close_menu())
        page.on(js.document, "pointerdown", self._close_if_outside)
        page.on(js.document, "keydown", self._close_on_escape, capture=True)

    def draw(self) -> None:
        if self._shown != self._screen.menu:
            if self._shown:
                self._hide(by_id(self._shown), self._buttons[self._shown])
            self._shown = self._screen.menu
            if self._shown:
                self._show(by_id(self._shown), self._buttons[self._shown])

    def _hide(self, menu: Element, button: Element) -> None:
        """Hide a menu, and give any keyboard focus in it back to its button."""
        if menu.querySelector(":focus-visible") or menu.matches(":focus-visible"):
            self._anchor(button).focus()
        set_flag(button, "aria-expanded", False)
        menu.hidden = True

    def _show(self, menu: Element, button: Element) -> None:
        """Show a menu under its button, or above one that is low on the screen."""
        box = self._anchor(button).getBoundingClientRect()
        upwards = box.bottom > js.innerHeight / 2
        gap = js.innerHeight - box.top if upwards else box.bottom
        menu.classList.toggle("upwards", upwards)
        menu.style.setProperty("--x", f"{box.left}px")
        menu.style.setProperty("--y", f"{gap + 6}px")
        set_flag(button, "aria-expanded", True)
        menu.hidden = False
        if self._by_keyboard:  # so that Tab goes on inside it
            menu.focus()

    def _anchor(self, button: Element) -> Element:
        """The button that a menu opens beside: its own, or its parent menu's."""
        outer = button.closest(".menu")
        return self._buttons[outer.id] if outer else button

    def _toggle(self, event: DomEvent) -> None:
        self._by_keyboard = event.detail == 0
        self._screen.toggle_menu(event.currentTarget.dataset.menu)

    def _close_if_outside(self, event: DomEvent) -> None:
        if not event.target.closest(".menu, [data-menu]"):
            self._screen.close_menu()

    def _close_on_escape(self, event: DomEvent) -> None:
        if getattr(event, "key", "") == "Escape" and self._screen.menu:
            self._screen.close_menu()
            event.preventDefault()


class TabTitle:
    """Names the browser's tab for its lesson or its maze."""

    def __init__(self, page: PageLoop) -> None:
        self._session = page.session
        self._product = js.document.title.rpartition(_DASH)[2]
        self._shown: object = None

    def draw(self) -> None:
        session = self._session
        # Reading a draft is slow. One is renamed only in a menu.
        state = session.lesson, session.document, session.screen.menu
        if state != self._shown:
            self._shown = state
            name = session.name
            js.document.title = (
                f"{name}{_DASH}{self._product}" if name else self._product
            )


class Views:
    """The tabs and the View menu.

    The style sheets follow the root's `data-tab` and `data-view`, which this sets.
    """

    def __init__(self, page: PageLoop) -> None:
        self._session = page.session
        self._screen = screen = page.session.screen
        self._root = js.document.documentElement
        self._tabs = list(by_id("tabs").children)
        if js.URLSearchParams.new(js.location.search).has("embed"):
            screen.embed()
        elif js.matchMedia(_ROOMY).matches:
            screen.use_spare_room()
        self._settings: object = None
        fill_select(by_id("labels"), LABELS)
        for tab in self._tabs:
            page.on(tab, "click", self._toggle_tab)
        page.follow_media(_COMPACT, screen.set_compact)
        page.on(by_id("tabs"), "keydown", self._arrow)
        page.on(by_id("viewing"), "change", self._take_settings)
        page.click("whole", lambda: js.open(js.location.pathname + js.location.hash))
        page.click("present", self._present)
        page.click("present-scene", self._present)
        page.click("leave", screen.stop_presenting)

    def draw(self) -> None:
        session, comparing = self._session, self._session.run.panel_count > 1
        set_attribute(self._root, "data-view", self._screen.view or None)
        set_attribute(self._root, "data-tab", session.tab)
        self._root.toggleAttribute("data-comparing", comparing)
        self._root.toggleAttribute("data-traced", not session.has_plain_maze)
        for button in self._tabs:
            name = button.value
            set_flag(button, "aria-selected", name == session.tab)
            button.hidden = not self._has_tab(name)
            is_barred = not (button.hidden or is_usable(name, comparing))
            if session.practice.is_set and name != "practise":
                disable(button, _IN_EXERCISE)
            else:
                disable(button, _ONE_SEARCH if is_barred else "")
        settings = session.overlays.tree, session.overlays.distances, session.labels
        if settings != self._settings:  # or else a click would be undone before it acts
            self._settings = settings
            by_id("tree").checked = session.overlays.tree
            by_id("distances").checked = session.overlays.distances
            by_id("labels").value = session.labels

    def _toggle_tab(self, event: DomEvent) -> None:
        """Open or close the tab that was clicked, unless a link's exercise is on."""
        if not self._session.practice.is_set:
            self._screen.toggle_tab(event.currentTarget.value)

    def _has_tab(self, name: str) -> bool:
        """Whether this maze has the tab: File needs a file, and two others a graph."""
        if name == "file":
            return bool(self._session.file or self._session.backdrop)
        return self._session.has_graph or name not in GRAPH_TABS

    def _present(self) -> None:
        js.document.activeElement.blur()  # so that no control takes the shortcuts
        self._screen.toggle_presenting()

    def _arrow(self, event: DomEvent) -> None:
        """Move the focus along the tabs with the left and right arrow keys."""
        if offset := {"ArrowLeft": -1, "ArrowRight": 1}.get(event.key):
            event.preventDefault()
            tabs = [tab for tab in self._tabs if not (tab.disabled or tab.hidden)]
            tabs[(tabs.index(event.target) + offset) % len(tabs)].focus()

    def _take_settings(self, _: DomEvent) -> None:
        """Take the overlays and the labels from the View menu."""
        self._session.overlays.show(
            tree=by_id("tree").checked, distances=by_id("distances").checked
        )
        if by_id("labels").value != self._session.labels:
            self._session.set_labels(by_id("labels").value)
