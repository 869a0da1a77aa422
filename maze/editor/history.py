"""Undo and redo."""

from maze.grid import Maze

_MAX_BYTES = 100_000_000  # thousands of edits, or five at the largest size


class History:
    def __init__(self, maze: Maze) -> None:
        self.present = maze
        self.past: list[Maze] = []
        self.future: list[Maze] = []

    def commit(self, maze: Maze) -> None:
        if maze == self.present:
            return
        self.past.append(self.present)
        self.present, self.future = maze, []
        excess = sum(len(old.grid) for old in self.past) - _MAX_BYTES
        while excess > 0:
            excess -= len(self.past.pop(0).grid)

    def undo(self) -> None:
        if self.past:
            self.future.append(self.present)
            self.present = self.past.pop()

    def redo(self) -> None:
        if self.future:
            self.past.append(self.present)
            self.present = self.future.pop()
