"""A live function as the pipeline's `Workspace` and `Script`."""

import ast
import linecache
import os
import random
import sys
from collections import defaultdict, deque
from collections.abc import Iterable, Iterator
from contextlib import contextmanager, suppress
from functools import partial
from inspect import Parameter, iscoroutinefunction, signature
from pathlib import Path
from types import FunctionType, MethodType, ModuleType
from typing import Any

from maze.errors import MazeError
from maze.homework.assignment import Task
from maze.homework.live.reach import Reach, Scope, unwrapped
from maze.homework.live.sources import short_name, source_of, top_level_code
from maze.homework.sandboxed import names
from maze.homework.sandboxed.call_capture import CapturedRun, Values
from maze.homework.sandboxed.conventions.grids import read_rows_or_array
from maze.homework.sandboxed.inference.static_analysis import StaticAnalysis
from maze.homework.sandboxed.script import Script
from maze.homework.sandboxed.source import (
    Function,
    ScriptSource,
    assignments,
    literal,
    name_of,
)
from maze.homework.sandboxed.values import attributes_of, is_array, short_repr
from maze.homework.sandboxed.workspace import Workspace, workspace_for
from maze.homework.submission import Submission
from maze.model.any_maze import AnyMaze
from maze.model.maze import Maze

_SCRIPT = "_live_0.py"  # its other modules are numbered on
_LARGEST_FILE = 100_000  # bytes, of a text file that the function names
# The calls that are safe to repeat, to learn how a variable began.
_PLAIN_CALLS = {
    *("list", "tuple", "set", "dict", "deque", "defaultdict", "array"),
    *("range", "len", "int", "float", "split", "splitlines", "strip"),
}


class LiveFunction:
    """A callable, taken apart. Raises `MazeError` if it holds no Python function."""

    def __init__(self, given: Any) -> None:
        self.given = target = given
        arguments: tuple[object, ...] = ()
        keywords: Values = {}
        while True:
            if isinstance(target, partial):
                arguments, keywords = (
                    target.args + arguments,
                    target.keywords | keywords,
                )
                target = target.func
            elif isinstance(target, MethodType) and not isinstance(
                target.__self__, type
            ):
                arguments, target = (target.__self__, *arguments), target.__func__
            elif (
                callable(target)
                and isinstance(type(target).__call__, FunctionType)
                and unwrapped(target) is target
                and not isinstance(target, type)
            ):
                target = target.__call__
            else:
                break
        self.target = target  # with its decorators
        inner = unwrapped(target.__func__ if isinstance(target, MethodType) else target)
        if not isinstance(inner, FunctionType) or iscoroutinefunction(inner):
            raise MazeError(
                f"{short_repr(given):.60} is not a plain Python function; give the "
                "name of your search, with no quotes and no brackets after it"
            )
        self.inner = inner
        self.source = source_of(inner)
        self.name = inner.__name__.strip("<>")
        try:
            self.bound = self.by_name(arguments, keywords)
        except TypeError as error:
            raise MazeError(f"`{self.name}` cannot be called so: {error}") from None

    @property
    def search_name(self) -> str:
        """Its name. A lambda takes that of its variable, or of the search it calls."""
        if self.name != "lambda":
            return self.name
        scope = Scope(self.inner.__globals__)
        scope.add_closure(self.inner)
        used = [*self.inner.__code__.co_names, *scope.cells]
        searches = (n for n in used if names.kind_of(n) or names.is_search(n))
        held_by = (name for name, value in scope.items() if value is self.given)
        return next(held_by, None) or next(searches, self.name)

    @property
    def asks_maze_for_neighbors(self) -> bool:
        """Whether it is given a maze and two ends, and calls the maze's `neighbors`."""
        code = self.inner.__code__
        if code.co_argcount != 3 or self.bound or not self.source:
            return False
        return any(
            isinstance(node, ast.Attribute)
            and (name_of(node.value), node.attr) == (code.co_varnames[0], "neighbors")
            for node in ast.walk(self.source[0])
        )

    def by_name(self, arguments: Any, keywords: Values) -> Values:
        """Some arguments of a call, by parameter. Raises `TypeError` if they misfit."""
        is_for_class = isinstance(self.target, MethodType)
        called = signature(MethodType(self.inner, type) if is_for_class else self.inner)
        found = dict(called.bind_partial(*arguments, **keywords).arguments)
        for name, parameter in called.parameters.items():
            if parameter.kind is Parameter.VAR_KEYWORD:
                found |= found.pop(name, {})
        return found


class _Listing:
    """The definitions and constants that a function reaches, written out as files.

    The pipeline reads these files, and never runs them. Each module gets one.
    """

    def __init__(self, function: LiveFunction, reach: Reach) -> None:
        self.objects: Values = {}  # each function and class, by its name in the files
        self.scopes: dict[str, Scope] = {}  # by file
        self.texts: dict[str, list[str]] = defaultdict(list)
        self._reach = reach
        self._file_of(function.inner)
        node, owner = function.source or (None, None)
        is_a_method = "." in function.inner.__qualname__.rpartition("<locals>.")[2]
        self.name = "_lambda" if function.name == "lambda" else function.name
        if node and owner and is_a_method:
            self.name = f"{owner.name}.{node.name}"
            self._add_class(
                owner.name, function.inner, function.inner.__globals__.get(owner.name)
            )
        else:
            self._add_function(self.name, function.target, function.inner)
        for kind in reach.classes:
            for method in reach.methods_of(kind):
                self._add_class(kind.__name__, method, kind)
        for scope, name in reach.variables:
            self._add_variable(scope, name)

    def _file_of(self, function: FunctionType) -> str:
        """The file for a function's module. Its closure joins that file's scope."""
        file = self._file_with(function.__globals__) or f"_live_{len(self.scopes)}.py"
        self.scopes.setdefault(file, Scope(function.__globals__)).add_closure(function)
        return file

    def _file_with(self, names: Values) -> str | None:
        """The file for the module with these globals, if it has one yet."""
        return next((f for f, s in self.scopes.items() if s.globals is names), None)

    def _add_function(self, name: str, value: object, inner: FunctionType) -> None:
        if name not in self.objects and (source := source_of(inner)):
            source[0].name, self.objects[name] = name, value
            self._write(source[0], inner)

    def _add_class(self, name: str, method: FunctionType, kind: object) -> None:
        """Add the class in which a method is written, unless it is there already."""
        _, owner = source_of(method) or (None, None)
        if owner and owner.name == name:
            self._file_of(method)
            if name not in self.objects:
                self.objects[name] = None
                self._write(owner, method)
            self.objects[name] = kind or self.objects[name]

    def _write(self, definition: ast.stmt, function: FunctionType) -> None:
        """Add a definition at the top level, with the variables in its defaults."""
        file = self._file_of(function)
        scope, text = self.scopes[file], ast.unparse(definition)
        for node in ast.walk(definition):
            if isinstance(node, ast.Nonlocal):  # its closure is like globals here
                outside = ", ".join(name for name in node.names if name in scope.cells)
                text = text.replace(
                    ast.unparse(node) + "\n",
                    f"global {outside}\n" if outside else "pass\n",
                )
            elif isinstance(node, ast.arguments):
                for name in filter(scope.__contains__, map(name_of, ast.walk(node))):
                    self._add_variable(scope, name)
        self.texts[file].append(text)

    def _add_variable(self, scope: Scope, name: str) -> None:
        """Add a function under the variable's name, or else a constant or an import."""
        value = scope[name]
        inner = unwrapped(value.func if isinstance(value, partial) else value)
        lines = self.texts[self._file_with(scope.globals) or _SCRIPT]
        if self._reach.is_own_function(inner):
            self._add_function(name, value, inner)
        elif value is random:
            lines.append("import random")
        elif isinstance(value, int | float | str | tuple | list | dict):
            text = short_repr(value)
            with suppress(SyntaxError):
                is_literal = literal(ast.parse(text, mode="eval")) is not ...
                if is_literal and f"{name} = {text}" not in lines:
                    lines.append(f"{name} = {text}")


class LiveWorkspace(Workspace):
    """A workspace whose code is in the user's own files and cells."""

    can_be_interrupted = True

    def __init__(
        self,
        function: LiveFunction,
        reach: Reach,
        listing: _Listing,
        submission: Submission,
        folder: Path,
    ) -> None:
        super().__init__(submission, folder)
        self.function, self.listing, self._reach = function, listing, reach
        self.main_file = reach.main_file

    def is_own(self, filename: str) -> bool:
        return self._reach.is_own(filename)

    def name_of(self, filename: str) -> str:
        return short_name(filename)

    def lines_of(self, filename: str) -> list[str]:
        return linecache.getlines(filename)


@contextmanager
def workspace_around(
    function: LiveFunction, is_adapter: bool = False
) -> Iterator[LiveWorkspace]:
    """Set up this Python to test a function, and leave it as it was afterwards."""
    reach = Reach(function.given, function.inner.__code__.co_filename)
    listing = _Listing(function, reach)
    files = {file: "\n".join(texts) for file, texts in listing.texts.items()}
    code = files.pop(_SCRIPT, "")
    files |= _files_named(ast.parse("\n".join([code, *files.values()])), function)
    submission = Submission(code, _SCRIPT, files, adapter=function.name * is_adapter)
    paths = list(map(os.path.abspath, sys.path))  # the workspace is in another folder
    with reach.borrowed() as stand_in:
        copied = LiveFunction(stand_in(function.given))
        make = partial(LiveWorkspace, copied, reach, listing)
        with workspace_for(submission, make) as workspace:
            sys.path += paths
            assert isinstance(workspace, LiveWorkspace)
            yield workspace


def _files_named(tree: ast.AST, function: LiveFunction) -> dict[str, str]:
    """The small text files in this folder that a function or its script names."""
    nodes = [*ast.walk(tree), *top_level_code(function.inner)]
    values = [node.value for node in nodes if isinstance(node, ast.Constant)]
    files: dict[str, str] = {}
    for name in [*values, *function.bound.values()]:
        if (
            isinstance(name, str)
            and not name.endswith((".py", ".ipynb"))
            and len(files) < 10
        ):
            with suppress(OSError, ValueError):
                Submission("", name)  # which refuses a name outside the folder
                if Path(name).is_file() and Path(name).stat().st_size < _LARGEST_FILE:
                    files[name] = Path(name).read_text("utf-8")
    return files


class LiveScript(Script):
    """A script whose one search is a live function. Nothing is run to make it."""

    def __init__(self, workspace: Workspace, board: Maze | None = None) -> None:
        assert isinstance(workspace, LiveWorkspace)
        self.workspace, self.source = workspace, ScriptSource(workspace)
        live = workspace.function
        function = self.source.functions.get(workspace.listing.name)
        self.searches = [function] if function else []
        if function:
            function.bound = live.bound
            if live.name == "lambda":
                function.name, function.node.name = live.name, live.search_name
        self.captured = _LiveRun(workspace, self.source, self.searches)

    def chosen(self, task: Task) -> list[Function]:
        return self.searches


class _LiveRun(CapturedRun):
    """What running the script would have shown, read from the live values."""

    workspace: LiveWorkspace

    def namespace_of(self, function: Function) -> Scope:
        return self.workspace.listing.scopes[function.file]

    def definition(self, function: Function) -> Any:
        if function in self.searches:
            return self.workspace.function.target
        objects = self.workspace.listing.objects
        if function.owner:
            return getattr(objects[function.owner.name], function.short_name, None)
        return self.namespace_of(function).get(function.name) or objects.get(
            function.name
        )

    def named(self, name: str) -> tuple[Function | None, Any]:
        return next(iter(self.searches), None), self.workspace.function.given

    def load_adapter(self) -> tuple[Function, Any]:
        [function] = self.searches
        return function, self.workspace.function.given

    def _run_script(self) -> None:
        """Set the globals as a script would, and capture the user's own latest call."""
        live, scope = self.workspace.function, self.workspace.listing.scopes[_SCRIPT]
        nodes = top_level_code(live.inner)
        calls = [
            n for n in nodes if isinstance(n, ast.Call) and name_of(n.func) == live.name
        ]
        for function in self.searches:
            read = self.source.globals_read(function)
            passed = {name_of(node) for call in calls[-1:] for node in ast.walk(call)}
            filled = read & _filled_by(self.source.nodes(function))
            self.globals = _as_first_set(read | passed, filled, nodes, scope)
            scope.update(
                {name: self.globals[name] for name in read if name in self.globals}
            )
            if function.takes_self and live.bound:
                self._forget_results(next(iter(live.bound.values())), function)
            if live.bound and not function.required:  # it is a whole call by itself
                self.calls[function] = self._snapshot(function, live.bound, scope)
            for call in calls[-1:]:
                with suppress(Exception):  # then the call is no evidence
                    arguments = self._arguments_of(call, function)
                    self.calls[function] = self._snapshot(function, arguments, scope)

    def _forget_results(self, owner: object, method: Function) -> None:
        """Undo what earlier searches left in an object, such as `self.solution`."""
        constructor = self.source.constructor(method.name.partition(".")[0])
        stored = {
            node.attr
            for node in self.source.nodes(method)
            if isinstance(node, ast.Attribute) and isinstance(node.ctx, ast.Store)
        }
        attributes = attributes_of(owner)
        for name, node in assignments(constructor.nodes if constructor else ()):
            if name in attributes and (name in stored or names.is_search_state(name)):
                with suppress(Exception):  # unless it needs the constructor's arguments
                    attributes[name] = _evaluate(node, {"self": owner, "deque": deque})

    def _arguments_of(self, call: ast.Call, function: Function) -> Values:
        """The values that a call passes. Raises an error if they are not all known."""
        live = self.workspace.function
        value_of = partial(_evaluate, scope=self.globals)
        is_on_object = function.takes_self and live.bound
        owner = list(live.bound.values())[:1] if is_on_object else []
        arguments = live.by_name(
            [*owner, *map(value_of, call.args)],
            {str(each.arg): value_of(each.value) for each in call.keywords},
        )
        is_ours = any(isinstance(v, ModuleType | AnyMaze) for v in arguments.values())
        analysis = StaticAnalysis(function, self.source)
        is_unreadable = any(map(analysis.cannot_read, arguments.values()))
        if is_ours or is_unreadable or not arguments.keys() >= set(function.required):
            raise ValueError("its names or the function have changed since")
        return arguments | live.bound


def _filled_by(nodes: Iterable[ast.AST]) -> set[str]:
    """The collections that code adds to, as in `done.add(cell)` or `done[cell] = 1`."""
    filled = set()
    for node in nodes:
        match node:
            case ast.Attribute(ast.Name(name), "add" | "append" | "update"):
                filled.add(name)
            case ast.Subscript(ast.Name(name), _, ast.Store()):
                filled.add(name)
    return {name for name in filled if not names.is_maze(name)}


def _as_first_set(
    wanted: set[str], filled: set[str], nodes: list[ast.AST], scope: Scope
) -> Values:
    """A scope's variables, with the `wanted` ones as they were before any search.

    By now, a search may have added to those in `filled`, or drawn in its grid. So the
    line that last set each collection is evaluated again, if that is safe. If it is
    not, a set that the search fills is taken to have begun empty.
    """
    latest = {name: value for name, value in assignments(nodes) if name in wanted}
    values = dict(scope)
    values |= {name: set() for name in filled if type(values.get(name)) is set}
    for name, node in latest.items():
        with suppress(Exception):
            now = values.get(name)
            if name in values and not (
                isinstance(now, list | set | dict | deque | ModuleType) or is_array(now)
            ):
                continue
            first = _evaluate(node, values)
            is_replaced = name not in values or isinstance(now, ModuleType)
            is_state = name in filled or names.is_search_state(name)
            if is_replaced or is_state or _is_same_grid(first, now):
                values[name] = first
    return values


def _is_same_grid(first: Any, now: Any) -> bool:
    """Whether a grid was written with its walls, and still has that size."""
    rows, later = read_rows_or_array(first), read_rows_or_array(now)
    if not (rows and later and list(map(len, rows)) == list(map(len, later))):
        return False
    return len({symbol for row in rows for symbol in row}) > 1


def _evaluate(node: ast.expr, scope: Values) -> Any:
    """The value of an expression. Raises `ValueError` if it might have an effect."""
    for each in ast.walk(node):
        if isinstance(each, ast.Call) and name_of(each.func) not in _PLAIN_CALLS:
            raise ValueError("it calls a function")
    return eval(ast.unparse(node), dict(scope))
