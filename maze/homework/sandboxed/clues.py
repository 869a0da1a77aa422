"""What the text of a search shows about the puzzle that it was written for."""

import ast
import re
from collections import Counter
from collections.abc import Iterator
from functools import cached_property
from itertools import pairwise
from typing import Any

from maze.homework.sandboxed import names
from maze.homework.sandboxed.source import (
    Function,
    Source,
    assignments,
    literal,
    name_of,
)
from maze.homework.sandboxed.values import Pair, as_pair, is_whole

_ORDERINGS = ast.Lt, ast.LtE, ast.Gt, ast.GtE


class Clues:
    """They come from the search, all that it calls, and its objects' constructors."""

    def __init__(self, function: Function, source: Source) -> None:
        self.nodes = source.with_setup(function)
        self.assigned = list(assignments(self.nodes))
        self.attributes = {n.attr for n in self.nodes if isinstance(n, ast.Attribute)}
        self._comparisons = [n for n in self.nodes if isinstance(n, ast.Compare)]
        times = Counter(name for name, _ in self.assigned)
        self._constants = {
            name: v for name, v in self.assigned if name and times[name] == 1
        }

    def meaning(self, node: ast.expr) -> ast.expr:
        """The value of a name that is assigned once, or else the node itself."""
        return self._constants.get(name_of(node), node)

    def uses_of(self, name: str) -> str:
        """The calls, subscripts and loops that use a name, with `@` in its place."""
        uses = (
            f"for {ast.unparse(node.target)} in {ast.unparse(node.iter)}"
            if isinstance(node, ast.For | ast.comprehension)
            else ast.unparse(node)
            for node in self.nodes
            if isinstance(
                node,
                ast.Call
                | ast.Subscript
                | ast.Attribute
                | ast.For
                | ast.comprehension
                | ast.BinOp,
            )
        )
        pattern = re.compile(rf"(self\.)?\b{re.escape(name)}\b")
        return "\n".join(pattern.sub("@", use) for use in uses if pattern.search(use))

    # Moves

    @cached_property
    def moves_on_a_grid(self) -> bool:
        more, less = (
            {
                ast.unparse(n.left)
                for n in self.nodes
                if _offset(n) == step and isinstance(n, ast.BinOp)
            }
            for step in (1, -1)
        )
        lists = (
            _numbers_in(n)
            for n in self.nodes
            if isinstance(n, ast.List | ast.Tuple | ast.Dict)
        )
        is_listed = any(
            {0, 1} <= set(each) <= {-1, 0, 1} and (-1 in each or len(each) == 4)
            for each in lists
        )
        stepped = {name for name in more if not names.is_counter(name)}
        return is_listed or bool(more & less) or len(stepped) > 1

    @cached_property
    def moves_diagonally(self) -> bool:
        """One slip in a list of moves makes one diagonal, so it takes three."""
        diagonals = {step for step in self._steps() if 0 not in step}
        ranges = [
            n
            for n in self.nodes
            if re.fullmatch(r"[(\[]-1, 0, 1[)\]]|range\(-1, 2\)", _text_of(n))
        ]
        lists = [
            _numbers_in(n) for n in self.nodes if isinstance(n, ast.List | ast.Tuple)
        ]
        are_eight = any(sorted(each) == [-1, -1, -1, 0, 0, 1, 1, 1] for each in lists)
        return len(diagonals) > 2 or bool(ranges) or are_eight

    def _steps(self) -> Iterator[Pair]:
        for node in self.nodes:
            parts = getattr(node, "elts", None) or getattr(node, "args", None)
            if isinstance(node, ast.Subscript) and isinstance(
                node.value, ast.Subscript
            ):
                parts = [node.value.slice, node.slice]
            if isinstance(parts, list):
                steps = [_offset(part) or literal(part) for part in parts]
                if step := as_pair([each for each in steps if each in (-1, 0, 1)][:2]):
                    yield step

    @cached_property
    def rolls(self) -> bool:
        """Whether, in each direction, it goes on until it meets a wall."""
        loops = (
            n
            for n in self.nodes
            if isinstance(n, ast.For) and isinstance(n.target, ast.Tuple)
        )
        return any(
            isinstance(inner, ast.While)
            and len(_names_in(inner.test) & _names_in(loop.target)) > 1
            for loop in loops
            for inner in loop.body
        )

    @cached_property
    def axes(self) -> str:
        """ "xy" if it has both `maze[b][a]` and `(a, b)`, and so on; or else ""."""
        written = Counter(
            pair
            for node in self.nodes
            if isinstance(node, ast.Tuple | ast.List | ast.Call | ast.arguments)
            for pair in pairwise(
                map(
                    _base_of,
                    node.elts if isinstance(node, ast.Tuple | ast.List) else node.args,
                )
            )
        )
        votes = 0
        for node in self.nodes:
            if (
                isinstance(node, ast.Subscript)
                and isinstance(node.value, ast.Subscript)
                and self._is_a_cell(node)
            ):
                row, column = _base_of(node.value.slice), _base_of(node.slice)
                votes += written[row, column] - written[column, row]
                votes += (row[-3:], column[-3:]) == ("[0]", "[1]")
                votes -= (row[-3:], column[-3:]) == ("[1]", "[0]")
        return "row-column" if votes > 0 else "xy" if votes < 0 else ""

    # Size

    @cached_property
    def checks_bounds(self) -> bool:
        for comparison in self._comparisons:
            sides = [comparison.left, *comparison.comparators]
            is_ordering = isinstance(comparison.ops[0], _ORDERINGS)
            is_other = any(
                self._is_a_cell(s) or _text_of(s).startswith("len(") for s in sides
            )
            if (
                is_ordering
                and 0 in map(literal, sides)
                and (len(sides) > 2 or not is_other)
            ):
                return True
            if _text_of(sides[-1]).startswith("range("):
                return True
        return False

    @cached_property
    def measures_width(self) -> bool:
        lengths = (_text_of(n) for n in self.nodes if isinstance(n, ast.Call))
        measures_a_row = any(
            re.fullmatch(r"len\((.*\]|row|line)\)", each) for each in lengths
        )
        is_named = any(
            re.search("cols|columns|width", name.lower()) for name, _ in self.assigned
        )
        return measures_a_row or is_named or "shape" in self.attributes

    @cached_property
    def measures_height(self) -> bool:
        lengths = (
            n.args[0]
            for n in self.nodes
            if isinstance(n, ast.Call) and name_of(n.func) == "len" and n.args
        )
        return any(
            names.is_maze(name_of(each)) or name_of(each) == "rows" for each in lengths
        )

    @cached_property
    def literal_bounds(self) -> set[int]:
        """Numbers that it compares with or counts to, which may be a maze's size."""
        sides = [
            s
            for c in self._comparisons
            for s in (c.left, *c.comparators)
            if isinstance(c.ops[0], _ORDERINGS)
        ]
        sides += [
            n.args[-1]
            for n in self.nodes
            if isinstance(n, ast.Call) and name_of(n.func) == "range" and n.args
        ]
        return {n for n in map(literal, sides) if isinstance(n, int) and n > 1}

    @cached_property
    def bounds_of_rows(self) -> set[str]:
        """Each name that limits a row's number, as `n` does if it has `r < n` and `maze[r][c]`."""
        cells = (
            n for n in self.nodes if isinstance(n, ast.Subscript) and self._is_a_cell(n)
        )
        rows = {
            _base_of(cell.value.slice)
            for cell in cells
            if isinstance(cell.value, ast.Subscript)
        }
        sides = (
            pair
            for c in self._comparisons
            for pair in pairwise([c.left, *c.comparators])
        )
        return {
            _base_of(bound).removeprefix("self.")
            for number, bound in sides
            if _base_of(number) in rows
        }

    # Ends

    @cached_property
    def first_cell(self) -> Pair | None:
        """The start that it writes out: one so named, or the first cell that is no move."""
        if named := as_pair(self.literal_named(names.is_start)):
            return named
        moves = {
            id(part)
            for n in self.nodes
            if "-1" in _text_of(n) and literal(n) is not ...
            for part in ast.walk(n)
        }
        for node in self.nodes:
            parts = (
                node.elts
                if isinstance(node, ast.Tuple | ast.List)
                else node.args
                if isinstance(node, ast.Call)
                else []
            )
            numbers = [number for number in map(literal, parts) if is_whole(number)]
            is_range = isinstance(node, ast.Call) and name_of(node.func) in (
                "range",
                "randint",
            )
            if id(node) not in moves and not is_range and 1 < len(numbers) < 4:
                return as_pair(numbers[:2])
        return None

    @cached_property
    def letters(self) -> set[str]:
        constants = (
            node.value for node in self.nodes if isinstance(node, ast.Constant)
        )
        return {each for each in constants if isinstance(each, str) and len(each) == 1}

    def literal_named(self, is_such: Any) -> Any:
        """The literal value of the first such name that it assigns; or None."""
        values = (literal(value) for name, value in self.assigned if is_such(name))
        return next((value for value in values if value is not ...), None)

    @cached_property
    def margin_of_end(self) -> int:
        """1 if its end is the last cell, 2 if it is that inside a border, or else 0."""
        for node in self.nodes:
            match node:
                case ast.Tuple(parts) | ast.List(parts) if len(parts) == 2:
                    pass
                case ast.BoolOp(ast.And(), tests):
                    parts = [
                        t.comparators[0]
                        for t in tests
                        if isinstance(t, ast.Compare) and isinstance(t.ops[0], ast.Eq)
                    ]
                case ast.Compare(ops=[ast.Eq(), ast.Eq()], comparators=[_, last]):
                    parts = [last, last]
                case ast.Subscript(ast.Subscript(slice=first), second):
                    parts = [first, second]
                case _:
                    continue
            margins = [self._margin(part) for part in parts]
            if len(margins) > 1 and margins[0] == margins[1] != 0:
                return margins[0]
        return 0

    def _margin(self, node: ast.expr) -> int:
        match self.meaning(node):
            case ast.BinOp(size, ast.Sub(), ast.Constant(1 | 2 as margin)):
                is_size = any(
                    test(name_of(size))
                    for test in (names.is_side, names.is_height, names.is_width)
                )
                is_measured = re.match(
                    r"len\(|.*(shape|size)\[", _text_of(self.meaning(size)).lower()
                )
                return int(margin) if is_size or is_measured else 0
        return 0

    @cached_property
    def ends_at_the_edge(self) -> bool:
        choices = (
            _text_of(n)
            for n in self.nodes
            if isinstance(n, ast.BoolOp) and isinstance(n.op, ast.Or)
        )
        return any(
            len(re.findall(r"(?<!\]) == 0\b|in \(0, ", each)) > 1 and "- 1" in each
            for each in choices
        )

    @cached_property
    def compares_with_its_end(self) -> bool:
        equalities = (c for c in self._comparisons if isinstance(c.ops[0], ast.Eq))
        sides = (side for each in equalities for side in (each.left, *each.comparators))
        return any(
            names.is_end(name_of(side)) and not name_of(side).isupper()
            for side in sides
        )

    # Symbols

    @cached_property
    def symbols(self) -> list[Any]:
        """The values that it compares a cell with, or looks for in a row."""
        found: list[Any] = []
        for comparison in self._comparisons:
            sides = [
                self.meaning(side)
                for side in (comparison.left, *comparison.comparators)
            ]
            values = [
                literal(self.meaning(part))
                for side in sides
                for part in getattr(side, "elts", [side])
            ]
            if any(map(self._is_a_cell, sides)):
                is_by_sign = values[-1] == 0 and isinstance(
                    comparison.ops[0], ast.Lt | ast.GtE
                )
                found += (
                    [-1]
                    if is_by_sign
                    else [value for value in values if is_whole(value)]
                )
            found += [
                sign
                for value in values
                if isinstance(value, str) and len(value) <= 3
                for sign in value
            ]
        calls = (node for node in self.nodes if isinstance(node, ast.Call))
        sought = (
            literal(self.meaning(a))
            for call in calls
            if re.search("find|index|count|locate|pos", name_of(call.func))
            for a in call.args
        )
        found += [sign for sign in sought if isinstance(sign, str) and len(sign) == 1]
        return [symbol for symbol in dict.fromkeys(found) if symbol != "\n"]

    @cached_property
    def adds_up_cells(self) -> bool:
        """Whether it takes a cell's symbol as a cost."""
        sums = (
            n
            for n in self.nodes
            if isinstance(n, ast.BinOp) and isinstance(n.op, ast.Add)
        )
        parts = (
            self.meaning(part) for node in sums for part in (node.left, node.right)
        )
        inner = (
            p.args[0] if isinstance(p, ast.Call) and name_of(p.func) == "int" else p
            for p in parts
        )
        return any(map(self._is_a_cell, inner))

    def _is_a_cell(self, node: ast.expr) -> bool:
        table = node
        while isinstance(table, ast.Subscript):
            table = table.value
        name = name_of(table)
        is_other = names.is_record(name) or names.is_cost(name) or names.is_path(name)
        is_twice_indexed = isinstance(node, ast.Subscript) and isinstance(
            node.value, ast.Subscript
        )
        return table is not node and (
            names.is_maze(name) or (is_twice_indexed and not is_other)
        )

    # Graphs

    @cached_property
    def puts_cost_first(self) -> bool:
        loops = (
            n.target for n in self.nodes if isinstance(n, ast.For | ast.comprehension)
        )
        firsts = (
            name_of(target.elts[0]) for target in loops if isinstance(target, ast.Tuple)
        )
        return any(
            names.is_cost(name) or name in ("w", "wt", "step") for name in firsts
        )


def _offset(node: ast.AST) -> int:
    """1 for `a + 1`, -1 for `a - 1`, and 0 for anything else."""
    match node:
        case ast.BinOp(_, ast.Add(), ast.Constant(1)):
            return 1
        case ast.BinOp(_, ast.Sub(), ast.Constant(1)):
            return -1
    return 0


def _base_of(node: ast.AST) -> str:
    """The text of `a`, for `a` and for `a + 1`."""
    return ast.unparse(node.left if isinstance(node, ast.BinOp) else node)


def _numbers_in(node: ast.AST) -> list[int]:
    text = ast.unparse(node) if literal(node) is not ... else ""
    return [int(number) for number in re.findall(r"-?\d+", text)]


def _names_in(node: ast.AST) -> set[str]:
    return {each.id for each in ast.walk(node) if isinstance(each, ast.Name)}


def _text_of(node: ast.AST) -> str:
    return ast.unparse(node) if isinstance(node, ast.expr) else ""
