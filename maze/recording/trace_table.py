"""The trace table that one fills in by hand: a row for each step."""

import csv
from collections.abc import Iterable, Iterator
from io import StringIO
from itertools import islice
from typing import NamedTuple

from maze.model.any_maze import AnyMaze
from maze.model.grid import Cell
from maze.model.numbers import write_number
from maze.model.search_options import SearchOptions
from maze.recording.entries import Entry
from maze.recording.log import Recording

# Each row repeats most of the last, so a table grows as the square of its run.
MOST_STEPS, MOST_LISTED = 5000, 200
HEADINGS = "Step", "Cell", "Frontier (next first)", "Visited"


class TraceRow(NamedTuple):
    step: int
    cell: str
    frontier: str
    visited: str


class TraceTable:
    def __init__(self, log: Recording, maze: AnyMaze, options: SearchOptions) -> None:
        self._log, self._name = log, maze.layout(options).name
        self.last_step = min(log.last_step, MOST_STEPS)
        uncounted = frozenset() if options.count_end else maze.graph(options).ends
        self._visited: list[str] = []  # round after round
        self._spans = [range(0)]  # for each step, its part of that list
        in_round: set[Cell] = set()
        round_starts = set(log.round_starts)
        for opening in log.step_starts[1 : self.last_step + 1]:
            if opening in round_starts:
                in_round.clear()
            cell = log.cell(opening)
            if log.is_visit(opening) and cell not in in_round and cell not in uncounted:
                in_round.add(cell)
                self._visited.append(self._name(cell))
            total = len(self._visited)
            self._spans.append(range(total - len(in_round), total))

    def row(self, step: int, most: int = MOST_LISTED) -> TraceRow:
        """Lists longer than `most` keep the next to go and the last visited."""
        log, span = self._log, self._spans[step]
        cell, time = log.cell_of(step), log.events_of(step).stop
        frontiers = (
            self._listed(log.waiting(number, time), most)
            for number in range(log.frontier_count)
        )
        visited = [self._visited[place] for place in span[-most:]]
        if len(span) > most:
            visited.insert(0, "…")
        here = "" if cell is None else self._name(cell)
        return TraceRow(step, here, " / ".join(frontiers), " ".join(visited))

    def rows(self) -> Iterator[TraceRow]:
        yield from map(self.row, range(self.last_step + 1))
        if self.last_step < self._log.last_step:
            note = f"The table stops after {MOST_STEPS:,} steps."
            yield TraceRow(self._log.last_step, "", note, "")

    def as_markdown(self) -> str:
        rows = [HEADINGS, ["---"] * len(HEADINGS), *self.rows()]
        return "\n".join(f"| {' | '.join(map(str, row))} |" for row in rows)

    def as_csv(self) -> str:
        text = StringIO()
        csv.writer(text).writerows([HEADINGS, *self.rows()])
        return text.getvalue()

    def _listed(self, entries: Iterable[Entry], most: int) -> str:
        words = list(map(self._entry, islice(entries, most + 1)))
        if len(words) > most:
            words[most] = "…"
        return " ".join(words)

    def _entry(self, entry: Entry) -> str:
        name = self._name(self._log.cell_in(entry))
        priorities = self._log.entries.priorities
        return f"{name}:{write_number(priorities[entry])}" if priorities else name
