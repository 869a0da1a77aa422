"""Pictures of a run to take away: one step, the whole of it, or a worksheet."""

from maze.app.explain.legends import NO_PATH, colors_of
from maze.app.playback.replay import Run, answer
from maze.app.playback.runs import Question
from maze.errors import MazeError
from maze.files.saving import Saved
from maze.model.grid import MARK
from maze.model.maze import Maze
from maze.model.numbers import count, write_label
from maze.recording.timeline import Timeline
from maze.render.gif import write_gif
from maze.render.raster import Raster, scale_for
from maze.render.snapshot import Snapshot
from maze.render.svg import MOST_LABELLED, write_svg
from maze.router.router import cheapest

_FILM_WIDTH, _MOST_FRAMES, _LONGEST_FILMED = 720, 100, 512
_FILM_SECONDS, _SLOWEST_FRAME, _LAST_FRAME = 8, 0.4, 3


def snapshot_of(
    maze: Maze, run: Run, timeline: Timeline, plain: bool = False
) -> Snapshot:
    """The board as it is now. A plain one has no labels, and the run's own colours."""
    if not plain and timeline.ended and run.reach:
        return Snapshot(maze, board=run.reach, marks=colors_of(NO_PATH))
    board, labels = bytes(timeline.board), {}
    if not plain and maze.width * maze.height <= MOST_LABELLED:
        for cell, byte in enumerate(board):
            if byte & MARK and (label := timeline.label(cell)) is not None:
                labels[cell] = write_label(label)
    path, current = (run.path, None) if timeline.ended else ((), timeline.current)
    return Snapshot(maze, path, board, colors_of(run.legend), current, labels)


def film(question: Question) -> Saved:
    """The first of a question's runs as a GIF."""
    maze = question.maze
    if max(maze.width, maze.height) > _LONGEST_FILMED:
        raise MazeError(f"a GIF can show up to {_LONGEST_FILMED} cells a side")
    run = answer(question)[0]
    timeline, scale = Timeline(run.recording), scale_for(maze, _FILM_WIDTH)
    frames = max(min(timeline.last_step, _MOST_FRAMES), 1)

    def frame(number: int) -> tuple[Raster, float]:
        timeline.seek(number * timeline.last_step // frames)
        seconds = min(_FILM_SECONDS / frames, _SLOWEST_FRAME)
        snapshot = snapshot_of(maze, run, timeline, plain=True)
        return Raster(snapshot, scale), _LAST_FRAME if timeline.ended else seconds

    return Saved(write_gif(map(frame, range(frames + 1))))


def worksheet(question: Question) -> tuple[str, str, str]:
    """The maze as SVG, the same with a cheapest path, and the answer in words."""
    maze, best = question.maze, cheapest(question.maze, question.options)
    words = (
        "There is no path." if best.steps is None else f"{count(best.steps, 'step')}."
    )
    return write_svg(Snapshot(maze)), write_svg(Snapshot(maze, best.path_cells)), words
