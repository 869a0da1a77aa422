"""Jump point search (Harabor and Grastien, 2011).

Open ground has many equally short routes. Keep only the one that
makes its *leading* moves first: the diagonals or, with four moves,
the upright ones. Any other turn is needed only where a wall forces
it, so A* can jump from one such place to the next.
"""

from math import inf

from maze.model.grid import Cell
from maze.model.grid_graph import Move
from maze.search.support.containers import (
    Costs,
    Heap,
    Path,
    Tree,
    path_to,
)
from maze.search.support.views import GridView


def jump_point(
    maze: GridView, frontier: Heap, cost_so_far: Costs
) -> Path:
    """A*, but a cell's successors are whole jumps away."""
    came_from: Tree = {maze.start: None}
    visited: set[Cell] = set()
    cost_so_far[maze.start] = 0
    frontier.push(maze.start, maze.estimate(maze.start))
    while frontier:
        cell = frontier.pop()
        if cell in visited:
            continue
        if cell in maze.ends:
            return filled_in(maze, path_to(cell, came_from))
        visited.add(cell)
        for move in worth_trying(maze, cell, came_from[cell]):
            neighbor = jump(maze, cell, move)
            if neighbor is None or neighbor in visited:
                continue
            length = (neighbor - cell) // move
            step = maze.cost(cell, cell + move)
            g = cost_so_far[cell] + length * step
            if g < cost_so_far.get(neighbor, inf):
                came_from[neighbor] = cell
                cost_so_far[neighbor] = g
                h = maze.estimate(neighbor)
                frontier.push(neighbor, g + h, h)
    return []


def jump(maze: GridView, cell: Cell, move: Move) -> Cell | None:
    """Go straight on to the next place where a turn matters."""
    turns = branches(maze, move)
    while (ahead := maze.scan(cell, move)) is not None:
        cell = ahead
        if cell in maze.ends or forced(maze, cell, move):
            return cell
        for turn in turns:
            if jump(maze, cell, turn) is not None:
                return cell
    return None


def worth_trying(
    maze: GridView, cell: Cell, parent: Cell | None
) -> list[Move]:
    """The legal moves that no route through the parent can match."""
    legal = [neighbor - cell for neighbor in maze.neighbors(cell)]
    if parent is None:
        return legal
    move = maze.heading(parent, cell)
    wanted = [move, *branches(maze, move)]
    for side in forced(maze, cell, move):
        wanted += [side, side + move]
    return [move for move in legal if move in wanted]


def branches(maze: GridView, move: Move) -> list[Move]:
    """The turns that may always follow a leading move."""
    if abs(move) == maze.right:
        return []
    if abs(move) == maze.down:
        return (
            [] if maze.options.diagonal else [maze.right, -maze.right]
        )
    upright = maze.down if move > 0 else -maze.down
    return [upright, move - upright]


def forced(maze: GridView, cell: Cell, move: Move) -> list[Move]:
    """The side turns that a wall kept us from taking earlier."""
    if branches(maze, move):
        return []
    across = maze.down if abs(move) == maze.right else maze.right
    behind = cell - move
    moves_from = maze.moves_from
    return [
        side
        for side in (across, -across)
        if side in moves_from(cell)
        and not (
            side in moves_from(behind)
            and move in moves_from(behind + side)
        )
    ]


def filled_in(maze: GridView, jump_points: Path) -> Path:
    """Every cell on the straight lines between the jump points."""
    path = jump_points[:1]
    for target in jump_points[1:]:
        move = maze.heading(path[-1], target)
        path += range(path[-1] + move, target + move, move)
    return path
