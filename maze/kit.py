"""A kit makes everything that an algorithm is handed. The recorder has its own."""

from collections import deque
from collections.abc import Callable, Mapping
from typing import Any

from maze.frontier import Heap
from maze.graph import Graph
from maze.plot import Plot

Kit = Mapping[str, Callable[..., Any]]

PLAIN_KIT: Kit = {
    "graph": Graph,
    "plot": Plot,
    "path": list,
    "trail": list,
    "stack": list,
    "queue": deque,
    "heap": Heap,
    "labels": dict,
    "costs": dict,
    "filled": set,
    "seen": set,
}
