"""The numbers shown on the cells. No search writes them: they are read off its log."""

from array import array
from bisect import bisect_left
from collections.abc import Sequence
from dataclasses import replace
from functools import cached_property, partial
from itertools import pairwise

from maze.model.any_maze import AnyMaze, Graph
from maze.model.grid import Cell
from maze.model.search_options import TREE_RULES, SearchOptions
from maze.model.solution import FIRST_LABEL, Solution
from maze.recording.lineage import parents
from maze.recording.log import NONE, Event, Recording
from maze.recording.recorder import record
from maze.search.catalog import SEARCHES
from maze.search.support.display import Display

# The labels that count up from 4. They are what "numbers" means in BFS and in DFS.
FROM_FOUR = "rings", "branches"

LABEL_MEANINGS = {  # of each kind of label
    "distance": "steps from the start",
    "order": "order of visit",
    "g": "cost so far (g)",
    "h": "estimated cost to go (h)",
    "f": "cost so far + estimate (f)",
    "rings": f"steps from the start, plus {FIRST_LABEL - 1}",
    "branches": f"branch, counting from {FIRST_LABEL}",
}


def kind_of_label(choice: str, display: Display) -> str:
    """The kind of label that a choice from `search_options.LABELS` means.

    "auto" and "numbers" depend on the algorithm; any other choice is itself a kind.
    """
    return {"auto": display.labels, "numbers": display.numbers}.get(choice, choice)


class Labels:
    """Works out any kind of label, for any cell, at any time in a recording."""

    def __init__(self, log: Recording, graph: Graph) -> None:
        self._log, self._graph = log, graph

    def at(self, kind: str, cell: Cell, time: int) -> float | None:
        """A cell's label of some kind at a time, or None if it has none by then."""
        entries = self._log.entries
        events = self._log.round_so_far(time)
        if kind in ("order", "branches"):
            visits = (entries.visited_at[e] for e in entries.of_cell(cell, events))
            visit = next((event for event in visits if event in events), None)
            return None if visit is None else self._label_of_visit(kind, visit, events)
        entry = next(entries.of_cell(cell, events), None)
        return None if entry is None else self.of_entry(kind, entry)

    def of_entry(self, kind: str, entry: int) -> float | None:
        """An entry's label or score, such as its "g", which is known from its push.

        Returns None for other kinds, such as "order".
        """
        entries = self._log.entries
        match kind:
            case "distance" | "depth":
                return entries.distances[entry]
            case "rings":
                return FIRST_LABEL - 1 + entries.distances[entry]
            case "priority":
                return entries.priorities[entry]
            case "g":
                return self._costs[entry]
            case "h" | "f" if self._log.frontier(entries.pushed_at[entry]) == 0:
                # A search from the end has no use for an estimate of the way there.
                h = self._graph.estimate(self._log.cell_of_entry(entry))
                return h if kind == "h" else self._costs[entry] + h
        return None

    @cached_property
    def _costs(self) -> Sequence[float]:
        """Each entry's g, added up here if the search counted only steps."""
        log, entries = self._log, self._log.entries
        if entries.counts_costs:
            return entries.distances
        costs = array("d")
        if entries.is_tree_search:
            for entry, above in parents(log):
                if above is None:
                    costs.append(0)
                else:
                    step = self._graph.cost(
                        log.cell_of_entry(above), log.cell_of_entry(entry)
                    )
                    costs.append(costs[above] + step)
            return costs
        cost_of: dict[Cell, float] = {}
        for entry in range(len(entries)):
            cell, parent = log.cell_of_entry(entry), entries.parent(entry)
            if parent is None:
                cost_of[cell] = 0
            else:
                cost_of[cell] = cost_of[parent] + self._graph.cost(parent, cell)
            costs.append(cost_of[cell])
        return costs

    def _label_of_visit(self, kind: str, visit: int, events: range) -> int:
        """The "order" or "branches" label that a visit gives its cell."""
        if kind == "branches":
            return FIRST_LABEL + bisect_left(self._branch_ends, visit)
        earlier_rounds = bisect_left(self._visits, events.start)
        return 1 + bisect_left(self._visits, visit) - earlier_rounds

    @cached_property
    def _visits(self) -> "array[int]":
        """The events that visit a cell, in order."""
        events = sorted(self._log.entries.visited_at)
        return array("I", events[bisect_left(events, NONE + 1) :])

    @cached_property
    def _branch_ends(self) -> list[int]:
        """The visits to forks and dead ends, after which a new number begins."""
        count = self._log.kinds.count
        return [
            visit
            for visit, following in pairwise(self._visits)
            if count(Event.PUSH, visit, following) != 1
        ]


def solve_with_labels(
    name: str, maze: AnyMaze, options: SearchOptions, choice: str
) -> Solution:
    """Run a search, and return a solution that can give its cells' labels.

    This run is not recorded. A second one is, only if the labels are asked for.
    """
    search = SEARCHES[name]
    kind = kind_of_label(choice, search.display)
    return replace(
        search.run(maze, options),
        find_labels=partial(_final_labels, name, maze, options, kind),
        numbered=kind in FROM_FOUR and options.repeats not in TREE_RULES,
    )


def _final_labels(
    name: str, maze: AnyMaze, options: SearchOptions, kind: str
) -> dict[Cell, float]:
    """Record a search, and return each cell's label at its end.

    Of a bidirectional search, only the side from the start is labelled.
    """
    if kind == "none":
        return {}
    log = Recording(maze.blank_board, exact=True)
    record(log, partial(SEARCHES[name].run, maze, options))
    labels = Labels(log, maze.graph(options))
    first = log.entries.count_before(log.round_starts[-1])
    found = {}
    for entry in range(first, len(log.entries)):
        if log.frontier(log.entries.pushed_at[entry]) == 0:
            cell = log.cell_of_entry(entry)
            label = labels.of_entry(kind, entry)
            if label is None:
                label = labels.at(kind, cell, log.end)
            if label is not None:
                found[cell] = int(label) if float(label).is_integer() else label
    return found
