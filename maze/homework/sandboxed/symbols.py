"""What the symbols of a grid usually stand for."""

from collections.abc import Iterable
from typing import Any

from maze.homework.sandboxed.clues import Clues

WALL_SIGNS = "#█▓■%+W@X*x|1"
FLOOR_SIGNS = " .0_-oO"
START_SIGNS = "SAPsOMRIa"
END_SIGNS = "EGBFTDXegfQC$Z239"
NEVER_FLOOR = "#█▓■%+"


def first_of(signs: str, symbols: Iterable[Any]) -> Any:
    """The symbol that comes first among the signs; or None."""
    by_text = {str(symbol): symbol for symbol in symbols}
    return next((by_text[sign] for sign in signs if sign in by_text), None)


def symbols_for(clues: Clues) -> tuple[Any, Any, Any, Any]:
    """A wall, a floor, and perhaps a start and an end, for a script that has no maze.

    The wall and the floor may be the wrong way round.
    """
    symbols = clues.symbols
    letters = [each for each in symbols if isinstance(each, str)]
    numbers = [each for each in symbols if isinstance(each, int)]
    wall, floor = first_of(WALL_SIGNS, letters), first_of(FLOOR_SIGNS, letters)
    if wall is None and floor is None:
        others = [number for number in numbers if number not in (0, 1, 2, 3)]
        wall, floor = 1 if 1 in numbers or not others else others[0], 0
    wall = ("1" if floor == "0" else "#") if wall is None else wall
    floor = ("0" if wall == "1" else " ") if floor is None else floor
    marks = [each for each in symbols if each not in (wall, floor)]
    start = first_of(START_SIGNS, marks)
    return wall, floor, start, first_of(END_SIGNS, set(marks) - {start})
