"""The generators by name."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from maze.errors import MazeError, choose
from maze.generators.backtracker import backtracker
from maze.generators.caves import caves
from maze.generators.division import division
from maze.generators.eller import eller
from maze.generators.kruskal import kruskal
from maze.generators.loops import open_loops
from maze.generators.prim import prim
from maze.generators.scatter import scatter
from maze.generators.support.dice import Dice
from maze.generators.support.recipe import Recipe
from maze.generators.wilson import wilson
from maze.model.grid import VISITED
from maze.model.maze import Maze
from maze.search.support.display import HEAP, WAITING, Display, Swatch
from maze.search.support.toolbox import PLAIN_TOOLBOX, Tool, Toolbox

_CARVING = Display(
    labels="none",
    cells=(
        "cell",
        "room",
        "neighbor",
        "fresh",
        "corner",
        "around",
        "walled",
        "choices",
        "dead_ends",
    ),
)
_WALK = replace(
    _CARVING,
    legend={VISITED: Swatch("visited", "Walk")},
    titles=("Walk, latest first",),
)
_WEIGHTS = replace(
    _CARVING, legend=WAITING, titles=HEAP.titles, scores=("priority",)
)


@dataclass(frozen=True)
class Generator:
    title: str
    function: Callable[..., None]
    tools: tuple[Tool, ...] = ()  # what it is handed after the dice
    display: Display = _CARVING
    perfect: bool = True  # it joins rooms with no loops


GENERATORS = {
    "backtracker": Generator(
        "Backtracker", backtracker, (Tool.PATH,), _WALK
    ),
    "prim": Generator("Prim", prim, (Tool.HEAP,), _WEIGHTS),
    "kruskal": Generator("Kruskal", kruskal),
    "wilson": Generator("Wilson", wilson, (Tool.PATH,), _WALK),
    "eller": Generator("Eller", eller),
    "division": Generator("Recursive division", division),
    "caves": Generator("Caves", caves, perfect=False),
    "scatter": Generator("Scatter", scatter, perfect=False),
}


def settled(recipe: Recipe) -> Recipe:
    """The recipe with the catalog's spelling, and with a style."""
    name = choose("generator", recipe.generator, GENERATORS)
    perfect = GENERATORS[name].perfect
    if recipe.style == "rooms" and not perfect:
        raise MazeError(
            f"{name} makes open ground, so its style must be tiles"
        )
    style = recipe.style or ("rooms" if perfect else "tiles")
    return replace(recipe, generator=name, style=style)


def make(recipe: Recipe, toolbox: Toolbox = PLAIN_TOOLBOX) -> Maze:
    recipe = settled(recipe)
    generator = GENERATORS[recipe.generator]
    dice = Dice(recipe.seed)
    rooms = recipe.style == "rooms"
    grid = toolbox.carving_grid(recipe.width, recipe.height, rooms)
    generator.function(
        grid, dice, *map(toolbox.make, generator.tools)
    )
    if recipe.loops and generator.perfect:
        open_loops(grid, dice, recipe.loops)
    return grid.finish()
