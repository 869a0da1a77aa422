"""The University of Illinois's CS 440: `bfs(maze)` asks `maze.getNeighbors`."""

from types import ModuleType, SimpleNamespace

from maze.homework.calling.calling import Calling, Corrections
from maze.homework.calling.courses import source
from maze.homework.calling.courses.answers import Place, route_in
from maze.homework.calling.courses.course import Course, CourseObject, costs_of, drawing
from maze.homework.reply import Reply, Terms
from maze.homework.running.workspace import Workspace
from maze.model.grid import Point
from maze.model.maze import Maze

RANK = 25

_GOALS = {"getobjectives", "isobjective", "waypoints"}


def recognise(workspace: Workspace, corrections: Corrections) -> Calling | None:
    tree = source.parse(workspace.submission.code)
    if not tree or source.has_method(tree, _GOALS):
        return None  # with a maze class of its own, ours would hide any bug in that
    searches = source.best_first(
        function
        for function in source.functions_using(tree, _GOALS)
        if len(source.required(function)) == 1
    )
    return Illinois(workspace, searches, corrections) if searches else None


def _place(point: Point) -> Place:
    x, y = point
    return y + 1, x + 1  # inside a border


class CourseMaze(CourseObject):
    """It has the names of both the earlier and the later years."""

    def __init__(self, maze: Maze) -> None:
        self._open = set(map(_place, costs_of(maze)))
        self.start = _place(maze.start)
        self.waypoints: tuple[Place, ...] = (_place(maze.ends[0]),)
        self.rows, self.cols = maze.height + 2, maze.width + 2
        self.size = SimpleNamespace(x=self.cols, y=self.rows)
        self.mazeRaw = list(map(list, drawing(maze, "%P.", border=True).splitlines()))
        self.states_explored = 0

    def get_start(self) -> Place:
        return self.start

    def set_start(self, start: Place) -> None:
        self.start = start

    def get_objectives(self) -> list[Place]:
        return list(self.waypoints)

    def set_objectives(self, objectives: list[Place]) -> None:
        self.waypoints = tuple(objectives)

    def get_dimensions(self) -> tuple[int, int]:
        return self.rows, self.cols

    def is_objective(self, row: int, col: int) -> bool:
        return (row, col) in self.waypoints

    def is_wall(self, row: int, col: int) -> bool:
        return (row, col) not in self._open

    def is_valid_move(self, row: int, col: int) -> bool:
        return (row, col) in self._open

    def get_neighbors(self, row: int, col: int) -> list[Place]:
        self.states_explored += 1
        around = (row + 1, col), (row - 1, col), (row, col + 1), (row, col - 1)
        return [cell for cell in around if cell in self._open]

    navigable = is_valid_move
    neighbors = get_neighbors


class Illinois(Course):
    terms = Terms(solvable=True)

    def sentence(self) -> str:
        return (
            f"Calling `{self.search}(maze)` as in UIUC's CS 440, where there is "
            "always a path; it returns (row, col) cells."
        )

    def call(self, script: ModuleType, maze: Maze) -> Reply:
        answer = getattr(script, self.search)(CourseMaze(maze))
        route = route_in(answer, _place(maze.start), _place(maze.ends[0]))
        return self.reply(maze, route, answer)

    def place(self, maze: Maze, point: Point) -> Place:
        return _place(point)

    def point(self, maze: Maze, place: Place) -> Point:
        row, col = place
        return col - 1, row - 1

    def written(self, maze: Maze) -> str:
        return drawing(maze, "%P.", border=True)
