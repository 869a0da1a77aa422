"""Finding where a search puts its answer, from a few of its calls.

A value is known by its type and its name: a list named `path` is the path, however
broken it is. Only among values with no telling name does the shape decide. Where
courses differ, as on whether a length counts the start, a pass states what was seen.
"""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace
from enum import IntEnum, auto
from itertools import pairwise
from math import dist
from typing import Any

from maze.homework.judge import best_route
from maze.homework.sandboxed import names
from maze.homework.sandboxed.answers import (
    ALL_PRINTED,
    READERS,
    RETURNED,
    YES,
    Answer,
    Call,
    Form,
    Place,
    Points,
    as_marks,
    distance_in,
    marked_cells,
)
from maze.homework.sandboxed.conventions.convention import Case
from maze.homework.sandboxed.source import Function, NotUnderstood, assignments, name_of
from maze.homework.sandboxed.values import is_number, is_truth, short_repr

_HOWS = "returns", "leaves", "prints"


class Rank(IntEnum):
    """Of two readings, the earlier checks more, or is more surely the answer."""

    CHAIN = auto()
    PATH = auto()
    LINKS = auto()
    MARKS = auto()
    NO_CHAIN = auto()
    NUMBER = auto()
    ORDER = auto()
    YES_OR_NO = auto()
    LAST = auto()


Reading = tuple[Rank, Answer]


@dataclass
class AnswerFinder:
    function: Function
    tried: list[Call]  # on mazes that have a path
    kind: str
    knows_the_end: bool
    has_costs: bool

    def __post_init__(self) -> None:
        self._calls = [call for call in self.tried if not call.trouble]
        self._returns = self.function.returned
        self._is_graph = any(call.case.notation.is_graph for call in self.tried)

    def answers(self) -> list[Answer]:
        """The ways to read it, the best first. Raises `NotUnderstood`."""
        places = (p for call in self._calls for p in call.in_values | call.in_print)
        ranked = [one for place in dict.fromkeys(places) for one in self._at(place)]
        ranked.sort(key=lambda one: (one[0], _HOWS.index(one[1].place.how)))
        found = [answer for _, answer in ranked]
        printed = " ".join(call.printed for call in self._calls)
        if self.knows_the_end and (YES.search(printed) or "no path" in printed.lower()):
            found.append(Answer(ALL_PRINTED, Form.YES_OR_NO))
        flag = self._flag_among(found)
        found = [self._completed(answer, flag) for answer in found]
        best = ranked[0][0] if ranked else Rank.LAST
        if best > Rank.CHAIN and self._returns_no_path_but_should(found):
            found.insert(0, Answer())
        elif best > Rank.PATH and (empty := self._variable_with_no_path()):
            found.insert(0, Answer(empty))
        return found or [self._default()]

    def _returns_no_path_but_should(self, found: list[Answer]) -> bool:
        """As with `return path.reverse()`."""
        heads = (v.func if isinstance(v, ast.Call) else v for v in self._returns)
        texts = [text for text in map(ast.unparse, heads) if not names.shows(text)]
        gives_something = any(_is_something(call.returned) for call in self._calls)
        is_read = any(answer.place.how == "returns" for answer in found)
        means_to = self.knows_the_end and any(map(names.is_path, texts))
        return means_to and not (gives_something or is_read)

    def _variable_with_no_path(self) -> Place | None:
        """A variable such as `path` that it sets, and that is None in the end."""
        assigned = {name for name, _ in assignments(self.function.nodes)}
        for name in sorted(filter(names.is_path, assigned)):
            if self._calls and all(c.left.get(name, 0) is None for c in self._calls):
                return Place("leaves", name)
        return None

    def _default(self) -> Answer:
        """With nothing to read, it is taken to return its answer, if that is fair."""
        name, calls = f"`{self.function.name}`", self._calls
        broke_down = len(calls) < len(self.tried)
        is_silent = not any(call.printed.strip() for call in calls)
        if odd := [call.returned for call in calls if _is_something(call.returned)]:
            raise NotUnderstood(
                f"{name} returns {short_repr(odd[0]):.80}, which is not known as a "
                "path, a length or an order"
            )
        returns_nothing = all(call.returned is None for call in calls)
        if not (self.knows_the_end or broke_down or (is_silent and returns_nothing)):
            raise NotUnderstood(
                f"nothing shows where {name} takes the end to be, and it gives no "
                "order of visits"
            )
        used = list(map(name_of, self.function.nodes))
        draws = any(names.shows(each) and each != "print" for each in used)
        if self._returns or broke_down or (is_silent and not draws):
            return Answer(form=Form.PATH if self.knows_the_end else Form.ORDER)
        raise NotUnderstood(
            f"{name} returns nothing, and no path, length or order was found in what "
            "it prints"
        )

    def _name(self, place: Place) -> str:
        """For a returned value, that is the expression in the `return`."""
        values, item = self._returns, place.name[1:-1]
        if place.how == "returns" and item.isdigit():
            tuples = (v.elts for v in values if isinstance(v, ast.Tuple | ast.List))
            values = [items[int(item)] for items in tuples if int(item) < len(items)]
        elif place != RETURNED:
            return place.name
        return " ".join(map(_text_without_arguments, values))

    # What one place may hold

    def _at(self, place: Place) -> Iterator[Reading]:
        name = self._name(place)
        held = [(call.at(place), call.case) for call in self._calls]
        held = [(value, case) for value, case in held if value is not None]
        for form, reader in READERS.items():
            read = [(reader(value, case) or [], case) for value, case in held]
            paths = [(path, case) for path, case in read if path]
            is_headed_path = name.endswith(":") and names.is_path(name)
            may_be_short = (
                place.how == "returns" or is_headed_path or not self.knows_the_end
            )
            if any(may_be_short or len(path) > 1 for path, _ in paths):
                yield from self._of_places(Answer(place, form), name, paths)
        if not self._is_graph and (place.how == "prints" or not _is_a_record(name)):
            is_named = place.how == "returns" or names.is_path(name)
            is_named |= place.how == "prints" and self._fills_a_table_with_its_path
            yield from _of_marks(place, held, is_named and not _is_a_record(name))
        if any(distance_in(*each) for each in held) and self._may_be_distances(place):
            rank = Rank.NUMBER if self.knows_the_end else Rank.PATH
            yield rank, Answer(place, Form.DISTANCES)
        yield from self._of_one_value(place, name, [value for value, _ in held])

    def _of_places(
        self, answer: Answer, name: str, paths: list[tuple[Points, Case]]
    ) -> Iterator[Reading]:
        how, is_record = answer.place.how, _is_a_record(name)
        is_named = names.is_path(name) and not is_record
        is_returned = how == "returns"
        are_chains = all(_is_chain(path, case) for path, case in paths)
        arrives = all(set(path) & set(case.maze.ends) for path, case in paths)
        if answer.form is Form.LINKS:
            if are_chains or is_named or names.is_parents(name):
                is_sure = self.knows_the_end or is_returned
                yield Rank.LINKS if is_sure else Rank.LAST, answer
        elif answer.form is not Form.PATH:
            if is_returned or is_named or (are_chains and arrives and how == "prints"):
                yield Rank.PATH, answer
        elif not self.knows_the_end or is_record:
            yield from self._of_an_order(answer, name, paths)
        elif are_chains and (is_named or is_returned or arrives):
            is_sure = is_named or answer.place == RETURNED
            yield Rank.CHAIN if is_sure else Rank.MARKS, answer
        elif is_named or (is_returned and not self._is_graph):
            yield Rank.PATH if is_named else Rank.NO_CHAIN, answer
        else:
            yield from self._of_an_order(answer, name, paths)

    def _of_an_order(
        self, answer: Answer, name: str, paths: list[tuple[Points, Case]]
    ) -> Iterator[Reading]:
        how = answer.place.how
        begins_right = any(path[0] == case.maze.start for path, case in paths)
        if self._gives_distances and not names.is_order(name):
            return
        if how == "leaves":  # its `visited` may well be in the order of finding
            is_named = names.is_order(name) or names.is_path(name) or "result" in name
            if begins_right and is_named:
                yield Rank.LAST, replace(answer, form=Form.ORDER)
        elif how == "returns" or (
            not names.is_frontier(name) and (begins_right or not self.knows_the_end)
        ):
            is_usual = self._is_graph or not self.knows_the_end
            yield (
                Rank.ORDER if is_usual else Rank.LAST,
                replace(answer, form=Form.ORDER),
            )

    @property
    def _fills_a_table_with_its_path(self) -> bool:
        """Whether it has such as `solution = [[0] * n for ...]`."""
        tables = (
            n for n, v in assignments(self.function.nodes) if ast.unparse(v)[:2] == "[["
        )
        return any(names.is_path(name) and not _is_a_record(name) for name in tables)

    @property
    def _gives_distances(self) -> bool:
        return self.kind in ("dijkstra", "shortest") and not self.knows_the_end

    def _may_be_distances(self, place: Place) -> bool:
        if place.how == "prints":
            return self._gives_distances
        return place.how == "returns" or names.is_cost(place.name)

    def _of_one_value(
        self, place: Place, name: str, values: list[Any]
    ) -> Iterator[Reading]:
        is_returned = place.how == "returns"
        is_alone = place == RETURNED and not any(hasattr(v, "__len__") for v in values)
        is_text = place == RETURNED and {type(value) for value in values} == {str}
        is_a_bit = is_alone and bool(values) and all(v in (0, 1) for v in values)
        is_in_a_tuple = is_returned and place != RETURNED
        if (
            (is_alone or is_in_a_tuple) and (is_a_bit or any(map(is_truth, values)))
        ) or (is_text and any(map(YES.search, [*values, name]))):
            yield Rank.YES_OR_NO, Answer(place, Form.YES_OR_NO)
        elif self.knows_the_end and any(map(is_number, values)):
            heading = name.removesuffix("(a number)").strip()
            is_amount = names.is_cost(name) or names.is_length(name)
            is_amount = is_amount and not names.is_effort(name)
            is_shown = is_returned or (place.how == "prints" and len(heading) > 2)
            is_bare = self.function.is_script and place.how == "prints" and not heading
            if is_alone or is_bare or (is_amount and is_shown):
                yield Rank.NUMBER, Answer(place, Form.NUMBER)

    # The details of one reading

    def _flag_among(self, answers: list[Answer]) -> Place | None:
        """In a tuple, a truth that is never true may mean something else."""
        for answer in answers:
            if answer.form is Form.YES_OR_NO and answer.place.how == "returns":
                said = [call.at(answer.place) for call in self._calls]
                is_text = any(isinstance(each, str) for each in said)
                if not is_text and (answer.place == RETURNED or any(said)):
                    return answer.place
        return None

    def _completed(self, answer: Answer, flag: Place | None) -> Answer:
        if answer.form is Form.YES_OR_NO:
            return answer
        answer = replace(answer, flag=flag)
        if answer.form in (Form.NUMBER, Form.DISTANCES):
            return self._with_unit(answer)
        if answer.form in (Form.PATH, Form.PATHS):
            answer = _with_ends(answer, self._calls)
        return replace(answer, cost=self._place_of_cost(answer))

    def _with_unit(self, answer: Answer) -> Answer:
        """A number is a cost or a length, and a length may count the start."""
        is_length = self.kind == "bfs" or names.is_length(self._name(answer.place))
        is_cost = self.has_costs and not is_length
        extras = []
        for call in self._calls:
            case, given = call.case, replace(answer, is_cost=True).read(call).cost
            if given and not (is_cost and (self._is_graph or case.maze.weighted)):
                fewest = best_route(case.maze, case.options, True).steps or 0
                extras.append(given - fewest)
        least = min(extras, default=0)
        is_odd = least > 0 and least % 2 == 1  # a detour adds an even number
        return replace(
            answer,
            is_cost=is_cost or any(extra % 1 for extra in extras),
            counts_start=least == 1 or (is_odd and self.kind == "dfs"),
        )

    def _place_of_cost(self, answer: Answer) -> Place | None:
        """Of the cost that it claims for its path, if it claims one."""
        for call in self._calls:
            steps = len(answer.read(call).path) - 1
            is_on_edges = self.has_costs and not call.case.notation.digits
            for place, value in (call.in_values | call.in_print).items():
                name = self._name(place).replace("node", "")
                is_named = names.is_cost(name) and not names.is_effort(name)
                is_beside = place.how == answer.place.how != "leaves"
                if steps > 0 and is_named and is_beside and is_number(value):
                    is_steps = not self.has_costs and value == steps
                    if is_steps or (is_on_edges and self.kind != "bfs"):
                        return place
        return None


def _of_marks(
    place: Place, held: list[tuple[Any, Case]], is_named: bool
) -> Iterator[Reading]:
    """A mark is a symbol that is on some of the floor, and on no wall."""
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
                yield (
                    Rank.MARKS,
                    Answer(place, Form.MARKS, mark=mark, is_exact=is_named),
                )


def _with_ends(answer: Answer, calls: list[Call]) -> Answer:
    """Courses differ on the direction of a path, and on whether it holds the start."""
    reader = READERS[answer.form]
    read = [(reader(call.at(answer.place), call.case), call.case) for call in calls]
    paths = [(path, case) for path, case in read if path and len(path) > 1]
    if not paths:
        return answer

    def is_backwards(path: Points, case: Case) -> bool:
        start, ends = case.maze.start, case.maze.ends
        return path[0] != start and (path[0] in ends or path[-1] == start)

    def lacks_start(path: Points, case: Case) -> bool:
        first = (
            case.label(path[-1 if backwards else 0]) if _is_known(path, case) else None
        )
        return case.maze.start not in path and first in case.edges[case.start]

    backwards = all(is_backwards(*each) for each in paths)
    no_start = all(lacks_start(*each) for each in paths)
    no_end = no_start and not any(set(p) & set(case.maze.ends) for p, case in paths)
    return replace(
        answer, is_backwards=backwards, lacks_start=no_start, lacks_end=no_end
    )


def _is_chain(path: Points, case: Case) -> bool:
    """Whether each place is next to the one before, in either direction."""
    if not case.notation.is_graph:
        return all(dist(here, there) < 2 for here, there in pairwise(path))
    steps = pairwise(map(case.label, path))
    edges = case.edges
    return _is_known(path, case) and all(
        b in edges[a] or a in edges[b] for a, b in steps
    )


def _is_known(path: Points, case: Case) -> bool:
    return not case.notation.is_graph or set(path) <= set(case.labels)


def _is_a_record(name: str) -> bool:
    """Whether a name is such as `visited` or `visited_path`, and not `current_path`."""
    return names.is_order(name) or (names.is_record(name) and not names.is_path(name))


def _is_something(value: Any) -> bool:
    """Whether it is more than a way to say that there is no path."""
    if isinstance(value, tuple | list):
        return any(map(_is_something, value))
    if value is None or isinstance(value, str) or is_number(value) or is_truth(value):
        return False
    return not hasattr(value, "__len__") or len(value) > 0


def _text_without_arguments(node: ast.expr) -> str:
    """`rebuild` for `rebuild(visited)`; but all of `list(path)`."""
    if isinstance(node, ast.Call) and name_of(node.func) not in (
        "list",
        "len",
        "reversed",
    ):
        node = node.func
    return ast.unparse(node)
