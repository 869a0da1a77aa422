"""A submission's searches, each with its solver or the reason why it has none."""

from maze.errors import MazeError
from maze.homework.assignment import Task
from maze.homework.attempts import NO_SEARCH
from maze.homework.mazes import parse_grid
from maze.homework.sandboxed import names
from maze.homework.sandboxed.call_capture import CapturedRun
from maze.homework.sandboxed.inference.infer import solver_for, solver_for_adapter
from maze.homework.sandboxed.inference.static_analysis import StaticAnalysis
from maze.homework.sandboxed.limits import failure_from
from maze.homework.sandboxed.mocks import board_as_file
from maze.homework.sandboxed.searches import is_named_for_a_search, kind_of, searches_in
from maze.homework.sandboxed.solver import Solver
from maze.homework.sandboxed.source import (
    Function,
    MissingFunction,
    NotUnderstood,
    ScriptSource,
)
from maze.homework.sandboxed.workspace import Workspace
from maze.model.maze import Maze

_MISSING_FILE_MAZE = parse_grid("#######/#S..#.#/#.#...#/#.###.#/#...#E#/#######")


class Script:
    """A submission that has been parsed and run once, silently.

    Raises `NotUnderstood` on a syntax error. If the script opens a maze file that is
    not there, it gets `board`.
    """

    def __init__(self, workspace: Workspace, board: Maze | None = None) -> None:
        self.workspace = workspace
        try:
            self.source = ScriptSource(workspace)
        except (SyntaxError, ValueError) as error:
            failure = failure_from(error, workspace)
            raise MissingFunction(
                f"it cannot be run: line {failure.line}: {failure.text}"
            ) from None
        self.searches = searches_in(self.source)
        maze = board or _MISSING_FILE_MAZE
        with board_as_file(workspace.submission, maze) as missing:
            self.captured = CapturedRun(workspace, self.source, self.searches)
        for call in self.captured.calls.values():
            call.is_example = bool(missing) and not board

    def chosen(self, task: Task) -> list[Function]:
        """The searches that a task asks for. Raises `NotUnderstood` if none exists."""
        if wanted := task.function:
            functions = self.source.functions.values()
            named = [f for f in functions if wanted in (f.name, f.short_name)]
            if not named:
                others = ", ".join(f"`{each.name}`" for each in self.searches) or "none"
                raise NotUnderstood(
                    f"it has no function `{wanted}`; its searches are {others}"
                )
            return named[:1]
        if not self.searches:
            raise NotUnderstood(
                f"{NO_SEARCH}: no function has a search's name, "
                "works through a frontier or calls itself"
            )
        by_kind = {each: kind_of(each, self.source) for each in self.searches}
        if not task.search:
            return self.searches
        named = [each for each in by_kind if by_kind[each] == task.search]
        unnamed = [each for each in by_kind if by_kind[each] in ("", "shortest")]
        return named or unnamed or self.searches

    def solvers(self, task: Task) -> dict[Function, Solver | NotUnderstood]:
        """Each chosen search's solver, or why it has none.

        If there is an adapter, its solver is the only one.
        """
        if self.workspace.submission.adapter:
            solver = solver_for_adapter(self.captured)
            return {solver.function: solver}
        found: dict[Function, Solver | NotUnderstood] = {}
        for function in self.chosen(task):
            try:
                found[function] = self.solver(function)
            except NotUnderstood as reason:
                found[function] = reason
        # With neither a search's name nor a maze, a function is most likely no search.
        likely = {
            f: each
            for f, each in found.items()
            if isinstance(each, Solver) or is_named_for_a_search(f)
        }
        return likely or found

    def solver(self, function: Function) -> Solver:
        """Infer how to call a search. Raises `NotUnderstood` if that fails."""
        corrections = self.workspace.submission.corrections
        try:
            return solver_for(function, self.captured, corrections)
        except (
            ArithmeticError,
            AttributeError,
            LookupError,
            MazeError,
            StopIteration,
            TypeError,
            ValueError,
        ) as error:
            raise NotUnderstood(
                f"the values that `{function.name}` reads are in a form that is not "
                f"known ({error!r:.80})"
            ) from None


def adapter_for(function: Function | None, script: Script | None = None) -> str:
    """Starter code for an adapter that calls a search, filled in as far as is known."""
    call = "your_search(grid, (start_y, start_x), (end_y, end_x))"
    is_graph, setup = False, ""
    if function and script and not function.is_script:
        required = function.required[function.takes_self and not function.bound :]
        is_graph = not StaticAnalysis(function, script.source).moves_on_a_grid
        arguments = ", ".join(_argument_for(name, is_graph) for name in required)
        owner = f"{function.owner.name}(...)." if function.owner else ""
        call = f"{owner}{function.short_name}({arguments})"
        read = script.source.globals_read(function)
        for name in sorted(filter(names.is_maze, read - set(script.source.functions))):
            setup += f'    globals()["{name}"] = {"graph" if is_graph else "grid"}\n'
    template = _GRAPH_ADAPTER if is_graph else _GRID_ADAPTER
    return template.format(call=call, setup=setup)


def _argument_for(name: str, is_graph: bool) -> str:
    """The text that an adapter passes for a parameter, or "..." if it is not known."""
    for end, matches in ("start", names.is_start), ("end", names.is_end):
        if matches(name):
            return end if is_graph else f"({end}_y, {end}_x)"
    if names.is_maze(name):
        return "graph" if is_graph else "grid"
    return "..."


_GRID_ADAPTER = """\
def solve(maze, start, end):
    grid = [[1 if symbol == "#" else 0 for symbol in row] for row in maze]
    (start_x, start_y), (end_x, end_y) = start, end
{setup}    path = {call}
    return [(x, y) for y, x in path or []]
"""
_GRAPH_ADAPTER = """\
def solve(maze, start, end):
    graph = {{
        node: {{to: maze.cost(node, to) for to in maze.neighbors(node)}}
        for node in maze.cells()
    }}
{setup}    return {call}
"""
