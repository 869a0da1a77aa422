"""What a search found."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby, pairwise
from math import sqrt

from maze.model.grid import COST, Cell, Point
from maze.model.maze import Maze

# In the number form of a maze 0 is open and 1 a wall, so labels begin at 4.
START_NUMBER, END_NUMBER, FIRST_LABEL = 2, 3, 4


@dataclass(frozen=True, repr=False)
class Solution:
    """A path, or the lack of one, and the work that it took."""

    maze: Maze
    path_cells: Sequence[Cell]
    visited_cells: Sequence[Cell] = ()
    cell_labels: Mapping[Cell, float] = field(default_factory=dict)
    numbered: bool = False  # the labels count from FIRST_LABEL, and are not costs
    gave_up: str | None = None  # why the search stopped with no answer

    @property
    def found(self) -> bool:
        return len(self.path_cells) > 0

    @cached_property
    def path(self) -> list[Point]:
        """Every cell from the start to the end; empty if there is no path."""
        stride = self.maze.stride  # `Maze.point` inline, as paths can be very long
        return [(cell % stride - 1, cell // stride - 1) for cell in self.path_cells]

    @property
    def steps(self) -> int | None:
        """The number of moves; None if there is no path."""
        return len(self.path_cells) - 1 if self.found else None

    @cached_property
    def cost(self) -> float | None:
        """The sum of the moves' costs; None if there is no path."""
        if not self.found:
            return None
        grid, straight_moves = self.maze.grid, (1, self.maze.stride)
        straight = diagonal = 0
        for cell, following in pairwise(self.path_cells):
            if abs(following - cell) in straight_moves:
                straight += grid[following] & COST
            else:
                diagonal += grid[following] & COST
        return straight + diagonal * sqrt(2) if diagonal else straight

    @cached_property
    def visited(self) -> list[Point]:
        """The cells in the order in which they were expanded."""
        return list(map(self.maze.point, self.visited_cells))

    @property
    def expanded(self) -> int:
        return len(self.visited_cells)

    @cached_property
    def labels(self) -> dict[Point, float]:
        """What the search wrote in each cell, the start and the ends aside."""
        point = self.maze.point
        labels = {point(cell): label for cell, label in self.cell_labels.items()}
        for marked in (self.maze.start, *self.maze.ends):
            labels.pop(marked, None)
        return labels

    @property
    def route_labels(self) -> list[int]:
        """The labels along the path, without repeats, such as [2, 4, 6, 3]."""
        if not (self.numbered and self.found):
            return []
        between = (int(self.cell_labels[cell]) for cell in self.path_cells[1:-1])
        return [START_NUMBER, *(label for label, _ in groupby(between)), END_NUMBER]

    def __repr__(self) -> str:
        if self.gave_up:
            return f"Solution(found=False, gave_up={self.gave_up!r})"
        return (
            f"Solution(found={self.found}, steps={self.steps}, "
            f"cost={self.cost}, expanded={self.expanded})"
        )

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        """Jupyter shows a solution as its maze with the path."""
        from maze.render.notebook import picture_of

        return picture_of(self.maze, self.path_cells)
