"""Solve a scene as the options ask: with its first search, or with the router."""

from argparse import Namespace
from collections.abc import Sequence

from maze.app.playback.replay import answer
from maze.app.playback.runs import Question
from maze.cli.source import note, open_scene, with_search
from maze.formats.link import Scene
from maze.model.solution import Solution
from maze.recording.trace_table import TraceTable
from maze.router.router import cheapest
from maze.search.catalog import SEARCHES, needs_search

_WORKINGS = "labels", "trace"  # options that only a plain search can show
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
        return SEARCHES[scene.algorithms[0]].run(scene.maze, scene.options)
    return cheapest(scene.maze, scene.options)


def trace_table(scene: Scene) -> TraceTable:
    question = Question(scene.maze, scene.algorithms[:1], scene.options)
    return TraceTable(answer(question)[0].recording, scene.maze, scene.options)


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
