"""What can be laid over the board: the search's tree, distances, one cell."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, replace

from maze.app.playback.runs import Question
from maze.model.grid import IS_OPEN, Cell
from maze.model.grid_graph import Graph
from maze.render.palette import Color, Colors, Palette, mix
from maze.search.best_first import dijkstra
from maze.search.support.containers import Costs, Heap

# A board of distances holds these, and beyond them a shade from near to far.
SOLID, UNREACHED, NEAREST, FARTHEST = 0, 1, 2, 255


@dataclass(frozen=True)
class Distances:
    """The cost of a cheapest path from the start to each cell."""

    shades: bytes
    costs: Sequence[float]  # of the cells that have a shade


def distance_map(question: Question) -> Distances:
    grid = question.maze.grid
    graph = Graph(question.maze, replace(question.options, heuristic="none"))
    graph.ends = frozenset()  # so that the search stops nowhere
    reached: Costs = {}
    dijkstra(graph, Heap(), reached)
    shades = bytearray(grid.translate(IS_OPEN))
    costs, scale = array("f", [0]) * len(grid), max(reached.values()) or 1
    for cell, cost in reached.items():
        shades[cell] = NEAREST + int((FARTHEST - NEAREST) * cost / scale)
        costs[cell] = cost
    return Distances(bytes(shades), costs)


def distance_palette(color: Colors) -> Palette:
    def shade(byte: int) -> Color:
        if byte < NEAREST:
            return color("wall" if byte == SOLID else "floor")
        return mix(color("near"), color("far"), byte / FARTHEST)

    return Palette(shade)


class Overlays:
    def __init__(self) -> None:
        self.tree = self.distances = False
        self.pointed: Cell | None = None  # on the board or in a frontier
        self.held: Cell | None = None  # kept by a click, for when the pointer leaves
        self.panel = 0  # of a comparison, that the cell was pointed at in
        self._map: tuple[Question, Distances] | None = None

    @property
    def cell(self) -> Cell | None:
        return self.held or self.pointed

    def map_for(self, question: Question) -> Distances | None:
        shown = self.distances and self._map and self._map[0] == question
        return self._map[1] if shown and self._map else None

    def wants_distances(self, question: Question) -> bool:
        return self.distances and not question.recipe and not self.map_for(question)

    def receive(self, question: Question, distances: Distances) -> None:
        self._map = question, distances
