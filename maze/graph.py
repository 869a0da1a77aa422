"""A search's view of a maze: cells, and the moves between them."""

from functools import lru_cache
from math import sqrt

from maze.grid import (
    COST,
    IS_OPEN,
    WALL_BELOW,
    WALL_RIGHT,
    Cell,
    Maze,
    Point,
    byte_table,
)
from maze.rules import Rules

# √2 rounded to a binary fraction, so that sums of costs are exact and two
# routes with the same moves tie, in whatever order the moves were added up.
DIAGONAL = round(sqrt(2) * 2**28) / 2**28


class Graph:
    """What a search may ask of a maze. It notes the cells that are expanded."""

    def __init__(self, maze: Maze, rules: Rules) -> None:
        self.start = maze.cell(maze.start)
        self.ends = frozenset(map(maze.cell, maze.ends))
        self.expanded: list[Cell] = []
        self._maze = maze
        self._steps = tuple(dx + dy * maze.stride for dx, dy in rules.moves)
        self._straight = self._steps[:4]
        self._exits = exit_masks(maze, rules)
        self._steps_in = _subsets(self._steps)

    def neighbors(self, cell: Cell) -> list[Cell]:
        """Expand a cell: the cells one legal move away, in exploring order."""
        self.expanded.append(cell)
        return [cell + step for step in self._steps_in[self._exits[cell]]]

    def around(self, cell: Cell) -> list[Cell]:
        """Expand a cell blindly: walls and cells off the map are included."""
        self.expanded.append(cell)
        return [cell + step for step in self._steps]

    def off_map(self, cell: Cell) -> bool:
        return not self._maze.contains(self._maze.point(cell))

    def blocked(self, cell: Cell | None, target: Cell) -> bool:
        """Whether a wall is in the way of the move, if there is a move."""
        if cell is None:
            return False
        return target - cell not in self._steps_in[self._exits[cell]]

    def cost(self, cell: Cell, neighbor: Cell) -> float:
        cost = self._maze.grid[neighbor] & COST
        return cost if neighbor - cell in self._straight else cost * DIAGONAL


@lru_cache(maxsize=16)
def _subsets(steps: tuple[int, ...]) -> list[tuple[int, ...]]:
    """For each bit mask, the steps that it selects."""
    return [
        tuple(step for bit, step in enumerate(steps) if mask >> bit & 1)
        for mask in range(1 << len(steps))
    ]


def exit_masks(maze: Maze, rules: Rules) -> bytes:
    """A byte for each cell, with bit i set if `rules.moves[i]` is legal there.

    The whole grid is one big integer with a byte a cell, so a shift lines up
    every cell with its neighbour, and one `&` tests them all.
    """

    def plane(table: bytes) -> int:
        return int.from_bytes(maze.grid.translate(table), "little")

    def at(cells: int, dx: int, dy: int) -> int:
        shift = 8 * (dx + dy * maze.stride)
        return cells >> shift if shift > 0 else cells << -shift

    floor = plane(IS_OPEN)
    right, down = floor & at(floor, 1, 0), floor & at(floor, 0, 1)
    if maze.rooms:
        right &= plane(byte_table(lambda byte: not byte & WALL_RIGHT))
        down &= plane(byte_table(lambda byte: not byte & WALL_BELOW))
    legal: dict[Point, int] = {
        (1, 0): right,
        (0, 1): down,
        (-1, 0): at(right, -1, 0),
        (0, -1): at(down, 0, -1),
    }
    for dx, dy in rules.moves[4:]:
        sideways_first = legal[dx, 0] & at(legal[0, dy], dx, 0)
        upright_first = legal[0, dy] & at(legal[dx, 0], 0, dy)
        if rules.corners == "avoid":
            legal[dx, dy] = sideways_first & upright_first
        elif rules.corners == "cut" or maze.rooms:  # thin walls leave no gap
            legal[dx, dy] = sideways_first | upright_first
        else:
            legal[dx, dy] = floor & at(floor, dx, dy)
    masks = sum(legal[move] << bit for bit, move in enumerate(rules.moves))
    return masks.to_bytes(len(maze.grid), "little")
