"""The browser's `localStorage` or `sessionStorage` as a mapping."""

from collections.abc import Iterator, MutableMapping
from contextlib import suppress

import js
from pyodide.ffi import JsException

from maze.errors import MazeError


class Storage(MutableMapping[str, str]):
    """Where storage is blocked it reads as empty, and a write says why it failed."""

    def __init__(self, name: str) -> None:
        try:
            self._storage = getattr(js, name)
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
                "in My mazes, save it all to a file"
            )
        try:
            self._storage.setItem(key, value)
        except JsException:
            raise MazeError(
                "this browser's storage is full, so your work is not being saved; "
                "in My mazes, delete something or save it all to a file"
            ) from None

    def __delitem__(self, key: str) -> None:
        self._storage.removeItem(key)

    def __iter__(self) -> Iterator[str]:
        return iter(js.Object.keys(self._storage) if self._storage else ())

    def __len__(self) -> int:
        return sum(1 for _ in self)


class LastingStorage(Storage):
    """`localStorage`, which the browser is asked to keep once there is work in it.

    Otherwise Safari deletes it after a week without a visit.
    """

    def __init__(self) -> None:
        super().__init__("localStorage")
        self._asked = False

    def __setitem__(self, key: str, value: str) -> None:
        super().__setitem__(key, value)
        if not self._asked:
            self._asked = True
            with suppress(AttributeError):  # only a secure page can ask
                js.navigator.storage.persist()
