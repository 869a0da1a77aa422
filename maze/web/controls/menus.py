"""Menus: panels that open beside their button, one at a time.

Browsers have this built in as `popover`, but not the older ones in schools.
"""

import js

from maze.web.platform.dom import DomEvent, Element, by_id, set_flag
from maze.web.platform.page_loop import PageLoop

OPENING = "menuopening"  # an event that a menu gets just before it is shown


def connect_menus(page: PageLoop) -> None:
    for button in js.document.querySelectorAll("[data-menu]"):
        set_flag(button, "aria-expanded", False)
        page.on(button, "click", _toggle)
    page.on(js.document, "pointerdown", _close_if_outside)
    page.on(js.document, "keydown", _close_on_escape, capture=True)


def close_menu() -> bool:
    """Close the open menu, and say whether there was one."""
    button = js.document.querySelector("[data-menu][aria-expanded=true]")
    if not button:
        return False
    menu = by_id(button.dataset.menu)
    if menu.querySelector(":focus-visible") or menu.matches(":focus-visible"):
        button.focus()
    set_flag(button, "aria-expanded", False)
    menu.hidden = True
    return True


def _toggle(event: DomEvent) -> None:
    button = event.currentTarget
    menu = by_id(button.dataset.menu)
    was_closed = menu.hidden
    close_menu()
    if was_closed:
        menu.dispatchEvent(js.Event.new(OPENING))
        _place(menu, button)
        set_flag(button, "aria-expanded", True)
        menu.hidden = False
        if event.detail == 0:  # opened by keyboard, so Tab goes on inside it
            menu.focus()


def _place(menu: Element, button: Element) -> None:
    """Under the button, or above one that is low on the screen."""
    box = button.getBoundingClientRect()
    upwards = box.bottom > js.innerHeight / 2
    gap = js.innerHeight - box.top if upwards else box.bottom
    menu.classList.toggle("upwards", upwards)
    menu.style.setProperty("--x", f"{box.left}px")
    menu.style.setProperty("--y", f"{gap + 6}px")


def _close_if_outside(event: DomEvent) -> None:
    if not event.target.closest(".menu, [data-menu]"):
        close_menu()


def _close_on_escape(event: DomEvent) -> None:
    if getattr(event, "key", "") == "Escape" and close_menu():
        event.preventDefault()
