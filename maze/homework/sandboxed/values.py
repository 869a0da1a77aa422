"""Testing, copying and converting a script's values, which may be of any type."""

import reprlib
from collections import deque
from collections.abc import Sequence
from contextlib import suppress
from copy import copy, deepcopy
from itertools import pairwise
from numbers import Integral, Real
from queue import Queue
from typing import Any

Pair = tuple[int, int]

SEQUENCES = list, tuple, deque

COORDINATE_FIELDS = (
    ("row", "col"),
    ("row", "column"),
    ("r", "c"),
    ("i", "j"),
    ("x", "y"),
)
_SHORT = reprlib.Repr()
_SHORT.maxlist = _SHORT.maxtuple = _SHORT.maxdeque = _SHORT.maxstring = 100
_SHORT.maxdict = _SHORT.maxset = 30


def short_repr(value: object) -> str:
    """The value's `repr`, with long collections and strings cut short."""
    return _SHORT.repr(value)


def is_array(value: object) -> bool:
    """Whether a value is a NumPy array. This does not import NumPy."""
    return type(value).__name__ in ("ndarray", "WatchedArray")


def is_boolean(value: object) -> bool:
    """Whether a value is True or False, either Python's or NumPy's."""
    return type(value).__name__ in ("bool", "bool_")


def is_number(value: object) -> bool:
    """Whether a value is a real number. True and False do not count."""
    return isinstance(value, Real) and not is_boolean(value)


def is_integer(value: object) -> bool:
    return type(value) is int or (isinstance(value, Integral) and not is_boolean(value))


def attributes_of(value: object) -> dict[str, Any]:
    """An object's attributes by name; empty if it has no `__dict__`."""
    return getattr(value, "__dict__", {}) if type(value).__dictoffset__ else {}


def copy_of(value: Any, copies: dict[int, Any] | None = None) -> Any:
    """A deep copy of a value, or the value itself if it cannot be copied.

    A module or an open file cannot. `copies` is the memo of `deepcopy`.
    """
    with suppress(Exception):
        return deepcopy(value, copies)
    if isinstance(value, Queue):  # it has a lock
        duplicate = type(value)()
        duplicate.queue.extend(value.queue)
        return duplicate
    return value


def as_pair(value: Any) -> Pair | None:
    """The two integers of a cell, or None if the value is not a cell.

    A cell may be a tuple, a list, an array, or an object with fields such as `x` and
    `y`.
    """
    if is_array(value):
        value = value.tolist()
    elif not isinstance(value, tuple | list):
        fields = attributes_of(value)
        value = [fields[name] for name in _coordinate_fields(fields)]
    match value:
        case (first, second) if is_integer(first) and is_integer(second):
            return int(first), int(second)
    return None


def pair_like(sample: Any, pair: Pair) -> Any:
    """A pair of numbers as a cell of the same type as `sample`."""
    if hasattr(sample, "_make"):
        return sample._make(pair)
    if isinstance(sample, tuple | list):
        return type(sample)(pair)
    cell = copy(sample)
    if is_array(cell):
        cell[:] = pair
    else:
        vars(cell).update(zip(_coordinate_fields(vars(cell)), pair, strict=True))
    return cell


def is_connected_path(cells: Sequence[Pair]) -> bool:
    """Whether each cell touches the one before it, at a side or a corner."""
    return all(
        abs(a - c) <= 1 and abs(b - d) <= 1 for (a, b), (c, d) in pairwise(cells)
    )


def _coordinate_fields(fields: dict[str, Any]) -> tuple[str, ...]:
    """The names of the two fields that are coordinates; empty if there are none."""
    return next((axes for axes in COORDINATE_FIELDS if set(axes) <= set(fields)), ())
