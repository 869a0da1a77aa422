"""The `maze` command: run one subcommand, and turn its outcome into an exit code."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence
from io import TextIOWrapper
from pathlib import Path

from maze.api import generate
from maze.cli.options import make_parser
from maze.cli.report import ROUTER, as_json, as_text
from maze.cli.scenarios import check_scenarios, summary
from maze.cli.solving import (
    least_cost,
    note_warnings,
    run_search,
    scene_to_solve,
    trace_table,
)
from maze.cli.source import note, open_scene, with_search
from maze.errors import MazeError
from maze.formats.files import read_file, write_file
from maze.formats.link import write_link
from maze.formats.saving import form_for, write
from maze.formats.text import decode
from maze.formats.writing import write_text
from maze.recipe import random_seed

OK, BAD_INPUT, INTERRUPTED = 0, 2, 130
NO_PATH = MISMATCH = FAILED = 1


def main(argv: Sequence[str] | None = None) -> int:
    for stream in sys.stdout, sys.stderr:
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        options = make_parser().parse_args(argv)
    except SystemExit as stop:  # argparse has printed the help, or the mistake
        return BAD_INPUT if stop.code else OK
    try:
        return _COMMANDS[options.command](options)
    except (MazeError, OSError) as error:
        problem = str(error)
    except MemoryError:
        problem = "out of memory; close other programs, or use a smaller maze"
    except KeyboardInterrupt:
        return INTERRUPTED
    # Only here, after the `except`, is the failed command's memory free again.
    print(f"maze: {problem}", file=sys.stderr)
    return BAD_INPUT


def _solve(options: Namespace) -> int:
    scene = scene_to_solve(options)
    algorithm, *others = scene.algorithms or [ROUTER]
    if others:
        note(f"This is a comparison; only its first search, {algorithm}, is run.")
    note_warnings(scene, scene.algorithms[:1])
    solution = run_search(scene)
    if options.labels and not solution.cell_labels:
        note(f"The search {algorithm} writes no labels.")
    trace = trace_table(scene) if options.trace else None
    if options.json:
        _show(as_json(solution, algorithm, options.labels, trace))
    else:
        if trace:
            _show(trace.as_markdown() + "\n")
        _show(as_text(solution, algorithm, options.labels, least_cost(scene, solution)))
    return OK if solution.found else NO_PATH


def _link(options: Namespace) -> int:
    scene = with_search(open_scene(options))
    link = write_link(scene, options.base)
    note_warnings(scene, scene.algorithms)
    _show(json.dumps({"link": link}) if options.json else link)
    return OK


def _convert(options: Namespace) -> int:
    target = None if options.target == "-" else Path(options.target)
    form = options.form or (form_for(target.suffix) if target else "text")
    if target and target.exists() and not options.force:
        raise MazeError(f"{target} exists; name another file, or add --force")
    scene = scene_to_solve(options)
    solution = run_search(scene) if options.solve else None
    saved = write(scene.maze, form, solution.path_cells if solution else ())
    if target:
        write_file(target, saved.data)
    else:
        _show(saved.data)
    for sentence in saved.notes:
        note(sentence)
    if solution and not solution.found:
        note("The search found no path, so the maze is saved without one.")
        return NO_PATH
    return OK


def _generate(options: Namespace) -> int:
    width, height = options.size
    seed = random_seed() if options.seed is None else options.seed
    maze = generate(
        options.name, width, height, seed, style=options.style, loops=options.loops
    )
    if options.seed is None:
        note(f"The seed is {seed}; --seed {seed} makes this maze again.")
    _show(write_text(maze))
    return OK


def _scenarios(options: Namespace) -> int:
    verdict = check_scenarios(options.file, options.map)
    _show(summary(verdict))
    return MISMATCH if verdict.misses else OK


def _check(options: Namespace) -> int:
    from maze.cli.check import WARNING, check

    code = decode(read_file(options.file))
    note(WARNING)
    result = check(code, options.shortest, options.weights, options.file.parent)
    if isinstance(result, int):
        _show(f"Passed on {result} mazes.")
        return OK
    maze, verdict = result.maze, result.verdict
    size = f"{maze.width}×{maze.height}"
    place = f"Failed on this {size} maze, from {maze.start} to {maze.ends[0]}:"
    words = f"{verdict.headline}. {verdict.detail}"
    _show("\n".join(filter(None, [place, write_text(maze), words, result.traceback])))
    return FAILED


def _serve(options: Namespace) -> int:
    from maze.cli.server import serve  # late, so that solving starts sooner

    serve(options.port)
    return OK


def _build(options: Namespace) -> int:
    from maze.cli.site import build_site

    build_site(options.target)
    return OK


_COMMANDS = {
    "solve": _solve,
    "link": _link,
    "convert": _convert,
    "generate": _generate,
    "scenarios": _scenarios,
    "check": _check,
    "serve": _serve,
    "build": _build,
}


def _show(output: str | bytes) -> None:
    """Print, even to a reader such as `head` that leaves early."""
    try:
        if isinstance(output, str):
            print(output)
        else:
            sys.stdout.buffer.write(output)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes once more as it exits; that must go somewhere harmless.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
