"""Cut a table with a number for each room, whose four bits are its four sides.

Programs differ in which bit is which side, and in whether a set bit is a wall or
a way through. The maze itself tells: neighbours agree on the wall between them,
and the outer wall is closed, but for a way in and a way out.
"""

import re
from collections.abc import Iterator
from itertools import permutations

from maze.formats.text.rooms.lattice import Lattice
from maze.formats.text.table import SymbolTable

_NUMBER = re.compile(r"(0x)?[0-9a-f]{1,2}", re.IGNORECASE)
_SMALL = 16  # rooms; fewer could agree by chance, unless their outer wall is closed


def cut_wall_bits(table: SymbolTable) -> Lattice | None:
    """The walls, if the table's numbers can be read as walls at all."""
    width, height = len(table.rows[0]), len(table.rows)
    values = _values(table)
    if min(width, height) < 2 or not 8 <= max(values.values(), default=0) < 16:
        return None
    best = min(_lattices(table, values), key=_gaps, default=None)
    most_gaps = 0 if width * height < _SMALL else 2
    return best if best and _gaps(best) <= most_gaps else None


def _values(table: SymbolTable) -> dict[str, int]:
    """The number that each symbol spells. Empty if any symbol is not a number."""
    names = {symbol: table.name(symbol) for symbol in table.symbols}
    if not all(map(_NUMBER.fullmatch, names.values())):
        return {}
    base = 10 if all(name.isdecimal() for name in names.values()) else 16
    return {symbol: int(name, base) for symbol, name in names.items()}


def _lattices(table: SymbolTable, values: dict[str, int]) -> Iterator[Lattice]:
    """The walls for each meaning of the bits under which neighbours agree."""
    empty = SymbolTable(
        [" " * len(table.rows[0])] * len(table.rows), table.line_numbers
    )
    for wall in (1, 0):
        sides = []  # for each bit, rows with | where it shows a wall
        for bit in range(4):
            strokes = {
                ord(symbol): "|" if value >> bit & 1 == wall else " "
                for symbol, value in values.items()
            }
            sides.append([row.translate(strokes) for row in table.rows])
        for north, east, south, west in permutations(sides):
            if south[:-1] != north[1:]:
                continue
            if all(e[:-1] == w[1:] for e, w in zip(east, west, strict=True)):
                dashes = [row.replace("|", "-") for row in (north[0], *south)]
                bars = [w[0] + e for e, w in zip(east, west, strict=True)]
                yield Lattice(dashes, bars, empty)


def _gaps(lattice: Lattice) -> int:
    sides = [row[0] + row[-1] for row in lattice.bars]
    return "".join([lattice.dashes[0], *sides, lattice.dashes[-1]]).count(" ")
