"""LeetCode 1091: `Solution().shortestPathBinaryMatrix(grid)` counts a path's cells."""

import builtins
from importlib import import_module
from types import ModuleType

from maze.homework.calling.calling import Calling, Corrections
from maze.homework.calling.courses import source
from maze.homework.calling.courses.answers import Place
from maze.homework.calling.courses.course import Course
from maze.homework.reply import Reply, Terms
from maze.homework.running.workspace import Workspace
from maze.model.grid import WALL, Point
from maze.model.maze import Maze

RANK = 12

_METHOD = "shortestpathbinarymatrix"
_IMPORTED = (  # by LeetCode, both by name and with `*`
    *("typing", "collections", "heapq", "bisect", "copy", "math"),
    *("itertools", "functools", "sys"),
)


def recognise(workspace: Workspace, corrections: Corrections) -> Calling | None:
    tree = source.parse(workspace.submission.code)
    solution = source.classes_in(tree).get("Solution") if tree else None
    if not solution:
        return None
    searches = [
        name
        for name, method in source.functions_in(solution).items()
        if _METHOD in source.plain(name) and len(source.required(method)) == 2
    ]
    searches.sort(key=len)  # the one that LeetCode calls, before any other drafts
    return LeetCode(workspace, searches, corrections) if searches else None


class LeetCode(Course):
    terms = Terms(ends="corners", diagonal=True, square=True)

    def given_names(self) -> dict[str, object]:
        modules = {name: import_module(name) for name in _IMPORTED}
        contents = {
            name: value
            for module in modules.values()
            for name, value in vars(module).items()
            if not name.startswith("_") and not hasattr(builtins, name)
        }
        return contents | modules

    def sentence(self) -> str:
        return (
            f"Calling `Solution().{self.search}(grid)` as in LeetCode 1091; 1 is a "
            "wall; it moves eight ways, and returns the number of cells, or -1."
        )

    def call(self, script: ModuleType, maze: Maze) -> Reply:
        cells = getattr(script.Solution(), self.search)(_grid(maze))
        if not isinstance(cells, int | float):
            raise TypeError(f"it returned {cells!r:.60}, and not a number")
        if cells == -1:
            return Reply(found=False, output=repr(cells))
        return Reply(found=True, length=cells - 1, output=repr(cells))

    def place(self, maze: Maze, point: Point) -> Place:
        x, y = point
        return y, x

    def point(self, maze: Maze, place: Place) -> Point:
        row, col = place
        return col, row

    def written(self, maze: Maze) -> str:
        rows = "".join(f"    {row},\n" for row in _grid(maze))
        return f"grid = [\n{rows}]"


def _grid(maze: Maze) -> list[list[int]]:
    return [[1 if cost == WALL else 0 for cost in row] for row in maze.rows()]
