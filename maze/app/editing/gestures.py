"""What a press and a drag on the board do, for each tool."""

from collections.abc import Callable
from dataclasses import dataclass
from math import floor

from maze.app.editing import edits
from maze.model.grid import FLOOR, WALL, Point
from maze.model.layout import Position
from maze.model.maze import Maze

# Told each new position of the pointer, it gives the maze as it now stands.
Gesture = Callable[[Position], Maze]


@dataclass
class DrawingTool:
    name: str = "wall"  # or erase, terrain, start, end, pan
    cost: int = 5  # that the terrain brush paints
    adds_ends: bool = False


def point_at(position: Position) -> Point:
    x, y = position
    return floor(x), floor(y)


def _spot_at(position: Position) -> Point:
    """A position in half cells: odd numbers are rooms, and even ones lie between."""
    x, y = position
    return round(2 * x), round(2 * y)


def begin(maze: Maze, tool: DrawingTool, position: Position) -> Gesture:
    """The gesture that a press starts. Any tool can pick up a start or an end."""
    point = point_at(position)
    between = maze.rooms and not all(half % 2 for half in _spot_at(position))
    held = None if between and tool.name in ("wall", "erase") else point
    if tool.name == "end" and tool.adds_ends:
        return _drag(maze, lambda to: edits.toggle_end(maze, to))
    if held == maze.start and not (tool.name == "end" and point in maze.ends):
        return _drag(maze, lambda to: edits.move_start(maze, to))
    if held in maze.ends:
        return _drag(maze, lambda to: edits.move_end(maze, point, to))
    if tool.name == "start":
        return _drag(maze, lambda to: edits.move_start(maze, to))
    if tool.name == "end":
        return _drag(maze, lambda to: edits.move_end(maze, maze.ends[-1], to))
    if tool.name == "terrain":
        return _brush(maze, point, tool.cost)
    if maze.rooms:
        return (_thin_eraser if tool.name == "erase" else _thin_brush)(maze, position)
    on_wall = maze.contains(point) and maze.cost(point) == WALL
    return _brush(maze, point, FLOOR if tool.name == "erase" or on_wall else WALL)


def _drag(maze: Maze, drop: Callable[[Point], Maze]) -> Gesture:
    """Each drop starts from the first maze, so walls passed over are kept."""

    def move(position: Position) -> Maze:
        nonlocal maze
        if maze.contains(point := point_at(position)):
            maze = drop(point)
        return maze

    return move


def _brush(maze: Maze, last: Point, cost: int) -> Gesture:
    def move(position: Position) -> Maze:
        nonlocal maze, last
        point = point_at(position)
        maze, last = edits.paint(maze, edits.line(last, point), cost), point
        return maze

    return move


def _thin_brush(maze: Maze, position: Position) -> Gesture:
    """Toggle the first wall that the stroke meets, and make the rest match it."""
    last = _spot_at(position)
    walls: list[edits.ThinWall] = []
    nearest = _nearest_wall(position)  # for a click that misses every wall

    def move(position: Position) -> Maze:
        nonlocal last
        spots, last = edits.line(last, _spot_at(position)), _spot_at(position)
        walls.extend(filter(None, (edits.thin_wall_at(maze, spot) for spot in spots)))
        chosen = walls or [*filter(None, [edits.thin_wall_at(maze, nearest)])]
        if not chosen:
            return maze
        cell, bit = chosen[0]
        return edits.set_thin_walls(maze, chosen, not maze.grid[cell] & bit)

    return move


def _thin_eraser(maze: Maze, position: Position) -> Gesture:
    """Remove the walls that the stroke touches, and the terrain that it crosses."""
    last = _spot_at(position)

    def move(position: Position) -> Maze:
        nonlocal maze, last
        spots, last = edits.line(last, _spot_at(position)), _spot_at(position)
        walls = filter(None, (edits.thin_wall_at(maze, spot) for spot in spots))
        rooms = [(x // 2, y // 2) for x, y in spots if x % 2 and y % 2]
        maze = edits.paint(edits.set_thin_walls(maze, walls, False), rooms, FLOOR)
        return maze

    return move


def _nearest_wall(position: Position) -> Point:
    x, y = position
    if abs(x - round(x)) < abs(y - round(y)):
        return 2 * round(x), 2 * floor(y) + 1
    return 2 * floor(x) + 1, 2 * round(y)
