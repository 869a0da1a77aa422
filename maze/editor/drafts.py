"""Autosave: the visitor's own mazes and solvers, each under a key of its own.

docs/links.md defines what is stored. Nothing here ever deletes a draft unasked.
"""

import json
import os
import time
from collections.abc import MutableMapping
from contextlib import suppress
from dataclasses import dataclass

from maze.errors import MazeError
from maze.formats.link import MAX_LENGTH, Scene, read_link

PREFIX = "mazescope:draft:"
_BY_NAME = "draft="  # begins the fragment of a maze that is too large for a link


@dataclass(frozen=True)
class Draft:
    name: str
    saved: float  # seconds since 1970
    text: str  # a link's fragment, or a solver's code

    @property
    def address(self) -> str:
        """The fragment that opens it in this browser."""
        return self.text if fits(self.text) else _BY_NAME + self.name


@dataclass(eq=False)
class Sheet:
    """One opened maze through all its edits, and the draft that it is saved in."""

    draft: Draft | None = None  # as this tab last read or wrote it
    edited: bool = False

    def needs_saving(self, fragment: str) -> bool:
        """Whether it is the visitor's own work, or no link could hold it."""
        return self.edited or self.draft is not None or not fits(fragment)


def fits(fragment: str) -> bool:
    return len(fragment) <= MAX_LENGTH


class Shelf:
    """One tab's use of a store that other tabs write to as well."""

    def __init__(
        self, store: MutableMapping[str, str], prefix: str, field: str
    ) -> None:
        self._store, self._prefix, self._field = store, prefix, field

    def get(self, name: str) -> Draft | None:
        try:
            record = json.loads(self._store[self._prefix + name])
            return Draft(name, float(record["saved"]), str(record[self._field]))
        except (KeyError, TypeError, ValueError):
            return None

    def newest_first(self) -> list[Draft]:
        keys = [key for key in self._store if key.startswith(self._prefix)]
        drafts = filter(
            None, (self.get(key.removeprefix(self._prefix)) for key in keys)
        )
        return sorted(drafts, key=lambda draft: -draft.saved)

    def save(self, sheet: Sheet, text: str) -> Draft:
        """Update the sheet's draft, or start one if another tab has changed it."""
        old = sheet.draft
        if old and old.text == text:
            return old
        name = old.name if old and self.get(old.name) == old else os.urandom(6).hex()
        draft = Draft(name, time.time(), text)
        record = {"saved": draft.saved, self._field: text}
        self._store[self._prefix + name] = json.dumps(record)
        sheet.draft = draft
        return draft

    def delete(self, name: str) -> None:
        self._store.pop(self._prefix + name, None)


def solvers(store: MutableMapping[str, str]) -> Shelf:
    return Shelf(store, "mazescope:solver:", "code")


class Drafts(Shelf):
    """The shelf of mazes."""

    def __init__(self, store: MutableMapping[str, str]) -> None:
        super().__init__(store, PREFIX, "link")

    def latest(self) -> tuple[Scene, Sheet] | None:
        """The newest draft that opens. Any other stays in the store, untouched."""
        for draft in self.newest_first():
            with suppress(MazeError):
                return read_link(draft.text), Sheet(draft)
        return None

    def look_up(self, address: str) -> tuple[Scene, Sheet]:
        """What an address's fragment shows. A draft's own address resumes it."""
        for draft in self.newest_first():
            if address == draft.address:
                return read_link(draft.text), Sheet(draft)
        if address.startswith(_BY_NAME):
            raise MazeError(
                "this address points to a maze that is too large for a link, "
                "and is not saved in this browser; ask for it as a file"
            )
        return read_link(address), Sheet()
