"""A plain test of a solver whose call is known. It shares no code with `maze`."""

import ast
import heapq
import io
import sys
from collections.abc import Callable
from contextlib import redirect_stdout
from dataclasses import dataclass
from itertools import pairwise, product
from random import Random
from typing import Any

Edges = dict[Any, dict[Any, int]]

_PROBLEMS = 600
_MOST_LINES = 60_000


@dataclass(frozen=True)
class Known:
    """How to call one right solver."""

    function: str
    form: str  # "grid" of 0 and 1, or a graph of "lists", "pairs" or "dicts"
    is_best: bool = True  # whether its path must be a cheapest one
    path: Callable[[Any], Any] = lambda result: result
    cost: Callable[[Any], Any] | None = None


class _Endless(BaseException):
    pass


def fault_in(code: str, known: Known) -> str:
    """ "" if it is right, "convention" if only its paths' direction or start differ."""
    definitions = ast.FunctionDef, ast.ClassDef, ast.Import, ast.ImportFrom
    statements: list[ast.stmt] = [
        each for each in ast.parse(code).body if isinstance(each, definitions)
    ]
    names: dict[str, Any] = {}
    exec(compile(ast.Module(statements, []), "<mutant>", "exec"), names)
    chance, styles = Random(7), set()
    for _ in range(_PROBLEMS):
        given, edges = (_grid if known.form == "grid" else _graph)(chance, known.form)
        start, end = chance.sample(sorted(edges), 2)
        try:
            result = _call(names[known.function], given, start, end)
            path = list(known.path(result) or []) if result else []
            styles.add(_style_of(path, edges, start, end, known, result))
        except (Exception, _Endless):
            return "wrong"
        if "wrong" in styles:
            return "wrong"
    styles.discard("no path")
    return "" if styles == {"usual"} else "convention" if len(styles) == 1 else "wrong"


def _call(function: Callable[..., Any], *arguments: Any) -> Any:
    lines = 0

    def count(*_: object) -> Any:
        nonlocal lines
        lines += 1
        if lines > _MOST_LINES:
            raise _Endless
        return count

    with redirect_stdout(io.StringIO()):
        sys.settrace(count)
        try:
            return function(*arguments)
        finally:
            sys.settrace(None)


def _style_of(
    path: list[Any], edges: Edges, start: Any, end: Any, known: Known, result: Any
) -> str:
    least = _least_cost(edges, start, end)
    if least is None:
        return "wrong" if path else "no path"
    styles = {"usual": path, "no start": [start, *path]}
    if start in edges[end] or len(path) > 1:
        styles |= {"backwards": path[::-1], "backwards, no start": [start, *path[::-1]]}
    for style, whole in styles.items():
        steps = list(pairwise(whole))
        if whole[:1] + whole[-1:] == [start, end] and all(
            b in edges.get(a, ()) for a, b in steps
        ):
            cost = sum(edges[a][b] for a, b in steps)
            is_claimed_rightly = not known.cost or known.cost(result) == cost
            if is_claimed_rightly and (cost == least or not known.is_best):
                return style if len(path) > 1 else "no path"
    return "wrong"


def _least_cost(edges: Edges, start: Any, end: Any) -> int | None:
    heap, done = [(0, start)], set()
    while heap:
        cost, node = heapq.heappop(heap)
        if node == end:
            return cost
        if node not in done:
            done.add(node)
            for to, step in edges[node].items():
                heapq.heappush(heap, (cost + step, to))
    return None


def _grid(chance: Random, form: str) -> tuple[Any, Edges]:
    height, width = chance.randint(2, 9), chance.randint(2, 9)
    rows = [[int(chance.random() < 0.27) for _ in range(width)] for _ in range(height)]
    rows[0][0] = rows[-1][-1] = 0
    cells = {(r, c) for r, c in product(range(height), range(width)) if not rows[r][c]}
    around = {
        (r, c): {(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)} for r, c in cells
    }
    return rows, {cell: dict.fromkeys(around[cell] & cells, 1) for cell in cells}


def _graph(chance: Random, form: str) -> tuple[Any, Edges]:
    nodes = "ABCDEFGH"[: chance.randint(3, 8)]
    most = 1 if form == "lists" else 9
    edges = {
        a: {
            b: chance.randint(1, most)
            for b in nodes
            if b != a and chance.random() < 0.35
        }
        for a in nodes
    }
    row = {"lists": list, "pairs": lambda costs: list(costs.items()), "dicts": dict}[
        form
    ]
    return {node: row(costs) for node, costs in edges.items()}, edges  # type: ignore[operator]
