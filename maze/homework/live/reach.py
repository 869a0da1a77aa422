"""All that a live function reaches: the user's functions, classes and variables."""

import builtins
import random
import sys
import time
from collections import deque
from collections.abc import Callable, Iterator, MutableMapping
from contextlib import ExitStack, contextmanager, suppress
from functools import cache, partial
from inspect import CO_VARARGS, getattr_static
from io import StringIO
from itertools import islice
from types import CellType, CodeType, FunctionType, MethodType, ModuleType
from typing import Any

from maze.homework.live.sources import is_library
from maze.homework.sandboxed.call_capture import Values
from maze.homework.sandboxed.mocks import DRAWING, Nothing
from maze.homework.sandboxed.values import attributes_of, copy_of

_MOST_ITEMS = 200  # of a collection, that are looked through for functions and objects
_CACHED = type(cache(print))
_SLEEP = time.sleep  # as it is before a workspace replaces it


class Scope(MutableMapping[str, Any]):
    """The variables that functions see outside themselves: closures, then globals."""

    def __init__(self, names: Values) -> None:
        self.globals = names
        self.cells: dict[str, CellType] = {}

    def add_closure(self, function: FunctionType) -> None:
        self.cells = _closure_of(function) | self.cells

    def __getitem__(self, name: str) -> Any:
        if name not in self.cells:
            return self.globals[name]
        try:
            return self.cells[name].cell_contents
        except ValueError:  # it is not set
            raise KeyError(name) from None

    def __setitem__(self, name: str, value: Any) -> None:
        if name in self.cells:
            self.cells[name].cell_contents = value
        else:
            self.globals[name] = value

    def __delitem__(self, name: str) -> None:
        if name in self.cells:
            del self.cells[name].cell_contents
        else:
            del self.globals[name]

    def __iter__(self) -> Iterator[str]:
        return (name for name in [*self.globals | self.cells] if name in self)

    def __len__(self) -> int:
        return sum(1 for _ in self)


class Reach:
    """What a callable uses, directly or through others, as it is at this moment.

    Code in libraries is not followed. `main_file` counts as the user's wherever it is.
    """

    def __init__(self, start: object, main_file: str) -> None:
        self.main_file = main_file
        self.variables: list[tuple[Scope, str]] = []  # those that its functions use
        self.classes: list[type] = []
        self._functions: list[FunctionType] = []
        self._objects: list[object] = []  # of the user's classes
        self._cached: list[Any] = []  # the user's functions with `functools.cache`
        self.methods_of = cache(self._methods_of)
        waiting, seen = deque([start]), {}
        while waiting:
            value = waiting.popleft()
            if id(value) not in seen:
                seen[id(value)] = value  # kept, so that its id is not used again
                waiting += self._parts_of(value)

    def is_own(self, filename: str) -> bool:
        return filename == self.main_file or not is_library(filename)

    def is_own_function(self, value: object) -> bool:
        return type(value) is FunctionType and self.is_own(value.__code__.co_filename)

    @contextmanager
    def borrowed(self) -> Iterator[Callable[[Any], Any]]:
        """Put copies in place of the user's values, and put everything back afterwards.

        Yields the function that makes the copies.
        """
        copies: dict[int, Any] = {}

        def stand_in(value: Any) -> Any:
            if value is _SLEEP or _is_for_drawing(value):
                return Nothing()
            return copy_of(value, copies)

        with ExitStack() as undo:

            def swap(owner: object, name: str, value: object) -> None:
                undo.callback(setattr, owner, name, getattr_static(owner, name))
                setattr(owner, name, value)

            namespaces = [scope.globals for scope, _ in self.variables]
            namespaces += [function.__globals__ for function in self._functions]
            namespaces += map(attributes_of, [*self._functions, *self._objects])
            for names in {id(each): each for each in namespaces}.values():
                undo.callback(_restore, names, dict(names))
            # Every copy is made first, as two functions may share a variable.
            new = [
                (scope, name, scope[name], stand_in(scope[name]))
                for scope, name in self.variables
            ]
            for scope, name, original, value in new:
                undo.callback(scope.__setitem__, name, original)
                scope[name] = value
            for function in self._functions:
                for name in "__defaults__", "__kwdefaults__":
                    undo.callback(setattr, function, name, getattr(function, name))
                    setattr(function, name, stand_in(getattr(function, name)))
                vars(function).update(stand_in(vars(function)))
            for kind in self.classes:
                undo.callback(_restore_class, kind, dict(vars(kind)))
                for name, value in list(vars(kind).items()):
                    # A name that ends in "_" is Python's own, such as an enum's table.
                    if name[-1] != "_" and type(value) in (list, set, dict, deque):
                        setattr(kind, name, stand_in(value))
            for cached in self._cached:  # or it would keep answers for a test's maze
                undo.callback(cached.cache_clear)
            swap(sys, "stdin", StringIO())
            swap(builtins, "input", _no_input)  # a notebook's would wait for an answer
            if hasattr(builtins, "display"):
                swap(builtins, "display", print)
            undo.callback(random.setstate, random.getstate())
            if numpy_random := sys.modules.get("numpy.random"):
                undo.callback(numpy_random.set_state, numpy_random.get_state())
            yield stand_in

    def _parts_of(self, value: Any) -> list[object]:
        """Note a value, and return those that it leads to."""
        if isinstance(value, FunctionType):
            return self._used_by(value)
        if isinstance(value, MethodType):
            return [value.__func__, value.__self__]
        if isinstance(value, partial):
            return [value.func, value.args, value.keywords]
        if isinstance(value, dict):
            return [*islice(value.values(), _MOST_ITEMS)]
        if isinstance(value, list | tuple | set | frozenset | deque):
            return [type(value), *islice(value, _MOST_ITEMS)]
        if isinstance(value, type):
            methods = self.methods_of(value)
            if not (methods or self._is_own_module(sys.modules.get(value.__module__))):
                return [*value.__bases__]
            self.classes.append(value)
            return [*value.__bases__, *methods, *vars(value).values()]
        if any(map(self.methods_of, type(value).__mro__[:-1])):
            self._objects.append(value)
            return [type(value), *attributes_of(value).values()]
        if isinstance(value, _CACHED) and self.is_own_function(unwrapped(value)):
            self._cached.append(value)
        return [unwrapped(value)]

    def _is_own_module(self, module: ModuleType | None) -> bool:
        """Whether a module is the user's. A notebook is `__main__`, and has no file."""
        file = getattr(module, "__file__", None) or "<string>"
        return module is sys.modules["__main__"] or self.is_own(file)

    def _methods_of(self, kind: type) -> list[FunctionType]:
        """The user's functions in a class itself, without their decorators."""
        methods = map(unwrapped, list(vars(kind).values()))
        return list(filter(self.is_own_function, methods))

    def _used_by(self, function: FunctionType) -> list[object]:
        """Note the variables that a function uses, and return their values."""
        if not self.is_own_function(function):
            return [unwrapped(function)]
        self._functions.append(function)
        scope = Scope(function.__globals__)
        scope.add_closure(function)
        names = dict.fromkeys([*scope.cells, *_names_in(function.__code__)])
        scopes = [scope]
        for each in scopes:  # it grows by the user's modules, as in `util.Queue`
            for name in filter(each.__contains__, names):
                self.variables.append((each, name))
                if isinstance(module := each[name], ModuleType):
                    is_new = all(vars(module) is not one.globals for one in scopes)
                    if is_new and self._is_own_module(module):
                        scopes.append(Scope(vars(module)))
        values = [each[name] for each in scopes for name in names if name in each]
        return [*values, function.__defaults__, function.__kwdefaults__]


def unwrapped(value: Any) -> Any:
    """The function inside any decorators. Any other value comes back as it is.

    A decorator without `functools.wraps` is known by its wrapper, which takes `*args`
    and holds just one function.
    """
    for _ in range(20):
        inner = None
        if isinstance(value, staticmethod | classmethod):
            inner = value.__func__
        elif isinstance(value, property):
            inner = value.fget
        elif callable(value) and not isinstance(value, type):
            inner = attributes_of(value).get("__wrapped__") or _only_function_in(value)
        if inner is None:
            break
        value = inner
    return value


def _only_function_in(wrapper: object) -> FunctionType | None:
    """The one function that a wrapper holds, or None if it is no such wrapper."""
    if not (
        isinstance(wrapper, FunctionType) and wrapper.__code__.co_flags & CO_VARARGS
    ):
        return None
    scope = Scope({})
    scope.add_closure(wrapper)
    held = [
        v for v in scope.values() if isinstance(v, FunctionType) and v is not wrapper
    ]
    return held[0] if len(held) == 1 else None


def _closure_of(function: FunctionType) -> dict[str, CellType]:
    cells = function.__closure__ or ()
    return dict(zip(function.__code__.co_freevars, cells, strict=True))


def _names_in(code: CodeType) -> Iterator[str]:
    """Yield the globals and attributes that code names, in its inner functions too."""
    yield from code.co_names
    for constant in code.co_consts:
        if isinstance(constant, CodeType):
            yield from _names_in(constant)


def _is_for_drawing(value: object) -> bool:
    """Whether a value is a module such as matplotlib, or comes from one."""
    with suppress(AttributeError):
        module = value.__name__ if isinstance(value, ModuleType) else value.__module__
        return module.partition(".")[0] in DRAWING
    return False


def _no_input(prompt: object = "") -> str:
    raise EOFError("EOF when reading a line")


def _restore_class(kind: type, saved: Values) -> None:
    for name in vars(kind).keys() - saved.keys():
        delattr(kind, name)
    for name, value in saved.items():
        if name not in vars(kind) or vars(kind)[name] is not value:
            setattr(kind, name, value)


def _restore(names: Values, saved: Values) -> None:
    for name in names.keys() - saved.keys():
        del names[name]
    names.update(saved)
