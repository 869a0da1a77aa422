"""Digits, S and E as dots, for pictures that are drawn without a font."""

from functools import lru_cache

DOTS_HIGH = 7

_CHARACTERS = "0123456789.SE"
_DRAWING = """
.###. ..#.. .###. .###. ...#. ##### ..##. ##### .###. .###. . .#### #####
#...# .##.. #...# #...# ..##. #.... .#... ....# #...# #...# . #.... #....
#...# ..#.. ....# ....# .#.#. ####. #.... ...#. #...# #...# . #.... #....
#...# ..#.. ...#. ..##. #..#. ....# ####. ..#.. .###. .#### . .###. ####.
#...# ..#.. ..#.. ....# ##### ....# #...# .#... #...# ....# . ....# #....
#...# ..#.. .#... #...# ...#. #...# #...# .#... #...# ...#. . ....# #....
.###. .###. ##### .###. ...#. .###. .###. .#... .###. .##.. # ####. #####
"""
_ROWS = [
    dict(zip(_CHARACTERS, line.split(), strict=True))
    for line in _DRAWING.strip().splitlines()
]


def dots_wide(text: str) -> int:
    return len(_dots(text, _ROWS[0]))


@lru_cache(maxsize=4096)  # a film shows the same labels in frame after frame
def pixels_of(text: str, dot_size: int, ink: int, paper: int) -> list[bytes]:
    """Rows of pixels, in which each dot is a square of `dot_size` pixels a side."""
    pixels = {"#": bytes([ink]) * dot_size, ".": bytes([paper]) * dot_size}
    rows = [b"".join(pixels[dot] for dot in _dots(text, row)) for row in _ROWS]
    return [row for row in rows for _ in range(dot_size)]


def _dots(text: str, row: dict[str, str]) -> str:
    """One row of a text, with a blank dot between its characters."""
    return ".".join(row[character] for character in text)
