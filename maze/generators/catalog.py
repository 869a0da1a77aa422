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
from maze.model.maze import Maze
from maze.search.support.toolbox import PLAIN_KIT, Kit


@dataclass(frozen=True)
class Generator:
    title: str
    function: Callable[..., None]
    tools: tuple[
        str, ...
    ] = ()  # the containers that it is handed after the dice
    perfect: bool = (
        True  # it joins rooms with no loops, in either style
    )


GENERATORS = {
    "backtracker": Generator("Backtracker", backtracker, ("path",)),
    "prim": Generator("Prim", prim, ("heap",)),
    "kruskal": Generator("Kruskal", kruskal),
    "wilson": Generator("Wilson", wilson, ("path",)),
    "eller": Generator("Eller", eller),
    "division": Generator("Recursive division", division),
    "caves": Generator("Caves", caves, perfect=False),
    "scatter": Generator("Scatter", scatter, perfect=False),
}


def settled(recipe: Recipe) -> Recipe:
    """The recipe with the catalog's spelling, and a style that it can make."""
    name = choose("generator", recipe.generator, GENERATORS)
    perfect = GENERATORS[name].perfect
    if recipe.style == "rooms" and not perfect:
        raise MazeError(
            f"{name} makes open ground, so its style must be tiles"
        )
    style = recipe.style or ("rooms" if perfect else "tiles")
    return replace(recipe, generator=name, style=style)


def make(recipe: Recipe, kit: Kit = PLAIN_KIT) -> Maze:
    recipe = settled(recipe)
    generator, dice = GENERATORS[recipe.generator], Dice(recipe.seed)
    grid = kit["plot"](recipe)
    generator.function(
        grid, dice, *(kit[name]() for name in generator.tools)
    )
    if recipe.loops and generator.perfect:
        open_loops(grid, dice, recipe.loops)
    maze: Maze = grid.finish()
    return maze
