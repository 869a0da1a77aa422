"""A table of costs for a huge maze: slower than a dict, in a sixth of the memory."""

from array import array
from collections.abc import Iterator, MutableMapping
from typing import Any

from maze.model.grid import Cell

_ABSENT = -1  # no cost is negative


class CostArray(MutableMapping[Cell, float]):
    def __init__(self, cells: int) -> None:
        self._values = array("d", [_ABSENT]) * cells

    def clear(self) -> None:
        self._values = array("d", [_ABSENT]) * len(self._values)

    def __setitem__(self, cell: Cell, value: float) -> None:
        self._values[cell] = value

    def __getitem__(self, cell: Cell) -> float:
        if (value := self._values[cell]) == _ABSENT:
            raise KeyError(cell)
        return value

    def get(self, cell: Cell, default: Any = None) -> Any:
        value = self._values[cell]
        return default if value == _ABSENT else value

    def __delitem__(self, cell: Cell) -> None:
        self._values[cell] = _ABSENT

    def __iter__(self) -> Iterator[Cell]:
        return (cell for cell, value in enumerate(self._values) if value != _ABSENT)

    def __len__(self) -> int:
        return len(self._values) - self._values.count(_ABSENT)
