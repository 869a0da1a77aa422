"""Autosave: the visitor's own mazes, each under a key of its own.

docs/links.md defines what is stored. Nothing here ever deletes a draft unasked.
"""

import json
import secrets
import time
from collections.abc import MutableMapping
from dataclasses import dataclass

PREFIX = "mazescope:draft:"


@dataclass(frozen=True)
class Draft:
    name: str
    saved: float  # seconds since 1970
    fragment: str


class Drafts:
    """One tab's use of a store that other tabs write to as well."""

    def __init__(self, store: MutableMapping[str, str]) -> None:
        self._store = store
        self.current: Draft | None = None  # as this tab last read or wrote it

    def get(self, name: str) -> Draft | None:
        try:
            record = json.loads(self._store[PREFIX + name])
            return Draft(name, float(record["saved"]), str(record["link"]))
        except (KeyError, TypeError, ValueError):
            return None

    def newest_first(self) -> list[Draft]:
        keys = [key for key in self._store if key.startswith(PREFIX)]
        drafts = filter(None, (self.get(key.removeprefix(PREFIX)) for key in keys))
        return sorted(drafts, key=lambda draft: -draft.saved)

    def save(self, fragment: str) -> Draft:
        """Update the current draft, or start one if another tab has changed it."""
        current = self.current
        if current is None or self.get(current.name) != current:
            name = secrets.token_hex(6)
        elif current.fragment == fragment:
            return current
        else:
            name = current.name
        draft = Draft(name, time.time(), fragment)
        self._store[PREFIX + name] = json.dumps(
            {"saved": draft.saved, "link": fragment}
        )
        self.current = draft
        return draft

    def delete(self, name: str) -> None:
        self._store.pop(PREFIX + name, None)
