"""A progress bar for people at a terminal."""

import sys
from collections.abc import Generator, Sequence
from typing import TypeVar

T = TypeVar("T")

_WIDTH = 30


def with_progress(items: Sequence[T]) -> Generator[T, None, None]:
    """Yield each item, with a bar on standard error that is wiped at the end."""
    if not (sys.stderr and sys.stderr.isatty()):
        yield from items
        return
    shown = ""
    try:
        for done, item in enumerate(items):
            share = done / len(items)
            bar = f"[{'#' * int(share * _WIDTH):{_WIDTH}}] {share:4.0%}"
            if bar != shown:
                _draw(bar)
                shown = bar
            yield item
    finally:
        _draw(" " * len(shown) + "\r")


def _draw(text: str) -> None:
    print("\r" + text, end="", file=sys.stderr, flush=True)
