"""Where a solver's order first differs from a built-in search's, and if it may.

A search leaves some choices open: which neighbour first, which of two equal
priorities. An order is valid if some way of making those choices produces it.
"""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from heapq import heappop, heappush
from math import inf

from maze.catalog import SEARCHES
from maze.graph import Graph
from maze.grid import COST, Cell, Maze
from maze.judge.transcript import Transcript
from maze.judge.view import EXPAND
from maze.rules import Rules

_DEEPEST = "a depth-first search goes on from the latest cell that has a way out"

# What each search demands of the next cell, in words.
DEMANDS = {
    "backtracking": _DEEPEST,
    "dfs": _DEEPEST,
    "bfs": "a breadth-first search takes a cell that is nearest to the start",
    "dijkstra": "Dijkstra's search takes a cell with the lowest g",
    "astar": "A* takes a cell with the lowest g + h",
    "greedy": "a greedy search takes a cell with the lowest h",
}


@dataclass(frozen=True)
class Difference:
    step: int | None  # on the solver's timeline
    words: str


class _Frontier:
    """A search in progress, which says what it may expand next."""

    def __init__(self, graph: Graph, name: str, marks_on_push: bool) -> None:
        self._graph, self._name, self._marks_on_push = graph, name, marks_on_push
        self._done: set[Cell] = set()
        self.g: dict[Cell, float] = {graph.start: 0}
        self._keys: dict[Cell, float] = {graph.start: 0}
        self._levels: dict[float, set[Cell]] = {0: {graph.start}}
        self._order: list[float] = [0]

    def candidates(self) -> set[Cell]:
        while self._order and not self._levels[self._order[0]]:
            del self._levels[heappop(self._order)]
        return self._levels[self._order[0]] if self._order else set()

    def new_around(self, cell: Cell) -> set[Cell]:
        around = (cell + move for move in self._graph.moves_from(cell))
        return {neighbor for neighbor in around if neighbor not in self.g}

    def expand(self, cell: Cell) -> None:
        graph, name = self._graph, self._name
        self._done.add(cell)
        self._levels[self._keys[cell]].remove(cell)
        for neighbor in {cell + move for move in graph.moves_from(cell)} - self._done:
            g = self.g[cell] + (1 if name == "bfs" else graph.cost(cell, neighbor))
            if name in ("dfs", "backtracking"):
                if not (self._marks_on_push and neighbor in self.g):
                    self._file(neighbor, g, -len(self._done))  # the newest first
            elif g < self.g.get(neighbor, inf):
                h = graph.estimate(neighbor)
                self._file(neighbor, g, {"astar": g + h, "greedy": h}.get(name, g))

    def _file(self, cell: Cell, g: float, key: float) -> None:
        if cell in self._keys:
            self._levels[self._keys[cell]].remove(cell)
        self.g[cell], self._keys[cell] = g, (key := round(key, 6))
        if key not in self._levels:
            self._levels[key] = set()
            heappush(self._order, key)
        self._levels[key].add(cell)


def _valid_visits(frontier: _Frontier, cells: list[Cell]) -> int:
    """How many of the cells could have been expanded in this order."""
    for place, cell in enumerate(cells):
        if cell not in frontier.candidates():
            return place
        frontier.expand(cell)
    return len(cells)


def _valid_finds(frontier: _Frontier, cells: list[Cell]) -> int:
    """How many of the cells could have been found, as neighbours, in this order."""
    place = 1
    while place < len(cells):
        options = [(frontier.new_around(cell), cell) for cell in frontier.candidates()]
        # The last expansion may have been cut short by the sight of the end.
        fitting = [o for o in options if o[0] >= set(cells[place : place + len(o[0])])]
        if not fitting:
            return place
        found, cell = max(fitting, key=lambda option: len(option[0]))
        frontier.expand(cell)
        place += len(found)
    return len(cells)


def _finds(graph: Graph, visits: Iterable[Cell]) -> Iterator[Cell]:
    yield graph.start
    yield from (cell + move for cell in visits for move in graph.moves_from(cell))


def first_difference(
    transcript: Transcript, maze: Maze, rules: Rules, name: str
) -> Difference:
    """A solver that reads rows shows only what it finds, so both are compared."""
    events, graph, title = (
        transcript.steps(maze),
        Graph(maze, rules),
        SEARCHES[name].title,
    )
    expands = any(kind == EXPAND for kind, _, _ in events)
    steps = {} if expands else {graph.start: 0}  # each cell's first
    for step, (kind, cell, _) in enumerate(events, 1):
        if (kind == EXPAND) == expands and maze.grid[cell] & COST:
            steps.setdefault(cell, step)
    cells = list(steps)
    if len(cells) < 2:
        return Difference(None, "Your solver looked at too few cells to compare.")
    if not expands and _scans(maze, [cell for _, cell, _ in events]):
        return Difference(
            None, "Your solver reads the whole maze, which hides its order."
        )
    visits = list(
        SEARCHES[name].run(maze, replace(rules, count_end=True)).visited_cells
    )
    orders = [visits] if expands else [visits, [*dict.fromkeys(_finds(graph, visits))]]
    same, theirs = max((_agreement(cells, order), order) for order in orders)
    if same == min(len(cells), len(theirs)):
        if len(cells) > len(theirs) + 8:
            return Difference(
                steps[cells[same]], f"{title} has stopped by now, but yours goes on."
            )
        return Difference(
            None, f"As far as it goes, your solver has the order of {title}."
        )
    checks = [_valid_visits] if expands else [_valid_visits, _valid_finds]
    valid = max(
        check(_Frontier(graph, name, on_push), cells)
        for check in checks
        for on_push in (False, True)
    )
    step, yours, other = (
        steps[cells[same]],
        *map(maze.point, (cells[same], theirs[same])),
    )
    words = f"At step {step} your solver takes {yours}, and {title} takes {other}."
    if valid == len(cells):
        return Difference(step, f"{words} That is a different valid order, and no bug.")
    wrong, rule = cells[valid], f"if this search was meant: {DEMANDS[name]}"
    if valid == same:
        return Difference(step, f"{words} That is a bug, {rule}.")
    later = f"step {steps[wrong]} is a bug, in taking {maze.point(wrong)}"
    return Difference(step, f"{words} That is valid, but {later}, {rule}.")


def _scans(maze: Maze, reads: list[Cell]) -> bool:
    """Whether it begins by reading two rows, or two columns, from end to end."""
    rows = [maze.cell((x, y)) for y in (0, 1) for x in range(maze.width)]
    columns = [maze.cell((x, y)) for x in (0, 1) for y in range(maze.height)]
    return any(reads[: len(scan)] == scan for scan in (rows, columns))


def _agreement(cells: list[Cell], others: list[Cell]) -> int:
    pairs = enumerate(zip(cells, others, strict=False))
    return next(
        (place for place, (a, b) in pairs if a != b), min(len(cells), len(others))
    )
