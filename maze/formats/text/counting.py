"""Numbers that count along an edge of a maze, and so may not be its cells."""

from maze.formats.reading import LEAVE_OUT
from maze.formats.text.answers import Answers


def counted(texts: list[str]) -> range:
    """The numbers that the texts spell, if they count up from 0 or 1; else none."""
    for first in (0, 1):
        numbers = range(first, first + len(texts))
        if texts == [str(number) for number in numbers]:
            return numbers
    return range(0)


def is_numbering(answers: Answers, place: str, axis: str) -> bool:
    """Ask whether the digits at a place number each "row" or each "column"."""
    doubt = f"{place} may number the {axis}s"
    return not answers.keeps(f"{axis} numbers", doubt, LEAVE_OUT)
