"""The generators by name."""

from collections.abc import Callable
from dataclasses import dataclass, replace

from maze.errors import MazeError, choose
from maze.generators.open_ground import caves, scatter
from maze.generators.perfect import (
    backtracker,
    division,
    eller,
    kruskal,
    open_loops,
    prim,
    wilson,
)
from maze.generators.support import Dice, Recipe
from maze.model.any_maze import AnyMaze
from maze.model.carving import Carving, CarvingGrid
from maze.model.grid import VISITED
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
_ROWS = "straight, whole rows of squares"
_TILES = "a rectangle of square tiles"


@dataclass(frozen=True)
class Generator:
    """An entry of the catalog."""

    title: str
    function: Callable[..., None]
    tools: tuple[Tool, ...] = ()  # what it is handed after the dice
    display: Display = _CARVING
    perfect: bool = True  # it joins rooms with no loops
    needs: str | None = None  # what only a whole rectangle has


GENERATORS = {
    "backtracker": Generator(
        "Backtracker", backtracker, (Tool.PATH,), _WALK
    ),
    "prim": Generator("Prim", prim, (Tool.COMPACT_HEAP,), _WEIGHTS),
    "kruskal": Generator("Kruskal", kruskal),
    "wilson": Generator("Wilson", wilson, (Tool.PATH,), _WALK),
    "eller": Generator("Eller", eller, needs=_ROWS),
    "division": Generator(
        "Recursive division", division, needs=_ROWS
    ),
    "caves": Generator("Caves", caves, perfect=False, needs=_TILES),
    "scatter": Generator(
        "Scatter", scatter, perfect=False, needs=_TILES
    ),
}


def completed(recipe: Recipe) -> Recipe:
    """Check a recipe, and fill in its style if it has none."""
    name = choose("generator", recipe.generator, GENERATORS)
    perfect = GENERATORS[name].perfect
    if recipe.is_shaped:
        _check_shaped(name, recipe.style)
    if recipe.style == "rooms" and not perfect:
        raise MazeError(
            f"{name} makes open ground, so its style must be tiles"
        )
    style = recipe.style or ("rooms" if perfect else "tiles")
    return replace(recipe, generator=name, style=style)


def _check_shaped(name: str, style: str | None) -> None:
    """Refuse a generator or a style that cannot make a shape."""
    if needs := GENERATORS[name].needs:
        able = [n for n in GENERATORS if not GENERATORS[n].needs]
        raise MazeError(
            f"{name} needs {needs}; for a shape or a mask, "
            f"choose from {', '.join(able)}"
        )
    if style == "tiles":
        raise MazeError(
            "a maze with a shape or a mask has thin walls, "
            "so its style must be rooms"
        )


def uncarved(recipe: Recipe) -> Carving:
    """The solid ground that a completed recipe begins with."""
    width, height = recipe.width, recipe.height
    if not recipe.is_shaped:
        return CarvingGrid(width, height, recipe.style == "rooms")
    # Imported late, so that the page opens without the shapes.
    from maze.model.shapes.carving import CarvingShape

    return CarvingShape(recipe.shape, width, height, recipe.mask)


def make(recipe: Recipe, toolbox: Toolbox = PLAIN_TOOLBOX) -> AnyMaze:
    """Generate a maze. The toolbox may record each step."""
    recipe = completed(recipe)
    generator = GENERATORS[recipe.generator]
    dice = Dice(recipe.seed)
    grid = uncarved(recipe)
    toolbox.watch(grid)
    generator.function(
        grid, dice, *map(toolbox.make, generator.tools)
    )
    if recipe.loops and generator.perfect:
        open_loops(grid, dice, recipe.loops)
    return grid.finish()
