"""The package's exceptions, and helpers for checking input."""

from collections.abc import Collection


class MazeError(ValueError):
    """Bad input. A maze with no path is a result, not an error."""


def choose(what: str, name: object, choices: Collection[str]) -> str:
    """Return the choice that `name` spells, in any letter case."""
    spelled = name.strip().lower() if isinstance(name, str) else None
    if spelled is None or spelled not in choices:
        listed = ", ".join(f'"{each}"' if "," in each else each for each in choices)
        raise MazeError(f"there is no {what} {name!r:.40}; choose from {listed}")
    return spelled


def check_range(what: str, value: object, low: float, high: float) -> None:
    if not (isinstance(value, int | float) and low <= value <= high):
        raise MazeError(f"{what} is {value!r:.40}; give a number from {low} to {high}")


def sentence(message: str) -> str:
    """An error's message, with a capital and a full stop."""
    if message and not message.endswith((".", "?")):
        message += "."
    return message[:1].upper() + message[1:]


class GaveUp(Exception):
    """A search stopped without an answer. The catalog turns this into a `Solution`."""
