"""A visitor's script in words: its steps, variables, call stack and trace table."""

from collections.abc import Sequence
from textwrap import shorten
from typing import NamedTuple

from maze.homework.script_trace import (
    FRONTIER,
    LAYERS,
    MARKS,
    VISITED,
    LayerEntry,
    Step,
)
from maze.homework.solver_runs import ScriptPanel, ScriptRun, added_by, removed_by
from maze.model.search_options import SearchOptions
from maze.model.words import count, listed
from maze.recording.trace_table import MOST_LISTED, TraceRow, TraceTable

_TOP_LEVEL = "<module>"
_MOST_NAMED = 4  # cells in a sentence
_MOST_CALLS = 30
_LONGEST_SOURCE, _LONGEST_IN_A_CALL = 60, 10  # characters


class Variable(NamedTuple):
    name: str
    text: str
    is_new: bool  # this step gave it its value


def narrate_script(run: ScriptRun, panel: ScriptPanel) -> str:
    """The sentence for the current step, such as "Line 9 adds (1, 2) to queue"."""
    step = panel.step
    if step is None:
        return "Your script begins."
    phrases = (
        _describe_changes(panel, step)
        or _describe_call_or_return(panel, step)
        or _describe_assignments(panel, step)
    )
    done = ", and ".join(phrases)
    if step.file != run.file:
        return f"Line {step.line} of {step.file} {done or 'runs'}."
    return f"Line {step.line} {done or f'runs “{_source_of(run, step)}”'}."


def variables_of(panel: ScriptPanel) -> list[Variable]:
    """The variables of the function that is running at this step."""
    if panel.step is None:
        return []
    earlier = _earlier_in_same_call(panel, panel.step)
    before = earlier.variables if earlier else {}
    return [
        Variable(name, text, is_new=before.get(name) != text)
        for name, text in panel.step.variables.items()
    ]


def call_stack(panel: ScriptPanel) -> list[str]:
    """The calls that are under way, the innermost first."""
    calls = panel.step.stack() if panel.step else []
    names = [
        f"{_describe_call(call)}, line {call.line}" for call in calls[:_MOST_CALLS]
    ]
    if len(calls) > _MOST_CALLS:
        names.append(f"and {len(calls) - _MOST_CALLS:,} more")
    return names


def _describe_changes(panel: ScriptPanel, step: Step) -> list[str]:
    phrases = []
    for layer in LAYERS:
        name = panel.trace.names.get(layer, f"its {layer}")
        removed, added = removed_by(step, layer), added_by(step, layer)
        if layer == MARKS and added:
            phrases.append(f"marks {_name_cells(panel, added)} in {name}")
        elif layer == MARKS and removed:
            phrases.append(f"unmarks {_name_cells(panel, removed)} in {name}")
        elif removed and added:
            held = count(len(panel.layers[layer]), "cell", commas=True)
            phrases.append(f"changes {name}, which now holds {held}")
        elif removed:
            phrases.append(f"takes {_name_cells(panel, removed)} from {name}")
        elif added:
            phrases.append(f"adds {_name_cells(panel, added)} to {name}")
    return phrases


def _name_cells(panel: ScriptPanel, entries: Sequence[LayerEntry]) -> str:
    """The entries' cells by name if they are few, or else their number."""
    if len(entries) > _MOST_NAMED:
        return count(len(entries), "cell", commas=True)
    return panel.layout.names(panel.maze.cell(entry.cell) for entry in entries)


def _describe_call_or_return(panel: ScriptPanel, step: Step) -> list[str]:
    """One phrase if the step calls, imports or returns; otherwise none."""
    steps, number = panel.trace.steps, panel.timeline.step
    if number < len(steps) and steps[number].caller is step:
        callee = steps[number]
        verb = "imports" if callee.function == _TOP_LEVEL else "calls"
        return [f"{verb} {_function_of(callee)}"]
    if step.caller and number < len(steps) and steps[number].caller is not step.caller:
        return [f"returns from {_function_of(step)}"]
    return []


def _describe_assignments(panel: ScriptPanel, step: Step) -> list[str]:
    """One phrase if the step begins a function or sets variables; otherwise none."""
    if _earlier_in_same_call(panel, step) is None:
        return [f"begins {_function_of(step)}"]
    new = [variable for variable in variables_of(panel) if variable.is_new]
    if len(new) == 1:
        return [f"sets {new[0].name} to {new[0].text}"]
    names = [variable.name for variable in new]
    return [f"sets {listed(names)}"] if names else []


def _earlier_in_same_call(panel: ScriptPanel, step: Step) -> Step | None:
    """The previous step of the same call, skipping calls that it made, if any."""
    number = panel.timeline.step
    earlier = panel.trace.steps[number - 2] if number > 1 else None
    while earlier and earlier.caller is not step.caller:
        earlier = earlier.caller
    return earlier if earlier and earlier.function == step.function else None


def _source_of(run: ScriptRun, step: Step) -> str:
    """The source text of a step's line, shortened to fit in a sentence."""
    lines = run.transcript.code.split("\n")[step.line - 1 : step.line]
    return shorten("".join(lines), _LONGEST_SOURCE, placeholder=" …")


def _describe_call(step: Step) -> str:
    """A call's function and first short values, which tell recursive calls apart."""
    if step.function == _TOP_LEVEL:
        return step.file
    short = [
        f"{name}={text}"
        for name, text in step.variables.items()
        if len(text) <= _LONGEST_IN_A_CALL
    ]
    return " ".join([step.function, *short[:2]])


def _function_of(step: Step) -> str:
    """The name of a step's function or, at the top level, of its file."""
    return step.file if step.function == _TOP_LEVEL else step.function


class ScriptTable(TraceTable):
    """The trace table of a script, under its own names for its collections.

    It has a row only for each line that changes the frontier or the visited cells.
    """

    def __init__(self, panel: ScriptPanel, options: SearchOptions) -> None:
        super().__init__(panel.log, panel.maze, options)
        self._panel = panel
        names = panel.trace.names
        is_marked = MARKS in names and VISITED not in names
        self._seen = MARKS if is_marked else VISITED
        self.headings = ["Step", "Line"] + [
            f"{title} ({names[layer]})" if layer in names else title
            for title, layer in (("Frontier", FRONTIER), ("Visited", self._seen))
        ]
        self.steps = [0] + [
            number
            for number, step in enumerate(panel.trace.steps, start=1)
            if any(change.layer in (FRONTIER, self._seen) for change in step.changes)
        ]

    def row(self, step: int, most: int = MOST_LISTED) -> TraceRow:
        """The row for a step, with the frontier in the script's own order."""
        layers = self._panel.layers_at(step)
        line = str(self._panel.trace.steps[step - 1].line) if step else ""
        frontier, seen = layers[FRONTIER], layers[self._seen]
        return TraceRow(
            step, line, self._write_list(frontier, most), self._write_list(seen, most)
        )

    def _write_list(self, entries: list[LayerEntry], most: int) -> str:
        """The names of the entries' cells, as one text.

        A long list loses its middle, since a script may work at either end.
        """
        if len(entries) <= most:
            return " ".join(map(self._panel.name_of, entries))
        first, last = entries[: most // 2], entries[-(most // 2) :]
        return f"{self._write_list(first, most)} … {self._write_list(last, most)}"
