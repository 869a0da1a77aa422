"""The trace table that one fills in by hand: a row for each step."""

import csv
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import islice
from typing import NamedTuple

from maze.app.explain.variables import Notation
from maze.model.grid import Cell
from maze.model.maze import Maze
from maze.model.numbers import write_number
from maze.model.search_options import SearchOptions
from maze.recording.log import Event, Recording

# Each row repeats most of the last, so a table grows as the square of its run.
MOST_STEPS, MOST_LISTED = 5000, 200
HEADINGS = "Step", "Cell", "Frontier (next first)", "Visited"


class Row(NamedTuple):
    step: int
    cell: str
    frontier: str
    visited: str


class TraceTable:
    def __init__(
        self, recording: Recording, maze: Maze, options: SearchOptions
    ) -> None:
        self._log, self._name = recording, Notation(maze, options).cell
        self.last_step = min(recording.last_step, MOST_STEPS)
        uncounted = () if options.count_end else set(map(maze.cell, maze.ends))
        visited: dict[Cell, str] = {}
        self._counts = [0]  # of the visited cells, at each step
        for opening in recording.step_starts[1 : self.last_step + 1]:
            cell = recording.cell(opening)
            if (
                recording.kind(opening) in (Event.PUSH, Event.POP, Event.VISIT)
                and cell not in uncounted
            ):
                visited.setdefault(cell, self._name(cell))
            self._counts.append(len(visited))
        self._visited = list(visited.values())

    def row(self, step: int, most: int = MOST_LISTED) -> Row:
        """Lists longer than `most` keep the next to go and the last visited."""
        log, count = self._log, self._counts[step]
        cell, time = log.cell_of(step), log.events_of(step).stop
        frontiers = (
            self._listed(log.waiting(n, time), most) for n in range(len(log.frontiers))
        )
        visited = ["…"] * (count > most) + self._visited[max(count - most, 0) : count]
        here = "" if cell is None else self._name(cell)
        return Row(step, here, " / ".join(frontiers), " ".join(visited))

    def rows(self) -> Iterator[Row]:
        yield from map(self.row, range(self.last_step + 1))
        if self.last_step < self._log.last_step:
            note = f"The table stops after {MOST_STEPS:,} steps."
            yield Row(self._log.last_step, "", note, "")

    def as_markdown(self) -> str:
        rows = [HEADINGS, ["---"] * len(HEADINGS), *self.rows()]
        return "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)

    def as_csv(self) -> str:
        csv.writer(text := StringIO()).writerows([HEADINGS, *self.rows()])
        return text.getvalue()

    def _listed(self, pushes: Iterable[int], most: int) -> str:
        log, entries = self._log, []
        for push in islice(pushes, most + 1):
            in_heap = log.frontiers[log.frontier(push)] == "heap"
            priority = f":{write_number(log.values[push])}" if in_heap else ""
            entries.append(self._name(log.cell(push)) + priority)
        return " ".join(entries[:most] + ["…"] * (len(entries) > most))
