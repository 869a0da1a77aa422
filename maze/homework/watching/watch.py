"""Watching one run of a script, and sending what was seen."""

from collections import defaultdict
from collections.abc import Callable, Iterator

from maze.formats.link import Scene, read_link, write_fragment
from maze.homework.running.limits import Halt, Limits
from maze.homework.running.pyamaze import Rooms
from maze.homework.running.workspace import Workspace
from maze.homework.transcript import Message
from maze.homework.watching.board_file import board_as_file
from maze.homework.watching.building import build_maze
from maze.homework.watching.finding import Fit, find_maze
from maze.homework.watching.layers import find_layers, name_of
from maze.homework.watching.observer import Observer
from maze.homework.watching.record import FRONTIER, MARKS, PATH, VISITED
from maze.homework.watching.rooms import fit_rooms, maze_of_rooms
from maze.homework.watching.trails import Trail, trail_of_items
from maze.model.maze import Maze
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
    with board_as_file(workspace, read_link(link).maze if link else None) as opened:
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
    memory, lines = observer.memory, observer.lines
    trails = list(filter(None, map(trail_of_items, memory.histories)))
    changes: dict[int, list[object]] = defaultdict(list)
    found: Message = {"link": "", "row_first": True, "names": {}, "has_end": False}
    fit = (
        fit_rooms(rooms, trails)
        if rooms
        else find_maze(memory.histories, trails, lines)
    )
    if fit:
        layers = find_layers(fit, memory.histories, trails, len(lines))
        if rooms:
            maze, has_end = maze_of_rooms(rooms, fit), True
        else:
            maze, has_end = build_maze(fit, layers, memory.named_ends)
        if PATH in layers and _is_only_tried(layers[PATH], fit, maze):
            del layers[PATH]
        found = {
            "link": write_fragment(Scene(maze)),
            "row_first": fit.row_first,
            "names": {layer: name_of(layer, trail) for layer, trail in layers.items()},
            "has_end": has_end,
        }
        for layer, trail in layers.items():
            for step, change in _changes(layer, trail, fit):
                changes[step].append(change)
    yield about | found
    steps = [
        (line.depth, line.number, line.entered, line.news, changes.get(step, ()))
        for step, line in enumerate(lines)
    ]
    for first in range(0, len(steps), _BATCH):
        yield {"steps": steps[first : first + _BATCH]}


def _is_only_tried(path: Trail, fit: Fit, maze: Maze) -> bool:
    """Whether it is just the last of many paths that led to no end."""
    points = [(column, row) for row, column in fit.cells(path, path.last)]
    return path.source.replaced and set(points).isdisjoint(maze.ends)


def _changes(layer: str, trail: Trail, fit: Fit) -> Iterator[tuple[int, object]]:
    """Its splices in our (x, y), without the entries that cannot be drawn."""
    drawn: list[bool] = []  # for each of their entries
    for step, at, removed, added in trail.splices:
        entries = []
        are_drawn = []
        for cell, text in added:
            if cell and not trail.in_grid:
                cell = fit.turned(cell)
            # Some scripts fill their visited set with the walls before they begin.
            is_wall = layer == VISITED and cell and not fit.is_open(cell)
            are_drawn.append(cell in fit.symbols and not is_wall)
            if cell and are_drawn[-1]:
                shown = text if layer in (FRONTIER, MARKS) else ""
                entries.append((cell[1], cell[0], shown))
        gone = sum(drawn[at : at + removed])
        if gone or entries:
            yield step, (layer, sum(drawn[:at]), gone, entries)
        drawn[at : at + removed] = are_drawn
