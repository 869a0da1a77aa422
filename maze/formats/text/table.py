"""A maze as rows of symbols, before the symbols have a meaning."""

from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from maze.errors import MazeError
from maze.formats.text.lines import Line
from maze.grid import Point, check_size


@dataclass(frozen=True)
class Table:
    """Equally long rows with one character a cell, and where each came from."""

    rows: Sequence[str]
    line_numbers: Sequence[int]
    indent: int = 0

    @cached_property
    def symbols(self) -> frozenset[str]:
        return frozenset().union(*self.rows)

    def find(self, symbols: str) -> Iterator[Point]:
        """The cells that hold any of the symbols, in reading order."""
        for y, row in enumerate(self.rows):
            if any(symbol in row for symbol in symbols):
                yield from ((x, y) for x, cell in enumerate(row) if cell in symbols)

    def place(self, point: Point) -> str:
        """Where a cell is in the text, for a message."""
        x, y = point
        return f"line {self.line_numbers[y]}, column {self.indent + x + 1}"

    def quote(self, symbol: str) -> str:
        """A symbol and its first place, for a message."""
        return f"{symbol!r} at {self.place(next(self.find(symbol)))}"


def make_table(rows: list[str], lines: Sequence[Line], indent: int = 0) -> Table:
    """Check that the rows, one for each line, are equally long."""
    [(width, _)] = Counter(map(len, rows)).most_common(1)
    check_size(width, len(rows))
    for number, (row, line) in enumerate(zip(rows, lines, strict=True), 1):
        if len(row) != width:
            where = "" if line.number == number else f" (line {line.number})"
            raise MazeError(
                f"row {number}{where} has {len(row)} cells, but the others have {width}"
            )
    return Table(rows, [line.number for line in lines], indent)
