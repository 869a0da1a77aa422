"""The board for a keyboard and a screen reader."""

import js

from maze.editor.cursor import ARROWS, Cursor
from maze.editor.viewport import ZOOM_STEP
from maze.web.app import App
from maze.web.dom import DomEvent, by_id, set_text

_ZOOMS = {"+": ZOOM_STEP, "=": ZOOM_STEP, "-": 1 / ZOOM_STEP}


class BoardKeys:
    def __init__(self, app: App) -> None:
        self._session, self._cursor = app.session, Cursor(app.session)
        self._canvas = canvas = by_id("board")
        self._spoken: object = False
        app.on(canvas, "keydown", self._press)
        app.on(canvas, "focus", lambda _: self._cursor.move((0, 0)))
        app.on(canvas, "blur", lambda _: None)
        app.on(canvas, "mousedown", self._refuse_focus)

    def update(self) -> None:
        """Speak when the cursor or the maze changes, but not at each step of a run."""
        session, words = self._session, by_id("cursor-words")
        focused = js.document.activeElement == self._canvas
        subject = focused and (self._cursor.point, session.maze, bool(session.runs))
        if subject != self._spoken:
            self._spoken = subject
            set_text(words, self._cursor.words() if focused else "")

    def _refuse_focus(self, event: DomEvent) -> None:
        """After a click the arrows step the search, and do not move a cursor."""
        event.preventDefault()
        js.document.activeElement.blur()

    def _press(self, event: DomEvent) -> None:
        key, cursor = event.key, self._cursor
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if direction := ARROWS.get(key.removeprefix("Arrow")):
            (cursor.draw if event.shiftKey else cursor.move)(direction)
        elif key in (" ", "Enter"):
            cursor.use_tool()
        elif key in _ZOOMS:
            self._session.viewport.zoom(_ZOOMS[key])
            cursor.move((0, 0))
        else:
            return
        event.preventDefault()
