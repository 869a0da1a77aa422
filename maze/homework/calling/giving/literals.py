"""The values that a script spells out under a name, such as its maze and its start."""

import ast
from collections.abc import Iterator
from contextlib import suppress
from dataclasses import dataclass

from maze.homework.calling.giving.roles import is_cell


@dataclass(frozen=True)
class Literal:
    name: str
    value: object
    node: ast.expr
    statement: ast.AST  # which holds the node

    def replace(self, code: str) -> None:
        """Put other code in its place, in the tree that it came from."""
        new = ast.parse(code, mode="eval").body
        for part in ast.walk(new):
            ast.copy_location(part, self.node)
        _Swap(self.node, new).visit(self.statement)


class _Swap(ast.NodeTransformer):
    def __init__(self, old: ast.AST, new: ast.AST) -> None:
        self._old, self._new = old, new

    def visit(self, node: ast.AST) -> ast.AST:
        return self._new if node is self._old else self.generic_visit(node)


def literals_in(tree: ast.AST) -> list[Literal]:
    literals = []
    for statement in ast.walk(tree):
        for name, node in _named_parts(statement):
            with suppress(ValueError, TypeError):
                literals.append(Literal(name, ast.literal_eval(node), node, statement))
    return literals


def _named_parts(statement: ast.AST) -> Iterator[tuple[str, ast.expr]]:
    match statement:
        case ast.Assign([ast.Tuple(targets)], ast.Tuple(values)):
            yield from zip(map(ast.unparse, targets), values, strict=False)
        case ast.Assign([target], value) | ast.AnnAssign(
            target, _, ast.expr() as value
        ):
            yield ast.unparse(target), _unwrapped(value)
        case ast.Call(ast.Name(), [_, _, _, *_] as arguments):
            cells = [each for each in arguments if _is_literal_cell(each)]
            if len(cells) == 2:
                yield from zip(("start", "end"), cells, strict=True)


def _unwrapped(node: ast.expr) -> ast.expr:
    """The literal in `np.array([...])`, `"...".split()` or `[list(r) for r in ...]`."""
    match node:
        case ast.Call(ast.Attribute(text, "split" | "splitlines" | "strip")):
            return _unwrapped(text)
        case ast.Call(_, [ast.List() | ast.Constant(str()) as literal, *_]):
            return literal
        case ast.ListComp(_, [rows]):
            return _unwrapped(rows.iter)
    return node


def _is_literal_cell(node: ast.expr) -> bool:
    with suppress(ValueError, TypeError):
        return is_cell(ast.literal_eval(node))
    return False
