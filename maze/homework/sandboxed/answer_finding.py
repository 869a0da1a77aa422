"""Finding where a search puts its answer, from a few of its calls.

A value is known by its type and its name, and never by whether it is right. A list
named `path` is the path, however broken it is.
"""

import ast
from collections.abc import Iterator
from dataclasses import dataclass, replace
from itertools import pairwise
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
    as_marks,
    distance_in,
    marked_cells,
)
from maze.homework.sandboxed.source import Function, NotUnderstood, name_of
from maze.homework.sandboxed.values import is_number, is_truth, short_repr


@dataclass
class AnswerFinder:
    function: Function
    calls: list[Call]  # on mazes that have a path
    kind: str
    is_told_the_end: bool
    has_costs: bool

    def answers(self) -> list[Answer]:
        """The ways to read it, the most telling first. Raises `NotUnderstood`."""
        calls = [call for call in self.calls if not call.trouble]
        places = dict.fromkeys(
            p for call in calls for p in (*call.in_values, *call.in_print)
        )
        ranked = [each for place in places for each in self._readings(place, calls)]
        if (
            any(
                YES.search(call.printed) or "no path" in call.printed.lower()
                for call in calls
            )
            and self.is_told_the_end
        ):
            ranked.append((9, Answer(ALL_PRINTED, Form.YES_OR_NO)))
        hows = "returns", "leaves", "prints"
        ranked.sort(key=lambda each: (each[0], hows.index(each[1].place.how)))
        flag = next(
            (
                a.place
                for _, a in ranked
                if a.form is Form.YES_OR_NO and a.place.how == "returns"
            ),
            None,
        )
        found = [self._completed(answer, flag, calls) for _, answer in ranked]
        if (
            self.is_told_the_end
            and self._should_return_a_path(calls)
            and not any(a.place.how == "returns" for a in found)
            and not (ranked and ranked[0][0] == 0)
        ):
            found.insert(0, Answer())
        return found or [self._default(calls)]

    def _should_return_a_path(self, calls: list[Call]) -> bool:
        values = (
            n.value
            for n in self.function.nodes
            if isinstance(n, ast.Return) and n.value
        )
        returned = (
            ast.unparse(v.func if isinstance(v, ast.Call) else v) for v in values
        )
        return any(
            names.is_path(text) and not names.shows(text) for text in returned
        ) and not any(_is_something(c.returned) for c in calls)

    def _default(self, calls: list[Call]) -> Answer:
        name = self.function.name
        if odd := [call.returned for call in calls if _is_something(call.returned)]:
            raise NotUnderstood(
                f"`{name}` returns {short_repr(odd[0]):.80}, which is not known as a path, a length or an order"
            )
        if (
            not self.is_told_the_end
            and len(calls) == len(self.calls)
            and any(call.returned is not None or call.printed for call in calls)
        ):
            raise NotUnderstood(
                f"nothing shows where `{name}` takes the end to be, and it gives no order of visits"
            )
        returns = any(
            isinstance(n, ast.Return) and n.value for n in self.function.nodes
        )
        is_silent = not any(call.printed.strip() for call in calls)
        if (
            returns
            or self.function.is_unwritten
            or len(calls) < len(self.calls)
            or (is_silent and self._prints_or_keeps_a_path())
        ):
            return Answer(form=Form.PATH if self.is_told_the_end else Form.ORDER)
        raise NotUnderstood(
            f"`{name}` returns nothing, and no path, length or order was found in what it prints"
        )

    def _prints_or_keeps_a_path(self) -> bool:
        used = set(map(name_of, self.function.nodes))
        return "print" in used or (
            any(map(names.is_path, used))
            and not any(n.startswith(("draw", "plot", "show")) for n in used)
        )

    def _name(self, place: Place) -> str:
        """For a returned value, that is the expression in the `return`."""
        if place.how != "returns" or not (
            place == RETURNED or place.name[1:-1].isdigit()
        ):
            return place.name
        values = [
            n.value
            for n in self.function.nodes
            if isinstance(n, ast.Return) and n.value
        ]
        if place != RETURNED:
            item = int(place.name[1:-1])
            values = [
                v.elts[item]
                for v in values
                if isinstance(v, ast.Tuple | ast.List) and item < len(v.elts)
            ]
        return " ".join(
            ast.unparse(
                v.func
                if isinstance(v, ast.Call)
                and name_of(v.func) not in ("list", "len", "reversed")
                else v
            )
            for v in values
        )

    def _readings(
        self, place: Place, calls: list[Call]
    ) -> Iterator[tuple[int, Answer]]:
        """Each form that the place holds, with a rank. The lowest checks the most."""
        name, is_returned = self._name(place), place.how == "returns"
        held = [(call.at(place), call) for call in calls if call.at(place) is not None]
        is_record = names.is_record(name) and not (
            names.is_path(name) and not names.is_order(name)
        )
        is_named_path = names.is_path(name) and not is_record
        is_graph = bool(calls) and calls[0].case.notation.is_graph
        for form, reader in READERS.items():
            read = [
                (path, call)
                for value, call in held
                if (path := reader(value, call.case))
            ]
            if not any(len(path) > 1 for path, _ in read) and not (
                read and (is_returned or not self.is_told_the_end)
            ):
                continue
            are_chains = all(_is_chain(path, call) for path, call in read)
            arrives = all(set(path) & set(call.case.maze.ends) for path, call in read)
            if form is Form.LINKS:
                if are_chains or names.is_parents(name) or is_named_path:
                    yield (
                        2 if self.is_told_the_end or is_returned else 8,
                        Answer(place, form),
                    )
            elif form is not Form.PATH:
                if (
                    is_returned
                    or is_named_path
                    or (are_chains and arrives and place.how == "prints")
                ):
                    yield 1, Answer(place, form)
            elif (
                self.is_told_the_end
                and not is_record
                and (
                    is_named_path
                    or (is_returned and not is_graph)
                    or (are_chains and (is_returned or arrives))
                )
            ):
                yield (
                    0 if are_chains else 1 if is_named_path else 3,
                    Answer(place, form),
                )
            elif self._may_be_an_order(place, name, read):
                rank = 6 if is_graph or not self.is_told_the_end else 8
                yield rank + (place.how == "leaves"), Answer(place, Form.ORDER)
        if not is_graph and not is_record or (not is_graph and place.how == "prints"):
            yield from self._marks(
                place, held, is_named_path or (is_returned and not is_record)
            )
        if any(distance_in(value, call.case) for value, call in held) and (
            is_returned or names.is_cost(name)
        ):
            if place.how != "prints" or (
                self.kind in ("dijkstra", "shortest") and not self.is_told_the_end
            ):
                yield (
                    1 if not self.is_told_the_end else 4,
                    Answer(place, Form.DISTANCES),
                )
        values = [value for value, _ in held]
        if (
            is_returned
            and any(map(is_truth, values))
            and (place != RETURNED or not any(map(_is_container, values)))
        ):
            yield 7, Answer(place, Form.YES_OR_NO)
        elif (
            place == RETURNED
            and values
            and all(isinstance(v, str) for v in values)
            and any(map(YES.search, [*values, name]))
        ):
            yield 7, Answer(place, Form.YES_OR_NO)
        elif self.is_told_the_end and any(map(is_number, values)):
            is_amount = (
                names.is_cost(name) or names.is_length(name)
            ) and not names.is_effort(name)
            is_amount &= is_returned or len(name.split()[0]) > 2
            if place == RETURNED and all(is_number(v) and v in (0, 1) for v in values):
                yield 7, Answer(place, Form.YES_OR_NO)
            elif (
                place == RETURNED
                and not any(map(_is_container, values))
                or (is_amount and (is_returned or place.how == "prints"))
            ):
                yield 5, Answer(place, Form.NUMBER)
            elif self.function.is_script and place.name == " (a number)":
                yield 5, Answer(place, Form.NUMBER)

    def _may_be_an_order(
        self, place: Place, name: str, read: list[tuple[Any, Call]]
    ) -> bool:
        begins_right = any(path[0] == call.case.maze.start for path, call in read)
        is_frontier = names.is_frontier(name) and place.how != "returns"
        if (
            self.kind in ("dijkstra", "shortest")
            and not self.is_told_the_end
            and not names.is_order(name)
        ):
            return False
        if place.how == "leaves":  # a `visited` list is often in the order of finding
            return begins_right and (
                names.is_order(name) or names.is_path(name) or "result" in name
            )
        return not is_frontier and (
            begins_right or place.how == "returns" or not self.is_told_the_end
        )

    def _marks(
        self, place: Place, held: list[tuple[Any, Call]], is_named: bool
    ) -> Iterator[tuple[int, Answer]]:
        """A mark is a symbol that is on some of the floor, and on no wall."""
        grids = [
            (marked_cells(value, call.case), value, call.case) for value, call in held
        ]
        for mark in dict.fromkeys(symbol for cells, _, _ in grids for symbol in cells):
            found = [
                (cells.get(mark, set()), value, case) for cells, value, case in grids
            ]
            if not all(
                cells < set(case.grid.cells())
                or len(cells) < 30
                and cells <= set(case.grid.cells())
                for cells, _, case in found
            ):
                continue
            if any(
                str(mark) == str(case.notation.floor)
                and (place.how == "prints" or not is_named)
                and not cells_differ(value, case)
                for _, value, case in found
            ):
                continue
            paths = [
                (as_marks(value, case, mark, True), as_marks(value, case, mark, False))
                for cells, value, case in found
                if len(cells) > 1
            ]
            is_clean = bool(paths) and all(
                exact and exact == loose for exact, loose in paths
            )
            if is_clean or (is_named and any(exact for exact, _ in paths)):
                yield 3, Answer(place, Form.MARKS, mark=mark, is_exact=is_named)

    def _completed(
        self, answer: Answer, flag: Place | None, calls: list[Call]
    ) -> Answer:
        if answer.form is Form.YES_OR_NO:
            return answer
        answer = replace(
            answer, flag=flag if self._flag_says_found(flag, calls) else None
        )
        if answer.form in (Form.NUMBER, Form.DISTANCES):
            return self._with_unit(answer, calls)
        if answer.form in (Form.PATH, Form.PATHS):
            answer = _with_ends(answer, calls)
        return replace(answer, cost=self._cost_place(answer, calls))

    def _flag_says_found(self, flag: Place | None, calls: list[Call]) -> bool:
        """In a tuple, a truth that is never true may mean something else."""
        said = [call.at(flag) for call in calls] if flag else []
        return not any(isinstance(each, str) for each in said) and (
            flag == RETURNED or any(said)
        )

    def _with_unit(self, answer: Answer, calls: list[Call]) -> Answer:
        is_cost = (
            self.has_costs
            and self.kind != "bfs"
            and not names.is_length(self._name(answer.place))
        )
        is_diagonal = any(
            call.case.options.diagonal
            and call.at(answer.place)
            and is_number(call.at(answer.place))
            and call.at(answer.place) % 1
            for call in calls
        )
        answer = replace(answer, is_cost=is_cost or is_diagonal)
        extras = []
        for call in calls:
            case, reply = call.case, replace(answer, is_cost=True).read(call)
            best = best_route(case.maze, case.options, by_steps=not is_cost)
            if reply.cost and not (
                is_cost and (case.notation.is_graph or case.maze.weighted)
            ):
                extras.append(reply.cost - (best.steps or 0))
        least = min(extras, default=0)
        return replace(
            answer,
            counts_start=least == 1
            or (least > 0 and least % 2 == 1 and self.kind == "dfs"),
        )

    def _cost_place(self, answer: Answer, calls: list[Call]) -> Place | None:
        for call in calls:
            path = answer.read(call).path
            for place, value in (call.in_values | call.in_print).items():
                name = self._name(place)
                if (
                    place.how == answer.place.how != "leaves"
                    and is_number(value)
                    and names.is_cost(name)
                    and not names.is_effort(name.replace("node", ""))
                ):
                    is_on_edges = (
                        self.has_costs
                        and not call.case.notation.digits
                        and self.kind != "bfs"
                    )
                    if path and (
                        is_on_edges or (value == len(path) - 1 and not self.has_costs)
                    ):
                        return place
        return None


def cells_differ(value: Any, case: Any) -> bool:
    """Whether a grid is another than the maze with its marks."""
    walls = marked_cells(case.rows, case).get(case.notation.wall, set())
    return all(cells != walls for cells in marked_cells(value, case).values())


def _with_ends(answer: Answer, calls: list[Call]) -> Answer:
    """Courses differ on the direction of a path, and on whether it holds the start."""
    read = [
        (READERS[answer.form](call.at(answer.place), call.case), call.case)
        for call in calls
    ]
    paths = [(path, case) for path, case in read if path and len(path) > 1]

    def is_near(point: Any, other: Any, case: Any) -> bool:
        return point == other or (
            point in case.maze.cells()
            and case.label(other) in case.edges[case.label(point)]
        )

    if not paths:
        return answer
    is_backwards = all(
        (path[0] in case.maze.ends or path[-1] == case.maze.start)
        and path[0] != case.maze.start
        for path, case in paths
    )
    lacks_start = all(
        case.maze.start not in path
        and is_near(case.maze.start, path[-is_backwards], case)
        for path, case in paths
    )
    lacks_end = lacks_start and all(
        set(case.maze.ends).isdisjoint(path) for path, case in paths
    )
    return replace(
        answer, is_backwards=is_backwards, lacks_start=lacks_start, lacks_end=lacks_end
    )


def _is_chain(path: list[Any], call: Call) -> bool:
    """Whether each place is next to the one before, in either direction."""
    case = call.case
    if not case.notation.is_graph:
        return all(
            max(abs(a[0] - b[0]), abs(a[1] - b[1])) <= 1 for a, b in pairwise(path)
        )
    if not set(path) <= set(case.labels):
        return False
    steps = pairwise(map(case.label, path))
    return all(b in case.edges[a] or a in case.edges[b] for a, b in steps)


def _is_container(value: Any) -> bool:
    return hasattr(value, "__len__")


def _is_something(value: Any) -> bool:
    """Whether it is more than a way to say that there is no path."""
    if isinstance(value, tuple | list):
        return any(map(_is_something, value))
    return not (
        value is None
        or is_number(value)
        or is_truth(value)
        or isinstance(value, str)
        or (_is_container(value) and not len(value))
    )
