"""Finding where a search puts its answer, from a few of its calls.

A value is known by its type and its name: a list named `path` is the path, however
broken it is. Its shape decides only if no name does. Where courses differ, as on
whether a length counts the start, either way passes, and the report says which was
seen.
"""

import ast
from collections.abc import Iterable, Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from typing import Any

from maze.homework.judge import best_route
from maze.homework.sandboxed import names
from maze.homework.sandboxed.answers import (
    ALL_PRINTED,
    PATH_PARSERS,
    RETURNED,
    SUCCESS_WORDS,
    AnswerForm,
    AnswerLocation,
    AnswerReader,
    CallResult,
    Points,
    as_marks,
    distance_in,
    marked_cells,
)
from maze.homework.sandboxed.conventions.convention import Case
from maze.homework.sandboxed.source import Function, NotUnderstood, assignments, name_of
from maze.homework.sandboxed.values import as_pair, is_boolean, is_number, short_repr

_CHANNELS = "returns", "leaves", "prints"


class Rank(IntEnum):
    """How good a reading of the answer is, from the best to the worst.

    A better one lets the judge check more, or is more surely the answer.
    """

    CONNECTED_PATH = auto()
    PATH = auto()
    LINKS = auto()
    MARKS = auto()
    BROKEN_PATH = auto()
    NUMBER = auto()
    ORDER = auto()
    YES_OR_NO = auto()
    LAST = auto()


RankedReader = tuple[Rank, AnswerReader]


@dataclass
class AnswerFinder:
    """Finds the ways to read a search's answer, from the results of a few calls."""

    function: Function
    results: list[CallResult]  # on mazes that have a path
    kind: str  # the algorithm that its name promises, such as "bfs"
    knows_the_end: bool
    has_costs: bool

    def __post_init__(self) -> None:
        self._calls = [call for call in self.results if not call.failure]
        self._returns = self.function.returned
        self._is_graph = any(call.case.notation.is_graph for call in self.results)

    def readers(self) -> list[AnswerReader]:
        """Every way to read the answer, the best first.

        Raises `NotUnderstood` if there is none.
        """
        found_in = (call.python_values | call.printed_values for call in self._calls)
        locations = dict.fromkeys(each for values in found_in for each in values)
        ranked = [one for location in locations for one in self._readers_at(location)]
        ranked.sort(key=lambda one: (one[0], _CHANNELS.index(one[1].location.channel)))
        found = [reader for _, reader in ranked]
        printed = " ".join(call.printed for call in self._calls)
        says_yes_or_no = SUCCESS_WORDS.search(printed) or "no path" in printed.lower()
        if self.knows_the_end and says_yes_or_no:
            found.append(AnswerReader(ALL_PRINTED, AnswerForm.YES_OR_NO))
        flag = self._flag_among(found)
        found = [self._with_details(reader, flag) for reader in found]
        best = ranked[0][0] if ranked else Rank.LAST
        if best > Rank.CONNECTED_PATH and self._fails_to_return_its_path(found):
            found.insert(0, AnswerReader())
        elif best > Rank.PATH and (empty := self._empty_path_variable()):
            found.insert(0, AnswerReader(empty))
        return found or [self._fallback_reader()]

    def _fails_to_return_its_path(self, found: list[AnswerReader]) -> bool:
        """Whether the code means to return a path, but gives nothing.

        `return path.reverse()` is an example.
        """
        heads = (v.func if isinstance(v, ast.Call) else v for v in self._returns)
        texts = [t for t in map(ast.unparse, heads) if not names.is_display_or_test(t)]
        gives_something = any(_is_an_answer(call.returned) for call in self._calls)
        is_read = any(reader.location.is_returned for reader in found)
        means_to = self.knows_the_end and any(map(names.is_path, texts))
        return means_to and not (gives_something or is_read)

    def _empty_path_variable(self) -> AnswerLocation | None:
        """The location of a variable such as `path` that always ends as None."""
        assigned = {name for name, _ in assignments(self.function.nodes)}
        for name in sorted(filter(names.is_path, assigned)):
            if self._calls and all(c.left.get(name, 0) is None for c in self._calls):
                return AnswerLocation("leaves", name)
        return None

    def _fallback_reader(self) -> AnswerReader:
        """A reader of the returned value, for a search that gave nothing readable.

        Raises `NotUnderstood` if it may have answered in a way that we do not know.
        """
        name, calls = f"`{self.function.name}`", self._calls
        crashed = len(calls) < len(self.results)
        is_silent = not any(call.printed.strip() for call in calls)
        if odd := [call.returned for call in calls if _is_an_answer(call.returned)]:
            raise NotUnderstood(
                f"{name} returns {short_repr(odd[0]):.80}, which is not known as a "
                "path, a length or an order"
            )
        returns_nothing = all(call.returned is None for call in calls)
        if not (self.knows_the_end or crashed or (is_silent and returns_nothing)):
            raise NotUnderstood(
                f"nothing shows where {name} takes the end to be, and it gives no "
                "order of visits"
            )
        used = list(map(name_of, self.function.nodes))
        draws = any(names.is_display_or_test(each) and each != "print" for each in used)
        if self._returns or crashed or (is_silent and not draws):
            return AnswerReader(
                form=AnswerForm.PATH if self.knows_the_end else AnswerForm.ORDER
            )
        raise NotUnderstood(
            f"{name} returns nothing, and no path, length or order was found in what "
            "it prints"
        )

    def _name_at(self, location: AnswerLocation) -> str:
        """The name of the value at a location, which hints at what it is.

        For a returned value, that is the expression after `return`.
        """
        values, item = self._returns, location.name[1:-1]
        if location.is_returned and item.isdigit():
            tuples = (v.elts for v in values if isinstance(v, ast.Tuple | ast.List))
            values = [items[int(item)] for items in tuples if int(item) < len(items)]
        elif location != RETURNED:
            return location.name
        return " ".join(map(_text_without_arguments, values))

    # What one location may hold

    def _readers_at(self, location: AnswerLocation) -> Iterator[RankedReader]:
        """Yield each way to read the values at one location, with its rank."""
        name = self._name_at(location)
        held = [(call.at(location), call.case) for call in self._calls]
        held = [(value, case) for value, case in held if value is not None]
        if location.channel == "leaves" and _is_a_list_of_moves(v for v, _ in held):
            return
        for form, parse in PATH_PARSERS.items():
            read = [(parse(value, case) or [], case) for value, case in held]
            paths = [(path, case) for path, case in read if path]
            is_headed_path = name.endswith(":") and names.is_path(name)
            may_be_short = (
                location.is_returned or is_headed_path or not self.knows_the_end
            )
            if any(may_be_short or len(path) > 1 for path, _ in paths):
                yield from self._path_readers(AnswerReader(location, form), name, paths)
        if not self._is_graph and (location.is_printed or not _is_visit_record(name)):
            is_named = location.is_returned or names.is_path(name)
            is_named |= location.is_printed and self._fills_a_table_with_its_path
            yield from _mark_readers(
                location, held, is_named and not _is_visit_record(name)
            )
        has_distances = any(distance_in(*each) for each in held)
        if has_distances and self._may_be_distances(location):
            rank = Rank.NUMBER if self.knows_the_end else Rank.PATH
            yield rank, AnswerReader(location, AnswerForm.DISTANCES)
        yield from self._scalar_readers(location, name, [value for value, _ in held])

    def _path_readers(
        self, reader: AnswerReader, name: str, paths: list[tuple[Points, Case]]
    ) -> Iterator[RankedReader]:
        """Yield a reader, with its rank, if these points may be a path or an order."""
        channel, is_record = reader.location.channel, _is_visit_record(name)
        is_named = names.is_path(name) and not is_record
        is_returned = channel == "returns"
        are_connected = all(case.is_connected(path) for path, case in paths)
        arrives = all(set(path) & set(case.maze.ends) for path, case in paths)
        if reader.form is AnswerForm.LINKS:
            if are_connected or is_named or names.is_parents(name):
                is_sure = self.knows_the_end or is_returned
                yield Rank.LINKS if is_sure else Rank.LAST, reader
        elif reader.form is not AnswerForm.PATH:
            is_printed_path = are_connected and arrives and channel == "prints"
            if is_returned or is_named or is_printed_path:
                yield Rank.PATH, reader
        elif not self.knows_the_end or is_record:
            yield from self._order_readers(reader, name, paths)
        elif are_connected and (is_named or is_returned or arrives):
            is_sure = is_named or reader.location == RETURNED
            yield Rank.CONNECTED_PATH if is_sure else Rank.MARKS, reader
        elif is_named or (is_returned and not self._is_graph):
            yield Rank.PATH if is_named else Rank.BROKEN_PATH, reader
        else:
            yield from self._order_readers(reader, name, paths)

    def _order_readers(
        self, reader: AnswerReader, name: str, paths: list[tuple[Points, Case]]
    ) -> Iterator[RankedReader]:
        """Yield a reader, with its rank, if these points may be an order of visits."""
        channel = reader.location.channel
        begins_right = any(path[0] == case.maze.start for path, case in paths)
        if self._gives_distances and not names.is_order(name):
            return
        if channel == "leaves":  # its `visited` may well be in the order of finding
            is_named = names.is_order(name) or names.is_path(name) or "result" in name
            if begins_right and is_named:
                yield Rank.LAST, replace(reader, form=AnswerForm.ORDER)
        elif channel == "returns" or (
            not names.is_frontier(name) and (begins_right or not self.knows_the_end)
        ):
            is_usual = self._is_graph or not self.knows_the_end
            rank = Rank.ORDER if is_usual else Rank.LAST
            yield rank, replace(reader, form=AnswerForm.ORDER)

    @property
    def _fills_a_table_with_its_path(self) -> bool:
        """Whether the search makes a table such as `solution = [[0] * n for ...]`."""
        tables = (
            n for n, v in assignments(self.function.nodes) if ast.unparse(v)[:2] == "[["
        )
        return any(
            names.is_path(name) and not _is_visit_record(name) for name in tables
        )

    @property
    def _gives_distances(self) -> bool:
        """Whether the search has no goal, and finds the distance to every node."""
        return self.kind in ("dijkstra", "shortest") and not self.knows_the_end

    def _may_be_distances(self, location: AnswerLocation) -> bool:
        """Whether a table of numbers at this location may be the search's answer."""
        if location.is_printed:
            return self._gives_distances
        return location.is_returned or names.is_cost(location.name)

    def _scalar_readers(
        self, location: AnswerLocation, name: str, values: list[Any]
    ) -> Iterator[RankedReader]:
        """Yield a reader, with its rank, if the values are yes or no, or an amount."""
        is_returned = location.is_returned
        is_alone = location == RETURNED and not any(
            hasattr(v, "__len__") for v in values
        )
        is_text = location == RETURNED and {type(value) for value in values} == {str}
        is_a_bit = is_alone and bool(values) and all(v in (0, 1) for v in values)
        is_in_a_tuple = is_returned and location != RETURNED
        if (
            (is_alone or is_in_a_tuple) and (is_a_bit or any(map(is_boolean, values)))
        ) or (is_text and any(map(SUCCESS_WORDS.search, [*values, name]))):
            yield Rank.YES_OR_NO, AnswerReader(location, AnswerForm.YES_OR_NO)
        elif self.knows_the_end and any(map(is_number, values)):
            heading = name.removesuffix("(a number)").strip()
            is_amount = names.is_cost(name) or names.is_length(name)
            is_amount = is_amount and not names.is_statistic(name)
            is_shown = is_returned or (location.is_printed and len(heading) > 2)
            is_bare = self.function.is_script and location.is_printed and not heading
            if is_alone or is_bare or (is_amount and is_shown):
                yield Rank.NUMBER, AnswerReader(location, AnswerForm.NUMBER)

    # The details of one reader

    def _flag_among(self, readers: list[AnswerReader]) -> AnswerLocation | None:
        """The location of a returned value that says if there is a path, or None.

        In a tuple, a boolean that is never true may mean something else, and is
        ignored.
        """
        for reader in readers:
            if reader.form is AnswerForm.YES_OR_NO and reader.location.is_returned:
                said = [call.at(reader.location) for call in self._calls]
                is_text = any(isinstance(each, str) for each in said)
                if not is_text and (reader.location == RETURNED or any(said)):
                    return reader.location
        return None

    def _with_details(
        self, reader: AnswerReader, flag: AnswerLocation | None
    ) -> AnswerReader:
        """The reader, completed with its flag, unit, style of path and claimed cost."""
        if reader.form is AnswerForm.YES_OR_NO:
            return reader
        reader = replace(reader, flag=flag)
        if reader.form in (AnswerForm.NUMBER, AnswerForm.DISTANCES):
            return self._with_unit(reader)
        if reader.form in (AnswerForm.PATH, AnswerForm.PATHS):
            reader = _with_path_style(reader, self._calls)
        return replace(reader, cost=self._cost_location(reader))

    def _with_unit(self, reader: AnswerReader) -> AnswerReader:
        """The reader of a number, set to take it as a cost or as a length.

        A length may count the start.
        """
        name = self._name_at(reader.location)
        is_length = self.kind == "bfs" or names.is_length(name)
        is_cost = self.has_costs and not is_length
        extras = []
        for call in self._calls:
            case, given = call.case, replace(reader, is_cost=True).read(call).cost
            if given and not (is_cost and (self._is_graph or case.maze.weighted)):
                fewest = best_route(case.maze, case.options, True).steps or 0
                extras.append(given - fewest)
        least = min(extras, default=0)
        is_odd = least > 0 and least % 2 == 1  # a detour adds an even number
        return replace(
            reader,
            is_cost=is_cost or any(extra % 1 for extra in extras),
            counts_start=least == 1 or (is_odd and self.kind == "dfs"),
        )

    def _cost_location(self, reader: AnswerReader) -> AnswerLocation | None:
        """The location of the cost that the search claims for its path, or None."""
        for call in self._calls:
            steps = len(reader.read(call).path) - 1
            is_on_edges = self.has_costs and not call.case.notation.digits
            for location, value in (call.python_values | call.printed_values).items():
                name = self._name_at(location).replace("node", "")
                is_named = names.is_cost(name) and not names.is_statistic(name)
                is_beside = location.channel == reader.location.channel != "leaves"
                if steps > 0 and is_named and is_beside and is_number(value):
                    is_steps = not self.has_costs and value == steps
                    if is_steps or (is_on_edges and self.kind != "bfs"):
                        return location
        return None


def _mark_readers(
    location: AnswerLocation, held: list[tuple[Any, Case]], is_named: bool
) -> Iterator[RankedReader]:
    """Yield a reader, with its rank, for each symbol that may mark a path in a grid.

    Such a symbol is on some of the floor, and on no wall.
    """
    grids = [(marked_cells(value, case), value, case) for value, case in held]
    for mark in dict.fromkeys(symbol for cells, _, _ in grids for symbol in cells):
        exact, loose = [], []
        for by_symbol, value, case in grids:
            cells, floor = by_symbol.get(mark, set()), set(case.grid.cells())
            walls = marked_cells(case.rows, case).get(case.notation.wall)
            is_just_floor = str(mark) == str(case.notation.floor)
            is_just_floor &= walls in by_symbol.values() and not is_named
            if is_just_floor or not cells <= floor:
                break
            if len(cells) > 1:
                exact.append(as_marks(value, case, mark, is_exact=True))
                loose.append(as_marks(value, case, mark, is_exact=False))
        else:
            if any(exact) and (is_named or (all(exact) and exact == loose)):
                reader = AnswerReader(location, AnswerForm.MARKS, mark=mark)
                yield Rank.MARKS, replace(reader, is_exact=is_named)


def _with_path_style(reader: AnswerReader, calls: list[CallResult]) -> AnswerReader:
    """The reader, set for paths that always run backwards or always lack their ends.

    Courses differ on both, so neither is a mistake.
    """
    parse = PATH_PARSERS[reader.form]
    read = [(parse(call.at(reader.location), call.case), call.case) for call in calls]
    paths = [(path, case) for path, case in read if path and len(path) > 1]
    if not paths:
        return reader

    def is_backwards(path: Points, case: Case) -> bool:
        start, ends = case.maze.start, case.maze.ends
        return path[0] != start and (path[0] in ends or path[-1] == start)

    def lacks_start(path: Points, case: Case) -> bool:
        if case.maze.start in path or not case.has_only_known_nodes(path):
            return False
        return case.label(path[-1 if backwards else 0]) in case.edges[case.start]

    backwards = all(is_backwards(*each) for each in paths)
    no_start = all(lacks_start(*each) for each in paths)
    no_end = no_start and not any(set(p) & set(case.maze.ends) for p, case in paths)
    return replace(
        reader, is_backwards=backwards, lacks_start=no_start, lacks_end=no_end
    )


def _is_visit_record(name: str) -> bool:
    """Whether a name is such as `visited` or `visited_path`, but not `current_path`."""
    return names.is_order(name) or (
        names.is_bookkeeping(name) and not names.is_path(name)
    )


def _is_a_list_of_moves(values: Iterable[Any]) -> bool:
    """Whether a variable always holds the moves that a search tries, and so no path."""
    lists = (each if isinstance(each, list | tuple) else () for each in values)
    pairs = {tuple(map(as_pair, each)) for each in lists}
    return len(pairs) == 1 and {(1, 0), (-1, 0)} <= set(*pairs)


def _is_an_answer(value: Any) -> bool:
    """Whether a value holds more than a way to say that there is no path."""
    if isinstance(value, tuple | list):
        return any(map(_is_an_answer, value))
    if value is None or isinstance(value, str) or is_number(value) or is_boolean(value):
        return False
    return not hasattr(value, "__len__") or len(value) > 0


def _text_without_arguments(node: ast.expr) -> str:
    """An expression's text, with only the function's name if it is a call.

    `rebuild(visited)` gives "rebuild", but a conversion such as `list(path)` stays
    whole.
    """
    conversions = "list", "len", "reversed"
    if isinstance(node, ast.Call) and name_of(node.func) not in conversions:
        node = node.func
    return ast.unparse(node)
