"""What the page is asked to run, and how much work that is."""

from collections.abc import Callable
from dataclasses import dataclass

from maze.generators.catalog import GENERATORS
from maze.generators.support.recipe import Recipe
from maze.homework.transcript import Transcript
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions
from maze.recording.log import MAX_CELLS
from maze.search.catalog import SEARCHES

MAX_GROWN = 512 * 512  # cells of a maze whose making can be watched


@dataclass(frozen=True)
class Question:
    """What there is to run. The same question always has the same answer."""

    maze: Maze
    algorithms: tuple[str, ...]
    options: SearchOptions
    recipe: Recipe | None = None  # show the maze being made, and not searched
    solver: Transcript | None = None  # show what a visitor's solver did

    @property
    def is_quick(self) -> bool:
        """Whether answering takes a frame or two, and so needs no worker."""
        cells = self.maze.width * self.maze.height
        if self.recipe:
            return cells <= 1000
        if self.solver:
            return cells <= 2500 and len(self.solver.events) <= 30_000
        passes = sum(SEARCHES[name].effort for name in self.algorithms)
        return cells * passes * (1 + len(self.maze.ends) // 8) <= 2500

    @property
    def panels(self) -> int:
        return 1 if self.recipe or self.solver else len(self.algorithms)

    @property
    def limit(self) -> int:
        """The most cells on which it can be recorded."""
        return MAX_GROWN if self.recipe else MAX_CELLS // self.panels

    @property
    def too_large(self) -> bool:
        return self.maze.width * self.maze.height > self.limit

    @property
    def wants_sketch(self) -> bool:
        """Whether the answer alone is worth having while the search is recorded."""
        if self.recipe or self.solver:
            return False
        if self.too_large:
            return True
        large = self.maze.width * self.maze.height > 300_000
        sure = (
            SEARCHES[name].is_optimal(self.maze, self.options)
            for name in self.algorithms
        )
        return large and all(sure)

    @property
    def function(self) -> Callable[..., object]:
        """The function that runs, or the first of them."""
        if self.recipe:
            return GENERATORS[self.recipe.generator].function
        return SEARCHES[self.algorithms[0]].function_for(self.options)
