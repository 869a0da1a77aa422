"""The containers that a search works in.

Most searches keep cells in a `Stack`, a `Queue` or a `Heap`. A tree search may reach a
cell in many ways, so it keeps a `SearchNode` for each way, in a `Fringe`.
"""

from collections import deque
from collections.abc import Callable, Iterator, MutableMapping
from dataclasses import dataclass
from heapq import heappop, heappush
from itertools import count
from math import inf
from typing import Any

from maze.errors import GaveUp
from maze.model.grid import Cell

Path = list[Cell]
Trail = list[Cell]  # a walker's every step, with its loops
Stack = list[Cell]
Queue = deque[Cell]
Costs = MutableMapping[Cell, float]
Tree = dict[Cell, Cell | None]  # each cell's parent; the root has none

HeapEntry = tuple[float, Any, int, Cell]  # priority, tie-break, arrival, cell


class Heap:
    """A priority queue of cells, the lowest priority first.

    `ties`, one of `search_options.TIES`, says how equal priorities are ordered.
    """

    def __init__(self, ties: str = "nearest") -> None:
        self.entries: list[HeapEntry] = []
        self.name_order: Callable[[Cell], Any] | None = None  # for alphabetical ties
        self._by_nearness = ties == "nearest"
        self._arrivals = count(0, -1 if ties == "lifo" else 1)

    def __len__(self) -> int:
        return len(self.entries)

    @property
    def lowest(self) -> float:
        """The priority of the next entry, or infinity if the heap is empty."""
        return self.entries[0][0] if self.entries else inf

    @property
    def next_arrival(self) -> int:
        """How many entries were pushed before the one that is next."""
        _, _, arrival, _ = self.entries[0]
        return abs(arrival)

    def push(self, cell: Cell, priority: float, h: float = 0) -> None:
        """Add a cell. Under the tie rule "nearest", the lower `h` wins a tie."""
        if self._by_nearness:
            tie = h
        else:
            tie = self.name_order(cell) if self.name_order else 0
        heappush(self.entries, (priority, tie, next(self._arrivals), cell))

    def pop(self) -> Cell:
        return heappop(self.entries)[-1]


class CompactHeap:
    """A `Heap` in a third of the memory, for priorities that `random()` gave.

    Such a priority is a whole number of 2⁻⁵³ths. So an entry can be one integer, whose
    highest bits are the priority, the next 32 the arrival, and the last 32 the cell.
    """

    def __init__(self) -> None:
        self._entries: list[int] = []
        self._arrivals = count()

    def __len__(self) -> int:
        return len(self._entries)

    def push(self, cell: Cell, priority: float) -> None:
        rank = int(priority * 2**53) << 32 | next(self._arrivals)
        heappush(self._entries, rank << 32 | cell)

    def pop(self) -> Cell:
        return heappop(self._entries) % 2**32


PriorityQueue = Heap | CompactHeap


def path_to(cell: Cell, came_from: Tree) -> Path:
    """The path from the root to a cell, found by following parents back."""
    path = [cell]
    while (parent := came_from[path[-1]]) is not None:
        path.append(parent)
    return path[::-1]


MOST_NODES = 100_000


class _NodeTable:
    """Each node's cell and parent, by the node's number.

    A node does not hold its parent, since Python would free a long chain of them
    by recursion, which overflows a browser's stack.
    """

    def __init__(self, root: Cell) -> None:
        self.cells = [root]
        self.parents: list[int | None] = [None]
        self.parent_cells: set[Cell] = set()  # of the nodes that have a child


@dataclass(slots=True, eq=False, repr=False)
class SearchNode:
    """A node of a search tree: one way to reach a cell, at the cost `g`."""

    cell: Cell
    g: float
    _tree: _NodeTable
    _number: int

    @classmethod
    def root(cls, cell: Cell) -> "SearchNode":
        return cls(cell, 0, _NodeTable(cell), 0)

    def child(self, cell: Cell, cost: float) -> "SearchNode":
        """Add the node that is reached from this one by a move of this cost."""
        tree = self._tree
        tree.parent_cells.add(self.cell)
        tree.cells.append(cell)
        tree.parents.append(self._number)
        return SearchNode(cell, self.g + cost, tree, len(tree.cells) - 1)

    def path(self) -> Path:
        """The cells from the root to this node."""
        return list(self._cells_to_root())[::-1]

    def path_has(self, cell: Cell) -> bool:
        """Whether a cell is on the path from the root to this node."""
        if cell not in self._tree.parent_cells:
            return cell == self.cell
        return cell in self._cells_to_root()

    def _cells_to_root(self) -> Iterator[Cell]:
        cells, parents = self._tree.cells, self._tree.parents
        number: int | None = self._number
        while number is not None:
            yield cells[number]
            number = parents[number]


class Fringe:
    """A tree search's frontier: a stack or a queue of nodes.

    Each node's cell is also put in `cells`, since that is what a recorder watches.
    """

    def __init__(self, cells: Stack | Queue) -> None:
        self._cells = cells
        self._nodes: deque[SearchNode] = deque()
        self._made = 0

    def __len__(self) -> int:
        return len(self._cells)

    def push(self, node: SearchNode) -> None:
        _check_node_limit(self._made)
        self._made += 1
        self._cells.append(node.cell)
        self._nodes.append(node)

    def pop(self) -> SearchNode:
        if isinstance(self._cells, deque):
            self._cells.popleft()
            return self._nodes.popleft()
        self._cells.pop()
        return self._nodes.pop()


class PriorityFringe:
    """A `Fringe` that gives the node with the lowest priority(g, h) first."""

    def __init__(
        self,
        cells: Heap,
        costs: Costs,
        priority: Callable[[float, float], float],
        estimate: Callable[[Cell], float],
    ) -> None:
        self._cells, self._costs = cells, costs
        self._priority, self._estimate = priority, estimate
        self._nodes: list[SearchNode] = []  # all of them, in the order of arrival

    def __len__(self) -> int:
        return len(self._cells)

    def push(self, node: SearchNode) -> None:
        _check_node_limit(len(self._nodes))
        self._nodes.append(node)
        self._costs[node.cell] = node.g  # where a recorder reads it
        h = self._estimate(node.cell)
        self._cells.push(node.cell, self._priority(node.g, h), h)

    def pop(self) -> SearchNode:
        node = self._nodes[self._cells.next_arrival]
        self._cells.pop()
        return node


Frontier = Fringe | PriorityFringe


def _check_node_limit(made: int) -> None:
    if made >= MOST_NODES:
        raise GaveUp(f"its tree reached its limit of {MOST_NODES:,} nodes")
