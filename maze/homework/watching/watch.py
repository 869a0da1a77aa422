"""Watching one run of a script, and sending what was seen."""

from collections.abc import Callable, Iterator

from maze.errors import MazeError
from maze.formats.link import Scene, read_link, write_fragment
from maze.homework.running.limits import Halt, Limits
from maze.homework.running.pyamaze import Rooms
from maze.homework.running.workspace import Workspace
from maze.homework.transcript import Message
from maze.homework.watching.board_file import board_as_file
from maze.homework.watching.observer import Observer
from maze.homework.watching.sighting import Sighting, find_search
from maze.model.numbers import count

_BATCH = 2000  # steps in a message


def watch(workspace: Workspace, link: str, send: Callable[[Message], None]) -> None:
    """Run the script as the main program. `link` holds the board's maze, if any."""
    reported = False

    def report(cut_short: bool) -> None:
        nonlocal reported
        if not reported:
            reported = True
            send({})  # a sign of life, since the rest may take a while
            about = {
                "stand_ins": sorted(workspace.stand_ins.used),
                "board_file": opened[0] if opened else "",
                "cut_short": cut_short,
            }
            for message in _messages(observer, workspace.stand_ins.rooms, about):
                send({"watched": message})

    def stop() -> None:
        report(cut_short=True)  # now, as a bare `except` would swallow the halt
        steps = count(len(observer.lines), "step", commas=True)
        raise Halt(f"it was still running after {steps}")

    observer = Observer(workspace, on_full=stop)
    limits = Limits(
        workspace,
        on_text=lambda text: send({"output": text}),
        on_trace=observer.on_trace,
    )
    ending: Message = {"end": "returned"}
    board = read_link(link).maze if link else None
    with board_as_file(workspace, board) as opened:
        try:
            with limits.enforced():
                workspace.load(as_main=True)
        except BaseException as error:
            if not (isinstance(error, SystemExit) and not error.code):
                ending = limits.ending_for(error)
    report(cut_short=ending["end"] == "timeout")
    send(ending)


def _messages(
    observer: Observer, rooms: Rooms | None, about: Message
) -> Iterator[Message]:
    """What `read_watched` reads: first what was found, and then the steps."""
    try:
        seen = find_search(observer, rooms)
    except (MazeError, TypeError, ValueError):  # its values make no maze
        seen = Sighting()
    yield about | {
        "link": write_fragment(Scene(seen.maze)) if seen.maze else "",
        "row_first": seen.row_first,
        "names": seen.names,
        "has_end": seen.has_end,
    }
    steps = [
        (line.depth, line.number, line.entered, line.news, seen.changes.get(step, ()))
        for step, line in enumerate(observer.lines)
    ]
    for first in range(0, len(steps), _BATCH):
        yield {"steps": steps[first : first + _BATCH]}
