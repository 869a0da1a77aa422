"""Pictures of a run to take away: one step, the whole of it, or a worksheet."""

from dataclasses import replace
from typing import NamedTuple

from maze.app.playback.panel import Panel
from maze.app.playback.run import Run
from maze.errors import MazeError
from maze.files.saving import Saved
from maze.model.grid import MARK
from maze.model.maze import Maze
from maze.model.numbers import count, write_label
from maze.model.search_options import SearchOptions
from maze.render.gif import write_gif
from maze.render.raster import Raster, scale_for
from maze.render.snapshot import Snapshot
from maze.render.svg import MOST_LABELLED, write_svg
from maze.router.router import cheapest
from maze.search.support.display import colors_of

_FILM_WIDTH, _MOST_FRAMES, _LONGEST_FILMED = 720, 100, 512
_FILM_SECONDS, _SLOWEST_FRAME, _LAST_FRAME = 8, 0.4, 3


class Worksheet(NamedTuple):
    puzzle: str  # as SVG
    solved: str
    answer: str  # in words


def snapshot_of(maze: Maze, panel: Panel, labels: str) -> Snapshot:
    """The board as it is now, with this kind of label."""
    if panel.timeline.ended and panel.answer.reach:
        return Snapshot(maze, board=panel.answer.reach, marks=colors_of(panel.legend))
    texts = {}
    if maze.cell_count <= MOST_LABELLED:
        for cell, byte in enumerate(panel.board):
            if byte & MARK and (label := panel.label(cell, labels)) is not None:
                texts[cell] = write_label(label)
    return replace(frame_of(maze, panel), labels=texts)


def frame_of(maze: Maze, panel: Panel) -> Snapshot:
    """The board with no labels, in the run's own colours."""
    timeline, colors = panel.timeline, colors_of(panel.display.legend)
    if timeline.ended:
        return Snapshot(maze, panel.answer.path, bytes(timeline.board), colors)
    return Snapshot(maze, (), bytes(timeline.board), colors, timeline.current)


def film(maze: Maze, run: Run) -> Saved:
    """A run's first panel as a GIF."""
    if max(maze.width, maze.height) > _LONGEST_FILMED:
        raise MazeError(f"a GIF can show up to {_LONGEST_FILMED} cells a side")
    panel = Panel(run.replays()[0], maze, run.options)
    timeline, scale = panel.timeline, scale_for(maze, _FILM_WIDTH)
    frames = max(min(timeline.last_step, _MOST_FRAMES), 1)
    seconds = min(_FILM_SECONDS / frames, _SLOWEST_FRAME)

    def frame(number: int) -> tuple[Raster, float]:
        timeline.seek(number * timeline.last_step // frames)
        raster = Raster(frame_of(maze, panel), scale)
        return raster, _LAST_FRAME if timeline.ended else seconds

    return Saved(write_gif(map(frame, range(frames + 1))))


def worksheet(maze: Maze, options: SearchOptions) -> Worksheet:
    best = cheapest(maze, options)
    words = (
        "There is no path." if best.steps is None else f"{count(best.steps, 'step')}."
    )
    solved = Snapshot(maze, best.path_cells)
    return Worksheet(write_svg(Snapshot(maze)), write_svg(solved), words)
