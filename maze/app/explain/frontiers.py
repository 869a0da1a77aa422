"""What the Frontier pane lists: a search's frontier, or a script's own collection."""

from collections.abc import Iterator
from itertools import islice
from typing import NamedTuple

from maze.homework import script_trace
from maze.homework.solver_runs import ScriptPanel, added_by, removed_by
from maze.model.grid import Cell
from maze.model.words import write_number
from maze.recording.log import Entry, Event
from maze.recording.replay import Panel

_MOST_SEARCHED = 100_000  # entries searched for a cell that is pointed at
_MOST_CHANGES = 16  # pushes, or pops, that are named for one step
_LONGEST_NOTE = 26  # characters


class Chip(NamedTuple):
    """One entry of a frontier, as the pane shows it."""

    cell: Cell
    name: str
    note: str  # its scores, or the whole entry as the script has it
    is_new: bool  # this step pushed it


class SearchFrontierListing:
    """One frontier of a recorded search, with the next entry to leave first."""

    def __init__(self, panel: Panel, number: int) -> None:
        self._panel, self._number = panel, number
        self._timeline, self._log = panel.timeline, panel.log
        self.title = panel.display.titles[number]
        self.has_notes = bool(panel.display.scores)

    @property
    def size(self) -> int:
        return self._timeline.sizes[self._number]

    def chips(self, first: int, stop: int) -> list[Chip]:
        """The entries from place `first` up to, but not including, place `stop`."""
        return [self._chip(entry) for entry in islice(self._waiting(), first, stop)]

    def place_of(self, cell: Cell) -> int | None:
        """The place of a cell's first entry in the list, or None if it has none."""
        own = set(self._log.entries.of_cell(cell, range(self._timeline.time)))
        entries = islice(self._waiting(), _MOST_SEARCHED if own else 0)
        return next((n for n, entry in enumerate(entries) if entry in own), None)

    def popped(self) -> list[str]:
        """The names of the cells that this step has taken from the frontier."""
        return self._names(Event.POP)

    def pushed(self) -> list[str]:
        """The names of the cells that this step has added to the frontier."""
        return self._names(Event.PUSH)

    def _chip(self, entry: Entry) -> Chip:
        panel, cell = self._panel, self._log.cell_of_entry(entry)
        is_new = self._log.entries.pushed_at[entry] in self._timeline.events
        return Chip(cell, panel.layout.name(cell), write_scores(panel, entry), is_new)

    def _waiting(self) -> Iterator[Entry]:
        return self._log.waiting(self._number, self._timeline.time)

    def _names(self, kind: Event) -> list[str]:
        """The cells' names for this step's pushes, or pops, on this frontier."""
        events = self._log.first_few(self._timeline.events, kind)
        own = (event for event in events if self._log.frontier(event) == self._number)
        return [self._panel.layout.name(self._log.cell(event)) for event in own]


class ScriptFrontierListing:
    """A script's own frontier, in the order in which Python would print it.

    Its methods mean the same as those of `SearchFrontierListing`.
    """

    def __init__(self, panel: ScriptPanel) -> None:
        self._panel = panel
        self.title = panel.trace.names[script_trace.FRONTIER]
        changes = (change for step in panel.trace.steps for change in step.changes)
        self.has_notes = any(
            _note_for(entry)
            for change in changes
            if change.layer == script_trace.FRONTIER
            for entry in change.added
        )

    @property
    def size(self) -> int:
        return len(self._entries)

    def chips(self, first: int, stop: int) -> list[Chip]:
        panel = self._panel
        new = set(added_by(panel.step, script_trace.FRONTIER) if panel.step else ())
        return [
            Chip(
                panel.maze.cell(entry.cell),
                panel.name_of(entry),
                _note_for(entry),
                entry in new,
            )
            for entry in self._entries[first:stop]
        ]

    def place_of(self, cell: Cell) -> int | None:
        point = self._panel.maze.point(cell)
        places = (n for n, entry in enumerate(self._entries) if entry.cell == point)
        return next(places, None)

    def popped(self) -> list[str]:
        step = self._panel.step
        return self._names(removed_by(step, script_trace.FRONTIER)) if step else []

    def pushed(self) -> list[str]:
        step = self._panel.step
        return self._names(added_by(step, script_trace.FRONTIER)) if step else []

    @property
    def _entries(self) -> list[script_trace.LayerEntry]:
        return self._panel.layers[script_trace.FRONTIER]

    def _names(self, entries: list[script_trace.LayerEntry]) -> list[str]:
        return [self._panel.name_of(entry) for entry in entries[:_MOST_CHANGES]]


FrontierListing = SearchFrontierListing | ScriptFrontierListing


def frontiers_of(panel: Panel) -> list[FrontierListing]:
    """A listing for each frontier of a panel. A bidirectional search has two."""
    if isinstance(panel, ScriptPanel):
        return (
            [ScriptFrontierListing(panel)]
            if script_trace.FRONTIER in panel.trace.names
            else []
        )
    return [
        SearchFrontierListing(panel, number)
        for number in range(panel.log.frontier_count)
    ]


def write_scores(panel: Panel, entry: Entry) -> str:
    """An entry's scores, such as "g 3 h 2 f 5"; "" if the algorithm has none."""
    return " ".join(
        f"{name} {write_number(panel.labels.of_entry(name, entry) or 0)}"
        for name in panel.display.scores
    )


def _note_for(entry: script_trace.LayerEntry) -> str:
    """A script's own text for an entry, shortened; "" if it is only the cell."""
    (x, y), text = entry
    if text.strip("()[]") in (f"{x}, {y}", f"{y}, {x}"):
        return ""
    return text if len(text) <= _LONGEST_NOTE else text[: _LONGEST_NOTE - 1] + "…"
