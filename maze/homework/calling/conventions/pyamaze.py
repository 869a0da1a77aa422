"""The pyamaze package: `BFS(m)` reads `m.maze_map`, from the last cell to (1, 1)."""

import ast
from types import ModuleType
from typing import Any

from maze.homework.calling.calling import Calling, Corrections
from maze.homework.calling.courses import source
from maze.homework.calling.courses.answers import Place, forwards, route_in
from maze.homework.calling.courses.course import Course, costs_of
from maze.homework.reply import Reply, Terms
from maze.homework.running.pyamaze import SIDES, Rooms, beyond
from maze.homework.running.workspace import Workspace
from maze.model.grid import Point
from maze.model.maze import Maze

RANK = 15


def recognise(workspace: Workspace, corrections: Corrections) -> Calling | None:
    tree = source.parse(workspace.submission.code)
    if not tree or "pyamaze" not in workspace.submission.code:
        return None
    measuring = source.functions_using(tree, {"rows", "grid"})
    searches = []
    for function in source.functions_using(tree, {"mazemap"}):
        parameters = source.required(function)
        ends = source.ends_among(parameters[1:])
        # One that neither measures the maze nor is told its start fits only one size.
        if parameters and all(ends) and (function in measuring or "start" in ends):
            searches.append(function)
    if not searches:
        return None
    return Pyamaze(workspace, source.best_first(searches), corrections, tree)


class Pyamaze(Course):
    terms = Terms(ends="corners", backwards=True, solvable=True)

    def __init__(
        self,
        workspace: Workspace,
        searches: list[str],
        corrections: Corrections,
        tree: ast.Module,
    ) -> None:
        super().__init__(workspace, searches, corrections)
        self._parameters = source.required(source.functions_in(tree)[self.search])

    def sentence(self) -> str:
        return (
            f"Calling `{self.search}({', '.join(self._parameters)})` with a pyamaze "
            "`maze_map`, from the last cell to (1, 1); it returns a path."
        )

    def call(self, script: ModuleType, maze: Maze) -> Reply:
        start, goal = self.place(maze, maze.start), self.place(maze, maze.ends[0])
        rooms = self._rooms(maze)
        for name, value in list(vars(script).items()):
            if isinstance(value, Rooms):  # its helpers may read the global one
                setattr(script, name, rooms)
        ends = [
            start if end == "start" else goal
            for end in source.ends_among(self._parameters[1:])
        ]
        answer = getattr(script, self.search)(rooms, *ends)
        route = route_in(_moves_as_cells(answer, start), start, goal)
        return self.reply(maze, forwards(route, start), answer)

    def place(self, maze: Maze, point: Point) -> Place:
        x, y = point
        return y + 1, x + 1

    def point(self, maze: Maze, place: Place) -> Point:
        row, col = place
        return col - 1, row - 1

    def written(self, maze: Maze) -> str:
        rooms = sorted(self._rooms(maze).maze_map.items())
        lines = "".join(f"    {room}: {doors},\n" for room, doors in rooms)
        return f"maze_map = {{\n{lines}}}"

    def _rooms(self, maze: Maze) -> Rooms:
        """Each of our wall tiles is a room with no door."""
        rooms = Rooms(maze.height, maze.width)
        floor = {self.place(maze, point) for point in costs_of(maze)}
        for room in floor:
            for side in SIDES:
                if beyond(room, side) in floor:
                    rooms.open_door(room, side)
        return rooms


def _moves_as_cells(answer: Any, start: Place) -> Any:
    """pyamaze also takes a path as a string, such as "NNW"."""
    if not (isinstance(answer, str) and set(answer) <= set(SIDES)):
        return answer
    cells = [start]
    for side in answer:
        cells.append(beyond(cells[-1], side))
    return cells
