"""Telling one search from another by the order in which it accesses the maze.

A search accesses a place either when it discovers it, beside the place that it is
expanding, or later, when it expands that place itself. On a graph the second is usual.
Each rule here must hold for every right way to write its search, so that no right
solver fails.
"""

from functools import lru_cache, partial
from math import inf

from maze.homework.attempts import AccessLog
from maze.homework.maze_kinds import rules_for
from maze.homework.visit_order import distances, valid_prefix, valid_visit_prefix
from maze.model.any_maze import AnyMaze, Graph, spreading_length
from maze.model.grid import Cell
from maze.model.search_options import SearchOptions
from maze.search.catalog import SEARCHES

_MOST_SIMULATED = 200  # accesses
_ROUNDING = 1e-6
_PLAIN = SearchOptions()
_REASONS = {
    "astar": "where g + h has already passed the cost of a cheapest path",
    "greedy": "while a place with a lower h is waiting",
    "dfs": "before it has finished the branch that it was on",
    "dijkstra": "while a cheaper place is waiting",
}


class AccessPattern:
    """The order in which a solver accessed one maze, and what that shows."""

    def __init__(self, maze: AnyMaze, accesses: AccessLog) -> None:
        self._maze, self._are_reads = maze, accesses.are_reads
        self._graph = graph = _plain_graph(maze)
        # The start comes first and the end is left out: both may be read at any time.
        cells = dict.fromkeys([graph.start, *accesses.cells])
        self._cells = [c for c in cells if c == graph.start or c not in graph.ends]

    def shows_a_search(self) -> bool:
        """Whether the accesses are those of a whole search, and not a scan or a copy.

        They must spread from the start to the end or, if there is no path, everywhere.
        """
        graph, cells = self._graph, self._cells
        reachable = distances_in(self._maze, by_steps=True)
        if graph.ends.isdisjoint(reachable):
            return spreading_length(graph, cells) == len(cells) == len(reachable)
        on_the_way = self._until_next_to_end()
        if graph.ends.isdisjoint(graph.neighbors(on_the_way[-1])):
            return False
        cells = [*on_the_way, *graph.ends, *cells[len(on_the_way) :]]  # it may go on
        return spreading_length(graph, cells) == len(cells)

    def fewest_expanded(self) -> int:
        """Count the places that the solver expanded.

        If it only read a grid's symbols, this is the fewest that explain those reads.
        """
        if not self._are_reads:
            return len(self._cells)
        earlier, parents, expanded = {self._graph.start}, set[Cell](), 0
        for cell in self._cells[1:]:
            possible = earlier.intersection(self._graph.predecessors(cell))
            parents &= possible
            if not parents:  # the cell being expanded cannot have found this one
                parents, expanded = possible, expanded + 1
            earlier.add(cell)
        return min(expanded, len(self._cells))

    def wrong_access(self, search: str) -> tuple[Cell, str] | None:
        """The first cell that the named search would not access then, and the reason.

        Returns None if that search could have made all of the accesses.
        """
        if search == "astar":
            rule = self._first_beyond_astar
        elif search in ("greedy", "dfs"):
            rule = partial(self._first_out_of_order, search)
        else:
            rule = partial(self._first_too_far, search != "dijkstra")
        cell = rule(self._are_reads)
        if cell is None or (self._may_be_discoveries() and rule(True) is None):
            return None
        return cell, _REASONS.get(search, "while a nearer place is waiting")

    def _may_be_discoveries(self) -> bool:
        """Whether the solver may have looked each node up as it discovered it.

        The accesses then come in groups, each of all the new neighbours of one node.
        """
        if not rules_for(self._maze).may_look_up_early:
            return False
        graph, cells, place = self._graph, self._cells, 1
        while place < min(len(cells), _MOST_SIMULATED):
            known = {*cells[:place], *graph.ends}
            groups = (set(graph.neighbors(cell)) - known for cell in cells[:place])
            sizes = [
                len(group)
                for group in groups
                if group and group.issuperset(cells[place : place + len(group)])
            ]
            if not sizes:
                return False
            place += max(sizes)
        return True

    def _first_too_far(self, by_steps: bool, are_reads: bool) -> Cell | None:
        """The first cell that was accessed while a nearer one was waiting, or None.

        Until BFS or Dijkstra reaches the end, its nth access is of the nth nearest.
        """
        graph, distance = self._graph, distances_in(self._maze, by_steps=by_steps)
        rank = partial(self._priority_at_access, distance, are_reads)
        last = min(map(rank, graph.ends))
        ranks = sorted(map(rank, distance.keys() - {graph.start, *graph.ends}))
        for cell, due in zip(self._cells[1:], ranks, strict=False):
            if due < last and rank(cell) > due + _ROUNDING:
                return cell
        return None

    def _first_beyond_astar(self, are_reads: bool) -> Cell | None:
        """The first cell whose g + h is above the cost of a cheapest path, or None.

        A* expands no such cell. On a grid h is the student's own, so this takes the
        weakest usual one.
        """
        g = distances_in(self._maze, by_steps=False)
        h = rules_for(self._maze).weakest_estimate
        limit = min(g.get(end, inf) for end in self._graph.ends) + _ROUNDING
        f = {cell: g[cell] + h(self._graph, cell) for cell in g}
        rank = partial(self._priority_at_access, f, are_reads)
        return next((cell for cell in self._cells[1:] if rank(cell) > limit), None)

    def _first_out_of_order(self, search: str, are_reads: bool) -> Cell | None:
        """The first cell that a simulated DFS or greedy search cannot take, or None.

        The simulation runs until the end is one move away, with each usual heuristic.
        """
        heuristics = rules_for(self._maze).greedy_heuristics
        judged, valid = self._until_next_to_end()[:_MOST_SIMULATED], 0
        for heuristic in heuristics if search == "greedy" else ["auto"]:
            graph = self._maze.graph(SearchOptions(heuristic=heuristic))
            if are_reads:
                length = valid_prefix(graph, SEARCHES[search], judged, is_thorough=True)
            else:
                length = valid_visit_prefix(graph, SEARCHES[search], judged)
            if length == len(judged):
                return None
            valid = max(valid, length)
        return self._cells[valid]

    def _priority_at_access(
        self, priority: dict[Cell, float], are_reads: bool, cell: Cell
    ) -> float:
        """The priority of the place that is being expanded when a cell is accessed.

        That is the cell's own priority or, for reads, that of its best predecessor.
        """
        expanded = self._graph.predecessors(cell) if are_reads else [cell]
        return min((priority.get(each, inf) for each in expanded), default=inf)

    def _until_next_to_end(self) -> list[Cell]:
        """The cells up to and including the first that is one move from the end."""
        for place, cell in enumerate(self._cells, 1):
            if self._graph.ends.intersection(self._graph.neighbors(cell)):
                return self._cells[:place]
        return self._cells


@lru_cache(maxsize=2048)
def distances_in(maze: AnyMaze, by_steps: bool) -> dict[Cell, float]:
    """Each reachable cell's distance from the start, cached for each maze."""
    if not (by_steps or maze.weighted):
        return distances_in(maze, by_steps=True)
    return distances(_plain_graph(maze), by_steps)


@lru_cache(maxsize=2048)
def _plain_graph(maze: AnyMaze) -> Graph:
    """The maze's graph with the usual moves, cached for each maze."""
    return maze.graph(_PLAIN)
