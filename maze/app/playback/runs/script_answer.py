"""How a watched script came out. Only a path that it really holds is judged."""

from collections import defaultdict
from collections.abc import Sequence
from dataclasses import replace
from itertools import pairwise

from maze.app.playback.outcome import Outcome
from maze.app.playback.replay import Answer
from maze.app.playback.runs.solver_run import SolverRun
from maze.homework.transcript import Transcript
from maze.homework.watched import MARKS, PATH, Entry, Watched
from maze.model.grid import Point
from maze.model.layout import Layout
from maze.model.maze import Maze
from maze.model.numbers import count
from maze.model.search_options import SearchOptions
from maze.router.router import cheapest

_TEST_IT = "Press “Test my solver” to have it called on our mazes."


def script_answer(
    watched: Watched, transcript: Transcript, maze: Maze, options: SearchOptions
) -> Answer:
    layers = watched.layers_at(len(watched.steps) - 1)
    held = [entry.cell for entry in layers[PATH]]
    line = broken_line(held, maze, maze.layout(options))
    if outcome := _interruption(watched, transcript):
        return Answer(outcome, line=line)
    if watched.maze is None:
        words = (
            "None was found among your script's values, so the board is as it was. "
            "One cause is a search that never leaves its start."
        )
        return Answer(Outcome("No maze", f"{words} {_TEST_IT}"))
    if not watched.has_end:
        words = "No end was found among your script's values, so no path is judged."
        return Answer(Outcome("Finished", words), line=line)
    if path := _from_start_to_end(held, maze) or _marked_path(layers[MARKS], maze):
        return _judged(path, transcript, maze, options)
    if _wraps_round(held, maze):
        words = "Its path leaves by one edge and comes back by the opposite one."
        hint = "A negative index does that, so check for 0 as well as the size."
        return Answer(Outcome("Illegal path", f"{words} {hint}"), line=line)
    if not _reaches_an_end(watched, maze) and not cheapest(maze, SearchOptions()).found:
        why = "The end is outside the region that the start reaches."
        return Answer(Outcome("No path", why), line=line)
    words = "No path from the start to the end was seen among your script's values."
    return Answer(Outcome("Finished", words), line=line)


def answer_to_call(
    watched: Watched, transcript: Transcript, maze: Maze, options: SearchOptions
) -> Answer:
    """For a solver that was given the maze, and whose answer is in the transcript."""
    if outcome := _interruption(watched, transcript):
        return Answer(outcome)
    if transcript.text:
        return Answer(Outcome("Finished", f"Your solver answered {transcript.text}"))
    return _judged(transcript.path, transcript, maze, options)


def broken_line(points: Sequence[Point], maze: Maze, layout: Layout) -> str:
    """SVG path data that joins the points, but only where they are neighbours."""
    return "".join(
        layout.line_through([maze.cell(here), maze.cell(there)])
        for here, there in pairwise(points)
        if _is_one_move(here, there)
    )


def _interruption(watched: Watched, transcript: Transcript) -> Outcome | None:
    where = f" on line {transcript.line}" if transcript.line else ""
    if watched.cut_short:
        lines = count(len(watched.steps), "line", commas=True)
        return Outcome("Cut short", f"Your script was still running after {lines}.")
    match transcript.ending:
        case "returned":
            return None
        case "stopped":
            return Outcome("Stopped", "You stopped your script.")
        case "timeout":
            words = f"Your script was stopped{where}: {transcript.text}."
            return Outcome("Out of time", words)
    words = f"Your script crashed{where}: {transcript.text}"
    if transcript.text.startswith("EOFError"):
        words += (
            ". Type what it asks for under “Arguments and input”, and run it again."
        )
    return Outcome("Crash", words)


def _from_start_to_end(held: list[Point], maze: Maze) -> list[Point]:
    """A script may keep its path backwards, or leave out its first or last cell.

    Returns [] if these cells do not lead from the start to an end either way round.
    """
    if not held or not all(_is_one_move(*move) for move in pairwise(held)):
        return []  # it may be some other list, such as the order of visits
    is_backwards = held[0] in maze.ends or held[-1] == maze.start
    for way in [held[::-1]] if is_backwards else [held, held[::-1]]:
        is_a_move = _is_one_move if _has_diagonals(way) else _share_a_side
        before = [] if way[0] == maze.start else [maze.start]
        after = [end for end in maze.ends if is_a_move(way[-1], end)][:1]
        if before and not is_a_move(maze.start, way[0]):
            continue
        if way[-1] in maze.ends:
            return before + way
        if after:
            return before + way + after
    return []


def _wraps_round(held: list[Point], maze: Maze) -> bool:
    """Whether it would be a path to an end, if opposite edges were joined."""
    jumps = [
        (abs(to_x - x), abs(to_y - y))
        for (x, y), (to_x, to_y) in pairwise(held)
        if not _is_one_move((x, y), (to_x, to_y))
    ]
    crossings = (maze.width - 1, 0), (0, maze.height - 1)
    is_whole = bool(jumps) and held[0] == maze.start and held[-1] in maze.ends
    return is_whole and all(jump in crossings for jump in jumps)


def _marked_path(marks: list[Entry], maze: Maze) -> list[Point]:
    """The cells with one symbol, if in the order of their marking they are a path."""
    by_symbol = defaultdict(list)
    for cell, symbol in marks:
        by_symbol[symbol].append(cell)
    ways = (cells for cells in by_symbol.values() if not _has_diagonals(cells))
    return next(filter(None, (_from_start_to_end(way, maze) for way in ways)), [])


def _judged(
    path: list[Point], transcript: Transcript, maze: Maze, options: SearchOptions
) -> Answer:
    """The script chose its own moves, so the page's options have no say in them."""
    diagonal = _has_diagonals(path)
    rules = SearchOptions(
        diagonal=diagonal, corners="squeeze", coordinates=options.coordinates
    )
    answer = SolverRun(maze, rules, replace(transcript, path=path)).early_answer()
    if diagonal and not answer.fault:  # what such a move costs is the script's affair
        words = "Your solver's path is legal, if diagonal moves are allowed."
        return replace(answer, outcome=Outcome(answer.outcome.headline, words))
    return answer


def _reaches_an_end(watched: Watched, maze: Maze) -> bool:
    ends = set(maze.ends)
    changes = (change for step in watched.steps for change in step.changes)
    return any(entry.cell in ends for change in changes for entry in change.added)


def _is_one_move(one: Point, other: Point) -> bool:
    return max(abs(one[0] - other[0]), abs(one[1] - other[1])) == 1


def _share_a_side(one: Point, other: Point) -> bool:
    return abs(one[0] - other[0]) + abs(one[1] - other[1]) == 1


def _has_diagonals(path: list[Point]) -> bool:
    moves = ((to_x - x, to_y - y) for (x, y), (to_x, to_y) in pairwise(path))
    return any(abs(across) == abs(down) == 1 for across, down in moves)
