"""The grids and graphs that a solver is tested on, and simpler forms of them.

They are random, but the same every time for one seed, and the smallest come first.
"""

from collections.abc import Callable, Collection, Iterator, Sequence
from functools import lru_cache
from itertools import product
from random import Random
from typing import Any, TypeVar

from maze.homework.constraints import (
    MazeConstraints,
    fit_maze,
    fixed_point,
    grid_if_allowed,
    has_path,
    is_on_edge,
)
from maze.homework.maze_kinds import rules_for
from maze.homework.visit_order import distances
from maze.model.any_maze import AnyMaze
from maze.model.graphs.building import from_graph
from maze.model.graphs.named_graph import NamedGraph
from maze.model.grid import FLOOR, WALL, Point
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions

T = TypeVar("T")
Edges = dict[Any, dict[Any, float]]  # from a node to each neighbour, with the cost
Chance = Callable[[], float]  # gives a random number from 0 up to 1

# These are given only if an assignment states how the solver is called.
_EDGE_CASES = "SE", "ES", "S/E", "E/S", "S.E", "S#E", "S/#/E"
# The first trap needs all four directions. On the others, a longer way keeps nearer to
# the end, which misleads an A* that trusts h too much.
_TRAPS = (
    "S#.../.#.#./...#./####./####E",
    "S...##./.#.#.../#....#./..###../.###.../.....##/...#..E",
    "S......./..#.#.#./...#..../.##..#../#.....#./.#....../#..##.##/..##...E",
    "S#....#.#/...#.####/...#....#/..##.#..#/.#...#..#/....#..../..#.#.##./..#...#../###.###.E",
)
_EDGE_COSTS = 1, 1, 2, 2, 3, 5, 8, 13
_MOST_CELLS_IN_ALL = 30_000  # so a search for one large size gets fewer mazes


@lru_cache(maxsize=4)
def probe_mazes(constraints: MazeConstraints) -> list[AnyMaze]:
    """Two mazes, one with a path and one without, that tell a search from a scan.

    Each has a place besides the end that the start does not lead to, which only a scan
    accesses. The list is empty if the constraints allow no such mazes.
    """
    probes: dict[bool, AnyMaze] = {}
    for maze in generate_mazes(constraints, constraints.costs):
        graph = maze.graph(SearchOptions())
        reached = distances(graph, by_steps=True)
        depth = min(reached.get(end, max(reached.values())) for end in graph.ends)
        is_deep = depth >= (2 if constraints.nodes else 4)
        if is_deep and set(graph.cells()) - graph.ends - set(reached):
            probes.setdefault(has_path(maze, constraints), maze)
        if len(probes) == 2:
            return list(probes.values())
    return []


def generate_mazes(
    constraints: MazeConstraints, costs: bool, is_for_astar: bool = False, seed: int = 1
) -> Sequence[AnyMaze]:
    """Generate the test's graphs or its grids, whichever the constraints call for."""
    if constraints.nodes:
        return generate_graphs(constraints, costs, seed)
    return generate_grids(constraints, costs, is_for_astar, seed)


def parse_grid(text: str) -> Maze:
    """Read a maze from its rows, with `/` between them, as in "S./#E"."""
    return Maze.from_rows(text.split("/"))


def generate_grids(
    constraints: MazeConstraints,
    costs: bool = False,
    is_for_astar: bool = False,
    seed: int = 1,
) -> list[Maze]:
    """Generate the test's grids, with scattered walls or winding corridors.

    A* gets more of the larger ones, as its mistakes need room to show.
    """
    return list(_cached_grids(constraints, costs, is_for_astar, seed))


@lru_cache(maxsize=8)
def _cached_grids(
    constraints: MazeConstraints, costs: bool, is_for_astar: bool, seed: int
) -> Sequence[Maze]:
    """The work of `generate_grids`, which inference, probes and tests all ask for."""
    chance = Random(seed).random
    sizes = list(product(range(2, 8), repeat=2)) * 3 + [(9, 9)] * 30
    if is_for_astar:
        sizes += [(9, 9)] * 150
    if not constraints.small:
        sizes += [(15, 11)] * 6
    if constraints.square:
        sizes = [(max(size), max(size)) for size in sizes]
    if constraints.border:
        sizes = [(width + 2, height + 2) for width, height in sizes]
    if constraints.size:
        most = _MOST_CELLS_IN_ALL // (constraints.size[0] * constraints.size[1])
        sizes = [constraints.size] * min(len(sizes), max(24, most))
    made = [
        _random_grid(
            width, height, constraints, costs, number % 3 == 1 and number < 138, chance
        )
        for number, (width, height) in enumerate(sizes)
    ]
    for rows in (trap.split("/") for trap in _TRAPS):
        turned = [row[::-1] for row in reversed(rows)]
        transposed = [[*map("".join, zip(*r, strict=True))] for r in (rows, turned)]
        for each in [rows, turned, *transposed]:
            made.append(fit_maze(Maze.from_rows(each), constraints))
    mazes = sorted(dict.fromkeys(filter(None, made)), key=lambda maze: maze.cell_count)
    if constraints.strict:  # `same` goes last, as it shows other mistakes badly
        same = Maze.from_rows(["..."], start=(1, 0), end=(1, 0))
        return [*map(parse_grid, _EDGE_CASES), *mazes, same]
    return mazes


def _random_grid(
    width: int,
    height: int,
    constraints: MazeConstraints,
    costs: bool,
    is_winding: bool,
    chance: Chance,
) -> Maze | None:
    """Make one random grid, or return None if it breaks the constraints."""
    points = list(product(range(width), range(height)))
    inside = [point for point in points if not is_on_edge(point, width, height)]
    room = inside if constraints.border and inside else points
    start = fixed_point(constraints.start, width, height) or _pick(
        inside if constraints.to_edge and inside else room, chance
    )
    end = fixed_point(constraints.end, width, height) or _pick(room, chance)
    if not constraints.walls:
        floor = set(room)
    elif is_winding:
        floor = _corridors(start, set(room), chance)
    else:
        walls = (0.65 if constraints.corners else 0.42) * chance()
        floor = {point for point in room if chance() > walls}
    if constraints.to_edge:
        edge = [point for point in points if point not in inside]
        end = _pick(edge, chance)
        if chance() < 0.7:  # with an open edge, the way out is nearly always short
            floor -= set(edge)
    floor |= {start, end}
    if constraints.border:
        floor |= {_inward(point, width, height) for point in (start, end)}
    prices = (FLOOR, FLOOR, FLOOR, 2, 5, 9) if costs else (FLOOR,)
    rows = [
        bytes(_pick(prices, chance) if (x, y) in floor else WALL for x in range(width))
        for y in range(height)
    ]
    return grid_if_allowed(rows, start, [end], constraints)


def _inward(point: Point, width: int, height: int) -> Point:
    """The nearest point that is not on the edge of a grid of this size."""
    return min(max(point[0], 1), width - 2), min(max(point[1], 1), height - 2)


def _corridors(start: Point, points: set[Point], chance: Chance) -> set[Point]:
    """The cells of random passages that wind from the start, and never meet."""
    floor, trail = {start}, [start]
    while trail:
        ahead = [
            p
            for p in _four_neighbors(trail[-1])
            if p in points
            and p not in floor
            and len(floor.intersection(_four_neighbors(p))) == 1
        ]
        if ahead:
            trail.append(_pick(ahead, chance))
            floor.add(trail[-1])
        else:
            trail.pop()
    return floor


def _four_neighbors(point: Point) -> list[Point]:
    x, y = point
    return [(x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)]


def generate_graphs(
    constraints: MazeConstraints, costs: bool, seed: int = 1
) -> list[NamedGraph]:
    """Generate the test's graphs, each with a consistent h."""
    return list(_cached_graphs(constraints, costs, seed))


@lru_cache(maxsize=8)
def _cached_graphs(
    constraints: MazeConstraints, costs: bool, seed: int
) -> Sequence[NamedGraph]:
    """The work of `generate_graphs`, which inference, probes and tests all ask for."""
    chance = Random(seed).random
    most, directed = len(constraints.nodes), constraints.directed
    sizes = (
        [most] * 120
        if constraints.every_node
        else [min(size, most) for size in range(3, 10) for _ in range(20)]
    )
    graphs = []
    for size in sizes:
        others = sorted(
            set(constraints.nodes[:size]) - {constraints.start, constraints.end}
        )
        others.sort(key=lambda _: chance())
        start = constraints.start or others.pop()
        end = constraints.end or others.pop()
        nodes = [name for name in constraints.nodes if name in (start, end, *others)]
        density = (1.2 + 2 * chance()) / len(nodes) * (1.5 if directed else 1)
        edges: Edges = {name: {} for name in nodes}
        for a, b in sorted(product(nodes, repeat=2), key=lambda _: chance()):
            is_shortcut = {a, b} == {start, end} and chance() < 0.6
            is_possible = a < b or (directed and a != b)
            if is_possible and chance() < density and not is_shortcut:
                edges[a][b] = _pick(_EDGE_COSTS, chance) if costs else 1
                if not directed:
                    edges[b][a] = edges[a][b]
        graphs.append(_graph_if_allowed(edges, start, end, constraints))
    if constraints.strict:
        graphs += [_branching_graph(constraints, costs, chance) for _ in range(30)]
    return list(dict.fromkeys(filter(None, graphs)))


def _branching_graph(
    constraints: MazeConstraints, costs: bool, chance: Chance
) -> NamedGraph | None:
    """Make a deep tree with two more edges, on which each search has its own order."""
    nodes = sorted(constraints.nodes, key=lambda _: chance())
    pairs = [(_pick(nodes[:n][-4:], chance), nodes[n]) for n in range(1, len(nodes))]
    pairs += [(nodes[n], _pick(nodes[n + 1 :], chance)) for n in (1, 4)]
    edges: Edges = {name: {} for name in constraints.nodes}
    for a, b in sorted(pairs, key=lambda _: chance()):
        edges[a][b] = _pick(_EDGE_COSTS, chance) if costs else 1
        if not constraints.directed:
            edges[b][a] = edges[a][b]
    return _graph_if_allowed(edges, nodes[0], _pick(nodes[-4:], chance), constraints)


def _graph_if_allowed(
    edges: Edges, start: Any, end: Any, constraints: MazeConstraints
) -> NamedGraph | None:
    """Build a graph from edges, or return None if it breaks the constraints.

    Its h is three quarters of the true cost to the end.
    """
    back = {b: {a: row[b] for a, row in edges.items() if b in row} for b in edges}
    if constraints.no_lone_node and not all(
        edges[name] or back[name] for name in edges
    ):
        return None
    graph = from_graph(back, end, start)
    left = distances(graph.graph(SearchOptions()), by_steps=False)
    h = {
        name: int(left.get(graph.cell(name), max(left.values())) * 0.75)
        for name in edges
    }
    return from_graph(edges, start, end, h)


def is_tiny(maze: AnyMaze) -> bool:
    """Whether a maze is so small that even trying every path is quick."""
    places = len(distances(maze.graph(SearchOptions()), by_steps=True))
    return places <= rules_for(maze).most_tiny_places


def _pick(choices: Sequence[T], chance: Chance) -> T:
    """Pick a random item. Unlike `random.choice`, this is the same in every Python."""
    return choices[int(chance() * len(choices))]


def simpler_mazes(maze: AnyMaze, constraints: MazeConstraints) -> Iterator[AnyMaze]:
    """Yield the allowed mazes that are one step simpler, to shrink a failure."""
    if simplify := _SIMPLIFIERS.get(maze.kind):
        yield from filter(None, simplify(maze, constraints))


def _simpler_graphs(
    graph: NamedGraph, constraints: MazeConstraints
) -> Iterator[NamedGraph | None]:
    """Yield the graph without each node in turn, and then without each edge.

    None stands for a graph that the constraints forbid.
    """
    start, end, nodes = graph.start, graph.ends[0], graph.cells()
    edges = {(nodes[a], nodes[b]): cost for (a, b), cost in graph.costs.items()}

    def subgraph(kept: Collection[Any], cut: Collection[Any]) -> NamedGraph | None:
        """The graph with only the nodes in `kept`, and without the edges in `cut`."""
        rows = {
            a: {
                b: c
                for (source, b), c in edges.items()
                if source == a and b in kept and (a, b) not in cut
            }
            for a in kept
        }
        return _graph_if_allowed(rows, start, end, constraints)

    for node in () if constraints.every_node else nodes:
        if node not in (start, end):
            yield subgraph([other for other in nodes if other != node], [])
    for edge in edges:
        yield subgraph(nodes, [edge] if constraints.directed else [edge, edge[::-1]])


def _simpler_grids(maze: Maze, constraints: MazeConstraints) -> Iterator[Maze | None]:
    """Yield the grid without a row, a column or both, then with a cell made floor."""
    rows = maze.rows()
    cuts: list[tuple[int | None, int | None]] = [(None, y) for y in range(maze.height)]
    cuts += [(x, None) for x in range(maze.width)]
    if constraints.square:
        cuts = list(product(range(maze.width), range(maze.height)))
    for column, row in cuts:
        start, *ends = (
            (_after_removal(x, column, maze.width), _after_removal(y, row, maze.height))
            for x, y in (maze.start, *maze.ends)
        )
        left = [
            bytes(cell for x, cell in enumerate(cells) if x != column)
            for y, cells in enumerate(rows)
            if y != row
        ]
        yield grid_if_allowed(left, start, ends, constraints)
    for x, y in product(range(maze.width), range(maze.height)):
        if rows[y][x] != FLOOR:
            opened = rows[y][:x] + bytes([FLOOR]) + rows[y][x + 1 :]
            yield grid_if_allowed(
                [*rows[:y], opened, *rows[y + 1 :]],
                maze.start,
                list(maze.ends),
                constraints,
            )


def _after_removal(place: int, gone: int | None, size: int) -> int:
    """Where a row or column number moves to when number `gone` is taken out."""
    if gone is None:
        return place
    is_last = place == size - 1
    return place - 1 if place > gone or is_last else place


# A shaped maze is not simplified.
_SIMPLIFIERS: dict[str, Callable[[Any, MazeConstraints], Iterator[AnyMaze | None]]] = {
    "grid": _simpler_grids,
    "graph": _simpler_graphs,
}
