"""Trying a solver on many mazes, and shrinking the first on which it fails."""

import json
import time
from collections.abc import Callable, Iterator
from dataclasses import dataclass
from itertools import product
from random import Random

from maze.errors import MazeError
from maze.formats.link import Scene, write_fragment
from maze.homework.judging.verdict import judge
from maze.homework.running.trial import Trial
from maze.homework.running.workspace import Workspace
from maze.homework.transcript import (
    SHRINKING_SECONDS,
    TRYING_SECONDS,
    Message,
    Transcript,
)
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


@dataclass(frozen=True)
class _Failure:
    maze: Maze
    kind: str  # of its verdict
    messages: list[Message]  # all that the run did, with its ending last


@dataclass(frozen=True)
class Exam:
    workspace: Workspace
    options: SearchOptions
    shortest: bool  # whether a legal path must also be a shortest one
    send: Callable[[Message], None]

    def run(self, mazes: Iterator[Maze]) -> None:
        """Try the mazes in turn, and send the failing run or else how the exam ended.

        The failing run's messages are saved and sent. Running it again might not
        fail, as a solver may be random, or only sometimes slow.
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
        ending = Trial(self.workspace, messages.append).run(maze, self.options)
        transcript = Transcript(self.workspace.submission.code)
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
    """The maze without one row or column, and then with one cell made plain floor."""
    rows = maze.rows()
    marks = [maze.start, *maze.ends]
    for gone in range(maze.height):
        start, *ends = ((x, _after_removal(y, gone, maze.height)) for x, y in marks)
        yield from _maze_if_valid(rows[:gone] + rows[gone + 1 :], start, ends)
    for gone in range(maze.width):
        start, *ends = ((_after_removal(x, gone, maze.width), y) for x, y in marks)
        yield from _maze_if_valid(
            [row[:gone] + row[gone + 1 :] for row in rows], start, ends
        )
    for x, y in product(range(maze.width), range(maze.height)):
        if rows[y][x] != FLOOR:
            row = rows[y][:x] + bytes([FLOOR]) + rows[y][x + 1 :]
            yield from _maze_if_valid(
                [*rows[:y], row, *rows[y + 1 :]], marks[0], marks[1:]
            )


def _after_removal(place: int, gone: int, size: int) -> int:
    """Where a row or column number moves to when number `gone` is taken out."""
    is_last = place == size - 1
    return place - 1 if place > gone or is_last else place


def _maze_if_valid(rows: list[bytes], start: Point, ends: list[Point]) -> list[Maze]:
    """A list of the one maze, or an empty list if these do not make a maze."""
    try:
        return [] if start in ends else [Maze.from_bytes(rows, start, ends)]
    except MazeError:  # nothing is left, or a mark has moved onto a wall
        return []
