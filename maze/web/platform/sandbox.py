"""Running a visitor's code where it can reach nothing.

A sandboxed frame has an origin of its own, so no storage and no way into the page.
Its policy forbids every request, and its worker can be killed at any moment by
removing the frame. Each frame serves one run, so no run can tamper with the next.

Each run's Python starts from a snapshot, which a first frame makes before any
visitor's code has run. `static/sandbox/worker.js` says more.
"""

import asyncio
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

from maze.app.jobs import SandboxRun
from maze.errors import MazeError
from maze.homework.requests import needs_package
from maze.homework.transcript import Transcript, listen
from maze.web.platform.dom import Element, fetched, js_object, make
from maze.web.platform.on_demand import EXTRAS, NETWORKX, NUMPY, downloaded

_RUNTIME = [
    *(
        f"pyodide/pyodide{end}"
        for end in (".mjs", ".asm.mjs", ".asm.wasm", "-lock.json")
    ),
    "pyodide/python_stdlib.zip",
    "maze.bin",
    *EXTRAS,
    "static/sandbox/frame.html",
    "static/sandbox/worker.js",
]
_PACKAGES = {"NumPy": NUMPY, "networkx": NETWORKX}  # for a solver that imports them
_STARTING_SECONDS = 120
_NOT_STARTED = "the solver's Python did not start; try again"
_NEWS_SECONDS = 0.2  # between two drawings of the page while a run sends messages

_Files = dict[str, Any]  # Blobs by name, which a frame can read but not change


class _Frame:
    def __init__(self) -> None:
        self.messages: asyncio.Queue[Any] = asyncio.Queue()
        self._element: Element = make(
            "iframe", sandbox="allow-scripts", hidden="", title="Sandbox"
        )
        self._channel = js.MessageChannel.new()
        self._listener = create_proxy(
            lambda event: self.messages.put_nowait(getattr(event, "data", None))
        )
        self._channel.port1.onmessage = self._listener

    async def make_snapshot(self, files: _Files) -> Any:
        """Start a Python from nothing, and return its memory as a Blob.

        The frame must then stay on the page: frame.js says why.
        """
        await self._open(files)
        snapshot = await self._answer()
        if not hasattr(snapshot, "byteLength"):
            self.remove()
            raise MazeError(_NOT_STARTED)
        return js.Blob.new(to_js([snapshot]))

    async def start(self, files: _Files) -> None:
        """Start a Python from the snapshot that is among the files."""
        await self._open(files)
        if await self._answer() != "ready":
            self.remove()
            raise MazeError(_NOT_STARTED)

    async def _open(self, files: _Files) -> None:
        runtime = dict(files)
        page = await runtime.pop("frame.html").text()
        source = await runtime.pop("worker.js").text()
        self._element.srcdoc, self._element.onload = page, self._listener
        js.document.body.append(self._element)
        await self.messages.get()
        message = js_object(source=source, runtime=js_object(**runtime))
        self._element.contentWindow.postMessage(
            message, "*", to_js([self._channel.port2])
        )

    async def load(self, package: str) -> None:
        need = f"the solver imports {package}"
        archive = await (await downloaded(_PACKAGES[package], need)).arrayBuffer()
        self._channel.port1.postMessage(
            js_object(name=package.lower(), archive=archive)
        )
        if await self._answer() != "ready":
            raise MazeError(f"{need}, which did not start; try again")

    async def _answer(self) -> Any:
        """The next message, or None if it takes too long."""
        with suppress(TimeoutError):
            return await asyncio.wait_for(self.messages.get(), _STARTING_SECONDS)
        return None

    def send(self, request: str) -> None:
        self._channel.port1.postMessage(request)

    def remove(self) -> None:
        self._element.onload = self._channel.port1.onmessage = None
        self._channel.port1.close()
        self._element.remove()
        self._listener.destroy()


class Sandbox:
    def __init__(self, on_news: Callable[[], None]) -> None:
        self._on_news = on_news
        self._has_news = False
        self._files: _Files = {}
        self._next: asyncio.Future[_Frame] | None = None
        self._taking = asyncio.Lock()

    def warm(self) -> "asyncio.Future[_Frame]":
        """Start a Python now, so that the next run need not wait for one."""
        if self._next is None or (self._next.done() and self._next.exception()):
            self._next = asyncio.ensure_future(self._started_frame())
            self._next.add_done_callback(asyncio.Future.exception)  # `run` reports it
        return self._next

    async def run(self, work: SandboxRun) -> Transcript:
        """Fill in the transcript. Cancelling this kills the code at once.

        Several runs may be awaited at once, and each gets a frame of its own.
        """
        async with self._taking:
            frame = await asyncio.shield(self.warm())
            self._next = None

        async def next_message() -> str:
            message = await frame.messages.get()
            self._note_news()
            if not isinstance(message, str):
                raise EOFError(message.dead)
            return message

        try:
            for package in _PACKAGES:
                if needs_package(work.request, package.lower()):
                    await frame.load(package)
            frame.send(work.request)
            await listen(work.transcript, next_message)
        finally:
            frame.remove()
            self.warm()
        return work.transcript

    async def _started_frame(self) -> _Frame:
        self._files = self._files or await _files_with_a_snapshot()
        frame = _Frame()
        await frame.start(self._files)
        return frame

    def _note_news(self) -> None:
        """Have the page drawn soon. Drawing for each message would slow the runs."""
        if not self._has_news:
            self._has_news = True
            asyncio.get_running_loop().call_later(_NEWS_SECONDS, self._tell_news)

    def _tell_news(self) -> None:
        self._has_news = False
        self._on_news()


async def _files_with_a_snapshot() -> _Files:
    files = {p.split("/")[-1]: await (await fetched(p)).blob() for p in _RUNTIME}
    return files | {"snapshot": await _Frame().make_snapshot(files)}
