"""Opening each popover next to the button that it belongs to."""

import js

from maze.web.app import App
from maze.web.dom import DomEvent


def anchor_popovers(app: App) -> None:
    def place(event: DomEvent) -> None:
        box = event.currentTarget.getBoundingClientRect()
        style = event.currentTarget.popoverTargetElement.style
        style.setProperty("--x", f"{box.left}px")
        low = box.bottom > js.innerHeight / 2
        event.currentTarget.popoverTargetElement.classList.toggle("upwards", low)
        gap = js.innerHeight - box.top if low else box.bottom
        style.setProperty("--y", f"{gap + 6}px")

    for button in js.document.querySelectorAll("[popovertarget]"):
        app.on(button, "click", place)


def close_popovers() -> bool:
    """Close whatever is open, and say whether anything was."""
    popover = js.document.querySelector(":popover-open")
    if popover:
        popover.hidePopover()
    return bool(popover)
