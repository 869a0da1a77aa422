"""Solve a scene as the options ask: with its first search, or with the router."""

from argparse import Namespace
from collections.abc import Sequence
from functools import partial

from maze.cli.source import note, open_scene, with_search
from maze.errors import MazeError
from maze.formats.link import Scene
from maze.model.solution import Solution
from maze.recording.labels import solve_with_labels
from maze.recording.log import MAX_CELLS, Recording
from maze.recording.recorder import record
from maze.recording.trace_table import TraceTable
from maze.router.router import cheapest
from maze.search.catalog import SEARCHES, needs_search

_WORKINGS = "labels", "trace"  # the router cannot show these; they need a search
_CONVENTIONS = "order", "push", "mark", "ties", "count_end"


def scene_to_solve(arguments: Namespace) -> Scene:
    scene = open_scene(arguments)
    wants_workings = any(getattr(arguments, name, None) for name in _WORKINGS)
    conventions = {name: getattr(arguments, name) for name in _CONVENTIONS}
    if wants_workings or needs_search(arguments.course, **conventions):
        return with_search(scene)
    return scene


def run_search(scene: Scene) -> Solution:
    """Run the scene's first search, or the router if it names none."""
    if scene.algorithms:
        return solve_with_labels(
            scene.algorithms[0], scene.maze, scene.options, "numbers"
        )
    return cheapest(scene.maze, scene.options)


def trace_table(scene: Scene) -> TraceTable:
    if scene.maze.cell_count > MAX_CELLS:
        raise MazeError(f"a trace needs a maze of at most {MAX_CELLS:,} cells")
    log = Recording(scene.maze.blank_board)
    record(log, partial(SEARCHES[scene.algorithms[0]].run, scene.maze, scene.options))
    return TraceTable(log, scene.maze, scene.options)


def least_cost(scene: Scene, solution: Solution) -> float | None:
    """The least cost of any path, which may take a second search."""
    if not (solution.found and scene.algorithms):
        return solution.cost
    is_optimal = SEARCHES[scene.algorithms[0]].is_optimal(scene.maze, scene.options)
    return solution.cost if is_optimal else cheapest(scene.maze, scene.options).cost


def note_warnings(scene: Scene, algorithms: Sequence[str]) -> None:
    warnings = (SEARCHES[name].warning(scene.options) for name in algorithms)
    for warning in filter(None, dict.fromkeys(warnings)):
        note(warning)
