"""The source of live functions, from their files or their notebook's cells."""

import ast
import inspect
import linecache
import re
import sys
import sysconfig
from collections.abc import Iterable, Iterator
from contextlib import suppress
from copy import deepcopy
from functools import cache, lru_cache
from pathlib import Path
from types import FunctionType

from maze.homework.notebooks import parse

_OUR_FOLDER = str(Path(__file__).parents[2] / "_")[:-1]  # with its last slash
_DEFINITIONS = ast.FunctionDef, ast.AsyncFunctionDef, ast.ClassDef, ast.Lambda


@cache
def is_library(filename: str) -> bool:
    """Whether code is Python's, an installed package's or ours, and not the user's."""
    others = sysconfig.get_path("stdlib"), _OUR_FOLDER, "<frozen ", "<string>"
    is_installed = re.search(r"[/\\](site|dist)-packages[/\\]", filename)
    return filename.startswith(others) or bool(is_installed)


def short_name(filename: str) -> str:
    """A file's name without its folder. A notebook's cell is such as "cell [3]"."""
    shell = getattr(sys.modules.get("__main__"), "get_ipython", lambda: None)()
    with suppress(AttributeError, TypeError):
        return f"cell [{shell.compile.format_code_name(filename)[1].strip('In[] ')}]"  # type: ignore[union-attr]
    return Path(filename).name


def source_of(
    function: FunctionType,
) -> tuple[ast.FunctionDef, ast.ClassDef | None] | None:
    """A function's definition, with the class that it is written in; None if unknown.

    A lambda comes as a `def`.
    """
    code = function.__code__
    try:
        tree = _parsed("".join(inspect.findsource(code)[0]))
    except OSError:
        return _timed_source_of(function)
    # Several lambdas may begin on one line. The right one holds all of the code.
    places = [
        (line, column)
        for line, _, column, end in code.co_positions()
        if line and column is not None and end
    ]
    found, is_a_lambda = None, code.co_name == "<lambda>"
    for parent in ast.walk(tree):  # from the outside in
        for node in ast.iter_child_nodes(parent):
            match node:
                case ast.FunctionDef(code.co_name) if (
                    _first_line(node) == code.co_firstlineno
                ):
                    owner = parent if isinstance(parent, ast.ClassDef) else None
                    return deepcopy(node), owner
                case ast.Lambda(lineno=code.co_firstlineno) if is_a_lambda and _holds(
                    node.body, places
                ):
                    found = _as_definition(node), None
    return found


def _timed_source_of(function: FunctionType) -> tuple[ast.FunctionDef, None] | None:
    """The definition of a function from a `%%time` cell, from IPython's history."""
    if function.__code__.co_filename.startswith("<timed"):
        for cell in reversed(function.__globals__.get("_ih", [])):
            for node in _parsed(cell).body if "run_cell_magic" in cell else ():
                if isinstance(node, ast.FunctionDef) and node.name == function.__name__:
                    return deepcopy(node), None
    return None


def top_level_code(function: FunctionType) -> list[ast.AST]:
    """The syntax nodes outside any definition, in a function's file or notebook.

    They are in the order in which they were run.
    """
    lines = linecache.getlines(function.__code__.co_filename, function.__globals__)
    cells = function.__globals__.get("_ih") or ["".join(lines)]  # IPython's history
    return list(_outside_definitions(map(_parsed, cells)))


@lru_cache(maxsize=32)
def _parsed(text: str) -> ast.Module:
    """The syntax tree of some code, which is empty if the code is not Python."""
    try:
        return parse(text)
    except (SyntaxError, ValueError):
        return parse("")


def _outside_definitions(nodes: Iterable[ast.AST]) -> Iterator[ast.AST]:
    for node in nodes:
        if not isinstance(node, _DEFINITIONS):
            yield node
            yield from _outside_definitions(ast.iter_child_nodes(node))


def _first_line(node: ast.FunctionDef) -> int:
    return min([node.lineno, *(each.lineno for each in node.decorator_list)])


def _holds(node: ast.expr, places: list[tuple[int, int]]) -> bool:
    """Whether an expression spans the last of some places, each a line and a column."""
    first, last = (node.lineno, node.col_offset), (node.end_lineno, node.end_col_offset)
    return not places or first <= max(places) < last


def _as_definition(node: ast.Lambda) -> ast.FunctionDef:
    text = f"def _({ast.unparse(node.args)}): return {ast.unparse(node.body)}"
    [definition] = ast.parse(text).body
    assert isinstance(definition, ast.FunctionDef)
    return definition
