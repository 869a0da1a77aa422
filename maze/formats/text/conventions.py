"""Guess what symbols mean, from custom and from where they stand."""

from maze.formats.text.legend import COSTS, START_AND_END, Meanings
from maze.formats.text.lines import FLOORS, WALLS
from maze.formats.text.strokes import ARMS
from maze.formats.text.table import Table

_DIGITS = frozenset("0123456789")
_PACMAN = frozenset("%P. ")
_MARKS = [("Ss", "Ee"), ("Ss", "Gg"), ("Ss", "Ff"), ("Aa", "Bb")]
_ROOM_MARKS = [*_MARKS, ("Pp", "Gg")]  # player and goal


def guess_rooms(table: Table) -> Meanings:
    """The meanings of the symbols that stand between thin walls."""
    plain = dict.fromkeys(". ", "floor") | dict.fromkeys(COSTS, "cost")
    return plain | _marks(table, _ROOM_MARKS)


def guess_tiles(table: Table, given: Meanings, notes: list[str]) -> Meanings:
    """The usual meanings of a table's symbols. Doubtful ones get none."""
    symbols = table.symbols
    if {"%", "P", "."} <= symbols <= _PACMAN:
        notes.append("This is read as a Pacman layout: each dot is an end.")
        return {"%": "wall", " ": "floor", "P": "start", ".": "end"}
    if symbols == set("SFHG"):
        notes.append("This is read as FrozenLake: each hole is a wall.")
        return {"H": "wall", "F": "floor", "S": "start", "G": "end"}
    marks = _marks(table, _MARKS)
    if not is_numbers(table):
        meanings = _characters(table, marks | given, notes) | marks
    elif marks:
        meanings = {"1": "wall", "0": "floor"} | marks
    else:
        meanings = {"1": "wall", "0": "floor", "2": "start", "3": "end"}
    return meanings | _doors(table, meanings | given, notes)


def is_numbers(table: Table) -> bool:
    """Whether there are only digits, or 0 among numbers and marks."""
    others = table.symbols - _DIGITS
    words = table.names.keys() | _marks(table, _MARKS).keys()
    return not others or ("0" in table.symbols and others <= words)


def _marks(table: Table, pairs: list[tuple[str, str]]) -> Meanings:
    """The pair of symbols for the start and the ends that fits the table best."""
    start, end = max(pairs, key=lambda pair: len(table.symbols & set("".join(pair))))
    marks = dict.fromkeys(start + START_AND_END, "start") | dict.fromkeys(end, "end")
    return {symbol: marks[symbol] for symbol in marks if symbol in table.symbols}


def _characters(table: Table, known: Meanings, notes: list[str]) -> Meanings:
    free = table.symbols - known.keys()
    meanings = dict.fromkeys(table.symbols & {".", " "}, "floor")
    if " " not in table.symbols:  # among spaces, digits are as often marks
        meanings |= dict.fromkeys(free & set(COSTS), "cost")
    if free == {"1"}:
        notes.append("1 is taken as a cost; draw walls as '#'.")
    if "wall" not in known.values() or free & set(WALLS):
        meanings |= dict.fromkeys(_walls(table, free - meanings.keys(), notes), "wall")
    floors = [floor for floor in FLOORS if floor in free - meanings.keys()]
    if len(floors) == 1 and not {"floor", "cost"} & set((meanings | known).values()):
        meanings[floors[0]] = "floor"
    return meanings


def _walls(table: Table, free: frozenset[str], notes: list[str]) -> list[str]:
    """The usual wall symbol, drawn lines, or whatever surrounds the maze."""
    lines = [symbol for symbol in free if symbol in ARMS or symbol == "+"]
    if len(lines) > 1 and _surrounds(table, lines):
        return lines
    if usual := [wall for wall in WALLS if wall in free]:
        return [max(usual, key=table.count)]  # a second may be a mark, or floor
    if table.symbols & {".", " "}:
        for symbol in free - {"0"}:  # 0 is so often floor that it is asked about
            if _surrounds(table, [symbol]):
                name = table.name(symbol)
                notes.append(f"{name!r} surrounds the maze, so it is taken as wall.")
                return [symbol]
    return []


def _surrounds(table: Table, symbols: list[str]) -> bool:
    wall = sum(map(table.border.count, symbols))
    return len(table.rows) > 2 and 3 * wall >= 2 * len(table.border)


def _doors(table: Table, meanings: Meanings, notes: list[str]) -> Meanings:
    """Two strange symbols, once each in the outer wall, are the way in and out."""
    strange = "".join(table.symbols - meanings.keys())
    present = {symbol: meanings[symbol] for symbol in table.symbols & meanings.keys()}
    walls = [symbol for symbol in present if present[symbol] == "wall"]
    if len(strange) != 2 or {"start", "end"} & set(present.values()):
        return {}
    lone = all(table.count(s) == 1 and s in table.border for s in strange)
    if not (lone and _surrounds(table, walls)):
        return {}
    start, end = (table.rows[y][x] for x, y in table.find(strange))
    if strange.isdecimal():
        start, end = sorted(strange)
    notes.append(
        f"{table.name(start)!r} and {table.name(end)!r} stand in the outer wall, "
        "so they are taken as the start and the end."
    )
    return {start: "start", end: "end"}
