"""The `maze` command: run one subcommand, and turn its outcome into an exit code."""

import json
import os
import sys
from argparse import Namespace
from collections.abc import Sequence

from maze.catalog import SEARCHES
from maze.cli.options import make_parser
from maze.cli.report import as_json, as_text
from maze.cli.source import note, open_scene
from maze.errors import MazeError
from maze.formats.link import write_link

OK, NO_PATH, BAD_INPUT, INTERRUPTED = 0, 1, 2, 130


def main(argv: Sequence[str] | None = None) -> int:
    try:
        options = make_parser().parse_args(argv)
    except SystemExit as stop:  # argparse has printed the help, or the mistake
        return BAD_INPUT if stop.code else OK
    try:
        return _COMMANDS[options.command](options)
    except (MazeError, OSError) as error:
        print(f"maze: {error}", file=sys.stderr)
        return BAD_INPUT
    except KeyboardInterrupt:
        return INTERRUPTED


def _solve(options: Namespace) -> int:
    scene = open_scene(options)
    algorithm = scene.algorithms[0]
    solution = SEARCHES[algorithm].run(scene.maze, scene.rules)
    if options.labels and not solution.cell_labels:
        note(f"The search {algorithm} writes no labels.")
    if scene.maze.rooms and not options.json:
        note("A maze of rooms is not drawn as text; --json gives the path.")
    report = as_json if options.json else as_text
    _show(report(solution, algorithm, options.labels))
    return OK if solution.found else NO_PATH


def _link(options: Namespace) -> int:
    link = write_link(open_scene(options), options.base)
    _show(json.dumps({"link": link}) if options.json else link)
    return OK


def _serve(options: Namespace) -> int:
    from maze.cli.server import serve  # late, so that solving starts sooner

    serve(options.port)
    return OK


def _build(options: Namespace) -> int:
    from maze.cli.site import build_site

    build_site(options.target)
    return OK


_COMMANDS = {"solve": _solve, "link": _link, "serve": _serve, "build": _build}


def _show(text: str) -> None:
    """Print, even to a reader such as `head` that leaves early."""
    try:
        print(text, flush=True)
    except BrokenPipeError:
        # Python flushes once more as it exits; that must go somewhere harmless.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
