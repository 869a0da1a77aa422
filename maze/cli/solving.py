"""Solve a scene as the options ask: with its first search, or with the router."""

from argparse import Namespace
from collections.abc import Sequence

from maze.catalog import SEARCHES, needs_search
from maze.cli.source import note, open_scene, with_search
from maze.editor.question import Question
from maze.editor.run import answer
from maze.editor.table import TraceTable
from maze.fast.router import cheapest
from maze.formats.link import Scene
from maze.solution import Solution

_WORKINGS = "labels", "trace"  # options that only a plain search can show
_CONVENTIONS = "order", "push", "mark", "ties", "count_end"


def scene_to_solve(options: Namespace) -> Scene:
    scene = open_scene(options)
    wants_workings = any(getattr(options, name, None) for name in _WORKINGS)
    conventions = {name: getattr(options, name) for name in _CONVENTIONS}
    if wants_workings or needs_search(options.course, **conventions):
        return with_search(scene)
    return scene


def run_search(scene: Scene) -> Solution:
    """Run the scene's first search, or the router if it names none."""
    if scene.algorithms:
        return SEARCHES[scene.algorithms[0]].run(scene.maze, scene.rules)
    return cheapest(scene.maze, scene.rules)


def trace_table(scene: Scene) -> TraceTable:
    question = Question(scene.maze, scene.algorithms[:1], scene.rules)
    return TraceTable(answer(question)[0].recording, scene.maze, scene.rules)


def least_cost(scene: Scene, solution: Solution) -> float | None:
    """The least cost of any path, which may take a second search."""
    if not (solution.found and scene.algorithms):
        return solution.cost
    is_optimal = SEARCHES[scene.algorithms[0]].is_optimal(scene.maze, scene.rules)
    return solution.cost if is_optimal else cheapest(scene.maze, scene.rules).cost


def note_warnings(scene: Scene, algorithms: Sequence[str]) -> None:
    warnings = (SEARCHES[name].warning(scene.rules) for name in algorithms)
    for warning in filter(None, dict.fromkeys(warnings)):
        note(warning)
