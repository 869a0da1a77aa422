"""The third stage of reading: decide what each symbol of a table means."""

from dataclasses import dataclass
from itertools import islice

from maze.errors import MazeError
from maze.formats.text.lines import WALLS
from maze.formats.text.table import Table
from maze.grid import FLOOR, WALL, Point

START_AND_END = "&"

_DIGITS = frozenset("0123456789")
_COSTS = {str(cost): cost for cost in range(1, 10)}
_PACMAN = frozenset("%P. ")
_MARKS = [("Ss", "Ee"), ("Ss", "Gg"), ("Ss", "Ff"), ("Aa", "Bb")]
_ROOM_MARKS = [*_MARKS, ("Pp", "Gg")]  # player and goal
_HINTS = {
    "characters": "use # for a wall, . for floor, S for the start and E for an end",
    "numbers": "use 1 for a wall, 0 for floor, 2 for the start and 3 for an end",
    "rooms": "a room is empty, or holds S for the start, E for an end or a cost",
}


@dataclass(frozen=True)
class Legend:
    """The cost to enter each symbol, and the symbols that mark the ends."""

    form: str
    costs: dict[str, int]
    start: str
    end: str

    def cells(self, table: Table) -> list[bytes]:
        """Each cell's byte, row by row. Every symbol must have a meaning."""
        costs = dict.fromkeys(self.start + self.end, FLOOR) | self.costs
        if unknown := "".join(table.symbols - costs.keys()):
            x, y = next(table.find(unknown[:100]))
            raise MazeError(
                f"{table.quote(table.rows[y][x])} has no clear meaning; "
                f"{_HINTS[self.form]}"
            )
        translation = {ord(symbol): cost for symbol, cost in costs.items()}
        return [row.translate(translation).encode() for row in table.rows]


def guess_legend(table: Table, notes: list[str]) -> Legend:
    """The usual meanings of a table's symbols. Doubtful ones get none."""
    symbols = table.symbols
    start, end = _marks(symbols, _MARKS)
    if symbols <= _DIGITS:
        if symbols == {"0", "1"}:
            notes.append("1 is taken as a wall and 0 as floor.")
        return Legend("numbers", {"1": WALL, "0": FLOOR}, "2", "3")
    if "0" in symbols and symbols <= _DIGITS | set(start + end):
        return Legend("numbers", {"1": WALL, "0": FLOOR}, start, end)
    if {"%", "P", "."} <= symbols <= _PACMAN:
        notes.append("This is read as a Pacman layout: each dot is an end.")
        return Legend("characters", {"%": WALL, " ": FLOOR}, "P", ".")
    if symbols - set(start + end) == {"1"}:
        notes.append("1 is taken as a cost; draw walls as '#'.")
    costs = {".": FLOOR, " ": FLOOR, _wall(table): WALL}
    if " " not in symbols:  # among spaces, digits are as often marks or a heading
        costs |= _COSTS
    return Legend("characters", costs, start, end)


def room_legend(table: Table) -> Legend:
    """The meanings of the symbols that stand between thin walls."""
    costs = {".": FLOOR, " ": FLOOR} | _COSTS
    return Legend("rooms", costs, *_marks(table.symbols, _ROOM_MARKS))


def _marks(symbols: frozenset[str], pairs: list[tuple[str, str]]) -> tuple[str, str]:
    """The symbols for the start and for the ends that fit the table best."""
    start, end = max(pairs, key=lambda pair: len(symbols & set("".join(pair))))
    return start + START_AND_END, end + START_AND_END


def _wall(table: Table) -> str:
    """The commonest wall symbol. A second one may well be a mark or floor."""
    present = [wall for wall in WALLS if wall in table.symbols] or ["#"]
    return max(present, key=lambda wall: sum(row.count(wall) for row in table.rows))


def marked_ends(table: Table, legend: Legend) -> tuple[Point | None, list[Point]]:
    starts = list(islice(table.find(legend.start), 2))
    if len(starts) > 1:
        first, second = map(table.place, starts)
        raise MazeError(f"there are two starts, at {first} and at {second}; keep one")
    return (starts[0] if starts else None), list(table.find(legend.end))
