"""Keeping the scene in the address bar and in the visitor's drafts."""

import asyncio
import time
from collections import deque

import js

from maze.editor.drafts import Drafts, Sheet, fits
from maze.editor.examples import WELCOME
from maze.editor.session import Session
from maze.errors import MazeError
from maze.formats.link import Scene, write_fragment
from maze.web.app import App

# Safari allows 100 changes of address in 30 seconds. A few go through at once,
# so that a reload just after an edit has it; a stream of them is spaced out.
_BURST, _SPACING = 20, 0.4
_WHILE_PLAYING = 1.0


def first_session(drafts: Drafts) -> tuple[Session, str]:
    """The link's scene, or the last draft, or the example; and what went wrong."""
    problem = ""
    if fragment := js.location.hash[1:]:
        try:
            return Session(*drafts.look_up(fragment)), ""
        except MazeError as error:
            problem = str(error)
    return Session(*drafts.latest() or (WELCOME, Sheet())), problem


class Address:
    def __init__(self, app: App, drafts: Drafts) -> None:
        self._app, self._session, self._drafts = app, app.session, drafts
        self._written: Scene | None = None
        self._times = deque([-float("inf")], maxlen=_BURST)
        self._waiting = self._warned = False
        self._fits = True
        app.on(js.window, "hashchange", lambda _: self._follow_hash())
        app.on(js.window, "pagehide", lambda _: self.save_now())

    def open(self, scene: Scene, sheet: Sheet | None = None) -> None:
        """Show another maze, once the present one is saved."""
        self.save_now()
        self._session.open(scene, sheet or Sheet())
        self._app.notify("")

    def update(self) -> None:
        if self._waiting or self._session.scene == self._written:
            return
        now = time.monotonic()
        if self._session.playback.playing:
            if self._fits and now - self._times[-1] > _WHILE_PLAYING:
                self.save_now()
        elif len(self._times) < _BURST or now - self._times[0] > _BURST * _SPACING:
            self.save_now()
        else:
            self._waiting = True
            self._app.spawn(self._write_later())

    async def _write_later(self) -> None:
        await asyncio.sleep(_SPACING)
        self._waiting = False
        self.save_now()

    def save_now(self) -> None:
        if self._session.scene != self._written:
            self._written = self._session.scene
            address = self._save(write_fragment(self._written))
            self._times.append(time.monotonic())
            js.history.replaceState(None, "", "#" + address)

    def _save(self, fragment: str) -> str:
        """Autosave if need be, and give the fragment for the address bar."""
        sheet, self._fits = self._session.sheet, fits(fragment)
        if sheet.needs_saving(fragment):
            try:
                address, self._warned = (
                    self._drafts.save(sheet, fragment).address,
                    False,
                )
                return address
            except MazeError as error:
                if not self._warned:
                    self._app.notify(str(error))
                self._warned = True
        return fragment if self._fits else ""

    def _follow_hash(self) -> None:
        try:
            if fragment := js.location.hash[1:]:
                self.open(*self._drafts.look_up(fragment))
        finally:
            self._written = None  # whatever is shown now goes into the address
