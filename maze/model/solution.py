"""What a search found."""

from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, field
from functools import cached_property
from itertools import groupby
from typing import Any

from maze.model.any_maze import AnyMaze, Graph
from maze.model.grid import Cell
from maze.model.search_options import SearchOptions

# In the number form of a maze 0 is open and 1 a wall, so labels begin at 4.
START_NUMBER, END_NUMBER, FIRST_LABEL = 2, 3, 4

_USUAL_OPTIONS = SearchOptions()  # none of them changes what a move costs


@dataclass(frozen=True, repr=False)
class Solution:
    """A path, or the lack of one, and the work that it took."""

    maze: AnyMaze
    path_cells: Sequence[Cell]
    visited_cells: Sequence[Cell] = ()
    gave_up: str | None = None  # why the search stopped with no answer
    # Labels take as long again as the search, so they are found only if asked for.
    find_labels: Callable[[], Mapping[Cell, float]] = field(default=dict, compare=False)
    numbered: bool = False  # the labels count from FIRST_LABEL
    # What `solve` was asked for, so that `save` and `show` can play the search again.
    algorithm: str | None = field(default=None, compare=False)
    options: SearchOptions | None = field(default=None, compare=False)
    label_choice: str | None = field(default=None, compare=False)

    @property
    def found(self) -> bool:
        return len(self.path_cells) > 0

    @cached_property
    def path(self) -> list[Any]:
        """Every cell from the start to the end; empty if there is no path."""
        return self.maze.points(self.path_cells)

    @property
    def steps(self) -> int | None:
        """The number of moves; None if there is no path."""
        return len(self.path_cells) - 1 if self.found else None

    @cached_property
    def cost(self) -> float | None:
        """The sum of the moves' costs; None if there is no path."""
        return self._graph.path_cost(self.path_cells) if self.found else None

    @cached_property
    def visited(self) -> list[Any]:
        """The cells in the order in which they were expanded."""
        return self.maze.points(self.visited_cells)

    @property
    def expanded(self) -> int:
        return len(self.visited_cells)

    @cached_property
    def cell_labels(self) -> Mapping[Cell, float]:
        """The number that the search wrote in each cell."""
        return self.find_labels()

    @cached_property
    def labels(self) -> dict[Any, float]:
        """Each cell's label, the start and the ends aside."""
        graph = self._graph
        marked = {graph.start, *graph.ends}
        cells = [cell for cell in self.cell_labels if cell not in marked]
        labels = (self.cell_labels[cell] for cell in cells)
        return dict(zip(self.maze.points(cells), labels, strict=True))

    @property
    def route_labels(self) -> list[int]:
        """The labels along the path, without repeats, such as [2, 4, 6, 3]."""
        if not (self.numbered and self.found):
            return []
        between = (self.cell_labels[cell] for cell in self.path_cells[1:-1])
        return [START_NUMBER, *without_repeats(between), END_NUMBER]

    @property
    def _graph(self) -> Graph:
        return self.maze.graph(_USUAL_OPTIONS)

    def __repr__(self) -> str:
        if self.gave_up:
            return f"Solution(found=False, gave_up={self.gave_up!r})"
        return (
            f"Solution(found={self.found}, steps={self.steps}, "
            f"cost={self.cost}, expanded={self.expanded})"
        )

    def _repr_mimebundle_(self, **_: object) -> dict[str, str]:
        """Give Jupyter a picture of the path, the visited cells and their labels."""
        from maze.render.notebook import picture_of_solution

        return picture_of_solution(self)


def without_repeats(labels: Iterable[float]) -> Iterator[int]:
    """One label for each run of equal ones."""
    return (int(label) for label, _ in groupby(labels))
