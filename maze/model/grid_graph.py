"""A search's view of a maze: cells, and the moves between them."""

from collections.abc import Callable, Iterable, Iterator
from copy import copy
from functools import lru_cache
from itertools import compress
from typing import Self

from maze.model.exits import exit_masks
from maze.model.grid import COST, IS_OPEN, Cell
from maze.model.maze import Maze
from maze.model.search_options import DIAGONAL, SearchOptions

Move = int  # what to add to a cell to reach the next


class Graph:
    """What a search may ask of a maze. It notes the cells that are expanded."""

    def __init__(self, maze: Maze, options: SearchOptions) -> None:
        self.start = maze.cell(maze.start)
        self.ends = frozenset(map(maze.cell, maze.ends))
        self.options = options
        self.right, self.down = 1, maze.stride
        self.moves = tuple(dx + dy * maze.stride for dx, dy in options.moves)
        self.expanded: list[Cell] = []
        self._maze = maze
        self._straight = self.moves[:4]
        self._exits = exit_masks(maze, options)
        self._moves_in = _subsets(self.moves)
        self.estimate = estimator(maze, options)

    def neighbors(self, cell: Cell) -> list[Cell]:
        """Expand a cell: the cells one legal move away, in exploring order."""
        self.expanded.append(cell)
        return [cell + move for move in self._moves_in[self._exits[cell]]]

    def around(self, cell: Cell) -> list[Cell]:
        """Expand a cell blindly: walls and cells off the map are included."""
        self.expanded.append(cell)
        return [cell + move for move in self.moves]

    def push_order(self, cells: list[Cell]) -> list[Cell]:
        """By default backwards, so that a stack gives the first of them first."""
        return cells if self.options.push == "in-order" else cells[::-1]

    def moves_from(self, cell: Cell) -> tuple[Move, ...]:
        """The legal moves. A mere look, which does not count as expanding."""
        return self._moves_in[self._exits[cell]]

    def step(self, cell: Cell, move: Move) -> Cell | None:
        """Where a move leads, or None if it is not legal."""
        return cell + move if move in self._moves_in[self._exits[cell]] else None

    def off_map(self, cell: Cell) -> bool:
        return not self._maze.contains(self._maze.point(cell))

    def blocked(self, cell: Cell | None, target: Cell) -> bool:
        """Whether a wall is in the way of the move, if there is a move."""
        return cell is not None and target - cell not in self.moves_from(cell)

    def cost(self, cell: Cell, neighbor: Cell) -> float:
        cost = self._maze.grid[neighbor] & COST
        return cost if neighbor - cell in self._straight else cost * DIAGONAL

    def heading(self, cell: Cell, target: Cell) -> Move:
        """The move that leads along a straight line from one cell to another."""
        (y, x), (to_y, to_x) = divmod(cell, self.down), divmod(target, self.down)
        return (to_x > x) - (to_x < x) + ((to_y > y) - (to_y < y)) * self.down

    def cells(self) -> Iterator[Cell]:
        """Every open cell, in reading order."""
        grid = self._maze.grid
        return compress(range(len(grid)), grid.translate(IS_OPEN))

    def without(self, cells: Iterable[Cell]) -> Self:
        """The same view, but with no move into these cells."""
        exits = bytearray(self._exits)
        bits = [(move, 0xFF ^ 1 << bit) for bit, move in enumerate(self.moves)]
        for cell in cells:
            for move, other_bits in bits:
                exits[cell - move] &= other_bits
        rest = copy(self)
        rest._exits = bytes(exits)
        return rest


def estimator(maze: Maze, options: SearchOptions) -> Callable[[Cell], float]:
    """The heuristic: a guess at the cost from a cell to the nearest end."""
    stride, distance = maze.stride, options.distance
    goals = [divmod(maze.cell(end), stride) for end in maze.ends]

    def estimate(cell: Cell) -> float:
        y, x = divmod(cell, stride)
        guesses = [distance(abs(x - to_x), abs(y - to_y)) for to_y, to_x in goals]
        return options.weight * min(guesses)

    return (lambda _: 0) if options.heuristic == "none" else estimate


@lru_cache(maxsize=16)
def _subsets(moves: tuple[Move, ...]) -> list[tuple[Move, ...]]:
    """For each bit mask, the moves that it selects."""
    return [
        tuple(move for bit, move in enumerate(moves) if mask >> bit & 1)
        for mask in range(1 << len(moves))
    ]
