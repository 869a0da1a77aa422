"""Trying a solver on many mazes, and shrinking the first on which it fails."""

import time
from collections.abc import Callable, Iterator
from itertools import product, takewhile
from random import Random

from maze.errors import MazeError
from maze.grid import FLOOR, Maze, Point

Test = Callable[[Maze], str]  # the kind of failure, or "" for a pass

_TRYING_SECONDS, _SHRINKING_SECONDS = 50, 20
_EDGE_CASES = [
    *("SE", "ES", "S/E", "E/S", "S.E", "S#E", "S/#/E", "S./.E", "S#/#E", "E.S/..."),
    *("S#E/...", ".../S#E", "S../##./E..", "S.#./..#E", "..S.E/.####", "S../.../..E"),
]


def cases(weights: bool) -> Iterator[Maze]:
    """The same mazes every time, the smallest first."""
    yield from (Maze.from_rows(text.split("/")) for text in _EDGE_CASES)
    chance, floors = Random(1).random, "...259" if weights else "."
    sizes = [*product(range(2, 8), repeat=2)] * 12 + [(7, 7)] * 500 + [(15, 11)] * 40
    for width, height in sorted(sizes, key=lambda size: size[0] * size[1]):
        walls, area = 0.4 * chance(), width * height
        cells = [
            "#" if chance() < walls else floors[int(chance() * len(floors))]
            for _ in range(area)
        ]
        start = int(chance() * area)
        cells[start], cells[(start + 1 + int(chance() * (area - 1))) % area] = "S", "E"
        yield Maze.from_rows(
            [cells[y * width : (y + 1) * width] for y in range(height)]
        )
    # Last, since most other mistakes show here too, but less clearly.
    yield Maze.from_rows(["."], start=(0, 0), end=(0, 0))
    yield Maze.from_rows(["..."], start=(1, 0), end=(1, 0))


def counterexample(test: Test, weights: bool) -> Maze | None:
    """A slow solver is tried on fewer mazes; its slowness is no failure."""
    deadline = time.monotonic() + _TRYING_SECONDS
    for maze in takewhile(lambda _: time.monotonic() < deadline, cases(weights)):
        if kind := test(maze):
            return _shrunk(maze, lambda smaller: test(smaller) == kind)
    return None


def _shrunk(maze: Maze, still_fails: Callable[[Maze], bool]) -> Maze:
    """Keep taking the first simpler maze that fails in the same way."""
    deadline = time.monotonic() + _SHRINKING_SECONDS
    while True:
        for simpler in _simpler(maze):
            if time.monotonic() > deadline:
                return maze
            if still_fails(simpler):
                maze = simpler
                break
        else:
            return maze


def _simpler(maze: Maze) -> Iterator[Maze]:
    """Without one row or one column; then with one cell made plain floor."""
    rows, marks = maze.rows(), [maze.start, *maze.ends]
    for gone in range(maze.height):
        start, *ends = (
            (x, y - (y > gone or y == maze.height - 1 == gone)) for x, y in marks
        )
        yield from _built(rows[:gone] + rows[gone + 1 :], start, ends)
    for gone in range(maze.width):
        start, *ends = (
            (x - (x > gone or x == maze.width - 1 == gone), y) for x, y in marks
        )
        yield from _built([row[:gone] + row[gone + 1 :] for row in rows], start, ends)
    for x, y in product(range(maze.width), range(maze.height)):
        if rows[y][x] != FLOOR:
            row = rows[y][:x] + bytes([FLOOR]) + rows[y][x + 1 :]
            yield from _built([*rows[:y], row, *rows[y + 1 :]], marks[0], marks[1:])


def _built(rows: list[bytes], start: Point, ends: list[Point]) -> list[Maze]:
    try:
        return [] if start in ends else [Maze.from_bytes(rows, start, ends)]
    except MazeError:  # nothing is left, or a mark has moved onto a wall
        return []
