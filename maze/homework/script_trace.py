"""The trace of a script, line by line: read from the sandbox, and ready to play.

A step is one of the script's own lines, with the values as that line left them. A line
that calls one of its functions has a step before the call, and one after it. What the
script printed and how it ended are in the `Transcript`.

A layer is one of the four things that are drawn on the board: the frontier, the visited
cells, the marks written into the grid, and the path.
"""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from operator import index
from typing import Any, NamedTuple

from maze.errors import MazeError
from maze.formats.link import read_link
from maze.homework.transcript import Transcript, safe_text
from maze.model.grid import Point
from maze.model.maze import Maze

MOST_STEPS = 100_000
LONGEST_VALUE = 80  # characters
LAYERS = FRONTIER, VISITED, MARKS, PATH = "frontier", "visited", "marks", "path"
_STEPS_BETWEEN_SNAPSHOTS = 500


class LayerEntry(NamedTuple):
    """One item of a layer, such as a cell in the queue."""

    cell: Point  # our (x, y), inside the maze
    text: str = ""  # in the frontier, the script's whole entry; for a mark, its symbol


class Change(NamedTuple):
    """An edit to one layer: `added` took the place of `removed`, at the index `at`.

    An entry that only moved, as in a heap, is in both.
    """

    layer: str
    at: int
    removed: tuple[LayerEntry, ...]
    added: tuple[LayerEntry, ...]


Layers = dict[str, list[LayerEntry]]  # each in the order of the script's own collection


@dataclass(eq=False, repr=False, slots=True)
class Step:
    """One line that ran, with the variables and the changes to layers that it left."""

    file: str  # a key of `Submission.files`
    function: str  # "<module>" at the top level
    line: int
    variables: Mapping[str, str]  # those of this function, as short text
    caller: "Step | None"  # the step that called this function
    changes: tuple[Change, ...] = ()

    def stack(self) -> list["Step"]:
        """The calls that are under way, from this one to the outermost."""
        calls = [self]
        while caller := calls[-1].caller:
            calls.append(caller)
        return calls


@dataclass(eq=False)
class ScriptTrace:
    """A whole run of a script: the maze that was found in it, and every step."""

    maze: Maze | None = None  # None if none was found; the steps are still there
    has_end: bool = True  # if no end was found, the maze has it on its start
    board_file: str = ""  # a missing file, for which it was given the board's maze
    row_first: bool = True  # the script's cells are (row, column), and not (x, y)
    names: Mapping[str, str] = field(default_factory=dict)  # its variables, by layer
    stand_ins: Sequence[str] = ()  # such as "pygame" and "sleep"
    steps: list[Step] = field(default_factory=list)
    _snapshots: list[Layers] = field(default_factory=list)  # for jumping to a step

    def layers_at(self, step: int) -> Layers:
        """The frontier, visited cells, marks and path after `steps[step]`."""
        if not self.steps:
            return _no_layers()
        block = step // _STEPS_BETWEEN_SNAPSHOTS
        layers = _copy(self._snapshots[block])
        for taken in self.steps[block * _STEPS_BETWEEN_SNAPSHOTS : step + 1]:
            for layer, at, removed, added in taken.changes:
                layers[layer][at : at + len(removed)] = added
        return layers

    def visited(self) -> list[Point]:
        """The cells that were ever visited, or else marked or on the path, in order."""
        layer = next((one for one in (VISITED, MARKS) if one in self.names), PATH)
        changes = (change for step in self.steps for change in step.changes)
        added = (change.added for change in changes if change.layer == layer)
        return list(dict.fromkeys(entry.cell for entries in added for entry in entries))


def read_script_trace(transcript: Transcript) -> ScriptTrace:
    """Build a script's trace from its transcript.

    Raises `MazeError` if the messages make no sense.
    """
    reader = _TraceReader()
    try:
        for message in transcript.trace_messages:
            reader.take(message)
    except (AttributeError, LookupError, TypeError, ValueError):
        raise MazeError("the script's Python sent something unreadable") from None
    return reader.trace


class _TraceReader:
    """Builds a `ScriptTrace` from the sandbox's messages, checking each value."""

    def __init__(self) -> None:
        self.trace = ScriptTrace()
        self._stack: list[Step] = []
        self._layers = _no_layers()

    def take(self, message: Any) -> None:
        """Add a message. The first says what was found, and the others hold steps."""
        trace = self.trace
        if "steps" in message:
            for step in message["steps"][: MOST_STEPS - len(trace.steps)]:
                self._take_step(*step)
        elif not trace.steps:
            maze = read_link(message["link"]).maze if message["link"] else None
            trace.maze = maze if isinstance(maze, Maze) else None
            trace.row_first = bool(message["row_first"])
            trace.has_end = bool(message["has_end"])
            trace.board_file = _text(message["board_file"])
            names = message["names"]
            trace.names = {key: _text(names[key]) for key in LAYERS if key in names}
            trace.stand_ins = [_text(name) for name in message["stand_ins"][:20]]

    def _take_step(
        self, depth: int, line: int, entered: Any, values: Any, changes: Any
    ) -> None:
        """Add one step, at this depth of calls, to the trace.

        `entered` is the file and function, in the first step of a call. `values` holds
        the variables that changed, with None for one that is gone.
        """
        if len(self.trace.steps) % _STEPS_BETWEEN_SNAPSHOTS == 0:
            self.trace._snapshots.append(_copy(self._layers))
        if entered:
            file, function = entered
            caller = self._stack[depth - 1] if depth else None
            before = Step(_text(file, 300), _text(function), 0, {}, caller)
        else:
            before = self._stack[depth]
        variables = before.variables
        if values:
            variables = dict(variables)
            for name, value in values.items():
                if value is None:
                    variables.pop(name, None)
                else:
                    variables[_text(name)] = _text(value)
        done = tuple([self._take_change(*change) for change in changes])
        step = Step(
            before.file, before.function, index(line), variables, before.caller, done
        )
        self._stack[depth:] = [step]
        self.trace.steps.append(step)

    def _take_change(self, layer: str, at: int, removed: int, added: Any) -> Change:
        """Replace `removed` entries of a layer with `added`, and return the change."""
        entries = self._layers[layer]
        maze = self.trace.maze
        new = tuple(
            [LayerEntry((index(x), index(y)), _text(text)) for x, y, text in added]
        )
        if not (maze and all(maze.contains(entry.cell) for entry in new)):
            raise ValueError("a cell is outside the maze")
        if not 0 <= at <= at + removed <= len(entries):
            raise ValueError("there are no such entries")
        change = Change(layer, at, tuple(entries[at : at + removed]), new)
        entries[at : at + removed] = new
        return change


def _no_layers() -> Layers:
    return {layer: [] for layer in LAYERS}


def _copy(layers: Layers) -> Layers:
    return {layer: entries.copy() for layer, entries in layers.items()}


def _text(value: str, longest: int = LONGEST_VALUE) -> str:
    """Text from a message, made safe and cut short."""
    return safe_text(value, longest)
