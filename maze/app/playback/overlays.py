"""What can be laid over the board: the search's tree, distances, an inspected cell."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from maze.app.jobs import Job, WorkerCall
from maze.model.any_maze import AnyMaze
from maze.model.grid import IS_OPEN, Cell
from maze.model.search_options import SearchOptions
from maze.recording.runs import GeneratorRun, Run
from maze.render.palette import Color, Colors, Palette, mix
from maze.search.best_first import dijkstra
from maze.search.support.containers import Costs, Heap

# The bytes of `DistanceMap.shades`: a wall, an unreachable cell, and a range of shades.
SOLID, UNREACHED, NEAREST, FARTHEST = 0, 1, 2, 255


@dataclass(frozen=True)
class DistanceMap:
    """The cost of a cheapest path from the start to each cell."""

    shades: bytes
    costs: Sequence[float]  # of the cells that have a shade


def distance_map(maze: AnyMaze, options: SearchOptions) -> DistanceMap:
    """Find every cell's distance from the start, by Dijkstra's search with no end."""
    graph = maze.graph(replace(options, heuristic="none"))
    graph.ends = frozenset()  # so that the search stops nowhere
    reached: Costs = {}
    dijkstra(graph, Heap(), reached)
    shades = bytearray(maze.blank_board.translate(IS_OPEN))
    costs = array("f", [0]) * len(shades)
    farthest = max(reached.values()) or 1
    for cell, cost in reached.items():
        shades[cell] = NEAREST + int((FARTHEST - NEAREST) * cost / farthest)
        costs[cell] = cost
    return DistanceMap(bytes(shades), costs)


def distance_palette(color: Colors) -> Palette:
    """The colour for each byte of `DistanceMap.shades`."""

    def shade(byte: int) -> Color:
        if byte < NEAREST:
            return color("wall" if byte == SOLID else "floor")
        return mix(color("near"), color("far"), byte / FARTHEST)

    return Palette(shade)


class Overlays:
    """Which overlays are switched on, and which cell is being inspected."""

    def __init__(self) -> None:
        self.tree = self.distances = False
        self.pointed: Cell | None = None  # on the board or in a frontier
        self.held: Cell | None = None  # kept by a click, for when the pointer leaves
        self.panel = 0  # of a comparison, that the cell was pointed at in
        self._map: tuple[Run, DistanceMap] | None = None

    @property
    def cell(self) -> Cell | None:
        """The cell that is inspected: the held one, or else the one pointed at."""
        return self.pointed if self.held is None else self.held

    def show(self, *, tree: bool, distances: bool) -> None:
        self.tree, self.distances = tree, distances

    def point_at(self, cell: Cell | None, panel: int | None = None) -> None:
        """Note the cell under the pointer and, if it is given, its panel's number."""
        self.pointed = cell
        if panel is not None:
            self.panel = panel

    def hold(self, cell: Cell | None) -> None:
        """Keep inspecting this cell wherever the pointer goes; with None, stop."""
        self.held = cell

    def toggle_held(self) -> None:
        """Hold the cell that is pointed at, or release it if it is held already."""
        self.held = None if self.held == self.pointed else self.pointed

    def clear_cell(self) -> None:
        self.held = self.pointed = None

    def map_for(self, run: Run) -> DistanceMap | None:
        """The distances to show with this run, if they are wanted and known."""
        if self.distances and self._map and self._map[0] == run:
            return self._map[1]
        return None

    def job(self, run: Run) -> Job | None:
        """The job that measures a run's distances, if they are wanted but unknown."""
        if not self.distances or isinstance(run, GeneratorRun) or self.map_for(run):
            return None
        call = WorkerCall(distance_map, (run.maze, run.options), run.is_quick)
        return Job(call, partial(self._receive, run), "Measuring…")

    def _receive(self, run: Run, distances: DistanceMap) -> None:
        self._map = run, distances
