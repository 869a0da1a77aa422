"""Whether a search could have taken cells in a given order.

A search leaves some choices open: which neighbour first, which of two equal
priorities. An order is valid if some way of making those choices produces it.
"""

from collections.abc import Iterator
from heapq import heappop, heappush
from math import inf

from maze.model.graph import Graph
from maze.model.grid import Cell
from maze.search.best_first import Priority
from maze.search.support.definition import Finds, Search


class _Simulation:
    """A search in progress, which says what it may expand next.

    With no priority it is depth-first. Cells of equal priority form a level.
    """

    def __init__(
        self,
        graph: Graph,
        priority: Priority | None,
        by_steps: bool,
        marks_on_push: bool,
    ) -> None:
        self._graph = graph
        self._priority = priority
        self._by_steps = by_steps
        self._marks_on_push = marks_on_push
        self._done: set[Cell] = set()
        self.g: dict[Cell, float] = {graph.start: 0}
        self._keys: dict[Cell, float] = {graph.start: 0}
        self._levels: dict[float, set[Cell]] = {0: {graph.start}}
        self._order: list[float] = [0]  # a heap of the levels' keys

    def candidates(self) -> set[Cell]:
        while self._order and not self._levels[self._order[0]]:
            del self._levels[heappop(self._order)]
        return self._levels[self._order[0]] if self._order else set()

    def new_around(self, cell: Cell) -> set[Cell]:
        return {n for n in self._graph.neighbors(cell) if n not in self.g}

    def expand(self, cell: Cell) -> None:
        graph = self._graph
        self._done.add(cell)
        self._levels[self._keys[cell]].remove(cell)
        for neighbor in set(graph.neighbors(cell)) - self._done:
            g = self.g[cell] + (1 if self._by_steps else graph.cost(cell, neighbor))
            if self._priority is None:
                if not (self._marks_on_push and neighbor in self.g):
                    self._push(neighbor, g, -len(self._done))  # the newest first
            elif g < self.g.get(neighbor, inf):
                self._push(neighbor, g, self._priority(g, graph.estimate(neighbor)))

    def _push(self, cell: Cell, g: float, key: float) -> None:
        if cell in self._keys:
            self._levels[self._keys[cell]].remove(cell)
        key = round(key, 6)
        self.g[cell] = g
        self._keys[cell] = key
        if key not in self._levels:
            self._levels[key] = set()
            heappush(self._order, key)
        self._levels[key].add(cell)


def _valid_visits(search: _Simulation, cells: list[Cell]) -> int:
    """How many of the cells could have been expanded in this order."""
    for place, cell in enumerate(cells):
        if cell not in search.candidates():
            return place
        search.expand(cell)
    return len(cells)


def _valid_finds(search: _Simulation, cells: list[Cell]) -> int:
    """How many of the cells could have been found, as neighbours, in this order.

    It makes each choice greedily and never backtracks, so the count may be too low.
    """
    place = 1
    while place < len(cells):
        choices = [(search.new_around(cell), cell) for cell in search.candidates()]
        # The last expansion may have been cut short by the sight of the end.
        fitting = [
            (found, cell)
            for found, cell in choices
            if found.issuperset(cells[place : place + len(found)])
        ]
        if not fitting:
            return place
        found, cell = max(fitting, key=lambda choice: len(choice[0]))
        search.expand(cell)
        place += len(found)
    return len(cells)


def valid_visits(graph: Graph, search: Search, cells: list[Cell]) -> int:
    """How many of the cells, from the first, the search could visit in turn."""
    return max(_valid_visits(each, cells) for each in _simulations(graph, search))


def valid_length(graph: Graph, search: Search, cells: list[Cell]) -> int:
    """How many of the cells, from the first, the search could visit or find in turn."""
    finds = max(_valid_finds(each, cells) for each in _simulations(graph, search))
    return max(finds, valid_visits(graph, search, cells))


def one_order(graph: Graph, search: Search) -> Iterator[Cell]:
    """An order in which the search could visit all that the start leads to."""
    simulation = _simulations(graph, search)[0]
    while candidates := simulation.candidates():
        yield (cell := min(candidates))
        simulation.expand(cell)


def _simulations(graph: Graph, search: Search) -> list[_Simulation]:
    """The search as it goes if it marks cells on pop, and if it marks them on push."""
    priority = search.preference.priority if search.preference else None
    by_steps = search.finds is Finds.FEWEST_STEPS
    return [_Simulation(graph, priority, by_steps, push) for push in (False, True)]


def distances(graph: Graph, by_steps: bool) -> dict[Cell, float]:
    """Each reachable cell's distance from the start, in steps or else in cost."""
    search = _Simulation(graph, lambda g, h: g, by_steps, marks_on_push=False)
    while nearest := list(search.candidates()):
        for cell in nearest:
            search.expand(cell)
    return search.g
