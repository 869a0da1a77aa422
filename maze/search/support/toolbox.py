"""A kit makes everything that an algorithm is handed. The recorder has its own."""

from collections import deque
from collections.abc import Callable, Mapping
from typing import Any

from maze.model.carving_grid import CarvingGrid
from maze.model.grid_graph import Graph
from maze.search.support.containers import Heap

Kit = Mapping[str, Callable[..., Any]]

PLAIN_KIT: Kit = {
    "graph": Graph,
    "plot": CarvingGrid,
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
