"""`maze solve`: run one search or the router, or compare several searches."""

from argparse import Namespace
from collections.abc import Sequence
from functools import partial

from maze.cli.output import NO_PATH, OK, note, show
from maze.cli.report import (
    ROUTER,
    SearchResult,
    as_json,
    as_text,
    as_traced,
    comparison_as_json,
    comparison_as_table,
)
from maze.cli.source import (
    SEE_THE_ROUTE,
    named_searches,
    no_cells,
    open_scene,
    with_search,
)
from maze.errors import MazeError
from maze.formats.in_picture import PATCHES
from maze.formats.link import Scene
from maze.formats.reading import Reading
from maze.model.solution import Solution
from maze.model.words import count
from maze.recording.labels import solve_with_labels
from maze.recording.log import MAX_CELLS, Recording
from maze.recording.recorder import record
from maze.recording.statistics import SearchStatistics, measure
from maze.recording.trace_table import TraceTable
from maze.router.router import cheapest
from maze.search.catalog import SEARCHES, needs_search

_CONVENTIONS = "order", "push", "mark", "ties", "count_end", "repeats", "goal_test"


def solve_command(arguments: Namespace) -> int:
    """Run `maze solve`, print the result, and return the exit code."""
    scene, reading, algorithms = scene_to_solve(arguments)
    place = reading.in_picture
    if reading.is_traced and _wants_labels_or_trace(arguments):
        raise no_cells("for --labels or --trace to show")
    if len(algorithms) > 1 and not _wants_labels_or_trace(arguments):
        return _compare(scene, reading, algorithms, arguments)
    note_if_others_are_left_out(algorithms)
    algorithm = algorithms[0] if algorithms else ROUTER
    note_warnings(scene, scene.algorithms[:1])
    solution = run_search(scene)
    if arguments.labels and not solution.cell_labels:
        note(f"The search {algorithm} writes no labels.")
    trace = None
    if arguments.trace:
        search, log = SEARCHES[algorithm], _new_recording(scene, "a trace")
        record(log, partial(search.run, scene.maze, scene.options))
        trace = TraceTable(log, scene.maze, scene.options, search.display.scores)
    if arguments.json:
        show(as_json(solution, algorithm, arguments.labels, trace, place))
    elif place and place.traced:
        show(as_traced(place, solution, algorithm))
        if solution.found:
            note(f"{SEE_THE_ROUTE}, and --json lists its pixels.")
    else:
        if trace:
            show(trace.as_markdown() + "\n")
        least = _least_cost(scene, solution)
        show(as_text(scene.maze, solution, algorithm, arguments.labels, least))
    return OK if solution.found else NO_PATH


def _compare(
    scene: Scene, reading: Reading, algorithms: Sequence[str], arguments: Namespace
) -> int:
    """Run several searches, print them as a table or JSON, and return the exit code.

    The code is the best that any of the searches would give alone.
    """
    note_warnings(scene, algorithms)
    if reading.is_traced:
        note(PATCHES)
    results = [_measure(scene, name) for name in algorithms]
    if arguments.json:
        show(comparison_as_json(results, reading.in_picture))
    else:
        show(comparison_as_table(scene, results))
    if all(result.figures.cannot_run for result in results):
        raise MazeError("none of these searches can run here; name others")
    return OK if any(result.path for result in results) else NO_PATH


def _measure(scene: Scene, name: str) -> SearchResult:
    """Run and record one search of a comparison, and collect its figures."""
    search = SEARCHES[name]
    log = _new_recording(scene, "a comparison")
    try:
        solution = record(log, partial(search.run, scene.maze, scene.options))
    except MazeError as error:
        return SearchResult(name, SearchStatistics(cannot_run=str(error)), [])
    return SearchResult(
        name, measure(search, scene.options, solution, log), solution.path
    )


def scene_to_solve(arguments: Namespace) -> tuple[Scene, Reading, tuple[str, ...]]:
    """Open SOURCE, and return its scene, its reading and all searches asked for.

    The searches come separately because a scene holds at most four.
    """
    named = named_searches(arguments)
    scene, reading = open_scene(arguments, named[:1])
    conventions = {name: getattr(arguments, name) for name in _CONVENTIONS}
    if _wants_labels_or_trace(arguments) or needs_search(
        arguments.course, **conventions
    ):
        scene = with_search(scene)
    return scene, reading, named or scene.algorithms


def _wants_labels_or_trace(arguments: Namespace) -> bool:
    """Whether `--labels` or `--trace` is given. The router can show neither."""
    return any(getattr(arguments, name, None) for name in ("labels", "trace"))


def run_search(scene: Scene) -> Solution:
    """Run the scene's first search, or the router if it names none."""
    if scene.algorithms:
        return solve_with_labels(
            scene.algorithms[0], scene.maze, scene.options, "numbers"
        )
    return cheapest(scene.maze, scene.options)


def _new_recording(scene: Scene, purpose: str) -> Recording:
    """Make an empty recording, or raise `MazeError` if the maze is too large."""
    if scene.maze.cell_count > MAX_CELLS:
        most = count(MAX_CELLS, "cell", commas=True)
        raise MazeError(f"{purpose} needs a maze of at most {most}")
    return Recording(scene.maze.blank_board, exact=scene.options.diagonal)


def _least_cost(scene: Scene, solution: Solution) -> float | None:
    """Return the least cost of any path, which may take a second search."""
    if not (solution.found and scene.algorithms):
        return solution.cost
    is_optimal = SEARCHES[scene.algorithms[0]].is_optimal(scene.maze, scene.options)
    return solution.cost if is_optimal else cheapest(scene.maze, scene.options).cost


def note_if_others_are_left_out(algorithms: Sequence[str]) -> None:
    """Tell the user if only the first of several searches is run."""
    if len(algorithms) > 1:
        note(f"This is a comparison; only its first search, {algorithms[0]}, is run.")


def note_warnings(scene: Scene, algorithms: Sequence[str]) -> None:
    """Print each search's warning about this maze and these options, once each."""
    warnings = (
        SEARCHES[name].warning(scene.options, scene.maze) for name in algorithms
    )
    for warning in filter(None, dict.fromkeys(warnings)):
        note(warning)
