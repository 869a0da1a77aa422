"""The places where an answer might be: returned, left in a variable, or printed."""

import re
from collections import defaultdict
from collections.abc import Iterator, Mapping

from maze.homework.calling.giving.notation import Rows, Written
from maze.homework.calling.giving.way import Outcome

RETURNED, PRINTED, PRINTED_GRID = "it returns", "it prints", "it prints a grid with"
PRINTED_LAST = "it prints, last,"
WHOLE_RETURN = RETURNED + " {}"

_CELL = re.compile(r"[(\[]\s*(-?\d+)\s*[, ]\s*(-?\d+)\s*[)\]]|\b(\d+), ?(\d+)\b")
_NUMPY_NUMBER = re.compile(r"np\.int\d+\((-?\d+)\)")
_COLOUR = re.compile(r"\x1b\[[\d;]*m")
_NUMBER = re.compile(r"-?\d+")
_SAYS_NO = re.compile(
    r"\b(no|not|none|false|cannot|impossible|unreachable|unsolvable|fail\w*)\b|n't|^-1$",
    re.IGNORECASE | re.MULTILINE,
)
_MOST_LINES = 400  # of what is printed, counted from its end


def says_no(text: str) -> bool:
    return bool(_SAYS_NO.search(text))


def places_in(
    outcome: Outcome, maze: Written, item_names: Mapping[int, str]
) -> dict[str, object]:
    """Each value, under words that say where it was, with {} for what it is."""
    places = dict(_with_parts(outcome.returned, WHOLE_RETURN, item_names))
    if isinstance(outcome.returned, str) and not says_no(outcome.returned):
        matches = _CELL.finditer(outcome.returned)
        places[WHOLE_RETURN + "\ta list"] = [_numbers(match) for match in matches]
    for name, value in outcome.left.items():
        places.update(_with_parts(value, f"it leaves {{}} in `{name}`", {}))
    if outcome.printed:
        text = _NUMPY_NUMBER.sub(r"\1", _COLOUR.sub("", outcome.printed))
        places.update(_printed(text, maze))
    return places


def _with_parts(
    value: object, where: str, item_names: Mapping[int, str]
) -> Iterator[tuple[str, object]]:
    yield where, value
    kinds = set(map(type, value)) if isinstance(value, list) else set()
    if isinstance(value, list) and kinds in ({list}, {str}):
        yield f"{where}, the shortest of several", min(value, key=len)
    elif isinstance(value, tuple | list) and (
        isinstance(value, tuple) or len(kinds) > 1
    ):
        for index, item in enumerate(value[:6]):
            name = f" (`{item_names[index]}`)" if index in item_names else ""
            yield f"{where}, as item {index + 1}{name}", item
    if where.startswith(RETURNED):
        fields = value if isinstance(value, dict) else getattr(value, "__dict__", {})
        for key, item in fields.items():
            if isinstance(key, str):
                yield f"{where}, as `{key}`", item


def _printed(text: str, maze: Written) -> Iterator[tuple[str, object]]:
    lines = [line for line in text.splitlines() if line.strip()]
    if not lines:
        return
    yield PRINTED + " {}", not says_no(text)
    yield PRINTED_LAST + " {}", not says_no(lines[-1])
    yield PRINTED_GRID + " {}", _last_grid(text.splitlines()[-_MOST_LINES:], maze)
    cells: dict[str, list[tuple[int, ...]]] = defaultdict(list)
    heading = ""
    for line in lines:
        label, colon, rest = line.rpartition(":")
        after_colon = len(label) if _CELL.search(rest) else 0
        if matches := list(_CELL.finditer(line, after_colon)):
            label = _words(line[: matches[0].start()]) or heading
            for match in matches:
                cells[label].append(_numbers(match))
            continue
        if number := _NUMBER.search(line):
            yield _after(_words(line[: number.start()]), "a number"), int(number[0])
        yield _after(_words(label) if colon else heading, "text"), rest.strip()
        heading = _words(line) or heading
    for label, listed in cells.items():
        yield _after(label, "a list"), listed


def _numbers(cell: re.Match[str]) -> tuple[int, ...]:
    return tuple(int(number) for number in cell.groups() if number)


def _after(label: str, what: str) -> str:
    """`what` keeps apart the things of one line, and is not shown."""
    where = f" after “{label}”" if label else ""
    return f"{PRINTED} {{}}{where}\t{what}"


def _words(text: str) -> str:
    return " ".join(re.findall(r"[^\W\d_]+", text))


def _last_grid(lines: list[str], maze: Written) -> Rows | None:
    symbols = {str(maze.notation.wall), str(maze.notation.floor)}
    rules = {"-", "=", "_"} - symbols
    rows = [
        row
        for line in lines
        if not _is_prose(line)
        and (row := _row_of(line, maze.width))
        and set(row) - rules
    ]
    return rows[-maze.height :] if len(rows) >= maze.height else None


def _is_prose(line: str) -> bool:
    return len({letter for letter in line if letter.islower()}) > 2


def _row_of(line: str, width: int) -> list[str] | None:
    """The cells of a printed row, with or without spaces or commas between them."""
    spaced = list(line[::2]) if not line[1::2].strip() else []
    listed = re.sub(r"[\[\],'|]", " ", line).split()
    quoted = re.findall(r"'(.)'", line)
    for cells in (quoted, listed, spaced, list(line)):
        if len(cells) == width and all(len(cell) <= 2 for cell in cells):
            return cells
    return None
