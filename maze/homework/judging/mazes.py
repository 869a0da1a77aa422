"""The mazes of an exam. They are the same every time, and the smallest come first."""

from collections.abc import Callable, Collection, Iterator, Sequence
from itertools import product
from random import Random
from typing import TypeVar

from maze.errors import MazeError
from maze.homework.reply import Terms
from maze.model.grid import FLOOR, WALL, Point
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions

T = TypeVar("T")
Chance = Callable[[], float]

_EDGE_CASES = [
    *("SE", "ES", "S/E", "E/S", "S.E", "S#E", "S/#/E", "S./.E", "S#/#E", "E.S/..."),
    *("S#E/...", ".../S#E", "S../##./E..", "S.#./..#E", "..S.E/.####", "S../.../..E"),
]
_MOST_CELLS_IN_ALL = 60_000  # so a solver for one large size gets fewer mazes


def drawn(text: str) -> Maze:
    """A maze from its rows, with `/` between them."""
    return Maze.from_rows(text.split("/"))


def cases(weights: bool) -> Iterator[Maze]:
    """For Mazescope's own form, which defines an answer for every maze."""
    yield from map(drawn, _EDGE_CASES)
    chance = Random(1).random
    floors = "...259" if weights else "."
    sizes = [*product(range(2, 8), repeat=2)] * 12 + [(7, 7)] * 500 + [(15, 11)] * 40
    for width, height in sorted(sizes, key=lambda size: size[0] * size[1]):
        walls = 0.4 * chance()
        area = width * height
        cells = [
            "#" if chance() < walls else floors[int(chance() * len(floors))]
            for _ in range(area)
        ]
        start = int(chance() * area)
        end = (start + 1 + int(chance() * (area - 1))) % area  # any other cell
        cells[start] = "S"
        cells[end] = "E"
        yield Maze.from_rows(
            [cells[y * width : (y + 1) * width] for y in range(height)]
        )
    # The start is the end. These come last, since they show other mistakes badly.
    yield Maze.from_rows(["."], start=(0, 0), end=(0, 0))
    yield Maze.from_rows(["..."], start=(1, 0), end=(1, 0))


def cases_within(terms: Terms, weights: bool) -> list[Maze]:
    """For any other solver: scattered walls and winding corridors, in turn."""
    chance = Random(1).random
    costs = (FLOOR, FLOOR, FLOOR, 2, 5, 9) if weights else (FLOOR,)
    mazes = []
    for number, (width, height) in enumerate(_sizes(terms)):
        points = list(product(range(width), range(height)))
        starts = [point for point in points if not _on_edge(point, width, height)]
        start = _any_of(starts if starts and terms.ends == "edge" else points, chance)
        end = _any_of(points, chance)
        if terms.ends == "corners":
            start, end = _corners(width, height, terms)
        if number % 2:
            floor = _corridors(start, set(points), moves_under(terms), chance)
        else:
            walls = (0.7 if terms.diagonal else 0.45) * chance()
            floor = {point for point in points if chance() > walls}
        if terms.ends == "edge":
            edge = [point for point in points if _on_edge(point, width, height)]
            end = _any_of(edge, chance)
            if number % 3:  # or else the way out is nearly always short
                floor -= set(edge)
        floor |= {start, end}
        rows = [
            bytes(
                _any_of(costs, chance) if (x, y) in floor else WALL
                for x in range(width)
            )
            for y in range(height)
        ]
        mazes += _if_fair(rows, start, [end], terms)
    return sorted(dict.fromkeys(mazes), key=lambda maze: maze.cell_count)


def is_fair(maze: Maze, terms: Terms) -> bool:
    """Whether the solver's author must have meant it to handle this maze.

    Few assignments say what to do if the start is the end, or with a single row.
    """
    width, height = maze.width, maze.height
    if min(width, height) < 2 or maze.start in maze.ends:
        return False
    if terms.size not in (None, (width, height)) or (terms.square and width != height):
        return False
    if maze.weighted and not terms.weights:
        return False
    if terms.solvable and not has_path(maze, moves_under(terms)):
        return False
    if terms.ends == "corners":
        return (maze.start, *maze.ends) == _corners(width, height, terms)
    if terms.ends == "edge":
        return set(maze.ends) == set(_exits(maze.rows()))
    return len(maze.ends) == 1


def mazes_taken(terms: Terms) -> str:
    """The fair mazes in words, such as "square mazes of 2×2 or more with no costs"."""
    words = ["square mazes" if terms.square else "mazes"]
    words.append("of {}×{}".format(*terms.size) if terms.size else "of 2×2 or more")
    if not terms.weights:
        words.append("with no costs")
    if terms.ends == "corners":
        words.append("that lead from the top left corner to the bottom right")
    elif terms.ends == "edge":
        words.append("in which every opening in the edge is an end")
    return " ".join(words)


def simpler(maze: Maze, terms: Terms | None) -> Iterator[Maze]:
    """The maze without a row, a column or both, then with one cell made plain floor."""
    rows = maze.rows()
    cuts: list[tuple[int | None, int | None]] = [(None, y) for y in range(maze.height)]
    cuts += [(x, None) for x in range(maze.width)]
    if terms and terms.square:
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
        yield from _if_fair(left, start, ends, terms)
    for x, y in product(range(maze.width), range(maze.height)):
        if rows[y][x] != FLOOR:
            opened = rows[y][:x] + bytes([FLOOR]) + rows[y][x + 1 :]
            changed = [*rows[:y], opened, *rows[y + 1 :]]
            yield from _if_fair(changed, maze.start, list(maze.ends), terms)


def moves_under(terms: Terms) -> list[Point]:
    return SearchOptions(diagonal=terms.diagonal).moves


def reachable(maze: Maze, moves: Collection[Point]) -> set[Point]:
    reached, waiting = {maze.start}, [maze.start]
    while waiting:
        for point in _around(waiting.pop(), moves):
            if (
                point not in reached
                and maze.contains(point)
                and maze.cost(point) != WALL
            ):
                reached.add(point)
                waiting.append(point)
    return reached


def has_path(maze: Maze, moves: Collection[Point]) -> bool:
    return not reachable(maze, moves).isdisjoint(maze.ends)


def _corners(width: int, height: int, terms: Terms) -> tuple[Point, Point]:
    first, last = (0, 0), (width - 1, height - 1)
    return (last, first) if terms.backwards else (first, last)


def _sizes(terms: Terms) -> list[tuple[int, int]]:
    if terms.size:
        width, height = terms.size
        return [terms.size] * min(300, max(40, _MOST_CELLS_IN_ALL // (width * height)))
    if terms.square:
        sides = [2, 3, 4, 5, 6, 7, 9]
        sizes = [(side, side) for side in sides for _ in range(50)]
        large = 13, 13
    else:
        sizes = list(product(range(2, 8), range(2, 8))) * 7 + [(9, 9)] * 50
        large = 15, 11
    return sizes if terms.small else sizes + [large] * 10


def _corridors(
    start: Point, points: set[Point], moves: list[Point], chance: Chance
) -> set[Point]:
    """The cells of passages that wind from the start, and never meet again."""
    floor, trail = {start}, [start]
    while trail:
        ahead = [
            point
            for point in _around(trail[-1], moves)
            if point in points
            and point not in floor
            and len(floor.intersection(_around(point, moves))) == 1
        ]
        if ahead:
            trail.append(_any_of(ahead, chance))
            floor.add(trail[-1])
        else:
            trail.pop()
    return floor


def _around(point: Point, moves: Collection[Point]) -> list[Point]:
    x, y = point
    return [(x + dx, y + dy) for dx, dy in moves]


def _any_of(choices: Sequence[T], chance: Chance) -> T:
    """Unlike `random.choice`, it is the same in every version of Python."""
    return choices[int(chance() * len(choices))]


def _on_edge(point: Point, width: int, height: int) -> bool:
    x, y = point
    return x in (0, width - 1) or y in (0, height - 1)


def _exits(rows: list[bytes]) -> list[Point]:
    return [
        (x, y)
        for y, row in enumerate(rows)
        for x, cell in enumerate(row)
        if cell != WALL and _on_edge((x, y), len(row), len(rows))
    ]


def _after_removal(place: int, gone: int | None, size: int) -> int:
    """Where a row or column number moves to when number `gone` is taken out."""
    if gone is None:
        return place
    is_last = place == size - 1
    return place - 1 if place > gone or is_last else place


def _if_fair(
    rows: list[bytes], start: Point, ends: list[Point], terms: Terms | None
) -> list[Maze]:
    """A list of the one maze, or an empty list if these do not make a fair maze."""
    if terms and terms.ends == "edge":
        ends = _exits(rows)
    if not ends or start in ends:
        return []
    try:
        maze = Maze.from_bytes(rows, start, ends)
    except MazeError:  # nothing is left, or a mark has moved onto a wall
        return []
    return [maze] if terms is None or is_fair(maze, terms) else []
