"""The memory of the tab's process, which has its worker too, or of many. Linux only."""

import os
from collections.abc import Iterator
from contextlib import suppress
from pathlib import Path
from threading import Event, Thread
from typing import Self

from benchmarks.browser.site import Site


def peak_megabytes(site: Site) -> float:
    session = site.browser.new_browser_cdp_session()
    processes = session.send("SystemInfo.getProcessInfo")["processInfo"]
    tabs = (
        Path(f"/proc/{p['id']}/status") for p in processes if p["type"] == "renderer"
    )
    statuses = [tab.read_text() for tab in tabs]
    # Leave out mapped files, which are the browser's own code.
    own = (_kilobytes(s, "VmHWM:") - _kilobytes(s, "RssFile:") for s in statuses)
    return max(own) * 1.024 / 1000


def _kilobytes(status: str, field: str) -> int:
    return int(status.partition(field)[2].split()[0])


class PeakOfChildren:
    """Samples the sum over all processes below this one, during a `with` statement."""

    def __init__(self) -> None:
        self.megabytes = 0.0
        self._is_over = Event()
        self._thread = Thread(target=self._sample)

    def __enter__(self) -> Self:
        self._thread.start()
        return self

    def __exit__(self, *_: object) -> None:
        self._is_over.set()
        self._thread.join()

    def _sample(self) -> None:
        while not self._is_over.wait(0.25):
            kilobytes = sum(_kilobytes_below(os.getpid()))
            self.megabytes = max(self.megabytes, kilobytes * 1.024 / 1000)


def _kilobytes_below(process: int) -> Iterator[int]:
    """The memory of each descendant, less mapped files, which are its own code."""
    with suppress(OSError, IndexError):  # a process may end at any moment
        for listing in Path(f"/proc/{process}/task").glob("*/children"):
            for child in listing.read_text().split():
                status = Path(f"/proc/{child}/status").read_text()
                yield _kilobytes(status, "VmRSS:") - _kilobytes(status, "RssFile:")
                yield from _kilobytes_below(int(child))
