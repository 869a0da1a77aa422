"""Keeping the scene in the address bar and in the visitor's drafts."""

import asyncio
import time
from collections import deque

import js

from maze.editor.drafts import Draft, Drafts
from maze.errors import MazeError
from maze.formats.link import MAX_LENGTH, Scene, read_link, write_fragment
from maze.web.app import App

_DRAFT = "draft="  # the fragment of a maze that is too large for a link

# Safari allows 100 changes of address in 30 seconds. A few go through at once,
# so that a reload just after an edit has it; a stream of them is spaced out.
_BURST, _SPACING = 20, 0.4


class Address:
    def __init__(self, app: App, drafts: Drafts) -> None:
        self._app, self._session, self._drafts = app, app.session, drafts
        self._written: Scene | None = None
        self._times = deque([-float("inf")], maxlen=_BURST)
        self._waiting = self._warned = False
        app.on(js.window, "hashchange", lambda _: self._follow_hash())
        app.on(js.window, "pagehide", lambda _: self._write())

    def restore(self) -> None:
        """At the start: the link if there is a good one, or else the last draft."""
        fragment = js.location.hash[1:]
        try:
            if fragment:
                self._follow_hash()
                return
        except MazeError as error:
            self._app.notify(str(error))
        for draft in self._drafts.newest_first():
            try:
                self.open(read_link(draft.fragment), draft)
                return
            except MazeError:  # it stays in the store, untouched
                continue

    def open(self, scene: Scene, draft: Draft | None = None) -> None:
        """Show another maze, leaving the draft of the present one as it is."""
        if self._written:
            self._write()
        self._session.open(scene)
        self._drafts.current = draft
        self._app.notify("")

    def update(self) -> None:
        session = self._session
        if session.playback.playing or self._waiting or session.scene == self._written:
            return
        now = time.monotonic()
        if len(self._times) < _BURST or now - self._times[0] > _BURST * _SPACING:
            self._write()
        else:
            self._waiting = True
            self._app.spawn(self._write_later())

    async def _write_later(self) -> None:
        await asyncio.sleep(_SPACING)
        self._waiting = False
        self._write()

    def _write(self) -> None:
        scene = self._session.scene
        if scene == self._written:
            return
        self._written, fragment = scene, write_fragment(scene)
        too_long = len(fragment) > MAX_LENGTH
        draft = None
        if self._session.edited or self._drafts.current or too_long:
            draft = self._save(fragment)
        if too_long:
            fragment = _DRAFT + draft.name if draft else ""
        self._times.append(time.monotonic())
        js.history.replaceState(None, "", "#" + fragment)

    def _save(self, fragment: str) -> Draft | None:
        try:
            draft = self._drafts.save(fragment)
        except MazeError as error:
            if not self._warned:
                self._app.notify(str(error))
            self._warned = True
            return None
        self._warned = False
        return draft

    def _follow_hash(self) -> None:
        fragment = js.location.hash[1:]
        try:
            if fragment.startswith(_DRAFT):
                draft = self._drafts.get(fragment.removeprefix(_DRAFT))
                if draft is None:
                    raise MazeError(
                        "this address points to a maze that is too large for a link, "
                        "and is not saved in this browser; ask for it as a file"
                    )
                self.open(read_link(draft.fragment), draft)
            elif fragment:
                drafts = self._drafts.newest_first()
                same = (draft for draft in drafts if draft.fragment == fragment)
                self.open(read_link(fragment), next(same, None))
        finally:
            self._written = None  # whatever is shown now goes into the address
