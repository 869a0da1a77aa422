"""Copies of a solver that each have one small change inside a function."""

import ast
from collections.abc import Iterator
from copy import deepcopy

_OPERATORS: dict[type, list[type]] = {
    ast.Lt: [ast.LtE, ast.Gt],
    ast.LtE: [ast.Lt],
    ast.Gt: [ast.GtE, ast.Lt],
    ast.GtE: [ast.Gt],
    ast.Eq: [ast.NotEq],
    ast.NotEq: [ast.Eq],
    ast.In: [ast.NotIn],
    ast.NotIn: [ast.In],
    ast.Add: [ast.Sub],
    ast.Sub: [ast.Add],
}
_METHODS = {"popleft": "pop", "append": "appendleft", "heappop": "heapify"}


def mutants_of(code: str) -> dict[str, str]:
    """The code of each, by its line and what was changed."""
    tree = ast.parse(code)
    functions = [node for node in ast.walk(tree) if isinstance(node, ast.FunctionDef)]
    inside = {id(node) for function in functions for node in ast.walk(function)}
    mutants = {}
    for place, node in enumerate(ast.walk(tree)):
        for changed in _changes(node) if id(node) in inside else ():
            twin = deepcopy(tree)
            _Replacing(list(ast.walk(twin))[place], changed).visit(twin)
            old, new = (
                ast.unparse(each).partition("\n")[0] for each in (node, changed)
            )
            line = getattr(node, "lineno", 0)
            mutants[ast.unparse(twin)] = f"line {line}.{place}: `{old}` → `{new}`"
    return {name: text for text, name in mutants.items()}


def _changes(node: ast.AST) -> Iterator[ast.AST]:
    match node:
        case ast.Compare(left, operators, others):
            for place, operator in enumerate(operators):
                for kind in _OPERATORS.get(type(operator), []):
                    changed = [*operators[:place], kind(), *operators[place + 1 :]]
                    yield ast.Compare(left, changed, others)
        case ast.BinOp(left, operator, right) if type(operator) in _OPERATORS:
            yield ast.BinOp(left, _OPERATORS[type(operator)][0](), right)
            yield left
        case ast.BoolOp(joiner, tests):
            for place in range(len(tests)):
                yield ast.BoolOp(joiner, tests[:place] + tests[place + 1 :])
        case ast.Constant(0 | 1 as number) if type(number) is int:
            yield ast.Constant(1 - number)
        case ast.Subscript(ast.Subscript(table, first), second):
            yield ast.Subscript(ast.Subscript(table, second), first)
        case ast.Attribute(owner, name) if name in _METHODS:
            yield ast.Attribute(owner, _METHODS[name])
        case ast.List(items) | ast.Tuple(items) if len(items) == 4:
            for place in range(4):
                yield ast.Tuple(items[:place] + items[place + 1 :])
        case ast.Expr(ast.Call()) | ast.Assign() | ast.Return() | ast.Continue():
            yield ast.Pass()


class _Replacing(ast.NodeTransformer):
    def __init__(self, old: ast.AST, new: ast.AST) -> None:
        self._old, self._new = old, new

    def visit(self, node: ast.AST) -> ast.AST:
        return self._new if node is self._old else self.generic_visit(node)
