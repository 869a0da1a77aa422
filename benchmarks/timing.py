"""The stopwatch."""

import gc
from collections.abc import Callable
from time import perf_counter
from typing import TypeVar

T = TypeVar("T")


def timed(work: Callable[[], T]) -> tuple[float, T]:
    """Seconds, and the result. As in `timeit`, garbage collection is off."""
    gc.disable()
    try:
        began = perf_counter()
        result = work()
        return perf_counter() - began, result
    finally:
        gc.enable()
