"""Running a script once, silently, to capture the calls it makes to its searches."""

import ast
import random
import sys
from collections.abc import Collection, Mapping, MutableMapping
from dataclasses import dataclass, field
from functools import partial
from importlib import import_module
from inspect import unwrap
from pathlib import PurePosixPath
from types import FrameType, ModuleType
from typing import Any, NamedTuple

from maze.homework.sandboxed import names
from maze.homework.sandboxed.limits import Halt, Limits, RunFailure, failure_from
from maze.homework.sandboxed.source import Function, NotUnderstood, ScriptSource
from maze.homework.sandboxed.values import copy_of
from maze.homework.sandboxed.workspace import ADAPTER, Workspace

_LINES_FOR_A_STATEMENT, _LINES_IN_ALL = 300_000, 900_000
_LINES_FOR_A_SEARCH = 50_000
_MOST_DEPTH = 1000  # calls, as in a plain Python

Values = dict[str, Any]


class MethodCall(NamedTuple):
    """A call that helped to set up an object, such as `graph.add_edge("A", "B")`."""

    function: Function
    arguments: Values  # without `self`


@dataclass
class CapturedCall:
    """Copies of the arguments and globals that a search saw on its first call."""

    arguments: Values
    globals: Values
    # How each object was made, by its id: its constructor, and the calls that followed.
    setup_calls: dict[int, list[MethodCall]] = field(default_factory=dict)
    random_state: Any = None
    is_example: bool = False  # we made it up from the source, or gave it a maze


class CapturedRun:
    """One run of a script, with the first call of each of its searches.

    Making one runs the script. A statement that fails is skipped, as the next may still
    show something.
    """

    def __init__(
        self, workspace: Workspace, source: ScriptSource, searches: Collection[Function]
    ) -> None:
        self.workspace, self.source, self.searches = workspace, source, searches
        self.calls: dict[Function, CapturedCall] = {}  # in their order
        self.unset: dict[str, RunFailure] = {}  # names that a failed statement sets
        self.failure: RunFailure | None = None  # the first, if before any search
        self.name_error: RunFailure | None = None  # a misspelling outside any search
        self.globals: Values = {}
        self._definitions: Values = {}
        self._setup_calls: dict[int, tuple[object, list[MethodCall]]] = {}
        self._search_frame: FrameType | None = None  # the outermost search under way
        self._setup_frame: FrameType | None = None  # the outermost setup call
        self._has_failed = False
        self._lines_in_search = 0
        self._has_searched = False  # in the statement that is running
        self._run_script()

    def _run_script(self) -> None:
        self.globals = self.workspace.new_main()
        lines_left = _LINES_IN_ALL
        for statement in self.source.statements:
            for search in self.searches:
                if search.is_script and search.node.body[0] is statement:
                    self.calls[search] = self.call_at_end(search)
            most = min(max(lines_left, 1000), _LINES_FOR_A_STATEMENT)
            lines_left -= self._run_statement(statement, most)
        self.globals.update(self._definitions)

    def namespace_of(self, function: Function) -> MutableMapping[str, Any]:
        """The globals of the file that a function is in."""
        if function.file in (self.source.script, ADAPTER):
            return self.globals
        script = PurePosixPath(self.source.script)
        path = PurePosixPath(function.file.removeprefix(f"{script.parent}/"))
        name = ".".join(path.with_suffix("").parts)
        if name not in sys.modules:
            limits = Limits(self.workspace, _LINES_FOR_A_STATEMENT)
            limits.run(partial(import_module, name))
        return vars(sys.modules.get(name) or ModuleType(name))

    def definition(self, function: Function) -> Any:
        """The real function object for a function's source, or None if undefined."""
        scope = self.namespace_of(function)
        if function.owner:
            return getattr(scope.get(function.owner.name), function.short_name, None)
        return scope.get(function.name)

    def named(self, name: str) -> tuple[Function | None, Any]:
        """The source and the object of a named function, each None if unknown."""
        functions, definition = self.source.functions, self.globals.get(name)
        if (
            definition is None and name in functions
        ):  # it is in a file beside the script
            definition = self.definition(functions[name])
        inner = unwrap(definition) if callable(definition) else None
        return functions.get(getattr(inner, "__qualname__", "")), definition

    def call_at_end(self, function: Function) -> CapturedCall:
        """A call with no arguments, and the globals as they are now.

        It is for a search that the script never called.
        """
        return self._snapshot(function, {}, self.namespace_of(function))

    def call_before_searches(self, function: Function) -> CapturedCall:
        """Like `call_at_end`, with the globals as they were before any search ran."""
        call = self.call_at_end(function)
        for first in list(self.calls.values())[:1]:
            call.globals |= {
                n: v for n, v in first.globals.items() if n in call.globals
            }
        return call

    def load_adapter(self) -> tuple[Function, Any]:
        """Run the adapter's code, and return the source and object of its `solve`.

        The adapter sees the script's names, even another `solve`. Raises
        `NotUnderstood` if it fails.
        """
        workspace, script_solve = self.workspace, self.globals.pop("solve", None)
        path = str(workspace.folder / ADAPTER)
        try:
            tree = ast.parse(workspace.submission.adapter, path)
            work = partial(exec, compile(tree, path, "exec"), self.globals)
            failure = Limits(workspace, _LINES_FOR_A_STATEMENT).run(work)
        except (SyntaxError, ValueError) as error:
            failure = failure_from(error, workspace)
        if failure:
            raise NotUnderstood(f"the adapter fails: {failure.text}")
        nodes = [
            n for n in tree.body if isinstance(n, ast.FunctionDef) and n.name == "solve"
        ]
        if not nodes:
            raise NotUnderstood("the adapter does not define `solve(maze, start, end)`")
        solve = self.globals["solve"]
        self.globals["solve"] = script_solve or solve
        return Function("solve", nodes[-1], ADAPTER), solve

    def _run_statement(self, statement: ast.stmt, most_lines: int) -> int:
        """Run one top-level statement, note any failure, and return the lines run."""
        code = self.workspace.compile([statement])
        limits = Limits(self.workspace, most_lines, None, self._on_trace, _MOST_DEPTH)
        self._search_frame = self._setup_frame = None
        self._has_searched = False
        if failure := limits.run(partial(exec, code, self.globals)):
            if isinstance(failure.error, NameError) and not (
                self._has_failed or self._has_searched
            ):
                self.name_error = failure
            self._has_failed = True
            if not self.calls:
                self.failure = self.failure or failure
            for node in () if self._has_searched else ast.walk(statement):
                if isinstance(node, ast.Name) and isinstance(node.ctx, ast.Store):
                    self.unset.setdefault(node.id, failure)
        elif isinstance(statement, ast.FunctionDef | ast.ClassDef):
            # A later statement may use the name again, as in `bfs = bfs(maze)`.
            self._definitions[statement.name] = self.globals[statement.name]
        return limits.lines_run

    def _on_trace(self, frame: FrameType, event: str, argument: object) -> None:
        """The trace hook: capture each search's first call, and each setup call."""
        self._lines_in_search = self._lines_in_search + 1 if self._search_frame else 0
        if self._lines_in_search > _LINES_FOR_A_SEARCH:
            raise Halt("its search takes long, and its call has been seen")
        if event == "return":
            if frame is self._search_frame:
                self._search_frame = None
            if frame is self._setup_frame:
                self._setup_frame = None
        if event != "call":
            return
        function = self.source.functions.get(frame.f_code.co_qualname)
        if function is None or not _runs_function(function, frame):
            return
        if function in self.searches:
            self._search_frame = self._search_frame or frame
            self._has_searched = True
            if function not in self.calls:
                arguments = self._given_arguments(function, frame)
                self.calls[function] = self._snapshot(
                    function, arguments, frame.f_globals
                )
        elif function.takes_self and not (self._search_frame or self._setup_frame):
            self._record_setup_call(function, frame)

    def _record_setup_call(self, function: Function, frame: FrameType) -> None:
        """Record a method call on its object, unless the method leads to a search."""
        if set(self.source.reachable(function)).intersection(self.searches):
            return
        self._setup_frame = frame
        (_, owner), *others = self._given_arguments(function, frame).items()
        _, calls = self._setup_calls.setdefault(id(owner), (owner, []))
        calls.append(MethodCall(function, _copied(dict(others), {})))

    def _given_arguments(self, function: Function, frame: FrameType) -> Values:
        """The arguments of a call, without defaults that are None or shared.

        A parameter that is named as an end is kept, unless it is None.
        """
        defaults = getattr(self.definition(function), "__defaults__", None) or ()
        arguments = {}
        for name, default in function.defaults.items():
            value = frame.f_locals.get(name)
            is_shared = isinstance(value, list | set | dict) and any(
                value is each for each in defaults
            )
            is_a_mere_default = default is not None and (value is None or is_shared)
            if not is_a_mere_default or (names.is_end(name) and value is not None):
                arguments[name] = value
        return arguments

    def _snapshot(
        self, function: Function, arguments: Values, scope: Mapping[str, Any]
    ) -> CapturedCall:
        """Copy a call's arguments, the globals it uses and the state of `random`."""
        reachable = self.source.reachable(function)
        files = function.file, self.source.script
        read = set().union(*(f.global_names for f in reachable if f.file in files))
        if function.is_script:  # its frontier already holds the start
            read |= set(filter(names.is_start, scope))
        used = {name: value for name, value in scope.items() if name in read}
        copies: dict[int, Any] = {}
        call = CapturedCall(_copied(arguments, copies), _copied(used, copies))
        for key, (_, calls) in self._setup_calls.items():
            if key in copies:
                call.setup_calls[id(copies[key])] = list(calls)
        call.random_state = random.getstate()
        return call


def _runs_function(function: Function, frame: FrameType) -> bool:
    """Whether a frame runs this function, and not an earlier one of the same name."""
    node = function.node
    lines = [node.lineno, *(decorator.lineno for decorator in node.decorator_list)]
    return frame.f_code.co_firstlineno in lines


def _copied(values: Values, copies: dict[int, Any]) -> Values:
    return {name: copy_of(value, copies) for name, value in values.items()}
