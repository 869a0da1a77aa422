"""The pyamaze package: `BFS(m)` reads `m.maze_map`, from the last cell to (1, 1)."""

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
    functions = {
        function.name: function
        for function in source.functions_using(tree, {"mazemap"})
        if len(source.required(function)) in (1, 2, 3)
    }
    parameters = {name: source.required(functions[name]) for name in functions}
    searches = source.best_first(
        function
        for name, function in functions.items()
        if all(map(_is_an_end, parameters[name][1:]))
    )
    if not searches:
        return None
    return Pyamaze(workspace, searches, corrections, parameters)


def _is_an_end(parameter: str) -> bool:
    return parameter.lower().startswith(("start", "goal", "end", "target"))


class Pyamaze(Course):
    terms = Terms(ends="corners", solvable=True)

    def __init__(
        self,
        workspace: Workspace,
        searches: list[str],
        corrections: Corrections,
        parameters: dict[str, list[str]],
    ) -> None:
        super().__init__(workspace, searches, corrections)
        self._parameters = parameters[self.search]

    def sentence(self) -> str:
        return (
            f"Calling `{self.search}({', '.join(self._parameters)})` with a pyamaze "
            "`maze_map`, turned so that it ends at (1, 1); it returns a path."
        )

    def call(self, script: ModuleType, maze: Maze) -> Reply:
        start, goal = self.place(maze, maze.start), self.place(maze, maze.ends[0])
        rooms = self._rooms(maze)
        for name, value in list(vars(script).items()):
            if isinstance(value, Rooms):  # its helpers may read the global one
                setattr(script, name, rooms)
        ends = [
            start if name.lower().startswith("start") else goal
            for name in self._parameters[1:]
        ]
        answer = getattr(script, self.search)(rooms, *ends)
        route = route_in(_moves_as_cells(answer, start), start, goal)
        return self.reply(maze, forwards(route, start), answer)

    def place(self, maze: Maze, point: Point) -> Place:
        x, y = point
        return maze.height - y, maze.width - x

    def point(self, maze: Maze, place: Place) -> Point:
        row, col = place
        return maze.width - col, maze.height - row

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
