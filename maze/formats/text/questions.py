"""Ask about a part of a text that may or may not belong to the maze.

A question gives the part a name, such as "left margin", and is answered like one
about a symbol. Floor keeps the part. Wall leaves it out, since all that lies
outside a maze is wall.
"""

import re
from collections.abc import Sequence

from maze.formats.reading import Hints, Unclear

KEEP, LEAVE_OUT = "floor", "wall"

_PART = re.compile(
    r"lines? [\d-]+|empty lines|\w+ margin|every second column|(row|column) numbers"
    r"|array \d+|coordinates|row,column|x,y"
)


def answers(hints: Hints) -> dict[str, str]:
    """The hints that are about parts of the text, and not about symbols."""
    return {
        name: hint for name, hint in hints.meanings.items() if _PART.fullmatch(name)
    }


def keeps(hints: Hints, part: str, doubt: str, guess: str = KEEP) -> bool:
    """Whether the user keeps a part. If they have not said, ask."""
    answer = hints.meanings.get(part)
    if answer not in (KEEP, LEAVE_OUT):
        raise Unclear(
            f"{doubt}; say that {part!r} is floor to keep that in the maze, "
            "or wall to leave it out",
            {part: guess},
        )
    return answer == KEEP


def leave_out(hints: Hints, part: str, fault: str) -> None:
    """Go on only if the user leaves out a part that cannot be read."""
    if hints.meanings.get(part) != LEAVE_OUT:
        raise Unclear(
            f"{fault}; correct that, or say that {part!r} is wall to leave it out",
            {part: LEAVE_OUT},
        )


def chosen(hints: Hints, parts: Sequence[str], doubt: str) -> list[str]:
    """Those of several mazes that the user keeps. If they have not said, ask."""
    kept = [part for part in parts if hints.meanings.get(part) == KEEP]
    remaining = [part for part in parts if hints.meanings.get(part) != LEAVE_OUT]
    if not kept and len(remaining) != 1:
        raise Unclear(
            f"{doubt}; say which to read, for example that {parts[0]!r} is floor",
            dict.fromkeys(parts, LEAVE_OUT) | {parts[0]: KEEP},
        )
    return kept or remaining
