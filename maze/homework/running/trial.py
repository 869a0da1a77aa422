"""One call of a `solve(maze, start, end)` in Mazescope's own form."""

from collections.abc import Callable
from itertools import islice
from math import inf
from operator import index
from typing import Any

from maze.homework.running.limits import Halt, Limits
from maze.homework.running.view import NeedsTiles, SolverMaze
from maze.homework.running.workspace import Workspace
from maze.homework.transcript import MOST_EVENTS, Message
from maze.model.grid import Cell
from maze.model.maze import Maze
from maze.model.numbers import count
from maze.model.search_options import SearchOptions

_BATCH = 2000  # events; the first ones go singly, in case the solver then hangs


class Trial:
    """Runs a solver on one maze, and sends each look that it takes at the maze."""

    def __init__(
        self,
        workspace: Workspace,
        send: Callable[[Message], None],
        most_lines: float = inf,
    ) -> None:
        self._workspace, self._send = workspace, send
        self._limits = Limits(
            workspace,
            on_text=lambda text: send({"output": text}),
            most_lines=most_lines,
        )
        self._events: list[int] = []
        self._count = 0  # events so far

    @property
    def lines_run(self) -> int:
        return self._limits.lines_run

    def run(self, maze: Maze, options: SearchOptions, again: bool = False) -> Message:
        """Run the solver, and return the message that says how it ended.

        It is loaded anew, unless `again`.
        """
        self._most_events = min(50_000 + 2000 * maze.width * maze.height, MOST_EVENTS)
        view = SolverMaze(maze, options, self._note)
        solve = None
        try:
            with self._limits.enforced():
                solve = self._workspace.module.solve if again else self._load()
                path = solve(view, maze.start, maze.ends[0])
                return _as_message(path, longest=4 * len(maze.grid) + 1000)
        except NeedsTiles:
            return {"end": "needs tiles"}
        except BaseException as error:
            return self._limits.ending_for(error, "crash" if solve else "not loaded")
        finally:
            self._flush()

    def _load(self) -> Any:
        solve = getattr(self._workspace.load(as_main=False), "solve", None)
        if not callable(solve):
            raise NameError("there is no function solve(maze, start, end)")
        return solve

    def _note(self, kind: int, cell: Cell) -> None:
        self._count += 1
        if self._count > self._most_events:
            times = count(self._most_events, "time", commas=True)
            raise Halt(f"it had looked at the maze {times}")
        self._events += kind, cell, self._limits.line
        if self._count < 200 or self._count % _BATCH == 0:
            self._flush()

    def _flush(self) -> None:
        if self._events:
            self._send({"events": self._events})
            self._events = []


def _as_message(path: Any, longest: int) -> Message:
    try:
        points = [
            [index(x), index(y)]
            for x, y in islice(() if path is None else path, longest)
        ]
    except (TypeError, ValueError):
        return {"end": "nonsense", "text": f"{path!r:.60}"}
    return {"end": "returned", "path": points}
