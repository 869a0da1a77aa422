"""What one tab of the browser keeps for a reload. docs/links.md lists it."""

import json
from collections.abc import MutableMapping
from contextlib import suppress
from typing import Any

from maze.errors import MazeError

_PREFIX = "mazescope:"


class TabMemory:
    """Values by name, stored as JSON. If storage refuses them, a reload forgets."""

    def __init__(self, store: MutableMapping[str, str]) -> None:
        self._store = store
        self._kept: dict[str, object] = {}

    def keep(self, name: str, value: object) -> None:
        """Store a value, unless it is the one that was stored last."""
        if name not in self._kept or self._kept[name] != value:
            self._kept[name] = value
            with suppress(MazeError):
                self._store[_PREFIX + name] = json.dumps(value)

    def recall(self, name: str) -> Any:
        """The value that was kept under a name, or None."""
        try:
            return json.loads(self._store[_PREFIX + name])
        except (KeyError, ValueError):
            return None
