"""A kit whose tools behave as the plain ones do, and log what is done to them."""

from array import array
from collections.abc import Callable, Iterator, MutableMapping
from functools import partial
from typing import Any, TypeVar

from maze.generators.support.recipe import Recipe
from maze.model.carving_grid import CarvingGrid
from maze.model.grid import Cell
from maze.model.grid_graph import Graph, Move
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions
from maze.recording.frontiers import (
    RecordedHeap,
    RecordedPath,
    RecordedQueue,
    RecordedStack,
    RecordedTrail,
)
from maze.recording.log import ABANDONED, UNSEEN, Event, Recording, Sight
from maze.search.support.toolbox import Kit

T = TypeVar("T")

HUGE = 1_500_000  # cells


class RecordedTable(dict[Cell, float]):
    """Labels or costs."""

    def __init__(self, log: Recording) -> None:
        self._log = log

    def __setitem__(self, cell: Cell, value: float) -> None:
        super().__setitem__(cell, value)
        self._log.label(cell, value)


class RecordedArray(MutableMapping[Cell, float]):
    """The same table for a huge maze: slower, but in a sixth of the memory."""

    def __init__(self, log: Recording) -> None:
        self._log = log
        self.clear()

    def clear(self) -> None:
        self._values = array("d", [-1]) * len(self._log.board)

    def __setitem__(self, cell: Cell, value: float) -> None:
        self._values[cell] = value
        self._log.label(cell, value)

    def __getitem__(self, cell: Cell) -> float:
        if (value := self._values[cell]) < 0:
            raise KeyError(cell)
        return value

    def get(self, cell: Cell, default: Any = None) -> Any:
        return default if (value := self._values[cell]) < 0 else value

    def __contains__(self, cell: Any) -> bool:
        return bool(self._values[cell] >= 0)

    def __delitem__(self, cell: Cell) -> None:
        self._values[cell] = -1

    def __iter__(self) -> Iterator[Cell]:
        return (cell for cell, value in enumerate(self._values) if value >= 0)

    def __len__(self) -> int:
        return len(self._values) - self._values.count(-1)


class RecordedFill(set[Cell]):
    def __init__(self, log: Recording) -> None:
        self._log = log

    def add(self, cell: Cell) -> None:
        super().add(cell)
        self._log.begin_step()
        self._log.mark(Event.FILL, cell, ABANDONED)


class RecordedSeen(set[Cell]):
    def __init__(self, log: Recording) -> None:
        self._log = log

    def __contains__(self, cell: object) -> bool:
        seen = super().__contains__(cell)
        if seen and isinstance(cell, int):
            self._log.add(Event.LOOK, cell, value=Sight.SEEN)
        return seen


class RecordedGraph(Graph):
    """It logs the cells that a search rejects, or scans without keeping."""

    def __init__(self, log: Recording, maze: Maze, options: SearchOptions) -> None:
        super().__init__(maze, options)
        self._log = log

    def step(self, cell: Cell, move: Move) -> Cell | None:
        reached = super().step(cell, move)
        if reached and self._log.mark_of(reached) == UNSEEN:
            self._log.mark(Event.LOOK, reached, ABANDONED)
        return reached

    def off_map(self, cell: Cell) -> bool:
        if off_map := super().off_map(cell):
            self._log.add(Event.LOOK, cell, value=Sight.OFF_MAP)
        return off_map

    def blocked(self, cell: Cell | None, target: Cell) -> bool:
        if blocked := super().blocked(cell, target):
            self._log.add(Event.LOOK, target, value=Sight.WALL)
        return blocked


class RecordedPlot(CarvingGrid):
    """Each change is a step, unless a push or a pop has just opened one."""

    def __init__(self, log: Recording, recipe: Recipe) -> None:
        super().__init__(recipe)
        self._log = log
        self._setting_up = False

    def carve_all(self) -> None:
        self._setting_up = True
        super().carve_all()
        self._setting_up = False

    def change(self, bytes_by_cell: dict[Cell, int]) -> None:
        log = self._log
        paced = log.kind(len(log.kinds) - 1) in (Event.PUSH, Event.POP)
        if not (self._setting_up or paced):
            log.begin_step()
        for cell, byte in bytes_by_cell.items():
            log.add(Event.CARVE, cell, self.grid[cell] ^ byte)
        super().change(bytes_by_cell)


def recording_kit(log: Recording) -> Kit:
    table = RecordedTable if len(log.board) < HUGE else RecordedArray
    kinds: dict[str, Callable[..., object]] = {
        "graph": RecordedGraph,
        "plot": RecordedPlot,
        "path": RecordedPath,
        "trail": RecordedTrail,
        "stack": RecordedStack,
        "queue": RecordedQueue,
        "heap": RecordedHeap,
        "labels": table,
        "costs": table,
        "filled": RecordedFill,
        "seen": RecordedSeen,
    }
    return {name: partial(kind, log) for name, kind in kinds.items()}


def record(log: Recording, run: Callable[[Kit], T]) -> T:
    """Have `run` work with containers that write to the log."""
    try:
        return run(recording_kit(log))
    finally:
        log.finish()
