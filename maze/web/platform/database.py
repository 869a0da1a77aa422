"""The browser's IndexedDB, for files that are too large for `localStorage`."""

import asyncio
from collections.abc import Callable, Mapping
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy


class Refused(Exception):
    """The browser's storage is blocked, or full."""


class Database:
    """A database with one store, so that it never needs an upgrade."""

    def __init__(self, name: str, store: str) -> None:
        self._name, self._store = name, store
        self._create = create_proxy(lambda e: e.target.result.createObjectStore(store))

    async def put(self, values: Mapping[str, Any]) -> None:
        """Store all of these values by their keys, or else none of them."""
        await self._transact(
            "readwrite", lambda store: [store.put(values[key], key) for key in values]
        )

    async def get(self, key: str) -> Any:
        """None if there is nothing under the key."""
        [value] = await self._transact("readonly", lambda store: [store.get(key)])
        return value or None

    async def keys(self) -> list[str]:
        [keys] = await self._transact("readonly", lambda store: [store.getAllKeys()])
        return list(keys)

    async def all_beginning(self, prefix: str) -> dict[str, Any]:
        """The values whose keys begin with a prefix."""
        wanted = _beginning(prefix)
        keys, values = await self._transact(
            "readonly", lambda store: [store.getAllKeys(wanted), store.getAll(wanted)]
        )
        return dict(zip(keys, values, strict=True))

    async def delete(self, key: str) -> None:
        await self._transact("readwrite", lambda store: [store.delete(key)])

    async def delete_all_beginning(self, prefix: str) -> None:
        await self.delete(_beginning(prefix))

    async def _transact(self, mode: str, ask: Callable[[Any], list[Any]]) -> list[Any]:
        """Make some requests in one transaction, and return their results."""
        try:
            opening = js.indexedDB.open(self._name, 1)
            opening.onupgradeneeded = self._create
            await _wait_for(opening, "success")
            database = opening.result
            try:
                transaction = database.transaction(self._store, mode)
                requests = ask(transaction.objectStore(self._store))
                await _wait_for(transaction, "complete")  # a full disk shows only then
                return [request.result for request in requests]
            finally:
                database.close()
        except (JsException, AttributeError) as error:
            raise Refused from error


def _beginning(prefix: str) -> Any:
    return js.IDBKeyRange.bound(prefix, f"{prefix}\uffff")


async def _wait_for(target: Any, success: str) -> None:
    events: asyncio.Queue[str] = asyncio.Queue()
    listener = create_proxy(lambda event: events.put_nowait(event.type))
    kinds = success, "error", "abort"
    for kind in kinds:
        target.addEventListener(kind, listener)
    came = await events.get()
    for kind in kinds:
        target.removeEventListener(kind, listener)
    listener.destroy()
    if came != success:
        raise Refused
