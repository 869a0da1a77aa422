"""Make a maze of tiles from a table of symbols."""

from maze.errors import MazeError
from maze.formats.ends import complete_ends
from maze.formats.reading import Hints, Reading
from maze.formats.text.conventions import guess_tiles, is_numbers
from maze.formats.text.legend import Meanings, hinted, overrule, settle
from maze.formats.text.polarity import orient
from maze.formats.text.table import Table
from maze.grid import Maze

_NUMBERS = "use 1 for a wall, 0 for floor, 2 for the start and 3 for an end"
_CHARACTERS = "use # for a wall, . for floor, S for the start and E for an end"


def read_tiles(
    table: Table,
    hints: Hints,
    notes: list[str],
    form: str = "",
    usual: Meanings | None = None,
) -> Reading:
    """Read a table. A form with fixed meanings passes them as `usual`."""
    if hints.style == "rooms":
        raise MazeError("there are no thin walls here, as in +--+; read it as tiles")
    numbers = is_numbers(table)
    given = hinted(table, hints, notes)
    meanings = overrule(table, usual or guess_tiles(table, given, notes), given)
    binary = {"0", "1"}
    if numbers and binary <= table.symbols and binary.isdisjoint(given):
        settle(table, meanings, _NUMBERS)  # strange symbols are asked about first
        meanings = orient(table, meanings, notes)
    legend = settle(table, meanings, _NUMBERS if numbers else _CHARACTERS)
    rows = legend.cells()
    maze = Maze.from_bytes(rows, *complete_ends(rows, *legend.ends(), notes))
    form = form or ("a number matrix" if numbers else "rows of characters")
    return Reading(maze, form, tuple(notes), legend.named)
