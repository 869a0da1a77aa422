"""Room for recursion as deep as a maze is long."""

import sys
from collections.abc import Iterator
from contextlib import contextmanager
from threading import RLock

from maze.model.grid import MAX_SIDE

# The limit belongs to the whole interpreter, so threads take turns.
_limit_lock = RLock()


@contextmanager
def deep_recursion() -> Iterator[None]:
    """Allow a call for every cell, then put the limit back."""
    with _limit_lock:
        limit = sys.getrecursionlimit()
        sys.setrecursionlimit(limit + MAX_SIDE**2)
        try:
            yield
        finally:
            sys.setrecursionlimit(limit)
