"""`maze watch`: run a script in a child process, and link to its maze on the page."""

import json
import sys
from dataclasses import replace
from pathlib import Path

from maze.cli.child import WARNING, converse
from maze.cli.homework_files import with_files_beside
from maze.cli.source import note
from maze.errors import MazeError
from maze.formats.link import Scene, write_link
from maze.homework.watching.record import read_watched
from maze.homework.watching.request import to_watch
from maze.model.numbers import count
from maze.model.search_options import SearchOptions


def watch(file: Path, stdin: str, arguments: str, base: str, as_json: bool) -> str:
    """What to print. What the script itself prints goes to standard error."""
    submission = replace(with_files_beside(file), stdin=stdin, arguments=arguments)
    note(WARNING)
    transcript = converse(submission.code, to_watch(submission, None), file.parent)
    watched = read_watched(transcript)
    if transcript.output:
        print(transcript.output.rstrip("\n"), file=sys.stderr)
    if watched.stand_ins:
        note(f"Drawing and waiting do nothing here: {', '.join(watched.stand_ins)}.")
    if transcript.ending != "returned":
        note(transcript.traceback or f"The script was stopped: {transcript.text}")
    maze = watched.maze
    if maze is None:
        raise MazeError(
            f"no search of a maze was seen in {count(len(watched.steps), 'step')} of "
            f"{file.name}; if it only defines a solver, test that with `maze check`"
        )
    if not watched.has_end:
        note("No end was found, so the end is shown on the start.")
    options = SearchOptions(coordinates="row-column" if watched.row_first else "xy")
    link = write_link(Scene(maze, options=options, code=submission.code), base)
    if not as_json:
        return link
    size = {"width": maze.width, "height": maze.height}
    return json.dumps(size | {"link": link, "visited": watched.visited()})
