"""Finding the searches in a solver's source, without running it."""

import ast
import re
from collections.abc import Iterable

Function = ast.FunctionDef

_BREADTH_FIRST = re.compile("bfs|breadth")
_BY_COST = re.compile("ucs|uniform|dijkstra|astar")
_ENDS = {
    "start": re.compile("start|source|src|begin|init|origin|^s$"),
    "goal": re.compile("goal|end|target|dest|dst|finish|^[egt]$"),
}
_OTHER_SEARCH = re.compile("dfs|depth|greedy|search|solve")


def parse(code: str) -> ast.Module | None:
    try:
        return ast.parse(code)
    except (SyntaxError, ValueError, RecursionError):
        return None


def plain(name: str) -> str:
    """The same for `getStart` and `get_start`, as courses differ from year to year."""
    return name.replace("_", "").lower()


def attributes_in(node: ast.AST) -> set[str]:
    """The plain form of each name that follows a dot."""
    return {plain(n.attr) for n in ast.walk(node) if isinstance(n, ast.Attribute)}


def names_in(node: ast.AST) -> set[str]:
    return {n.id for n in ast.walk(node) if isinstance(n, ast.Name)}


def names_set_by(node: ast.AST) -> set[str]:
    names = [n for n in ast.walk(node) if isinstance(n, ast.Name)]
    return {name.id for name in names if isinstance(name.ctx, ast.Store)}


def functions_in(scope: ast.Module | ast.ClassDef) -> dict[str, Function]:
    return {node.name: node for node in scope.body if isinstance(node, Function)}


def classes_in(tree: ast.Module) -> dict[str, ast.ClassDef]:
    return {node.name: node for node in tree.body if isinstance(node, ast.ClassDef)}


def required(function: Function) -> list[str]:
    """The parameters that have no default."""
    names = [each.arg for each in function.args.posonlyargs + function.args.args]
    return names[: len(names) - len(function.args.defaults)]


def ends_among(parameters: list[str]) -> list[str]:
    """For each, whether its name makes it the "start" or the "goal", or else ""."""
    return [
        next((end for end, words in _ENDS.items() if words.search(plain(name))), "")
        for name in parameters
    ]


def returns_something(function: Function) -> bool:
    return any(isinstance(n, ast.Return) and n.value for n in ast.walk(function))


def has_method(tree: ast.Module, names: set[str]) -> bool:
    """Whether one of its classes has a working method with one of these plain names."""
    return any(
        plain(name) in names and returns_something(method)
        for owner in classes_in(tree).values()
        for name, method in functions_in(owner).items()
    )


def functions_using(tree: ast.Module, attributes: set[str]) -> list[Function]:
    """Those that use one of these attributes, by themselves or through a helper."""
    definitions = functions_in(tree) | classes_in(tree)
    mentions = {name: names_in(node) for name, node in definitions.items()}
    using = {
        name for name, node in definitions.items() if attributes_in(node) & attributes
    }
    while callers := {name for name in mentions if mentions[name] & using} - using:
        using |= callers
    return [
        function
        for name, function in functions_in(tree).items()
        if name in using and returns_something(function)
    ]


def minds_costs(name: str) -> bool:
    """Whether a search's name promises the cheapest path."""
    return bool(_BY_COST.search(plain(name)))


def best_first(functions: Iterable[Function]) -> list[str]:
    """Their names: breadth-first search, then other searches, then any helpers."""
    mentions = {function.name: names_in(function) for function in functions}

    def rank(name: str) -> tuple[bool, ...]:
        is_called = any(name in mentions[other] for other in mentions if other != name)
        return (
            bool(_BREADTH_FIRST.search(plain(name))),
            minds_costs(name) or bool(_OTHER_SEARCH.search(plain(name))),
            not is_called,
            minds_costs(name),
        )

    return sorted(mentions, key=rank, reverse=True)
