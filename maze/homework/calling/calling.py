"""What is known about a solver, once it is understood."""

from abc import ABC, abstractmethod
from collections.abc import Mapping

from maze.homework.reply import Part, Reply, Terms
from maze.model.maze import Maze

Corrections = Mapping[str, str]  # the name of a part, and one of its choices


class NotUnderstood(Exception):
    """No way to call the solver was found. The message says what was missing."""


class NoFit(NotUnderstood):
    """One convention was tried in vain. A later one may still fit."""


class Calling(ABC):
    """A way to put a maze to one solver, and to read its answer."""

    terms = Terms()

    @abstractmethod
    def sentence(self) -> str:
        """Such as "Calling `bfs(grid)`; 1 is a wall; it returns cells." """

    def parts(self) -> list[Part]:
        """The parts of the sentence that were guessed, and can be corrected."""
        return []

    @abstractmethod
    def ask(self, maze: Maze) -> Reply:
        """Run the solver on a maze of tiles. What it raises is not caught.

        The solver is loaded at the first call and then kept, with any state in it.
        """

    @abstractmethod
    def forget(self) -> None:
        """Have the next `ask` load the solver anew."""

    @abstractmethod
    def show_input(self, maze: Maze) -> str:
        """What `ask` gives the solver for this maze, in the solver's own notation."""

    def show_cell(self, x: int, y: int) -> str:
        """A cell of the maze, in the solver's own notation."""
        return f"({y}, {x})"
