"""`Solver`: one search of a script, ready to be called on any maze."""

import ast
import random
import sys
from collections import Counter
from collections.abc import Callable, Iterator
from dataclasses import dataclass, field, replace
from functools import cached_property, partial
from itertools import groupby, islice
from typing import Any

from maze.homework.attempts import (
    EXPAND,
    READ,
    AccessLog,
    CallDescription,
    Reply,
    SolverAttempt,
)
from maze.homework.constraints import MazeConstraints
from maze.homework.judge import moves_under
from maze.homework.sandboxed import names
from maze.homework.sandboxed.answers import AnswerReader, CallResult
from maze.homework.sandboxed.call_capture import CapturedCall, CapturedRun
from maze.homework.sandboxed.conventions.access_tracking import tracked_graph
from maze.homework.sandboxed.conventions.convention import (
    AccessListener,
    Case,
    Family,
    Notation,
)
from maze.homework.sandboxed.conventions.courses import CourseObject
from maze.homework.sandboxed.conventions.starters import NeedsTiles
from maze.homework.sandboxed.conventions.table import graphs_in
from maze.homework.sandboxed.inputs import Input, Inputs, Role, call_with
from maze.homework.sandboxed.limits import (
    MOST_DEPTH,
    SAFE_DEPTH,
    Limits,
    RunFailure,
    TraceHook,
)
from maze.homework.sandboxed.source import Function, NotUnderstood, literal, name_of
from maze.homework.sandboxed.values import attributes_of, short_repr
from maze.homework.sandboxed.workspace import ADAPTER
from maze.model.any_maze import AnyMaze
from maze.model.grid import Cell
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions

# Work is counted in lines, which a busy computer does not change.
_BASE_LINES, _LINES_PER_CELL = 30_000, 400
_MOST_YIELDED = 1000  # items that are taken from a search that is a generator
_SHOWN_ROLES = Role.START, Role.END, Role.SIZE, Role.HEURISTIC, Role.LIMIT


@dataclass(frozen=True)
class CallHooks:
    """Callbacks for what a call prints, each line it runs, and each cell it reads."""

    on_text: Callable[[str], object] | None = None
    on_trace: TraceHook | None = None
    on_access: AccessListener | None = None


_NO_HOOKS = CallHooks()


@dataclass
class Solver:
    """A student's search, with all that is needed to call it and read its answer."""

    function: Function
    captured: CapturedRun
    captured_call: CapturedCall
    inputs: Inputs
    notation: Notation = field(default_factory=Notation)
    constraints: MazeConstraints = field(default_factory=MazeConstraints)
    reader: AnswerReader = field(default_factory=AnswerReader)
    understanding: CallDescription = field(default_factory=lambda: CallDescription(""))
    own_maze: AnyMaze | None = None  # if the script's call shows all of it
    options: SearchOptions | None = None  # of the board, for the starters' form
    adapter: Callable[..., object] | None = None  # called with the arguments in order
    follows_assignment: bool = False  # so only the form of answer asked for counts

    def line_budget(self, maze: AnyMaze) -> int:
        """How many lines a call on this maze may run, unless it is given more."""
        return _BASE_LINES + _LINES_PER_CELL * maze.cell_count

    @property
    def steps_by_accesses(self) -> bool:
        """Whether Run shows a step for each access to the maze, not for each line."""
        return self.notation.is_graph or (
            self.constraints.any_kind and self.function.file != ADAPTER
        )

    @property
    def asks_for_costs(self) -> bool:
        """Whether the search should be tested with costs, if it can be told them.

        A course's object always offers costs. A search in the starters' form must call
        `cost`.
        """
        used = map(name_of, self.captured.source.nodes(self.function))
        return not self.constraints.any_kind or "cost" in used

    def accepts(self, maze: AnyMaze) -> bool:
        """Whether the search can run on a maze that fits its constraints.

        One in the starters' form cannot if it reads rows that the maze lacks, or takes
        a node's name for a cell.
        """
        if not self.constraints.any_kind or (isinstance(maze, Maze) and not maze.rooms):
            return True
        try:
            call = self.call(maze, _BASE_LINES)
        except NeedsTiles:
            return False
        if call.failure:
            indexes_into_cells = (
                isinstance(call.failure.error, TypeError | ValueError | IndexError)
                and not call.failure.is_deliberate
            )
        else:
            indexes_into_cells = self.reader.read(call).is_unreadable
        return not (indexes_into_cells and isinstance(maze.start, str))

    def attempt(
        self,
        maze: AnyMaze,
        most_lines: float = 0,
        hooks: CallHooks = _NO_HOOKS,
        again: bool = False,
    ) -> SolverAttempt:
        """Call the search on a maze, and return its answer or how it failed.

        Raises `NotUnderstood` if the failure is not the search's fault.
        """
        call = self.call(maze, most_lines, hooks, again)
        attempt = SolverAttempt(maze, is_own=call.case.is_own)
        failure = call.failure
        if not failure:
            return replace(attempt, reply=self.reader.read(call))
        is_unwritten = isinstance(failure.error, NotImplementedError)
        if not (self.follows_assignment or is_unwritten):
            if failure.is_clean_exit:
                return replace(attempt, reply=self.reader.read(call))
            if failure.is_deliberate:  # its way of saying that there is no path
                return replace(attempt, reply=Reply(output=failure.text))
        return replace(
            attempt,
            ending=failure.ending,
            text=failure.text,
            line=failure.line,
            traceback=failure.traceback,
        )

    def tracked_attempt(self, maze: AnyMaze, most_lines: float = 0) -> SolverAttempt:
        """Like `attempt`, but also record which cells or nodes the search accessed."""
        accesses: dict[int, list[Cell]] = {READ: [], EXPAND: []}
        hooks = CallHooks(on_access=lambda kind, cell: accesses[kind].append(cell))
        attempt = self.attempt(maze, most_lines, hooks)
        open_cells = set(maze.graph(moves_under("")).cells())
        in_turn = (cell for cell, _ in groupby(accesses[EXPAND] or accesses[READ]))
        counts = Counter(cell for cell in in_turn if cell in open_cells)
        repeats = max(counts.values(), default=0)
        return attempt.with_accesses(
            AccessLog(tuple(counts), not accesses[EXPAND], repeats)
        )

    def call(
        self,
        maze: AnyMaze,
        most_lines: float = 0,
        hooks: CallHooks = _NO_HOOKS,
        again: bool = False,
    ) -> CallResult:
        """Call the search on a maze, and return all that it produced.

        With `again`, its shared defaults and caches stay as the last call left them.
        """
        call = CallResult(self._case(maze, hooks.on_access))
        if not again:
            self._reset_shared_state()
        if call.case.is_own:
            random.setstate(self.captured_call.random_state)
        else:
            random.seed(0)
        limits = Limits(
            self.captured.workspace,
            most_lines or self.line_budget(maze),
            hooks.on_text,
            hooks.on_trace,
            self._most_depth(maze),
        )
        call.failure = limits.run(partial(self._run, call))
        call.printed, call.lines_run = limits.printout.getvalue(), limits.lines_run
        if call.failure:
            self._raise_if_not_its_fault(call.failure)
        return call

    def show(self, maze: AnyMaze) -> str:
        """The maze and the other inputs as text, as the script would write them."""
        case, lines, shown = self._case(maze), [], {}
        convention = self.inputs.convention
        is_own_grid = case.is_own and convention.family is Family.GRID
        if convention.show and not is_own_grid:
            lines.append(convention.show(case))
        for each in self.inputs:
            if each.role in _SHOWN_ROLES and not callable(each.original):
                shown[each.name] = short_repr(each.make(case))
            elif (
                each.role is Role.MAZE and each.convention and not each.convention.show
            ):
                shown[each.name] = _multiline_repr(each.make(case))
        lines += [f"{name} = {text}" for name, text in shown.items()]
        return "\n".join(lines)

    @cached_property
    def shared_defaults(self) -> dict[str, Any]:
        """The mutable default arguments that all calls share, by their source text.

        An example is `seen=set()`. Only those that begin empty count.
        """
        shared = {}
        for function in self.captured.source.reachable(self.function):
            defined = self.captured.definition(function)
            given = [(n, node) for n, node in function.defaults.items() if node]
            values = getattr(defined, "__defaults__", None) or ()
            for (name, node), value in zip(given, values, strict=False):
                if _is_empty(node) and hasattr(value, "clear"):
                    shared[f"{name}={ast.unparse(node)}"] = value
        return shared

    def _most_depth(self, maze: AnyMaze) -> int:
        """The recursion limit for a call on this maze.

        It is low until inference is over, as a stack overflow before then could not be
        blamed on the search.
        """
        if self.understanding.name:
            return MOST_DEPTH
        return min(max(SAFE_DEPTH, 3 * maze.cell_count), MOST_DEPTH)

    def _case(self, maze: AnyMaze, listener: AccessListener | None = None) -> Case:
        """The maze in this solver's notation, with its allowed moves."""
        options = self.options or moves_under(self.constraints.corners)
        return Case(
            maze, self.notation, options, listener, is_own=maze is self.own_maze
        )

    def _run(self, call: CallResult) -> None:
        """Make the inputs, run the search, and store what it produced in `call`."""
        case, function = call.case, self.function
        scope = self.captured.namespace_of(function)
        written = self.captured.source.globals_written(function)
        arguments = {each.name: _value_of(each, case) for each in self.inputs.arguments}
        for name in written | self._later_globals:
            scope.pop(name, None)
        scope.update({each.name: _value_of(each, case) for each in self.inputs.globals})
        sys.stdout.seek(sys.stdout.truncate(0))  # what building printed is no answer
        try:
            if function.is_script:
                code = self.captured.workspace.compile(function.node.body)
                exec(code, self.captured.globals)
            elif self.adapter:
                call.returned = self.adapter(*arguments.values())
            else:
                call.returned = call_with(
                    self.captured.definition(function), function, arguments
                )
            if not self.follows_assignment:
                if isinstance(call.returned, Iterator):
                    call.returned = list(islice(call.returned, _MOST_YIELDED))
                self._rebuild_path(call)
        finally:
            used = written | {each.name for each in self.inputs.globals}
            if function.is_script:
                used |= function.global_names
            left = {name: scope[name] for name in sorted(used) if name in scope}
            call.left = left | arguments

    @cached_property
    def _later_globals(self) -> set[str]:
        """The globals that the search uses, but the script set only after its call."""
        scope = self.captured.namespace_of(self.function)
        later = self.function.global_names - set(self.captured_call.globals)
        return {name for name in later if not callable(scope.get(name))}

    def _rebuild_path(self, call: CallResult) -> None:
        """If the search returned parents, make a path with the script's own helper."""
        builder, case = self._path_builder, call.case
        if not builder:
            return
        results = call.returned if isinstance(call.returned, tuple) else [call.returned]
        tables = (each for each in results if isinstance(each, dict))
        if parents := next((t for t in tables if t.get(case.end) in case.edges), None):
            arguments = {
                name: case.start if names.is_start(name) else case.end
                for name in builder.defaults
            }
            arguments |= {name: parents for name in arguments if names.is_parents(name)}
            call.returned = self.captured.definition(builder)(**arguments)

    @cached_property
    def _path_builder(self) -> Function | None:
        """The script's function such as `reconstruct_path`, or None.

        One that the search calls by itself does not count.
        """
        source = self.captured.source
        for each in source.functions.values():
            tables = sum(map(names.is_parents, each.defaults))
            takes_parents = tables == 1 and len(each.defaults) < 4
            is_separate = not each.owner and each not in source.reachable(self.function)
            if names.rebuilds_path(each.name) and takes_parents and is_separate:
                return each
        return None

    def _reset_shared_state(self) -> None:
        """Empty the shared defaults, caches and class-level collections.

        A script is written to run once, so no call may see what an earlier one left.
        """
        for value in self.shared_defaults.values():
            value.clear()
        for function in self.captured.source.reachable(self.function):
            getattr(self.captured.definition(function), "cache_clear", bool)()
            if not function.owner:
                continue
            for statement in function.owner.body:
                if isinstance(statement, ast.Assign) and _is_empty(statement.value):
                    kind = self.captured.namespace_of(function).get(function.owner.name)
                    getattr(kind, ast.unparse(statement.targets[0]), []).clear()

    def _raise_if_not_its_fault(self, failure: RunFailure) -> None:
        """Raise `NotUnderstood` if the search lacked a module, file, input or name.

        `NeedsTiles` is raised again, for `accepts` to catch.
        """
        error, name = failure.error, getattr(failure.error, "name", None)
        where = f"on line {failure.line}"
        if isinstance(error, NeedsTiles):
            raise error
        if isinstance(error, ImportError):
            raise NotUnderstood(f"{where} it imports `{name}`, which is not available")
        if isinstance(error, EOFError):
            raise NotUnderstood(f"{where} its search asks for input")
        if isinstance(error, FileNotFoundError):
            raise NotUnderstood(
                f"{where} it opens {error.filename}, which was not handed in"
            )
        if isinstance(error, NameError) and name in self.captured.unset:
            cause = self.captured.unset[name]
            raise NotUnderstood(
                f"`{name}` is never set, since the script stops on line "
                f"{cause.line}: {cause.text}"
            )
        if isinstance(error, AttributeError) and isinstance(error.obj, CourseObject):
            raise NotUnderstood(
                f"{where} it uses `{name}`, which our version of that object lacks"
            )


def _is_empty(node: ast.expr) -> bool:
    """Whether an expression makes an empty list, dict, set or deque."""
    calls = "set()", "list()", "dict()", "deque()"
    return literal(node) in ([], {}) or ast.unparse(node) in calls


def _multiline_repr(value: Any) -> str:
    """A value's `repr`, with a line for each item of a list or a dict."""
    if isinstance(value, dict):
        lines = (f"    {key!r}: {row!r},\n" for key, row in value.items())
        return "{\n" + "".join(lines) + "}"
    if isinstance(value, list):
        return "[\n" + "".join(f"    {row!r},\n" for row in value) + "]"
    return repr(value)


def _value_of(each: Input, case: Case) -> Any:
    """Make an input's value. A graph is tracked if the case has a listener."""
    value = each.make(case)
    is_graph = case.notation.is_graph and each.role in (Role.MAZE, Role.OBJECT)
    return _with_access_tracking(value, case) if is_graph and case.listener else value


def _with_access_tracking(graph: Any, case: Case) -> Any:
    """The graph, changed to tell the case's listener of each look-up of a node."""
    if isinstance(graph, dict | list):
        return tracked_graph(graph, case)
    for name, value in list(attributes_of(graph).items()):
        if name in ("_adj", "_succ") or graphs_in(value):
            setattr(graph, name, _with_access_tracking(value, case))
    return graph
