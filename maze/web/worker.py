"""Calling a function in a second Python, so that the page never freezes.

Both ends run this package, so a call and its result travel as pickles.
"""

import asyncio
import pickle
from collections.abc import Callable
from typing import Any, TypeVar

import js
from pyodide.ffi import JsException, to_js
from pyscript import PyWorker

from maze.errors import MazeError

T = TypeVar("T")


def call(message: Any) -> Any:
    """The worker's end."""
    function, arguments = pickle.loads(message.to_bytes())
    try:
        result = function(*arguments)
    except MazeError as error:
        result = error
    return to_js(pickle.dumps(result, pickle.HIGHEST_PROTOCOL))


class Stopped(Exception):
    """The call was ended by `Worker.stop`."""


class Worker:
    """The page's end. It starts on first use, and again after a stop."""

    def __init__(self) -> None:
        self._worker: Any = None
        self._pending: asyncio.Future[Any] | None = None

    async def call(self, function: Callable[..., T], *arguments: object) -> T:
        self._pending = asyncio.ensure_future(self._send((function, arguments)))
        try:
            result: T | MazeError = pickle.loads((await self._pending).to_bytes())
        except asyncio.CancelledError:
            raise Stopped from None
        except JsException as error:
            self.stop()
            cause = str(error).strip().splitlines()[-1]
            raise MazeError(f"the background Python failed ({cause:.120})") from None
        if isinstance(result, MazeError):
            raise result
        return result

    def stop(self) -> None:
        """A killed worker never answers, so its call is cancelled from here."""
        if self._worker:
            self._worker.terminate()
            self._worker = None
        if self._pending:
            self._pending.cancel()

    async def _send(self, message: object) -> Any:
        if not self._worker:
            self._worker = PyWorker(
                "./static/worker.py",
                type="pyodide",
                config="./pyscript.toml",
                version=js.URL.new("./pyodide/pyodide.mjs", js.location.href).href,
            )
        worker = await self._worker.ready
        return await worker.sync.call(to_js(pickle.dumps(message)))
