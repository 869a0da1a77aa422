"""Calling a function in a second Python, so that the page never freezes.

Both ends run this package, so a call and its result travel as pickles.
"""

import asyncio
import pickle
import zlib
from collections import deque
from collections.abc import Callable
from typing import Any, TypeVar

import js
from pyodide.ffi import JsException, create_proxy, to_js
from pyscript import PyWorker, config

from maze.errors import MazeError
from maze.recording import progress
from maze.web.platform import chunked_transfer as parcels

T = TypeVar("T")

# Python's memory never shrinks, so a worker that has made this much is let go.
_RETIRE_AFTER = 100_000_000  # bytes

_STARTING_SECONDS = 60
_FAILED = "the background Python failed ({:.120}); press Play to try again"

_unsent: deque[memoryview] = deque()


def call(message: Any) -> Any:
    """The worker's end: do the work, and give the head of its result."""
    function, arguments = pickle.loads(message.to_bytes())
    progress.listener = js.postMessage
    try:
        result = function(*arguments)
    except MazeError as error:
        result = error
    head, buffers = parcels.wrap(result)
    _unsent.extend(piece for buffer in buffers for piece in parcels.pieces(buffer))
    return to_js(head)


def next_piece() -> Any:
    return to_js(zlib.compress(_unsent.popleft(), 1))


class Stopped(Exception):
    """The call was ended by `Worker.stop`."""


class Worker:
    """The page's end. It starts on first use, and again after a stop."""

    def __init__(self, on_progress: Callable[[float], object]) -> None:
        self._worker: Any = None
        self._pending: asyncio.Future[Any] | None = None
        self._on_message = create_proxy(
            lambda event: isinstance(event.data, float) and on_progress(event.data)
        )

    async def call(self, function: Callable[..., T], *arguments: object) -> T:
        self._pending = asyncio.ensure_future(self._send((function, arguments)))
        try:
            result: T | MazeError = await self._pending
        except asyncio.CancelledError:
            raise Stopped from None
        except (JsException, MemoryError, TimeoutError) as error:
            self.stop()
            cause = (str(error).strip() or type(error).__name__).splitlines()[-1]
            raise MazeError(_FAILED.format(cause)) from None
        if isinstance(result, MazeError):
            raise result
        return result

    def stop(self) -> None:
        """A killed worker never answers, so its call is cancelled from here."""
        self._retire()
        if self._pending:
            self._pending.cancel()

    def _retire(self) -> None:
        if self._worker:
            self._worker.terminate()
            self._worker = None

    async def _send(self, message: object) -> Any:
        if not self._worker:
            self._worker = PyWorker(
                "./static/worker.py",
                type="pyodide",
                config=config,
                version=js.URL.new("./pyodide/pyodide.mjs", js.location.href).href,
            )
            self._worker.addEventListener("message", self._on_message)
        remote = (await asyncio.wait_for(self._worker.ready, _STARTING_SECONDS)).sync
        head = await remote.call(to_js(pickle.dumps(message)))
        shapes, body = pickle.loads(head.to_bytes())
        sizes = [parcels.size(shape) for shape in shapes]
        # The pieces wait compressed until the worker's memory has been given back.
        packed = deque([await remote.next_piece() for _ in range(parcels.count(sizes))])
        if sum(sizes) > _RETIRE_AFTER:
            self._retire()
            await asyncio.sleep(0.5)
        buffers = []
        for shape in shapes:
            buffers.append(parcels.blank(shape))
            for piece in parcels.pieces(buffers[-1]):
                piece[:] = zlib.decompress(packed.popleft().to_bytes())
                await asyncio.sleep(0.001)  # let the page breathe
        return parcels.unwrap(body, buffers)
