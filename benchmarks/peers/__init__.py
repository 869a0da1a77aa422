"""An adapter for each library that we compare with, which wraps it as a `Finder`."""

from collections.abc import Callable
from dataclasses import dataclass
from typing import Any

from maze.model.grid import Point


@dataclass(frozen=True)
class Finder:
    find: Callable[[Point, Point], Any]  # timed: the whole path, in the peer's form
    points: Callable[[Any], list[Point]] = list  # not timed: that path as points
    clean: Callable[[], None] = lambda: None  # not timed: before each query
    omits_start: bool = False
