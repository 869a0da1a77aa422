"""Keyboard shortcuts."""

from collections.abc import Callable

import js

from maze.formats.link import LAST_STEP
from maze.web.controls.views import Views
from maze.web.platform.dom import DomEvent, is_typing
from maze.web.platform.page_loop import PageLoop

# Controls keep the keys that they use themselves.
_OWNERS = {
    " ": "button, select, a, [type=checkbox]",
    **dict.fromkeys(
        ["ArrowLeft", "ArrowRight", "Home", "End", "PageUp", "PageDown"],
        "input, select",
    ),
}


class Keys:
    def __init__(self, page: PageLoop, views: Views) -> None:
        session, playback = page.session, page.session.playback
        self._actions: dict[str, Callable[[], object]] = {
            " ": session.play_or_pause,
            "k": session.play_or_pause,
            "ArrowRight": lambda: playback.nudge(1),
            "ArrowLeft": lambda: playback.nudge(-1),
            "PageDown": lambda: playback.nudge(1),  # a presenter's clicker
            "PageUp": lambda: playback.nudge(-1),
            "Home": lambda: playback.seek(0),
            "End": lambda: playback.seek(LAST_STEP),
            ".": lambda: session.debugger.nudge(1),
            ",": lambda: session.debugger.nudge(-1),
            "n": lambda: session.to_turning_point(1),
            "b": lambda: session.to_turning_point(-1),
            "g": session.to_pointed_cell,
            "p": views.toggle_presentation,
            "Escape": views.leave_presentation,
            "Ctrl+z": session.undo,
            "Ctrl+Shift+z": session.redo,
            "Ctrl+y": session.redo,
        }
        page.on(js.document, "keydown", self._press)
        page.on(js.document, "click", _let_go)

    def _press(self, event: DomEvent) -> None:
        key = getattr(event, "key", "")  # autofill sends key events that have none
        key = key.lower() if len(key) == 1 else key
        if event.ctrlKey or event.metaKey:
            key = "Ctrl+" + "Shift+" * event.shiftKey + key
        taken = event.defaultPrevented or event.altKey or is_typing(event)
        owners = ".menu, " + _OWNERS.get(key, "select")
        if (
            key in self._actions
            and not taken
            and (key.startswith("Ctrl") or not event.target.closest(owners))
        ):
            if key != "Escape":
                event.preventDefault()
            self._actions[key]()


def _let_go(event: DomEvent) -> None:
    """A button that a pointer clicked does not keep the keys; Space then plays."""
    focused = js.document.activeElement
    if event.detail and focused.matches("button:not(.menu *)"):
        focused.blur()
