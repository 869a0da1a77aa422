"""The loop of the page: an event changes the session, then every pane follows it."""

import asyncio
from collections.abc import Callable, Coroutine
from typing import Any

import js
from pyodide.ffi import create_proxy

from maze.app.session import Session
from maze.errors import MazeError, sentence
from maze.web.platform.dom import DomEvent, Element, by_id, js_object
from maze.web.platform.worker import Stopped

Handler = Callable[[DomEvent], object]

_LONGEST_FRAME = 0.25  # seconds; a tab that was hidden does not leap ahead


class PageLoop:
    def __init__(self, session: Session) -> None:
        self.session = session
        self.updates: list[Callable[[], None]] = []  # one for each pane
        self._tasks: set[asyncio.Task[None]] = set()
        self._frame_proxy = create_proxy(self._frame)
        self._frame_due = False
        self._clock = 0.0
        self.click("dismiss", lambda: self.notify(""))

    def on(
        self,
        target: Element,
        kind: str,
        handler: Handler,
        frequent: bool = False,
        capture: bool = False,
    ) -> None:
        """Handle an event. A frequent one waits for the next frame to be shown."""

        def listener(event: DomEvent) -> None:
            try:
                handler(event)
            except MazeError as error:
                self.notify(str(error))
            if frequent:
                self.request_frame()
            else:
                self.refresh()

        target.addEventListener(
            kind, create_proxy(listener), js_object(passive=False, capture=capture)
        )

    def click(self, button: str, action: Callable[[], object]) -> None:
        self.on(by_id(button), "click", lambda _: action())

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        """Do work that has to wait, and show what it changed."""

        async def guarded() -> None:
            try:
                await work
            except Stopped:
                pass
            except MazeError as error:
                self.notify(str(error))
            self.refresh()

        task = asyncio.ensure_future(guarded())
        self._tasks.add(task)
        task.add_done_callback(self._tasks.discard)

    def notify(self, message: str) -> None:
        """Show a message over the board, or with no message hide it."""
        by_id("notice").hidden = not message
        by_id("notice-text").textContent = sentence(message)

    def refresh(self) -> None:
        for update in self.updates:
            update()
        if self.session.playback.playing and self.session.runs:
            self.request_frame()

    def request_frame(self) -> None:
        if not self._frame_due:
            self._frame_due = True
            js.requestAnimationFrame(self._frame_proxy)

    def _frame(self, milliseconds: float) -> None:
        now, playback = milliseconds / 1000, self.session.playback
        playback.advance(min(now - (self._clock or now), _LONGEST_FRAME))
        self._frame_due = False
        self.refresh()
        self._clock = now if self._frame_due else 0.0
