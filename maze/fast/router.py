"""The choice of engine: the fastest that is exact for this maze and this query.

Invariant: nothing is prepared until a query needs it, and what is prepared
describes the maze alone. Earlier queries never change the cost of an answer.
"""

from collections.abc import Iterable
from functools import cached_property

from maze.errors import MazeError
from maze.fast.branches import Branches
from maze.fast.buckets import flood
from maze.fast.general import a_star
from maze.fast.jumps import Jumps
from maze.fast.network import Network, Path
from maze.fast.sweep import Sweep
from maze.grid import IS_OPEN, Cell, Maze, Point
from maze.rules import Rules
from maze.solution import Solution

CORRIDOR_EXITS = 2.3  # a cell, on average; a perfect maze has 2, open ground 4
# With four moves, sweeping rows beats jumping where corners are denser than both.
CORNERS_A_ROW, CORNERS_A_CELL = 5, 0.005


class Router:
    """Cheapest paths in one maze. Keep it: later queries reuse earlier work."""

    def __init__(
        self, maze: Maze, diagonal: bool = False, *, corners: str = "avoid"
    ) -> None:
        if not isinstance(maze, Maze):
            raise MazeError("Router needs a Maze; make one with parse or load")
        if isinstance(diagonal, str):
            raise MazeError(
                f"diagonal is True or False, not {diagonal!r:.40}; "
                "to name an algorithm, use solve"
            )
        self.maze = maze
        self._rules = Rules(diagonal=diagonal, corners=corners)
        self._flooded = 0  # cells, over all queries

    def route(
        self, start: Point | None = None, end: Point | Iterable[Point] | None = None
    ) -> Solution:
        """A cheapest path to the nearest end. The defaults are the maze's own."""
        maze = self.maze.with_ends(start, end)
        ends = frozenset(map(maze.cell, maze.ends))
        return Solution(maze, self._search(maze.cell(maze.start), ends))

    def _search(self, start: Cell, ends: frozenset[Cell]) -> Path:
        if start in ends:
            return [start]
        end = min(ends) if len(ends) == 1 else None
        if end and self._jumps:
            if (path := self._jumps.search(start, end)) is not None:
                return path
            self._jumps = None  # too many corners; the next engine needs the memory
        network = self._network
        if network.diagonal:
            return a_star(network, start, ends)
        if end and not (self._corridors or self.maze.weighted):
            return self._sweep.search(start, end)
        # Peeling costs less than flooding half of the maze.
        if end and self._corridors and 2 * self._flooded > self._cells:
            return self._branches.search(start, end)
        path, work = flood(network, start, ends)
        self._flooded += work
        return path

    @cached_property
    def _network(self) -> Network:
        return Network(self.maze, self._rules)

    @cached_property
    def _cells(self) -> int:
        return len(self.maze.grid) - self.maze.grid.count(0)

    @cached_property
    def _corridors(self) -> bool:
        exits = int.from_bytes(self._network.exits, "little").bit_count()
        return exits < CORRIDOR_EXITS * self._cells

    @cached_property
    def _jumps(self) -> Jumps | None:
        maze, rules = self.maze, self._rules
        if maze.rooms or maze.weighted or (rules.diagonal and rules.corners != "avoid"):
            return None
        floor = int.from_bytes(maze.grid.translate(IS_OPEN), "little")
        pairs, row = floor & floor >> 8, 8 * maze.stride
        squares = pairs & pairs >> row
        if not squares:  # so no diagonal move is legal, and nothing can be jumped
            return None
        if not rules.diagonal:
            corners = (pairs & floor >> row ^ squares).bit_count()  # of one kind in 4
            if corners > max(CORNERS_A_ROW * maze.height, CORNERS_A_CELL * self._cells):
                return None
        return Jumps(maze, rules.diagonal)

    @cached_property
    def _sweep(self) -> Sweep:
        return Sweep(self._network)

    @cached_property
    def _branches(self) -> Branches:
        return Branches(self._network)


def cheapest(maze: Maze, rules: Rules) -> Solution:
    """A cheapest path by these rules' moves, for a single query."""
    return Router(maze, rules.diagonal, corners=rules.corners).route()
