"""Menus: sheets that open beside their button, one at a time.

Browsers have this built in as `popover`, but not the older ones in schools.
"""

import js

from maze.web.platform.dom import DomEvent, Element, by_id, make, set_flag
from maze.web.platform.page_loop import PageLoop


class Menus:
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
        if menu.querySelector(":focus-visible") or menu.matches(":focus-visible"):
            self._anchor(button).focus()
        set_flag(button, "aria-expanded", False)
        menu.hidden = True

    def _show(self, menu: Element, button: Element) -> None:
        """Under the button, or above one that is low on the screen."""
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
        """The button itself or, if it is in a menu, the button of that menu."""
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
