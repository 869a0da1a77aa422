"""Guess what symbols mean, from custom and from where they stand."""

import re

from maze.formats.text.footer import PATH
from maze.formats.text.lines import FLOORS, WALLS
from maze.formats.text.meanings import COSTS, MARKS, Meanings, guess_marks
from maze.formats.text.rooms.strokes import ARMS
from maze.formats.text.table import SymbolTable

_DIGITS = frozenset("0123456789")
_DECIMAL = re.compile(r"\d+(\.\d+)+")
_PACMAN = frozenset("%P. ")


def guess_tiles(table: SymbolTable, given: Meanings, notes: list[str]) -> Meanings:
    """The usual meanings of a table's symbols. Doubtful ones get none."""
    symbols = table.symbols
    if {"%", "P", "."} <= symbols <= _PACMAN:
        notes.append("This is read as a Pacman layout: each dot is an end.")
        return {"%": "wall", " ": "floor", "P": "start", ".": "end"}
    if symbols == set("SFHG"):
        notes.append("This is read as FrozenLake: each hole is a wall.")
        return {"H": "wall", "F": "floor", "S": "start", "G": "end"}
    marks = guess_marks(table, MARKS)
    if not is_numbers(table):
        meanings = _characters(table, marks | given, notes) | marks
    elif "0" not in symbols and (len(symbols) > 3 or given.get("1") == "floor"):
        notes.append("There is no 0, so each digit is the cost of entering its cell.")
        return dict.fromkeys(symbols, "cost")
    elif marks:
        meanings = {"1": "wall", "0": "floor"} | marks
    elif table.rows[-1][-1] == "2" and table.count("2") == 1 and "3" not in symbols:
        notes.append("The only mark is a 2 in the last corner, so it is the end.")
        meanings = {"1": "wall", "0": "floor", "2": "end"}
    else:
        meanings = {"1": "wall", "0": "floor", "2": "start", "3": "end"}
    return meanings | _doors(table, meanings | given, notes)


def is_numbers(table: SymbolTable) -> bool:
    """Whether there are only digits, or 0 among numbers and marks."""
    others = table.symbols - _DIGITS
    words = table.names.keys() | guess_marks(table, MARKS).keys()
    return not others or ("0" in table.symbols and others <= words)


def is_decimals(table: SymbolTable) -> bool:
    """Whether each row is a number such as 3.11, and not costs among floor."""
    return all(map(_DECIMAL.fullmatch, table.rows))


def shows_path(table: SymbolTable) -> bool:
    """Whether the stars are a path between the marks, rather than walls."""
    if PATH not in table.symbols or _surrounds(table, [PATH]):
        return False
    is_corridor = 1 in (len(table.rows), len(table.rows[0]))
    if not (is_corridor or "#" in table.symbols):
        return False

    def touches_star(mark: str) -> bool:
        return any(
            PATH in row[max(0, x - 1) : x + 2]
            for x, y in table.find(mark)
            for row in table.rows[max(0, y - 1) : y + 2]
        )

    return touches_star("SA") and touches_star("EGB")


def _characters(table: SymbolTable, known: Meanings, notes: list[str]) -> Meanings:
    free = table.symbols - known.keys()
    meanings = dict.fromkeys(table.symbols & {".", " "}, "floor")
    if " " not in table.symbols:  # among spaces, digits are as often marks
        meanings |= dict.fromkeys(free & set(COSTS), "cost")
    if shows_path(table):
        meanings[PATH] = "floor"
    if free & set(COSTS) == {"1"} and "1" in meanings:
        if free & set(WALLS) or "wall" in known.values():
            notes.append("1 is taken as a cost, the same as that of floor.")
        else:
            del meanings["1"]  # as the only cost it would say nothing; it may be wall
    if "wall" not in known.values() or free & set(WALLS):
        meanings |= dict.fromkeys(_walls(table, free - meanings.keys(), notes), "wall")
    floors = [floor for floor in FLOORS if floor in free - meanings.keys()]
    if len(floors) == 1 and not {"floor", "cost"} & set((meanings | known).values()):
        meanings[floors[0]] = "floor"
    return meanings


def _walls(table: SymbolTable, free: frozenset[str], notes: list[str]) -> list[str]:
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


def _surrounds(table: SymbolTable, symbols: list[str]) -> bool:
    wall = sum(map(table.border.count, symbols))
    return len(table.rows) > 2 and 3 * wall >= 2 * len(table.border)


def _doors(table: SymbolTable, meanings: Meanings, notes: list[str]) -> Meanings:
    """Take two unknown symbols, once each in the outer wall, as the start and end."""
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
