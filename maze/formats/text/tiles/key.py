"""Words that say what a matrix's numbers mean, so that nothing is guessed."""

import re
from dataclasses import replace

from maze.formats.reading import Hints, Reading
from maze.formats.text.answers import Answers
from maze.formats.text.coordinates import Coordinates
from maze.formats.text.finding.arrays import find_array
from maze.formats.text.lines import FILLER, filled, split_lines
from maze.formats.text.table import SymbolTable
from maze.formats.text.tiles.cells import tabulate
from maze.formats.text.tiles.matrix import read_tiles

_MEANINGS = {"0": "floor", "1": "wall", "2": "start", "3": "end"}
KEY = "# " + " ".join(f"{digit}={meaning}" for digit, meaning in _MEANINGS.items())

_WORDS = {
    "wall": "wall|obstacle|block(?:ed)?|barrier",
    "floor": "floor|path|open|free|empty|passage|passable|walkable",
}
_MEANS = r" ?(?:[=:-]|-?->|=>|is|are|for|means?|represents?|denotes?) ?(?:an? |the )?"
_NEAR = 2000  # characters at either end of a text, in which to look for a legend


def with_legend(text: str, hints: Hints) -> tuple[Hints, list[str]]:
    """The hints, and a note, if words such as "1 = path, 0 = wall" make 0 the wall."""
    near = f"{text[:_NEAR]}\n{text[-_NEAR:]}"
    said = {
        (digit, meaning)
        for meaning, names in _WORDS.items()
        for digit in "01"
        if re.search(rf"(?i)\b{digit}'?s?{_MEANS}(?:{names})s?\b", near)
        or re.search(
            rf"(?im)(?:^|[#,;]) *(?:{names})s? ?[=:] ?{digit}\b(?!\.| ?[-+*])", near
        )
    }
    is_swapped = said and said <= {("0", "wall"), ("1", "floor")}
    if not is_swapped or hints.meanings.get("0") or hints.meanings.get("1"):
        return hints, []
    meanings = {**hints.meanings, "0": "wall", "1": "floor"}
    return replace(hints, meanings=meanings), [
        "The text says that 0 is a wall, and 1 floor."
    ]


def read_with_key(text: str, answers: Answers, notes: list[str]) -> Reading | None:
    """The matrix above the key; None if the text does not end with the key."""
    above, key, below = text.rpartition(KEY)
    if not key or below.strip(FILLER + "\n"):
        return None
    table = find_array(above, answers)
    if not isinstance(table, SymbolTable):
        lines = filled(split_lines(above))
        if not lines:
            return None
        table = tabulate(lines, answers, notes)
    return read_tiles(table, Coordinates(), answers, notes, usual=_MEANINGS)
