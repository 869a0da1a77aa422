"""Undo and redo."""

from typing import NamedTuple

from maze.app.files.drafts import Document
from maze.model.maze import Maze

_MAX_BYTES = 100_000_000  # thousands of edits, or five at the largest size


class Version(NamedTuple):
    """A maze with its sheet, so that undo never saves one maze over another."""

    maze: Maze
    document: Document


class History:
    def __init__(self, present: Version) -> None:
        self.present = present
        self.past: list[Version] = []
        self.future: list[Version] = []

    def commit(self, version: Version) -> None:
        if version.maze != self.present.maze:
            self.past.append(self.present)
            self.future.clear()
        self.present = version
        excess = sum(len(old.maze.grid) for old in self.past) - _MAX_BYTES
        while excess > 0:
            excess -= len(self.past.pop(0).maze.grid)

    def undo(self) -> None:
        if self.past:
            self.future.append(self.present)
            self.present = self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past.append(self.present)
            self.present = self.future.pop()
