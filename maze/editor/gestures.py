"""What a press and a drag on the board do, for each tool."""

from collections.abc import Callable
from math import floor

from maze.editor import edits
from maze.editor.viewport import Position
from maze.grid import FLOOR, WALL, Maze, Point

# Told each new position of the pointer, it gives the maze as it now stands.
Gesture = Callable[[Position], Maze]


def point_at(position: Position) -> Point:
    x, y = position
    return floor(x), floor(y)


def begin(maze: Maze, tool: str, position: Position) -> Gesture:
    """The gesture that a press starts. Any tool can pick up a start or an end."""
    point = point_at(position)
    if point == maze.start and not (tool == "end" and point in maze.ends):
        return _drag(maze, lambda to: edits.move_start(maze, to))
    if point in maze.ends:
        return _drag(maze, lambda to: edits.move_end(maze, point, to))
    if tool == "start":
        return _drag(maze, lambda to: edits.move_start(maze, to))
    if tool == "end":
        return _drag(maze, lambda to: edits.move_end(maze, maze.ends[-1], to))
    on_wall = maze.contains(point) and maze.cost(point) == WALL
    return _brush(maze, point, FLOOR if tool == "erase" or on_wall else WALL)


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
