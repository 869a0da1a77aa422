"""Make a maze of tiles from a table of symbols."""

from maze.errors import MazeError
from maze.formats.ends import complete_ends
from maze.formats.reading import Reading
from maze.formats.text.answers import Answers
from maze.formats.text.coordinates import Coordinates
from maze.formats.text.lines import NO_MAZE
from maze.formats.text.meanings import START_AND_END, Meanings, hinted, overrule, settle
from maze.formats.text.table import SymbolTable
from maze.formats.text.tiles.conventions import guess_tiles, is_decimals, is_numbers
from maze.formats.text.tiles.polarity import orient
from maze.model.maze import Maze

_NUMBERS = "use 1 for a wall, 0 for floor, 2 for the start and 3 for an end"
_CHARACTERS = "use # for a wall, . for floor, S for the start and E for an end"


def read_tiles(
    table: SymbolTable,
    coordinates: Coordinates,
    answers: Answers,
    notes: list[str],
    form: str = "",
    usual: Meanings | None = None,
) -> Reading:
    """Read a table. A form with fixed meanings passes them as `usual`."""
    if answers.hints.style == "rooms":
        raise MazeError("there are no thin walls here, as in +--+; read it as tiles")
    numbers = is_numbers(table)
    given = hinted(table, answers.hints, notes)
    meanings = overrule(table, usual or guess_tiles(table, given, notes), given)
    if not (usual or given) and _is_no_maze(table, meanings):
        raise MazeError(NO_MAZE)
    binary = {"0", "1"}
    if numbers and not usual and binary <= table.symbols and binary.isdisjoint(given):
        settle(table, meanings, _NUMBERS)  # strange symbols are asked about first
        meanings = orient(table, meanings, coordinates, notes)
    symbols = settle(table, meanings, _NUMBERS if numbers else _CHARACTERS)
    rows = symbols.cells()
    start, ends, order = coordinates.complete(rows, *symbols.ends(), answers, notes)
    maze = Maze.from_bytes(rows, *complete_ends(rows, start, ends, notes, order=order))
    form = form or ("a number matrix" if numbers else "rows of characters")
    return Reading(maze, form, tuple(notes), symbols.named, coordinate_order=order)


def _is_no_maze(table: SymbolTable, meanings: Meanings) -> bool:
    """Whether the text is a number or words, so that asking would not help."""
    rows = table.rows
    found = set(meanings.values())
    if len(rows) == len(rows[0]) == 1:
        return rows[0] not in (START_AND_END, ".")
    if is_decimals(table):
        return True
    unknown = table.symbols - meanings.keys()
    if len(rows) == 1 and "wall" not in found and not {"start", "end"} <= found:
        return bool(unknown)
    if len(unknown) < 4 or all(table.name(symbol).isdecimal() for symbol in unknown):
        return False
    cells = len(rows) * len(rows[0]) - table.count(" ")
    return "wall" not in found and 2 * sum(map(table.count, unknown)) > cells
