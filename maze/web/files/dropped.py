"""Reading all the files of a drop, those inside its folders too."""

import asyncio
from typing import Any

from pyodide.ffi import JsException, create_once_callable

from maze.errors import MazeError
from maze.homework.grading.folders import check_size, is_clutter
from maze.web.platform.dom import Element


def entries_if_folder(transfer: Element) -> list[Element]:
    """All that was dropped, if a folder is among it. Ask during the event."""
    entries = [entry for item in transfer.items if (entry := item.webkitGetAsEntry())]
    return entries if any(entry.isDirectory for entry in entries) else []


async def files_in(entries: list[Element]) -> dict[str, Element]:
    """Each file by its path."""
    files = {}
    waiting = list(entries)
    while waiting:
        entry = waiting.pop()
        if entry.isFile:
            files[entry.fullPath.lstrip("/")] = await _answer_of(entry.file)
        else:
            reader = entry.createReader()
            while batch := list(await _answer_of(reader.readEntries)):
                waiting += [child for child in batch if not is_clutter(child.name)]
        check_size(len(files) + len(waiting), 0)
    return files


async def bytes_of(files: dict[str, Element]) -> dict[str, bytes]:
    check_size(len(files), sum(file.size for file in files.values()))
    try:
        return {
            path: (await file.arrayBuffer()).to_bytes() for path, file in files.items()
        }
    except JsException:
        raise MazeError("one of the files cannot be read; drop them again") from None


async def _answer_of(method: Any) -> Any:
    """Call a method that answers by calling one of two functions."""
    answer: asyncio.Future[Any] = asyncio.Future()
    refusal = MazeError("the folder cannot be read; make a zip of it, and drop that")
    method(
        create_once_callable(answer.set_result),
        create_once_callable(lambda _: answer.set_exception(refusal)),
    )
    return await answer
