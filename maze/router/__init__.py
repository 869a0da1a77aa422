"""`Router` and its engines: exact, unrecorded and written for speed."""

from maze.router.router import Router

__all__ = ["Router"]
