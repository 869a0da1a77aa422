"""The one exception that the package raises for bad input."""

from collections.abc import Collection


class MazeError(ValueError):
    """Bad input. A maze with no path is a result, not an error."""


def choose(what: str, name: object, choices: Collection[str]) -> str:
    """Return the choice that `name` spells, in any letter case."""
    spelled = name.strip().lower() if isinstance(name, str) else None
    if spelled is None or spelled not in choices:
        raise MazeError(
            f"there is no {what} {name!r:.40}; choose from {', '.join(choices)}"
        )
    return spelled
