"""The mazes and graphs of a test. They are the same every time, the smallest first."""

from collections.abc import Callable, Collection, Iterator, Sequence
from contextlib import suppress
from itertools import product
from random import Random
from typing import Any, TypeVar

from maze.errors import MazeError
from maze.homework.judge import best_route, moves_under, with_nearest_end
from maze.homework.orders import distances
from maze.homework.sandboxed.conventions.convention import Edges, Terms
from maze.model.any_maze import AnyMaze
from maze.model.graphs.building import from_graph
from maze.model.graphs.named_graph import NamedGraph
from maze.model.grid import FLOOR, WALL, Point
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions

T = TypeVar("T")
Chance = Callable[[], float]

_EDGE_CASES = "SE", "ES", "S/E", "E/S", "S.E", "S#E", "S/#/E"  # for a stated convention
# The first takes all four directions. On the others, a longer way keeps nearer to the
# end, which misleads an A* that trusts h too much.
_TRAPS = (
    "S#.../.#.#./...#./####./####E",
    "S...##./.#.#.../#....#./..###../.###.../.....##/...#..E",
    "S......./..#.#.#./...#..../.##..#../#.....#./.#....../#..##.##/..##...E",
    "S#....#.#/...#.####/...#....#/..##.#..#/.#...#..#/....#..../..#.#.##./..#...#../###.###.E",
)
_MOST_CELLS_IN_ALL = 30_000  # so a search for one large size gets fewer mazes


def drawn(text: str) -> Maze:
    """A maze from its rows, with `/` between them."""
    return Maze.from_rows(text.split("/"))


def grids_for(
    terms: Terms, costs: bool = False, is_for_astar: bool = False
) -> list[Maze]:
    """Scattered walls and winding corridors, in turn. A* needs room to go wrong in."""
    chance = Random(1).random
    sizes = list(product(range(2, 8), repeat=2)) * 3 + [(9, 9)] * 30
    if is_for_astar:
        sizes += [(9, 9)] * 150
    if not terms.small:
        sizes += [(15, 11)] * 6
    if terms.square:
        sizes = [(max(size), max(size)) for size in sizes]
    if terms.border:
        sizes = [(width + 2, height + 2) for width, height in sizes]
    if terms.size:
        most = _MOST_CELLS_IN_ALL // (terms.size[0] * terms.size[1])
        sizes = [terms.size] * min(len(sizes), max(24, most))
    made = [
        _random_grid(
            width, height, terms, costs, number % 3 == 1 and number < 138, chance
        )
        for number, (width, height) in enumerate(sizes)
    ]
    for rows in (trap.split("/") for trap in _TRAPS):
        turned = [row[::-1] for row in reversed(rows)]
        for each in (
            rows,
            turned,
            [*zip(*rows, strict=True)],
            [*zip(*turned, strict=True)],
        ):
            made.append(fitted(Maze.from_rows(each), terms))
    mazes = sorted(dict.fromkeys(filter(None, made)), key=lambda maze: maze.cell_count)
    if terms.strict:  # those whose start is the end show other mistakes badly
        same = Maze.from_rows(["..."], start=(1, 0), end=(1, 0))
        return [*map(drawn, _EDGE_CASES), *mazes, same]
    return mazes


def _random_grid(
    width: int, height: int, terms: Terms, costs: bool, is_winding: bool, chance: Chance
) -> Maze | None:
    points = list(product(range(width), range(height)))
    inside = [point for point in points if not _on_edge(point, width, height)]
    room = inside if terms.border and inside else points
    start = fixed_point(terms.start, width, height) or _any_of(
        inside if terms.to_edge and inside else room, chance
    )
    end = fixed_point(terms.end, width, height) or _any_of(room, chance)
    if not terms.walls:
        floor = set(room)
    elif is_winding:
        floor = _corridors(start, set(room), chance)
    else:
        walls = (0.65 if terms.corners else 0.42) * chance()
        floor = {point for point in room if chance() > walls}
    if terms.to_edge:
        edge = [point for point in points if point not in inside]
        end = _any_of(edge, chance)
        floor -= (
            set(edge) if chance() < 0.7 else set()
        )  # or the way out is nearly always short
    floor |= {
        start,
        end,
        *(_inward(point, width, height) for point in (start, end) if terms.border),
    }
    prices = (FLOOR, FLOOR, FLOOR, 2, 5, 9) if costs else (FLOOR,)
    rows = [
        bytes(
            _any_of(prices, chance) if (x, y) in floor else WALL for x in range(width)
        )
        for y in range(height)
    ]
    return _if_fair(rows, start, [end], terms)


def graphs_for(terms: Terms, costs: bool) -> list[NamedGraph]:
    """With costs on their edges, and an h that is consistent."""
    chance = Random(1).random
    most = len(terms.nodes)
    sizes = (
        [most] * 120
        if terms.every_node
        else [min(size, most) for size in range(3, 10) for _ in range(20)]
    )
    graphs = []
    for size in sizes:
        others = sorted(set(terms.nodes[:size]) - {terms.start, terms.end})
        others.sort(key=lambda _: chance())
        start = terms.start or others.pop()
        end = terms.end or others.pop()
        nodes = [name for name in terms.nodes if name in (start, end, *others)]
        density = (1.2 + 2 * chance()) / len(nodes) * (1.5 if terms.directed else 1)
        edges: Edges = {name: {} for name in nodes}
        for a, b in sorted(product(nodes, repeat=2), key=lambda _: chance()):
            is_shortcut = {a, b} == {start, end} and chance() < 0.6
            if (
                (a < b or (terms.directed and a != b))
                and chance() < density
                and not is_shortcut
            ):
                edges[a][b] = _any_of((1, 1, 2, 2, 3, 5, 8, 13), chance) if costs else 1
                if not terms.directed:
                    edges[b][a] = edges[a][b]
        graphs.append(_graph(edges, start, end, terms))
    return list(dict.fromkeys(filter(None, graphs)))


def _graph(edges: Edges, start: Any, end: Any, terms: Terms) -> NamedGraph | None:
    """h is three quarters of the true cost. None if the graph is not a fair one."""
    back = {b: {a: row[b] for a, row in edges.items() if b in row} for b in edges}
    if terms.no_lone_node and not all(edges[name] or back[name] for name in edges):
        return None
    graph = from_graph(back, end, start)
    left = distances(graph.graph(SearchOptions()), by_steps=False)
    h = {
        name: int(left.get(graph.cell(name), max(left.values())) * 0.75)
        for name in edges
    }
    return from_graph(edges, start, end, h)


def fitted(maze: Any, terms: Terms) -> Any:
    """The maze as the search can take it, with one end and any border; or None."""
    if not terms.to_edge:
        maze = with_nearest_end(maze)
    if terms.any_kind or (
        terms.nodes and not (terms.every_node or terms.start or terms.end)
    ):
        return maze
    if terms.nodes or not isinstance(maze, Maze):
        return None
    rows, start, ends = maze.rows(), maze.start, list(maze.ends)
    if terms.border and not _has_border(rows, [start, *ends], terms):
        wall = bytes([WALL])
        rows = [
            wall * (maze.width + 2),
            *(wall + row + wall for row in rows),
            wall * (maze.width + 2),
        ]
        start, *ends = ((x + 1, y + 1) for x, y in (start, *ends))
    return _if_fair(rows, start, ends, terms)


def limits_of(terms: Terms) -> list[str]:
    """In which ways the fair mazes are fewer than all."""
    limits = []
    if terms.size:
        limits.append("{}×{} mazes only".format(*terms.size))
    elif terms.square:
        limits.append("square mazes only")
    if terms.border and not terms.promises_path:
        limits.append("only mazes with a wall all round")
    if (terms.start, terms.end) == ((0, 0), (-1, -1)):
        limits.append("only from the top left corner to the bottom right")
    elif fixed := [
        name for name in ("start", "end") if getattr(terms, name) is not None
    ]:
        limits.append(f"only with its own {' and '.join(fixed)}")
    if terms.to_edge:
        limits.append("any opening in the edge is the end")
    if terms.every_node:
        limits.append(f"only graphs of its own {len(terms.nodes)} nodes")
    if terms.promises_path:
        limits.append("only mazes with a path, as in its course")
    return limits


def simpler(maze: AnyMaze, terms: Terms) -> Iterator[AnyMaze]:
    """Fair mazes that are one step simpler."""
    if isinstance(maze, NamedGraph):
        yield from filter(None, _simpler_graphs(maze, terms))
    elif isinstance(maze, Maze):
        yield from filter(None, _simpler_grids(maze, terms))


def _simpler_graphs(graph: NamedGraph, terms: Terms) -> Iterator[NamedGraph | None]:
    """Without a node, and then without an edge."""
    start, end, nodes = graph.start, graph.ends[0], graph.cells()
    edges = {(nodes[a], nodes[b]): cost for (a, b), cost in graph.costs.items()}

    def keeping(kept: Collection[Any], cut: Collection[Any]) -> NamedGraph | None:
        rows = {
            a: {
                b: c
                for (source, b), c in edges.items()
                if source == a and b in kept and (a, b) not in cut
            }
            for a in kept
        }
        return _graph(rows, start, end, terms)

    for node in () if terms.every_node else nodes:
        if node not in (start, end):
            yield keeping([other for other in nodes if other != node], [])
    for edge in edges:
        yield keeping(nodes, [edge] if terms.directed else [edge, edge[::-1]])


def _simpler_grids(maze: Maze, terms: Terms) -> Iterator[Maze | None]:
    """Without a row, a column or both, and then with one cell made plain floor."""
    rows = maze.rows()
    cuts: list[tuple[int | None, int | None]] = [(None, y) for y in range(maze.height)]
    cuts += [(x, None) for x in range(maze.width)]
    if terms.square:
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
        yield _if_fair(left, start, ends, terms)
    for x, y in product(range(maze.width), range(maze.height)):
        if rows[y][x] != FLOOR:
            opened = rows[y][:x] + bytes([FLOOR]) + rows[y][x + 1 :]
            yield _if_fair(
                [*rows[:y], opened, *rows[y + 1 :]], maze.start, list(maze.ends), terms
            )


def _if_fair(
    rows: list[bytes], start: Point, ends: list[Point], terms: Terms
) -> Maze | None:
    """The maze, if the search's author must have meant it to handle such a one.

    Few assignments say what to do if the start is the end, or with a single row.
    """
    width, height = len(rows[0]) if rows else 0, len(rows)
    if terms.to_edge:
        ends = openings(rows)
    is_fair = (
        min(width, height) >= (1 if terms.strict else 2)
        and start not in ends
        and terms.size in (None, (width, height))
        and not (terms.square and width != height)
        and fixed_point(terms.start, width, height) in (None, start)
        and fixed_point(terms.end, width, height) in (None, *ends[:1])
        and (not terms.border or _has_border(rows, [start, *ends], terms))
        and (terms.costs or set(b"".join(rows)) <= {WALL, FLOOR})
        and (terms.walls or WALL not in b"".join(rows))
    )
    with suppress(MazeError):  # a mark has moved onto a wall
        if is_fair and ends:
            return Maze.from_bytes(rows, start, ends)
    return None


def has_path(maze: AnyMaze, terms: Terms) -> bool:
    return best_route(maze, moves_under(terms.corners), True).found


def openings(rows: list[bytes]) -> list[Point]:
    return [
        (x, y)
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
        if cell != WALL and _on_edge((x, y), len(row), len(rows))
    ]


def _has_border(rows: list[bytes], ends: list[Point], terms: Terms) -> bool:
    """Only an end that is fixed in the border may be a gap in it."""
    gaps = {
        fixed_point(end, len(rows[0]), len(rows)) for end in (terms.start, terms.end)
    }
    return set(openings(rows)) <= gaps


def fixed_point(point: Point | None, width: int, height: int) -> Point | None:
    """Where an end of `Terms` is in a maze of this size."""
    return (point[0] % width, point[1] % height) if point else None


def _inward(point: Point, width: int, height: int) -> Point:
    return min(max(point[0], 1), width - 2), min(max(point[1], 1), height - 2)


def _corridors(start: Point, points: set[Point], chance: Chance) -> set[Point]:
    """The cells of passages that wind from the start, and never meet again."""
    floor, trail = {start}, [start]
    while trail:
        ahead = [
            p
            for p in _around(trail[-1])
            if p in points
            and p not in floor
            and len(floor.intersection(_around(p))) == 1
        ]
        if ahead:
            trail.append(_any_of(ahead, chance))
            floor.add(trail[-1])
        else:
            trail.pop()
    return floor


def _around(point: Point) -> list[Point]:
    x, y = point
    return [(x, y + 1), (x + 1, y), (x, y - 1), (x - 1, y)]


def _any_of(choices: Sequence[T], chance: Chance) -> T:
    """Unlike `random.choice`, it is the same in every version of Python."""
    return choices[int(chance() * len(choices))]


def _on_edge(point: Point, width: int, height: int) -> bool:
    x, y = point
    return x in (0, width - 1) or y in (0, height - 1)


def _after_removal(place: int, gone: int | None, size: int) -> int:
    """Where a row or column number moves to when number `gone` is taken out."""
    if gone is None:
        return place
    is_last = place == size - 1
    return place - 1 if place > gone or is_last else place
