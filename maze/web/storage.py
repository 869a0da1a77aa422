"""The browser's `localStorage` as a mapping."""

from collections.abc import Iterator, MutableMapping

import js
from pyodide.ffi import JsException

from maze.errors import MazeError


class LocalStorage(MutableMapping[str, str]):
    """Where storage is blocked it reads as empty, and a write says why it failed."""

    def __init__(self) -> None:
        try:
            self._storage = js.localStorage
        except (JsException, AttributeError):
            self._storage = None

    def __getitem__(self, key: str) -> str:
        value = self._storage.getItem(key) if self._storage else None
        if not isinstance(value, str):
            raise KeyError(key)
        return value

    def __setitem__(self, key: str, value: str) -> None:
        if not self._storage:
            raise MazeError(
                "this browser blocks storage, so your work is not being saved; "
                "keep it with Share, as a link or a file"
            )
        try:
            self._storage.setItem(key, value)
        except JsException:
            raise MazeError(
                "this browser's storage is full, so your work is not being saved; "
                "delete something in My mazes, or keep it with Share"
            ) from None

    def __delitem__(self, key: str) -> None:
        self._storage.removeItem(key)

    def __iter__(self) -> Iterator[str]:
        return iter(js.Object.keys(self._storage) if self._storage else ())

    def __len__(self) -> int:
        return sum(1 for _ in self)
