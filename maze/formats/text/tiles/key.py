"""A last line that says what a matrix's numbers mean, so that nothing is guessed."""

from maze.formats.reading import Reading
from maze.formats.text.answers import Answers
from maze.formats.text.coordinates import Coordinates
from maze.formats.text.finding.arrays import find_array
from maze.formats.text.lines import FILLER, filled, split_lines
from maze.formats.text.table import SymbolTable
from maze.formats.text.tiles.cells import tabulate
from maze.formats.text.tiles.matrix import read_tiles

_MEANINGS = {"0": "floor", "1": "wall", "2": "start", "3": "end"}
KEY = "# " + " ".join(f"{digit}={meaning}" for digit, meaning in _MEANINGS.items())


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
