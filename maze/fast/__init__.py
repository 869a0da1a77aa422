"""`Router` and its engines: exact, unrecorded and written for speed."""

from maze.fast.router import Router

__all__ = ["Router"]
