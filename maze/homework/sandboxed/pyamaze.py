"""A stand-in for pyamaze's `maze`, which has the same data and opens no window."""

import csv
import random
from ast import literal_eval
from itertools import product
from pathlib import Path

Room = tuple[int, int]  # (row, column), from (1, 1)

SIDES = {"E": (0, 1), "W": (0, -1), "N": (-1, 0), "S": (1, 0)}
_OPPOSITE = {"E": "W", "W": "E", "N": "S", "S": "N"}


class Rooms:
    """The names that are not in our style are pyamaze's."""

    def __init__(self, rows: int = 10, cols: int = 10) -> None:
        self._goal = 1, 1
        self.markCells: list[Room] = []
        self._close_all(rows, cols)

    def CreateMaze(
        self,
        x: int = 1,
        y: int = 1,
        pattern: object = None,
        loopPercent: float = 0,
        saveMaze: bool = False,
        loadMaze: str | None = None,
        theme: object = None,
    ) -> None:
        self._goal = x, y
        if loadMaze:
            self._load(Path(loadMaze))
            return
        self._carve()
        for room in self.grid:
            if random.uniform(0, 300) < loopPercent:  # at most a third gain a door
                self.open_door(room, random.choice(list(SIDES)))

    def tracePath(self, *arguments: object, **keywords: object) -> None:
        """There is no window to draw in."""

    run = enableArrowKey = enableWASD = tracePath

    def open_door(self, room: Room, side: str) -> None:
        if beyond(room, side) in self.maze_map:
            self.maze_map[room][side] = 1
            self.maze_map[beyond(room, side)][_OPPOSITE[side]] = 1

    def _close_all(self, rows: int, cols: int) -> None:
        self.rows, self.cols = rows, cols
        columns_first = product(range(1, cols + 1), range(1, rows + 1))
        self.grid = [(row, col) for col, row in columns_first]
        self.maze_map = {room: dict.fromkeys(SIDES, 0) for room in self.grid}

    def _carve(self) -> None:
        stack, seen = [self._goal], {self._goal}
        while stack:
            room = stack[-1]
            sides = [s for s in self._sides_of(room) if beyond(room, s) not in seen]
            if sides:
                side = random.choice(sides)
                self.open_door(room, side)
                stack.append(beyond(room, side))
                seen.add(stack[-1])
            else:
                stack.pop()

    def _sides_of(self, room: Room) -> list[str]:
        return [side for side in SIDES if beyond(room, side) in self.maze_map]

    def _load(self, file: Path) -> None:
        """After a heading, each line has a room and its doors in the order of SIDES."""
        _, *lines = filter(None, csv.reader(file.read_text("utf-8").splitlines()))
        doors = {literal_eval(room): map(int, rest) for room, *rest in lines}
        self._close_all(*max(doors))
        for room in doors:
            self.maze_map[room] = dict(zip(SIDES, doors[room], strict=True))


def beyond(room: Room, side: str) -> Room:
    (row, col), (down, right) = room, SIDES[side]
    return row + down, col + right
