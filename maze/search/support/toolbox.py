"""The factory for the containers and the graph view that an algorithm is handed.

The plain `Toolbox` records nothing. `recording/recorder.py` has a subclass that logs
all that is done, so one function serves both for solving and for watching.
"""

from collections import deque
from enum import Enum, auto

from maze.model.any_maze import Graph
from maze.model.carving import Carving
from maze.model.grid import Cell
from maze.model.grid_graph import GridGraph
from maze.model.search_options import SearchOptions
from maze.search.support.containers import CompactHeap, Heap
from maze.search.support.views import GraphView, GridView, LookResult


class Tool(Enum):
    """A container that an algorithm is handed empty, so that it can be watched."""

    STACK = auto()
    QUEUE = auto()
    HEAP = auto()
    COMPACT_HEAP = auto()  # for millions of random priorities
    PATH = auto()  # the cells of a recursion's calls in progress
    TRAIL = auto()  # every step of a walker
    COSTS = auto()  # each cell's cost so far; it belongs to the frontier listed before
    VISITED = auto()  # a set; a recorder notes each cell that is found in it
    FILLED = auto()  # a set of cells that are ruled out


class Toolbox:
    """Makes Python's own containers. Its hooks do nothing, as it records nothing."""

    def make(self, tool: Tool, ties: str = "nearest") -> object:
        """A new, empty container of this kind. `ties` matters only to a heap."""
        match tool:
            case Tool.STACK | Tool.PATH | Tool.TRAIL:
                return []
            case Tool.QUEUE:
                return deque()
            case Tool.HEAP:
                return Heap(ties)
            case Tool.COMPACT_HEAP:
                return CompactHeap()
            case Tool.COSTS:
                return {}
            case Tool.VISITED | Tool.FILLED:
                return set()

    def view(self, graph: Graph, options: SearchOptions) -> GraphView:
        """Wrap a graph in a view that notes which cells a search expands."""
        if isinstance(graph, GridGraph):
            return GridView(graph, options, self.on_look)
        return GraphView(graph, options, self.on_look)

    def watch(self, grid: Carving) -> None:
        """Called with the grid that a generator is about to carve."""

    def expect_tree(self) -> None:
        """Called before a search that makes a node for each way to reach a cell."""

    def on_look(self, cell: Cell, sight: LookResult) -> None:
        """Called when a search looks at a cell that it does not enter."""


PLAIN_TOOLBOX = Toolbox()
