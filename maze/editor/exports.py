"""Pictures of a run to take away: one step, the whole of it, or a worksheet."""

from maze.editor.legends import NO_PATH, colors_of
from maze.editor.question import Question
from maze.editor.run import Run, answer
from maze.errors import MazeError
from maze.fast.router import cheapest
from maze.formats.drawing.gif import write_gif
from maze.formats.drawing.raster import Raster, scale_for
from maze.formats.drawing.still import Still
from maze.formats.drawing.svg import MOST_LABELLED, write_svg
from maze.formats.numbers import count, write_label
from maze.formats.saving import Saved
from maze.grid import MARK, Maze
from maze.trace.timeline import Timeline

_FILM_WIDTH, _MOST_FRAMES, _LONGEST_FILMED = 720, 100, 512
_FILM_SECONDS, _SLOWEST_FRAME, _LAST_FRAME = 8, 0.4, 3


def still_of(maze: Maze, run: Run, timeline: Timeline, plain: bool = False) -> Still:
    """The board as it is now. A plain one has no labels, and the run's own colours."""
    if not plain and timeline.ended and run.reach:
        return Still(maze, board=run.reach, marks=colors_of(NO_PATH))
    board, labels = bytes(timeline.board), {}
    if not plain and maze.width * maze.height <= MOST_LABELLED:
        for cell, byte in enumerate(board):
            if byte & MARK and (label := timeline.label(cell)) is not None:
                labels[cell] = write_label(label)
    path, current = (run.path, None) if timeline.ended else ((), timeline.current)
    return Still(maze, path, board, colors_of(run.legend), current, labels)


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
        still = still_of(maze, run, timeline, plain=True)
        return Raster(still, scale), _LAST_FRAME if timeline.ended else seconds

    return Saved(write_gif(map(frame, range(frames + 1))))


def worksheet(question: Question) -> tuple[str, str, str]:
    """The maze as SVG, the same with a cheapest path, and the answer in words."""
    maze, best = question.maze, cheapest(question.maze, question.rules)
    words = (
        "There is no path." if best.steps is None else f"{count(best.steps, 'step')}."
    )
    return write_svg(Still(maze)), write_svg(Still(maze, best.path_cells)), words
