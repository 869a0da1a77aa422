"""Trying a solver on many mazes, and shrinking the first on which it fails."""

import json
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from random import Random

from maze.errors import MazeError
from maze.formats.link import Scene, write_fragment
from maze.homework.transcript import (
    SHRINKING_SECONDS,
    TRYING_SECONDS,
    Message,
    Transcript,
)
from maze.homework.trial import Trial
from maze.homework.verdict import judge
from maze.model.grid import FLOOR, Point
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions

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


@dataclass(frozen=True)
class _Failure:
    maze: Maze
    kind: str  # of its verdict
    messages: list[Message]  # all that the run did, with its ending last


@dataclass(frozen=True)
class Exam:
    code: str
    options: SearchOptions
    shortest: bool  # whether a legal path must also be a shortest one
    send: Callable[[Message], None]

    def run(self, mazes: Iterator[Maze]) -> None:
        """Send the run that failed, or else whether every maze was tried.

        The run is kept and not repeated, as a solver may be random, or only
        sometimes slow.
        """
        deadline = time.monotonic() + TRYING_SECONDS
        for maze in mazes:
            if time.monotonic() > deadline:
                self.send({"end": "unfinished"})
                return
            if failure := self._try(maze):
                smallest = self._shrunk(failure)
                self._announce(smallest.maze)
                for message in smallest.messages:
                    self.send(message)
                return
        self.send({"end": "passed"})

    def _announce(self, maze: Maze) -> None:
        self.send({"trying": write_fragment(Scene(maze))})

    def _try(self, maze: Maze) -> _Failure | None:
        self._announce(maze)  # in case the solver never comes back from it
        messages: list[Message] = []
        ending = Trial(self.code, messages.append).run(maze, self.options)
        transcript = Transcript(self.code)
        transcript.take(json.dumps(ending))
        verdict = judge(transcript, maze, self.options)
        if verdict.passes(self.shortest):
            return None
        return _Failure(maze, verdict.kind, [*messages, ending])

    def _shrunk(self, failure: _Failure) -> _Failure:
        """Keep taking the first simpler maze that fails in the same way."""
        deadline = time.monotonic() + SHRINKING_SECONDS
        while True:
            for maze in _simpler(failure.maze):
                if time.monotonic() > deadline:
                    return failure
                simpler = self._try(maze)
                if simpler and simpler.kind == failure.kind:
                    failure = simpler
                    break
            else:
                return failure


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
