"""Find the maze in source code or JSON: an array of rows, or of strings."""

import re
from collections.abc import Iterator

from maze.errors import MazeError
from maze.formats.text.answers import Answers
from maze.formats.text.finding.brackets import Group, parse_brackets
from maze.formats.text.lines import TextLine
from maze.formats.text.table import SymbolTable, word_table

ArrayRow = tuple[int, list[str]]  # the number of its first line, and its cells

_ARRAY = re.compile(r"""([^=\n]{1,80}=\s*)?[\[{]\s*([\[{"']|\d+,)""")


def find_array(text: str, answers: Answers) -> SymbolTable | list[TextLine] | None:
    """The array in a text, as a table or as the lines of a drawing."""
    if not any(bracket in text for bracket in "[{("):
        return None
    root = parse_brackets(text)
    length = text.strip().count("\n") + 1
    arrays = [_printed_rows(root, length), *_arrays(root)]
    rows, *others = sorted(arrays, key=_area, reverse=True)
    # A few pairs in a longer text are coordinates in a heading.
    if not rows or (_width(rows) < 3 and 3 * len(rows) < length - 4):
        if _ARRAY.match(text.lstrip()):
            raise MazeError(
                "the brackets hold no array of rows; give one symbol or number "
                "for each tile, row by row, as in [[2, 0], [1, 3]]"
            )
        return None
    area = _area(rows)
    rivals = [
        other
        for other in others
        if min(len(other), _width(other)) > 2 or _area(other) == area
    ]
    if rivals:
        rows = _chosen(sorted([rows, *rivals]), answers)
    if _is_strings(rows):
        return [TextLine(line, cells[0], exact=True) for line, cells in rows]
    return word_table([cells for _, cells in rows], [TextLine(n, "") for n, _ in rows])


def _chosen(arrays: list[list[ArrayRow]], answers: Answers) -> list[ArrayRow]:
    """The one of several arrays that the user means."""
    parts = {f"array {number}": array for number, array in enumerate(arrays, 1)}
    first, second = (array[0][0] for array in arrays[:2])
    count = "two" if len(arrays) == 2 else len(arrays)
    doubt = f"there are {count} arrays, as at lines {first} and {second}"
    [kept] = answers.kept_among(list(parts), doubt, can_join=False)
    return parts[kept]


def _arrays(group: Group) -> Iterator[list[ArrayRow]]:
    """Every array within a group that has two dimensions."""
    for child in group.children:
        rows = [row for row in map(_row, child.children) if row]
        nested = len(rows) == len(child.children) > 0 and not child.keyed
        if not child.children:
            yield _flat_rows(child)
        elif nested and (len(rows) > 1 or _is_one_row(child)):
            yield rows
        else:
            yield from _arrays(child)


def _is_one_row(group: Group) -> bool:
    [row] = group.children
    return group.bracket != "(" and not row.children and not _flat_rows(row)


def _row(group: Group) -> ArrayRow | None:
    """The cells of a group, even through a wrapper such as `{"row": [...]}`."""
    if len(group.children) == 1:
        return _row(group.children[0])
    if group.children or group.keyed:
        return None
    if len(group.runs) == 1:  # the usual case, which needs no copy
        return group.line, group.runs[0][1]
    return group.line, [cell for _, cells in group.runs for cell in cells]


def _flat_rows(group: Group) -> list[ArrayRow]:
    """The rows of a flat array: its strings, or else its lines."""
    if group.keyed:
        return []
    is_quoted = group.quoted == sum(len(cells) for _, cells in group.runs)
    if is_quoted and any(max(map(len, cells)) > 1 for _, cells in group.runs):
        strings = [(line, [cell]) for line, cells in group.runs for cell in cells]
        if _is_strings(strings):
            return strings if len(strings) > 1 or group.bracket != "(" else []
    regular = len(group.runs) > 1 and group.bracket != "("
    return group.runs if regular else []


def _printed_rows(root: Group, length: int) -> list[ArrayRow]:
    """Rows with no brackets around them all, as a loop prints them."""
    lists = [group for group in root.children if group.bracket != "("] or root.children
    rows = [row for row in map(_row, lists) if row]
    one_a_line = len({line for line, _ in rows}) == len(rows) == len(lists)
    whole = one_a_line and 2 * len(rows) > length > 1 and len(rows) > 1
    return rows if whole and not any(g.children for g in root.children) else []


def _is_strings(rows: list[ArrayRow]) -> bool:
    one_each = all(len(cells) == 1 for _, cells in rows)
    return one_each and any(len(cells[0]) > 1 and cells[0].strip() for _, cells in rows)


def _width(rows: list[ArrayRow]) -> int:
    if _is_strings(rows):
        return max(len(cells[0]) for _, cells in rows)
    return max((len(cells) for _, cells in rows), default=0)


def _area(rows: list[ArrayRow]) -> int:
    return len(rows) * _width(rows)
