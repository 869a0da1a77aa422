"""Lines that are read together: rows under a header, a matrix, or a contest's input."""

import csv
import re
from collections.abc import Callable, Sequence
from itertools import takewhile
from typing import NamedTuple

from maze.errors import MazeError
from maze.formats.text.answers import Answers
from maze.formats.text.graphs import words
from maze.formats.text.graphs.draft import Style, Written, are_distinct
from maze.formats.text.lines import TextLine

_NO_EDGE = r"|-|–|—|inf|infinity|∞|-1|none"  # in a matrix, as is 0
_COST_COLUMN = rf"(?:\w+[ _])?(?:{words.COST}|{words.UNIT}|time)s?(?:[ _]\w+)?"
_H_ROW = rf"h\(\w+\)|(?:{words.HEURISTIC})\w*"
_MOST_NUMBERED = 100_000  # nodes that a heading may add


class Table(NamedTuple):
    """What some lines in a row say."""

    line: int  # its first
    size: int  # in lines
    edges: Sequence[Written] = ()
    nodes: Sequence[str] = ()
    h: Sequence[tuple[str, str]] = ()
    ends: Sequence[str] = ()  # the start and the end
    allows_parallel: bool = False
    check: Callable[[Answers], object] = bool  # asks about a doubt, if there is one


def table_at(lines: Sequence[TextLine], place: int) -> Table | None:
    """The table whose header is this line, if it is one."""
    head, *below = (fields_of(line.text) or [""] for line in lines[place : place + 3])
    if not below:
        return None
    if columns := _columns_in(head, has_separators=head != lines[place].text.split()):
        table = _under_a_header(lines[place:], len(head), columns)
        return table if table.edges else None
    sides = [row[0] for row in below]
    names = head if head[0] == sides[0] else head[1:]
    are_costs = any(row[2:] and all(map(_is_a_cost, row[1:])) for row in below)
    if are_costs and names[:2] == sides and not any(map(words.is_number, names)):
        names = list(takewhile(bool, names))
        return _matrix(names, lines[place : place + 1 + len(names)])
    title, *values = below[0]
    is_h = words.is_word(_H_ROW, title) and all(map(words.is_number, values))
    if is_h and len(values) > 1 and len(head) - len(values) in (0, 1):
        entries = zip(head[-len(values) :], values, strict=True)
        return Table(lines[place].number, 2, h=list(entries))
    return None


def contest_at(lines: Sequence[TextLine]) -> Table | None:
    """A heading `n m` or `n m start end`, then m edges, then perhaps the two ends."""
    rows = list(takewhile(bool, map(numbers_in, lines)))
    size = 2 if [len(row) for row in rows[:2]] == [1, 1] else 1
    head = [number for row in rows[:size] for number in row]
    if len(head) not in (2, 4) or not all(map(_is_a_count, head)) or not rows[size:]:
        return None
    nodes, count, width = int(head[0]), int(head[1]), len(rows[size])
    body, rest = rows[size : size + count], rows[size + count :]
    names = [name for row in body for name in row[:2]]
    if width not in (2, 3) or not names or not all(map(_is_a_count, names)):
        return None
    if max(map(int, names)) > nodes or not are_distinct(
        [(r[0], r[-1 - (width > 2)]) for r in body if r[1:]]
    ):
        return None
    line, ends = lines[0].number, [name for row in rest for name in row]
    has_only_ends = len(ends) <= 2 and all(len(row) < width for row in rest)
    has_only_ends &= all(re.fullmatch(r"0|[1-9]\d*", name) for name in ends)
    if len(body) == count and all(len(row) == width for row in body) and has_only_ends:
        edges = [
            Written(Style.BARE, source, target, next(iter(cost), None), each.number)
            for (source, target, *cost), each in zip(body, lines[size:], strict=False)
        ]
        first = 0 if "0" in names else 1
        listed = map(
            str, range(first, first + nodes) if nodes <= _MOST_NUMBERED else ()
        )
        return Table(line, len(rows), edges, [*listed], (), head[2:] or ends, True)
    if width == len(head) and size == 1:
        return None  # it is an edge like the others
    doubt = f"line {line} counts {count} edges, but the rows below it are not so many"
    return Table(line, size, check=lambda a: a.require_left_out(f"line {line}", doubt))


def fields_of(line: str) -> list[str]:
    """A row's cells, by the first separator that it has."""
    line = line.strip(" |")
    for separator in "\t|;,":
        if separator in line:
            reader = csv.reader([line], delimiter=separator, skipinitialspace=True)
            return [field.strip() for field in next(reader)]
    return line.split()


def numbers_in(line: TextLine) -> list[str]:
    """Its numbers, if it has nothing else."""
    fields = line.fields
    return fields if all(map(words.is_number, fields)) else []


def _is_a_count(field: str) -> bool:
    return field.isdecimal() and len(field) < 10


def _is_a_cost(field: str) -> bool:
    return words.is_number(field) or words.is_word(_NO_EDGE, field)


def _columns_in(fields: list[str], has_separators: bool) -> list[int]:
    """Where from, to and perhaps a cost are, if the fields are a header."""
    titles = [field.partition("(")[0].strip("# ") for field in fields]
    sources, targets, costs = (
        [column for column, title in enumerate(titles) if words.is_word(word, title)]
        for word in (words.FROM, words.TO, _COST_COLUMN)
    )
    is_a_sentence = not has_separators and len(titles) > 2 + bool(costs)
    if (
        is_a_sentence
        or any(map(words.is_number, titles))
        or not (sources and targets)
        or sources[0] == targets[0]
    ):
        return []
    if (
        len(list(filter(None, titles))) == 3
        and not costs
        and "type" not in map(str.lower, titles)
    ):
        costs = sorted({0, 1, 2} - {sources[0], targets[0]})
    costs.sort(key=lambda column: not words.has_word(words.COST, titles[column]))
    return [sources[0], targets[0], *costs[:1]]


def _under_a_header(lines: Sequence[TextLine], width: int, columns: list[int]) -> Table:
    """The rows that have a name in two columns. Other columns are not read."""
    edges, has_other_numbers = [], False
    for line in lines[1:]:
        fields = fields_of(line.text)
        if any(fields[width:]) or len(fields) <= max(columns):
            break
        source, target, cost = [*(fields[column] for column in columns), ""][:3]
        if re.search("[;\t]", line.text) and re.fullmatch(r"\d+,\d\d?", cost):
            cost = cost.replace(",", ".")
        are_names = all(any(map(str.isalnum, name)) for name in (source, target))
        if not are_names or (cost and not words.is_number(cost)):
            break
        others = [field for n, field in enumerate(fields) if n not in columns]
        has_other_numbers |= any(map(words.is_number, others))
        style = Style.ARROW if "directed" in map(str.lower, others) else Style.BARE
        edges.append(Written(style, source, target, cost or None, line.number))
    table = Table(lines[0].number, 1 + len(edges), edges)
    if len(columns) == 3 or not has_other_numbers:
        return table
    doubt = (
        f"line {table.line} calls no column cost, weight or distance; name the one "
        "that has the costs, or keep every edge at a cost of 1"
    )
    return table._replace(check=lambda a: a.require_kept("edges with no cost", doubt))


def _matrix(names: list[str], lines: Sequence[TextLine]) -> Table:
    """An adjacency matrix has the same names along its top and down its side."""
    edges, signs = [], set()
    for place, source in enumerate(names, 1):
        number, text, _ = lines[min(place, len(lines) - 1)]
        name, *costs = fields_of(text) or [""]
        costs = costs if any(costs[len(names) :]) else costs[: len(names)]
        if (
            name != source
            or len(costs) != len(names)
            or not all(map(_is_a_cost, costs))
        ):
            raise MazeError(
                f"line {number} is not the row of {source:.60} in the matrix; give it "
                "that name, and a cost or a 0 for each column"
            )
        for target, cost in zip(names, costs, strict=True):
            is_zero = re.fullmatch(r"0+(?:\.0*)?", cost) is not None
            if not (is_zero or words.is_word(_NO_EDGE, cost)):
                edges.append(Written(Style.NEIGHBORS, source, target, cost, number))
            elif source != target:
                signs.add("0" if is_zero else cost.lower())
    table = Table(lines[0].number, 1 + len(names), edges, names)
    doubt = (
        f"line {table.line}: the matrix has {' and '.join(map(repr, sorted(signs)))}, "
        "so one of them may be meant as a cost; use only one, or keep all as no edge"
    )
    if len(signs) > 1:
        return table._replace(
            check=lambda a: a.require_kept("signs for no edge", doubt)
        )
    return table
