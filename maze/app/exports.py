"""What a maze and its run can be exported as: files, one step, or a film.

The worker imports this to make a film, so it does not import the session.
"""

from dataclasses import replace

from maze.files.film import check_fits_a_film, frame_of, label_texts, write_film
from maze.files.writer import OutputFile
from maze.model.any_maze import AnyMaze
from maze.recording.labels import kind_of_label
from maze.recording.replay import Panel
from maze.recording.runs import Run
from maze.render.snapshot import MOST_LABELLED, Snapshot
from maze.search.support.display import colors_of


def snapshot_of(maze: AnyMaze, panel: Panel, labels: str) -> Snapshot:
    """A picture of a panel at its present step, with this kind of label."""
    if panel.timeline.ended and panel.answer.reach:
        return Snapshot(maze, board=panel.answer.reach, marks=colors_of(panel.legend))
    frame = frame_of(maze, panel.timeline, panel.display, panel.answer.path)
    if maze.cell_count > MOST_LABELLED:
        return frame
    kind = kind_of_label(labels, panel.display)
    return replace(frame, labels=label_texts(maze, panel.timeline, panel.labels, kind))


def film(maze: AnyMaze, run: Run, labels: str) -> OutputFile:
    """A run's first panel as an animated GIF, with this kind of label."""
    check_fits_a_film(maze)
    replay = run.replays()[0]
    return write_film(
        maze, run.options, replay.recording, replay.display, replay.answer.path, labels
    )
