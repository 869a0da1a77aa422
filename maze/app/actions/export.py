"""Export and Print: the maze as a file, a picture, a film, a player or printed sheets.

Exports are done in turn, and opening another maze does not cancel them.
"""

from collections.abc import Callable
from typing import NamedTuple

from maze.app.actions.corrections import require_ends
from maze.app.jobs import Job, WorkerCall
from maze.app.session import Session
from maze.errors import MazeError
from maze.files.film import snapshot_of, write_film
from maze.files.writer import FORMS, OutputFile, write_snapshot
from maze.recording.runs import GeneratorRun, Run, SearchRun
from maze.render.snapshot import Snapshot
from maze.search.support.display import colors_of
from maze.sheets.settings import SheetSettings

Download = Callable[[str, bytes], None]  # given a file's name and its content

_LETTER_REGIONS = "US", "CA", "MX", "PH"


class _QuickLimits(NamedTuple):
    """The most cells for which each export takes a few frames, and needs no worker."""

    file: int
    png: int
    sheet: int


_QUICK = {
    "grid": _QuickLimits(file=10_000, png=10_000, sheet=2500),
    "shaped": _QuickLimits(file=500, png=0, sheet=300),
    "graph": _QuickLimits(file=500, png=0, sheet=300),
}


def export_file(session: Session, form: str, subject: str, download: Download) -> None:
    """Save the maze in one of the `FORMS`, and hand the file to `download`.

    `subject` says what it shows: the "maze", its "solution" or this "step".
    """
    arguments = _snapshot(session, subject), form
    limits = _QUICK[session.maze.kind]
    is_quick = session.maze.cell_count <= (limits.png if form == "png" else limits.file)
    call = WorkerCall(write_snapshot, arguments, is_quick)
    _ask_for_file(session, call, f"maze{FORMS[form].suffix}", download)


def export_film(session: Session, download: Download) -> None:
    """Save the run as an animated GIF, and hand the file to `download`."""
    call = WorkerCall(write_film, (session.run, session.labels))
    _ask_for_file(session, call, f"maze-{_name_of(session.run)}.gif", download)


def export_player(session: Session, download: Download) -> None:
    """Save the run as a player in one HTML file, and hand the file to `download`."""
    from maze.files.player import write_player  # late, for a quick start

    call = WorkerCall(write_player, (session.run, session.labels))
    _ask_for_file(session, call, f"maze-{_name_of(session.run)}.html", download)


def words_for_picture(session: Session) -> str:
    """The sentence that goes with the route on a saved or printed picture.

    Raises `MazeError` if the route is not known yet.
    """
    require_ends(session)
    answer = session.player.answer
    if session.picture_state.is_half_done or answer is None:
        raise MazeError("the route is not there yet; wait for it, or press Play")
    if not answer.path:
        return "There is no path."
    return (
        f"{answer.outcome.headline}." if session.has_plain_maze else "Follow the line."
    )


def _name_of(run: Run) -> str:
    """What a run's first panel shows, as a word for a file's name."""
    if isinstance(run, SearchRun):
        return run.algorithms[0]
    if isinstance(run, GeneratorRun):
        return run.recipe.generator
    return "solver"


def _snapshot(session: Session, subject: str) -> Snapshot:
    """What to draw in a file that shows the "maze", its "solution" or this "step"."""
    if subject == "maze":
        return Snapshot(session.maze)
    if subject == "step" and session.panels:
        panel = session.panels[0]
        if panel.timeline.ended and panel.answer.reach:
            colors = colors_of(panel.legend)
            return Snapshot(session.maze, board=panel.answer.reach, marks=colors)
        return snapshot_of(panel, session.labels)
    answer = session.player.answer
    if answer is None:
        raise MazeError("the search has not run yet, so only the maze can be saved")
    if not answer.path:
        session.screen.notify("this run has no path, so the maze is saved without one")
    return Snapshot(session.maze, answer.path)


def _ask_for_file(
    session: Session, call: WorkerCall, name: str, download: Download
) -> None:
    """Queue the call that makes a file, and download its result under this name."""

    def deliver(saved: OutputFile) -> None:
        download(name, saved.data)
        if saved.notes:
            session.screen.notify(" ".join(saved.notes))

    if not session.has_plain_maze:  # each of these would hold its tiles
        raise MazeError("this maze is part of its picture, so save the picture")
    session.screen.close_menu()
    session.jobs.ask(Job(call, deliver, "Saving…", topic="export"))


def ask_for_sheets(
    session: Session, settings: SheetSettings, deliver: Callable[[str], object]
) -> None:
    """Queue the making of printable sheets. `deliver` is given their HTML."""
    from maze.sheets.html import sheets_html  # late, for a quicker start

    if settings.maze is not None and not session.has_plain_maze:
        raise MazeError(
            "this maze is part of its picture, and has no cells to name in a trace; "
            "print it as a puzzle"
        )
    call = WorkerCall(sheets_html, (settings,), _is_quick_to_print(settings))
    session.screen.close_menu()
    session.jobs.ask(Job(call, deliver, "Making the sheets…", topic="export"))


def usual_paper(language: str) -> str:
    """The size of paper that is usual where a language tag such as "en-US" is."""
    return "letter" if language.rpartition("-")[2] in _LETTER_REGIONS else "a4"


def _is_quick_to_print(settings: SheetSettings) -> bool:
    maze = settings.maze
    if maze is None or settings.kind == "trace":  # a search may go round in circles
        return False
    return maze.cell_count <= _QUICK[maze.kind].sheet
