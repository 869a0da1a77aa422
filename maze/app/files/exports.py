"""Pictures of a run to take away: one step, the whole of it, or a worksheet."""

from dataclasses import replace
from typing import NamedTuple

from maze.app.playback.panel import Panel
from maze.app.playback.run import Run
from maze.files.film import check_fits_a_film, frame_of, label_texts, write_film
from maze.files.saving import Saved
from maze.model.maze import Maze
from maze.model.numbers import count
from maze.model.search_options import SearchOptions
from maze.recording.labels import kind_of_label
from maze.render.snapshot import Snapshot
from maze.render.svg import MOST_LABELLED, write_svg
from maze.router.router import cheapest
from maze.search.support.display import colors_of


class Worksheet(NamedTuple):
    puzzle: str  # as SVG
    solved: str
    answer: str  # in words


def snapshot_of(maze: Maze, panel: Panel, labels: str) -> Snapshot:
    """The board as it is now, with this kind of label."""
    if panel.timeline.ended and panel.answer.reach:
        return Snapshot(maze, board=panel.answer.reach, marks=colors_of(panel.legend))
    frame = frame_of(maze, panel.timeline, panel.display, panel.answer.path)
    if maze.cell_count > MOST_LABELLED:
        return frame
    kind = kind_of_label(labels, panel.display)
    return replace(frame, labels=label_texts(panel.timeline, panel.labels, kind))


def film(maze: Maze, run: Run, labels: str) -> Saved:
    """A run's first panel as a GIF, with this kind of label."""
    check_fits_a_film(maze)
    replay = run.replays()[0]
    return write_film(
        maze, run.options, replay.recording, replay.display, replay.answer.path, labels
    )


def worksheet(maze: Maze, options: SearchOptions) -> Worksheet:
    best = cheapest(maze, options)
    words = (
        "There is no path." if best.steps is None else f"{count(best.steps, 'step')}."
    )
    solved = Snapshot(maze, best.path_cells)
    return Worksheet(write_svg(Snapshot(maze)), write_svg(solved), words)
