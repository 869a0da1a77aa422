"""A convention for storing a maze, and the `Case` that it is asked to write."""

from collections.abc import Callable, Hashable, Mapping
from dataclasses import dataclass, field
from enum import Enum, auto
from functools import cached_property
from itertools import pairwise
from typing import Any

from maze.homework.constraints import MazeConstraints
from maze.homework.mazes import Edges
from maze.homework.sandboxed.values import Pair, is_connected_path
from maze.model.any_maze import AnyMaze
from maze.model.grid import WALL, Cell, Point
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions

Rows = list[list[Any]]  # of symbols
AccessListener = Callable[[int, Cell], None]  # takes READ or EXPAND, and the cell


class Family(Enum):
    GRID = auto()
    GRAPH = auto()
    COURSE = auto()  # an object with methods, which a course hands out


@dataclass(frozen=True)
class Notation:
    """How a script writes symbols, cells and nodes."""

    wall: Any = "#"
    floor: Any = "."
    start_mark: Any = None
    end_mark: Any = None
    coordinates: str = "row-column"
    origin: int = 0  # the number of the first row and column
    is_graph: bool = False
    first_node: int | None = None  # the lowest, if the nodes are numbers
    nodes: Mapping[str, Hashable] = field(default_factory=dict)  # labels, by text
    digits: bool = False  # a cell's symbol is its cost

    def pair(self, point: Point, height: int) -> Pair:
        """The script's coordinates for our point (x, y), in a grid of this height."""
        x, y = point
        if self.coordinates == "row-column":
            x, y = y, x
        elif self.coordinates == "y-up":
            y = height - 1 - y
        return x + self.origin, y + self.origin

    def point(self, pair: Pair, height: int) -> Point:
        """Our point (x, y) for the script's coordinates, in a grid of this height."""
        first, second = pair[0] - self.origin, pair[1] - self.origin
        if self.coordinates == "row-column":
            return second, first
        return first, (height - 1 - second if self.coordinates == "y-up" else second)


@dataclass
class Case:
    """One test case: a maze, in the notation of the search that will get it.

    A *point* is our name for a cell or a node, and a *label* is the script's.
    """

    maze: AnyMaze
    notation: Notation
    options: SearchOptions = field(default_factory=SearchOptions)
    listener: AccessListener | None = None
    is_own: bool = False  # the script's, and so given exactly as the script gave it
    memo: dict[int, Any] = field(default_factory=dict)  # inputs, by their original's id

    @property
    def grid(self) -> Maze:
        """The maze, for code that only ever gets a square one."""
        assert isinstance(self.maze, Maze)
        return self.maze

    @property
    def start(self) -> Any:
        """The label of the start."""
        return self.label(self.maze.start)

    @property
    def end(self) -> Any:
        """The label of the first end."""
        return self.label(self.maze.ends[0])

    @property
    def has_nodes(self) -> bool:
        """Whether the script gets the names of nodes, and not pairs of numbers."""
        return self.notation.is_graph or isinstance(self.maze.start, str)

    def label(self, point: Any) -> Any:
        """The script's value for one of our cells or nodes."""
        if self.notation.is_graph:
            return self.labels[point]
        return point if self.has_nodes else self.notation.pair(point, self._height)

    def point(self, label: Any) -> Any:
        """Our point for the script's cell or node, even one that the maze lacks."""
        if self.has_nodes:
            return self.points.get(label, label)
        return self.notation.point(label, self._height)

    @property
    def _height(self) -> int:
        return getattr(self.maze, "height", 0)  # only a grid is ever given y-up

    def has_only_known_nodes(self, path: list[Any]) -> bool:
        """Whether the graph has each node of a path. Cells are not checked."""
        return not self.notation.is_graph or set(path) <= set(self.labels)

    def is_connected(self, path: list[Any]) -> bool:
        """Whether each point is next to the one before, in either direction."""
        if not self.notation.is_graph:
            return is_connected_path(path)
        edges, steps = self.edges, pairwise(map(self.label, path))
        return self.has_only_known_nodes(path) and all(
            b in edges[a] or a in edges[b] for a, b in steps
        )

    def report(self, kind: int, label: Any) -> None:
        """Tell the listener of an access to a cell or a node, if the maze has it."""
        if self.listener and label in self.points:
            self.listener(kind, self.maze.cell(self.points[label]))

    @cached_property
    def labels(self) -> dict[Any, Any]:
        """The label of each point, for a search that takes a graph."""
        notation, points = self.notation, self.maze.cells()
        if notation.first_node is not None and not self.is_own:
            return {p: n for n, p in enumerate(points, notation.first_node)}
        takes_pairs = any(isinstance(node, tuple) for node in notation.nodes.values())
        return {
            point: notation.nodes.get(str(point), point if takes_pairs else str(point))
            for point in points
        }

    @cached_property
    def points(self) -> dict[Any, Any]:
        """The point for each label."""
        return {self.label(point): point for point in self.maze.cells()}

    @cached_property
    def edges(self) -> Edges:
        """For each label, its neighbours' labels with the cost of moving to them."""
        maze, graph = self.maze, self.maze.graph(self.options)
        label_of = {maze.cell(point): self.label(point) for point in maze.cells()}
        return {
            label: {
                label_of[to]: _int_if_whole(graph.cost(cell, to))
                for to in graph.neighbors(cell)
            }
            for cell, label in label_of.items()
        }

    @cached_property
    def estimates(self) -> dict[Any, float]:
        """The heuristic h for each label."""
        maze, graph = self.maze, self.maze.graph(self.options)
        return {
            self.label(p): _int_if_whole(graph.estimate(maze.cell(p)))
            for p in maze.cells()
        }

    @cached_property
    def rows(self) -> Rows:
        """The grid in the script's symbols, with any marks for the start and ends."""
        maze, notation = self.grid, self.notation

        def symbol(cost: int) -> Any:
            if cost == WALL:
                return notation.wall
            return type(notation.floor)(cost) if notation.digits else notation.floor

        costs = maze.rows()
        symbols = {cost: symbol(cost) for cost in set().union(*costs)}
        rows = [[symbols[cost] for cost in row] for row in costs]
        marks = dict.fromkeys(maze.ends, notation.end_mark)
        for (x, y), mark in (marks | {maze.start: notation.start_mark}).items():
            rows[y][x] = rows[y][x] if mark is None else mark
        return rows


@dataclass(frozen=True)
class MazeConvention:
    """One way for a script to store a maze, with functions to read and write it."""

    name: str  # as in "the maze is a list of rows"
    # Returns the rows or the edges in a value, or None if it is not in this form.
    read: Callable[[Any], Any] = lambda value: None
    # Returns our maze as a value that is like the script's own in every detail.
    write: Callable[[Case, Any], Any] = lambda case, like: None
    has_costs: bool = False
    family: Family = field(kw_only=True)
    is_complete: bool = True  # the value alone gives all of a maze
    # A course is recognised by these methods, and fixes its notation and constraints.
    methods: frozenset[str] = frozenset()
    notation: Notation = field(default_factory=Notation)
    constraints: MazeConstraints = field(default_factory=MazeConstraints)
    show: Callable[[Case], str] | None = None  # if its value does not print well


def _int_if_whole(number: float) -> float:
    return int(number) if number == int(number) else float(number)
