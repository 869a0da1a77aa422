"""Writing cells and variables as the visitor's course does."""

from collections.abc import Iterable
from typing import Any

from maze.model.grid import Cell
from maze.model.maze import Maze
from maze.model.numbers import write_number
from maze.model.search_options import SearchOptions

# Cells and moves are plain numbers, so a variable's name tells which it holds.
_CELLS = "cell", "parent", "neighbor", "exits", "behind", "meeting", "room", "fresh"
_MOVES = "move", "turns"
_NUMBERS = "label", "g", "h", "f", "bound", "lowest", "best", "length", "touching"
MAIN_VARIABLES = _CELLS + _MOVES + _NUMBERS
_ARROWS = "↖↑↗←·→↙↓↘"


class Notation:
    def __init__(self, maze: Maze, options: SearchOptions) -> None:
        self._maze, self._options = maze, options

    def cell(self, cell: Cell) -> str:
        return self._options.name_of(self._maze.point(cell), self._maze.height)

    def cells(self, cells: Iterable[Cell]) -> str:
        """Such as "(1, 2), (2, 1) and (0, 1)"."""
        *others, last = map(self.cell, cells)
        return f"{', '.join(others)} and {last}" if others else last

    def variables(self, values: dict[str, Any]) -> dict[str, str]:
        """The main variables of a frame, as text."""
        names = (name for name in MAIN_VARIABLES if name in values)
        return {name: self._value(name, values[name]) for name in names}

    def _value(self, name: str, value: Any) -> str:
        if isinstance(value, list):
            return f"[{', '.join(self._value(name, item) for item in value)}]"
        if value is None or isinstance(value, bool):
            return str(value)
        if name in _MOVES:
            down, across = divmod(value + self._maze.stride + 1, self._maze.stride)
            return _ARROWS[3 * down + across]
        return self.cell(value) if name in _CELLS else write_number(value)
