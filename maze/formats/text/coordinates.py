"""A start and an end that are given beside the maze, as in `start = (0, 2)`."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field

from maze.formats.reading import Hints, Unclear
from maze.formats.text.questions import LEAVE_OUT, leave_out
from maze.model.grid import WALL, Point

Pair = tuple[int, int]  # two numbers as they are written
ROW_FIRST, X_FIRST = "row,column", "x,y"

_NEAR = 20_000  # characters at each end of the text, in which to look
_SUFFIX = r"(?:_?(?:pos|position|point|cell|node|coords?|loc|location))?"
_NAMES = {
    "start": rf"\b(?:start|begin|origin|source|src|entrance|entry){_SUFFIX}",
    "end": rf"\b(?:end|stop|goal|exit|finish|target|dest|destination){_SUFFIX}",
}
_AXIS = r"(x|y|row|col|column)"
_IS = r"""(?:\[\d?\])?["']? *[=:] *"""
_NUMBER = rf"(?:[\"']?{_AXIS}{_IS})?(\d{{1,9}})"
_OPENING = r"(?:(?:new )?[\w.]{0,20}[(\[{]\s*)?"
_PAIR = rf"(?:{_IS}| *){_OPENING}{_NUMBER}(?: *,\s*| +){_NUMBER}(?!\d| *[-+*/,] *\d)"
_BOTH = re.compile(
    rf"({_NAMES['start']}), *({_NAMES['end']}) *= *(\(.{{3,30}}?\)), *", re.IGNORECASE
)
# Below rows of hexadecimal wall bits: the start, the end and perhaps a route.
_HEXADECIMAL_ROW = re.compile(r"[0-9A-Fa-f]{2,4096}\n")
_BELOW_BITS = re.compile(r"\n\n(\d{1,4}), ?(\d{1,4})\n(\d{1,4}), ?(\d{1,4})[NESW\s]*$")


@dataclass(frozen=True)
class Coordinates:
    """By "start" and "end", the pair that is given; None if it cannot be read."""

    pairs: Mapping[str, Pair | None] = field(default_factory=dict)
    orders: tuple[str, ...] = (ROW_FIRST, X_FIRST)  # in which they may be written

    def inside(self, width: int, height: int) -> dict[str, dict[str, Point]]:
        """For each order that keeps them inside a maze, the points."""
        pairs = {role: pair for role, pair in self.pairs.items() if pair}
        swapped = {role: (b, a) for role, (a, b) in pairs.items()}
        return {
            order: points
            for order, points in ((ROW_FIRST, swapped), (X_FIRST, pairs))
            if points and order in self.orders
            if all(x < width and y < height for x, y in points.values())
        }

    def complete(
        self,
        rows: Sequence[bytes],
        start: Point | None,
        ends: list[Point],
        hints: Hints,
        notes: list[str],
    ) -> tuple[Point | None, list[Point]]:
        """The marked start and ends, with the given ones for those that are missing."""
        marked = {"start": bool(start), "end": bool(ends)}
        needed = {role: pair for role, pair in self.pairs.items() if not marked[role]}
        if not needed or hints.meanings.get("coordinates") == LEAVE_OUT:
            return start, ends
        points = Coordinates(needed, self.orders)._points(rows, hints)
        notes += [f"The {role} is {points[role]}, as the text says." for role in points]
        return points.get("start", start), [points["end"]] if "end" in points else ends

    def _points(self, rows: Sequence[bytes], hints: Hints) -> dict[str, Point]:
        """The points in the one order that puts them all on floor."""
        for role, pair in self.pairs.items():
            if pair is None:
                fault = f"the {role} beside the maze is not one pair of plain numbers"
                leave_out(hints, "coordinates", fault)
        given = " and ".join(f"the {role} {pair}" for role, pair in self.pairs.items())
        named = [o for o in (X_FIRST, ROW_FIRST) if hints.meanings.get(o) == "start"]
        fitting = {
            order: points
            for order, points in self.inside(len(rows[0]), len(rows)).items()
            if not named or order == named[0]
            if all(rows[y][x] != WALL for x, y in points.values())
        }
        if not fitting:
            fault = f"the text gives {given}, which puts one in a wall or outside"
            leave_out(hints, "coordinates", fault)
        first, *others = fitting.values()
        if others and others != [first]:
            raise Unclear(
                f"the text gives {given}, with the row or the column first; "
                f"say that {ROW_FIRST!r} or that {X_FIRST!r} is the start",
                {ROW_FIRST: "start", X_FIRST: ""},
            )
        return first


def split_coordinates(text: str) -> tuple[str, Coordinates]:
    """What a text says of the ends, and the text without lines of bare pairs."""
    if _HEXADECIMAL_ROW.match(text) and (
        below := _BELOW_BITS.search(text[-50 * _NEAR :])
    ):
        a, b, c, d = map(int, below.groups())
        coordinates = Coordinates({"start": (a, b), "end": (c, d)}, (X_FIRST,))
        return text.removesuffix(below[0]), coordinates
    near = text if len(text) < 2 * _NEAR else f"{text[:_NEAR]}\n{text[-_NEAR:]}"
    near = _BOTH.sub(r"\1 = \3; \2 = ", near.lower())
    pairs: dict[str, Pair | None] = {}
    axes: set[str] = set()
    for role, name in _NAMES.items():
        found = _numbers(near, name)
        axes.update(axis for numbers in found for axis in numbers)
        given = {_pair(numbers) for numbers in found}
        if given:
            pairs[role] = given.pop() if len(given) == 1 else None
        elif re.search(rf"{name}(?:s?{_IS}[(\[{{]|_?{_AXIS}\b.{{0,30}}=)", near):
            pairs[role] = None
    orders = (ROW_FIRST,) if "row" in axes else (ROW_FIRST, X_FIRST)
    return text, Coordinates(pairs, orders)


def _numbers(text: str, name: str) -> list[dict[str, int]]:
    """For each mention of a start or of an end, its numbers by their axes."""
    found = [
        {axis or "x": int(number), second_axis or "y": int(second)}
        for axis, number, second_axis, second in re.findall(name + _PAIR, text)
    ]
    apart = re.findall(rf"{name}_?{_AXIS}{_IS}(\d{{1,9}})(?!\d| *[-+*/,] *\d)", text)
    if apart:  # as in start_row = 0; start_col = 2
        numbers = {axis: int(number) for axis, number in apart}
        found.append(numbers if len(set(apart)) == 2 else {})
    return found


def _pair(numbers: Mapping[str, int]) -> Pair | None:
    for first, second in ("x", "y"), ("row", "col"), ("row", "column"):
        if numbers.keys() == {first, second}:
            return numbers[first], numbers[second]
    return None
