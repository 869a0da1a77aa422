"""Running a visitor's script as it is, and playing what was seen of it."""

from collections.abc import Callable
from dataclasses import replace

from maze.app.actions.mending import require_ends
from maze.app.actions.sandbox import ask_sandbox
from maze.app.playback.runs.script_run import ScriptRun
from maze.app.session import Session
from maze.app.solver_checks import Finding
from maze.errors import MazeError
from maze.homework.transcript import Transcript
from maze.homework.watched import Watched, read_watched
from maze.homework.sandboxed.watching.request import to_watch
from maze.model.maze import Maze
from maze.model.wall_styles import as_tiles

_RUNNING = "Running your script…"


def watch_script(
    session: Session, without_a_maze: Callable[[], None] | None = None
) -> None:
    """`without_a_maze` is what to do instead, if the script turns out to have none."""
    submission = session.code.submission()
    board_is_plain = session.has_plain_maze
    rows = session.maze if isinstance(session.maze, Maze) else None

    def show(transcript: Transcript) -> None:
        watched = read_watched(transcript)
        if watched.board_file and not board_is_plain:  # its copy would get a link
            raise MazeError(
                f"there is no file “{watched.board_file}” beside your script, and the "
                "maze here is part of its picture; add the file, or open another maze"
            )
        if watched.maze:
            _put_on_board(session, watched.maze, watched.row_first, submission.name)
        elif without_a_maze and transcript.ending != "stopped":
            without_a_maze()
            return
        elif _only_defines_functions(submission.code, transcript, watched):
            watch_on_board(session)
            return
        if isinstance(board := session.maze, Maze):
            run = ScriptRun(
                board, session.options, transcript, watched, submission.name
            )
            session.show_finished(run)
        session.screen.notify(_remarks(watched))

    ask_sandbox(session, to_watch(submission, rows), show, _RUNNING)


def watch_on_board(session: Session) -> None:
    """Call the solver on the board's maze, in the way that a test would."""
    require_ends(session)
    submission = session.code.submission()
    board = session.maze
    if not isinstance(board, Maze):
        raise MazeError("the maze changed while your solver ran; run it again")
    tiles = as_tiles(board)

    def show(transcript: Transcript) -> None:
        if session.maze != board:
            raise MazeError("the maze changed while your solver ran; run it again")
        require_understood(transcript)
        if board.rooms:
            session.open(session.choices.scene_of(tiles))
        if transcript.understood:  # as a search on an adjacency dict
            show_call(session, transcript)
            return
        watched = read_watched(transcript)
        _put_on_board(session, tiles, watched.row_first, submission.name)
        run = ScriptRun(tiles, session.options, transcript, watched, submission.name)
        session.show_finished(replace(run, was_called=True))
        session.screen.notify(_remarks(watched))

    request = to_watch(submission, tiles, session.checks.corrections)
    ask_sandbox(session, request, show, _RUNNING)


def require_understood(transcript: Transcript) -> None:
    if transcript.ending == "not understood":
        raise MazeError(f"your solver cannot be given this maze: {transcript.text}")


def show_call(session: Session, transcript: Transcript, remark: str = "") -> None:
    """Play a solver's looks at the maze, and say how it was called."""
    session.show_solver(transcript)
    checks = session.checks
    if transcript.understood:
        checks.understood = transcript.understood
        checks.graded_code = transcript.code
        checks.grade = None
    checks.finding = Finding(remark, transcript.code, session.run)


def _only_defines_functions(
    code: str, transcript: Transcript, watched: Watched
) -> bool:
    called_one = any(step.caller for step in watched.steps)
    return "def " in code and transcript.ending == "returned" and not called_one


def _put_on_board(session: Session, maze: Maze, row_first: bool, title: str) -> None:
    """The page then names cells as the script does."""
    options = replace(session.options, coordinates="row-column" if row_first else "xy")
    if maze == session.maze:
        session.set_options(options)
    else:
        session.open_own(replace(session.scene_with(maze), options=options), title)


def _remarks(watched: Watched) -> str:
    remarks = []
    if watched.stand_ins:
        names = ", ".join(watched.stand_ins)
        remarks.append(f"Drawing and waiting do nothing here: {names}.")
    if watched.board_file:
        remarks.append(
            f"There is no file “{watched.board_file}” beside your script, "
            "so it was given the maze on the board."
        )
    if watched.cut_short:
        remarks.append(
            f"The run was cut at a limit, after {len(watched.steps):,} steps, "
            "and you can play those."
        )
    return " ".join(remarks)
