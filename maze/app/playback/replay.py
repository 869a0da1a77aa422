"""A recorded search or generator, with all that the page needs to show it."""

from array import array
from collections.abc import Sequence
from dataclasses import dataclass, replace
from functools import partial

from maze.app.explain import legends
from maze.app.explain.outcome import Outcome, describe, describe_making, describe_route
from maze.app.playback.runs import Question
from maze.errors import MazeError
from maze.generators.catalog import GENERATORS, make
from maze.generators.support.recipe import Recipe
from maze.homework.transcript import Transcript
from maze.homework.verdict import judge
from maze.homework.view import EXPAND
from maze.model.carving_grid import solid_grid
from maze.model.grid import COST, Cell, Point
from maze.model.grid_graph import Graph
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions
from maze.recording.log import FRONTIER, UNSEEN, VISITED, Event, Recording
from maze.recording.recorder import record
from maze.recording.source_lines import Line, record_lines
from maze.render.geometry import polyline
from maze.router.router import cheapest
from maze.search.catalog import SEARCHES


@dataclass(frozen=True)
class Run:
    """Flat arrays and short texts only, so that it leaves the worker quickly."""

    title: str
    recording: Recording
    legend: legends.Legend
    outcome: Outcome
    path: Sequence[Cell] = ()
    line: str = ""  # the path as SVG path data
    reach: bytes = b""  # if there is no path, a board of all that the start reaches
    fault: tuple[Point, Point] | None = None  # a solver's first illegal move


def answer(question: Question) -> list[Run]:
    if question.too_large:
        raise MazeError(f"playing step by step needs at most {question.limit:,} cells")
    if question.recipe:
        return [_making(question.recipe, question.maze)]
    if question.solver:
        return [_solving(question.solver, question.maze, question.options)]
    return [
        _search(name, question.maze, question.options) for name in question.algorithms
    ]


def _search(name: str, maze: Maze, options: SearchOptions) -> Run:
    search, recording = SEARCHES[name], Recording(maze.grid)
    legend = legends.of_search(name)
    try:
        best = solution = record(recording, partial(search.run, maze, options))
    except MazeError as error:
        return Run(search.title, recording, legend, Outcome("Cannot run", f"{error}."))
    reach = b""
    if not (solution.found or solution.gave_up):
        reach = _reachable(maze, options)
    elif not (solution.found and search.is_optimal(maze, options)):
        best = cheapest(maze, options)
    path, outcome = array("I", solution.path_cells), describe(solution, best, options)
    return Run(
        search.title, recording, legend, outcome, path, polyline(maze, path), reach
    )


def sketch(question: Question) -> Run:
    """A cheapest path, found quickly, with no steps to play."""
    maze, best = question.maze, cheapest(question.maze, question.options)
    path, outcome = array("I", best.path_cells), describe_route(best)
    return Run("", Recording(b""), {}, outcome, path, polyline(maze, path))


def _reachable(maze: Maze, options: SearchOptions) -> bytes:
    """A board on which all that the start reaches is marked."""
    graph, board = Graph(maze, options), bytearray(maze.grid)
    board[graph.start] |= VISITED
    ring = [graph.start]
    while ring:
        inner, ring = ring, []
        for cell in inner:
            for move in graph.moves_from(cell):
                if board[cell + move] < VISITED:
                    board[cell + move] |= VISITED
                    ring.append(cell + move)
    return bytes(board)


def _making(recipe: Recipe, maze: Maze) -> Run:
    recording = Recording(bytes(solid_grid(recipe)))
    if record(recording, partial(make, recipe)).grid != maze.grid:
        raise MazeError("this maze is not the one that its seed makes")
    generator = GENERATORS[recipe.generator]
    legend = legends.of_generator(generator)
    return Run(generator.title, recording, legend, describe_making(recipe, generator))


def _solving(transcript: Transcript, maze: Maze, options: SearchOptions) -> Run:
    log, graph = Recording(maze.grid), Graph(maze, options)
    for kind, cell, line in transcript.steps(maze):
        log.begin_step()
        is_open = maze.grid[cell] & COST
        flip = log.mark_of(cell) ^ VISITED if is_open else 0
        log.add(Event.VISIT if is_open else Event.LOOK, cell, flip, line)
        for move in graph.moves_from(cell) if kind == EXPAND else ():
            unseen = log.mark_of(cell + move) == UNSEEN
            log.add(Event.LOOK, cell + move, FRONTIER * unseen)
    log.finish()
    return replace(verdict_on(transcript, maze, options), recording=log)


def verdict_on(transcript: Transcript, maze: Maze, options: SearchOptions) -> Run:
    """A solver's result, with no steps to play."""
    verdict = judge(transcript, maze, options)
    path, bad = array("I", map(maze.cell, verdict.legal)), verdict.bad
    fault = bad and ((verdict.legal or [bad])[-1], bad)
    outcome = Outcome(verdict.headline, verdict.detail)
    return Run(
        "Your solver",
        Recording(b""),
        legends.SOLVER,
        outcome,
        path,
        polyline(maze, path),
        fault=fault,
    )


def source_lines(question: Question, steps: range) -> dict[int, list[Line]]:
    """Run the question again, to see which lines these steps go through."""
    maze, recipe = question.maze, question.recipe
    if recipe:
        return record_lines(bytes(solid_grid(recipe)), partial(make, recipe), steps)
    run = partial(SEARCHES[question.algorithms[0]].run, maze, question.options)
    return record_lines(maze.grid, run, steps)
