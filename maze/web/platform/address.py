"""Keeping the scene in the visitor's drafts and in the address bar."""

import asyncio
import time
from collections import deque
from contextlib import suppress

import js

from maze.app.examples import WELCOME
from maze.app.files.drafts import Document, MazeDrafts, fits
from maze.app.session import Session
from maze.errors import MazeError
from maze.formats.link import Scene, write_fragment
from maze.web.platform.page_loop import PageLoop
from maze.web.platform.storage import Storage

# Safari allows 100 changes of address in 30 seconds. A few go through at once,
# and a stream of them is spaced out.
_BURST, _SPACING = 20, 0.4
_WHILE_PLAYING = 1.0

# So the bar may lag. The tab's own storage has its latest addresses, for a reload.
_RECENT = "mazescope:addresses"


def first_session(drafts: MazeDrafts) -> tuple[Session, str]:
    """The link's scene, or the last draft, or the example; and what went wrong."""
    problem = ""
    if fragment := _caught_up(js.location.hash[1:]):
        try:
            return Session(*drafts.look_up(fragment)), ""
        except MazeError as error:
            problem = str(error)
    return Session(*drafts.latest() or (WELCOME, Document())), problem


def _caught_up(fragment: str) -> str:
    """After a reload, the address that the bar was about to get."""
    recent = Storage("sessionStorage").get(_RECENT, "").split()
    loads = js.performance.getEntriesByType("navigation")
    reloaded = any(load.type == "reload" for load in loads)
    return recent[-1] if reloaded and fragment in recent else fragment


class Address:
    """A change to the maze is saved at once. One to the step can wait a moment."""

    def __init__(self, page: PageLoop, drafts: MazeDrafts) -> None:
        self._page, self._session, self._drafts = page, page.session, drafts
        self._saved: tuple[Scene, Document] | None = None
        self._address = ""  # of what was last saved
        self._shown = deque([""], maxlen=2)  # the bar's last addresses
        self._times = deque([-float("inf")], maxlen=_BURST)
        self._tab_storage = Storage("sessionStorage")
        self._waiting = False
        self._fits = True
        page.on(js.window, "hashchange", lambda _: self._follow_hash())
        page.on(js.window, "pagehide", lambda _: self.save_now())

    def open(self, scene: Scene, document: Document | None = None) -> None:
        """Show another maze, once the present one is saved."""
        self._save()
        self._session.open(scene, document or Document())
        self._page.notify("")

    def open_own(self, scene: Scene) -> None:
        """Show a maze that the visitor made or brought, and keep it in My mazes."""
        self.open(scene, self._drafts.document_for(scene, is_own=True))

    def update(self) -> None:
        session = self._session
        if self._saved is None or self._saved[0].maze != session.scene.maze:
            self._save()
        is_current = self._saved == (session.scene, session.document)
        if self._waiting or (is_current and self._shown[-1] == self._address):
            return
        now = time.monotonic()
        if session.playback.playing:
            if self._fits and now - self._times[-1] > _WHILE_PLAYING:
                self.save_now()
        elif len(self._times) < _BURST or now - self._times[0] > _BURST * _SPACING:
            self.save_now()
        else:
            self._waiting = True
            self._page.spawn(self._write_later())

    def save_now(self) -> None:
        self._save()
        if self._shown[-1] != self._address:
            self._shown.append(self._address)
            self._times.append(time.monotonic())
            js.history.replaceState(None, "", "#" + self._address)
            self._remember()

    async def _write_later(self) -> None:
        await asyncio.sleep(_SPACING)
        self._waiting = False
        self.save_now()

    def _save(self) -> None:
        """Autosave if need be, and work out the fragment for the address bar."""
        scene, document = self._session.scene, self._session.document
        if self._saved == (scene, document):
            return
        self._saved = scene, document
        self._address = write_fragment(scene)
        self._fits = fits(self._address)
        if document.needs_saving(self._address):
            self._address = self._drafts.save(document, self._address).address
        self._remember()

    def _remember(self) -> None:
        with suppress(MazeError):  # the draft is saved all the same
            self._tab_storage[_RECENT] = " ".join([*self._shown, self._address])

    def _follow_hash(self) -> None:
        fragment = js.location.hash[1:]
        self._shown.append(fragment)
        if fragment:
            self.open(*self._drafts.look_up(fragment))
