"""Running a visitor's code where it can reach nothing.

A sandboxed frame has an origin of its own, so no storage and no way into the page.
Its policy forbids every request, and its worker can be killed at any moment by
removing the frame. Each frame serves one run, so no run can tamper with the next.
"""

import asyncio
import json
from collections.abc import Callable
from contextlib import suppress
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js

from maze.app.jobs import SandboxRun
from maze.errors import MazeError
from maze.homework.imports import imports
from maze.homework.submission import Submission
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
]
_PACKAGES = {"NumPy": NUMPY, "networkx": NETWORKX}  # for a solver that imports them
_STARTING_SECONDS = 120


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

    async def start(self) -> "_Frame":
        runtime = {
            p.split("/")[-1]: await (await fetched(p)).arrayBuffer() for p in _RUNTIME
        }
        page, source = [
            await (await fetched(f"static/sandbox/{n}")).text()
            for n in ("frame.html", "worker.js")
        ]
        self._element.srcdoc, self._element.onload = page, self._listener
        js.document.body.append(self._element)
        await self.messages.get()
        message = js_object(source=source, runtime=js_object(**runtime))
        self._element.contentWindow.postMessage(
            message, "*", to_js([self._channel.port2, *runtime.values()])
        )
        if await self._gets_ready():
            return self
        self.remove()
        raise MazeError("the solver's Python did not start; try again")

    async def load(self, package: str) -> None:
        need = f"the solver imports {package}"
        archive = await (await downloaded(_PACKAGES[package], need)).arrayBuffer()
        self._channel.port1.postMessage(
            js_object(name=package.lower(), archive=archive)
        )
        if not await self._gets_ready():
            raise MazeError(f"{need}, which did not start; try again")

    async def _gets_ready(self) -> bool:
        with suppress(TimeoutError):
            message = await asyncio.wait_for(self.messages.get(), _STARTING_SECONDS)
            return bool(message == "ready")
        return False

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
        self._next: asyncio.Future[_Frame] | None = None

    def warm(self) -> "asyncio.Future[_Frame]":
        """Start a Python now, so that the next run need not wait for one."""
        if self._next is None or (self._next.done() and self._next.exception()):
            self._next = asyncio.ensure_future(_Frame().start())
            self._next.add_done_callback(asyncio.Future.exception)  # `run` reports it
        return self._next

    async def run(self, work: SandboxRun) -> Transcript:
        """Cancelling this kills the code at once."""
        frame = await asyncio.shield(self.warm())
        self._next = None

        async def next_message() -> str:
            message = await frame.messages.get()
            self._on_news()
            if not isinstance(message, str):
                raise EOFError(message.dead)
            return message

        try:
            submission = Submission(**json.loads(work.request)["submission"])
            for package in _PACKAGES:
                if imports(submission, package.lower()):
                    await frame.load(package)
            frame.send(work.request)
            await listen(work.transcript, next_message)
        finally:
            frame.remove()
            self.warm()
        return work.transcript
