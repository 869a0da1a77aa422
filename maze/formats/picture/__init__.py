"""Recover a maze from a picture: guess a grid, then make it explain the pixels.

`tones` sorts the pixels into wall, floor and coloured marks. `bounds` finds the
maze among margins and captions. `ruling` fits even lines to the walls' edges,
`plan` reads the cells between them, and `marks` finds the start and the ends.
`reader` tries the few ways in which a picture can be meant, and keeps the best.
"""

from maze.formats.picture.reader import read_picture

__all__ = ["read_picture"]
