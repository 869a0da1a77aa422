"""A recorded run as pictures: one moment of it, or all of it as a GIF."""

from collections.abc import Callable, Sequence

from maze.errors import MazeError
from maze.files.writer import OutputFile
from maze.model.any_maze import AnyMaze
from maze.model.grid import MARK, Cell
from maze.model.maze import Maze
from maze.model.words import count
from maze.recording.replay import Panel
from maze.recording.runs import Run
from maze.render.caption import caption_of
from maze.render.gif import write_gif
from maze.render.raster import SLIDE_SIZE, IndexedImage, Slide, has_room_for_labels
from maze.render.snapshot import MOST_LABELLED, MOST_LABELLED_AT_A_GLANCE, Snapshot
from maze.search.support.display import colors_of

_MOST_FRAMES, _LONGEST_SIDE = 100, 512
_FILM_SECONDS, _SLOWEST_FRAME, _LAST_FRAME = 8, 0.4, 3


def write_film(run: Run, labels: str) -> OutputFile:
    """Record a run, and write its first panel as a GIF.

    `labels` is one of `search_options.LABELS`.
    """
    maze = run.maze
    if isinstance(maze, Maze) and max(maze.width, maze.height) > _LONGEST_SIDE:
        raise MazeError(
            f"a GIF can show up to {count(_LONGEST_SIDE, 'cell')} a side, but this "
            f"maze is {maze.width}×{maze.height}; save it as a PNG instead"
        )
    panel = run.panel_for(run.replays()[0])
    steps = evenly_spaced(panel.frame_steps(), _MOST_FRAMES)
    seconds = seconds_per_frame(len(steps))
    take_picture = camera_for(panel, labels)
    frames = (
        (take_picture(step), _LAST_FRAME if step == steps[-1] else seconds)
        for step in steps
    )
    return OutputFile(write_gif(frames, caption_of(maze)))


def evenly_spaced(steps: Sequence[int], most: int) -> list[int]:
    """The first step, and up to `most` later ones, of which one is the last."""
    last = len(steps) - 1
    frames = min(last, most)
    return [steps[0], *(steps[n * last // frames] for n in range(1, frames + 1))]


def seconds_per_frame(frames: int) -> float:
    """How long each frame stays: the whole film is short, but no step is rushed."""
    return min(_FILM_SECONDS / max(frames - 1, 1), _SLOWEST_FRAME)


def camera_for(panel: Panel, labels: str) -> Callable[[int], IndexedImage]:
    """A function that moves the panel to a step, and draws it to fill a slide."""
    render, has_room = _renderer_for(panel.maze)

    def take_picture(step: int) -> IndexedImage:
        panel.timeline.seek(step)
        return render(snapshot_of(panel, labels if has_room else "none"))

    return take_picture


def _renderer_for(maze: AnyMaze) -> tuple[Callable[[Snapshot], IndexedImage], bool]:
    """A function that makes this maze's frames, and whether labels fit in them."""
    if isinstance(maze, Maze):
        return Slide, has_room_for_labels(maze)
    from maze.render.vector import draw  # late, for a quick start
    from maze.render.vector.rasterizer import Rasterizer

    rasterizer = Rasterizer(draw(Snapshot(maze)), SLIDE_SIZE)
    has_room = maze.cell_count <= MOST_LABELLED_AT_A_GLANCE
    return lambda snapshot: rasterizer.render(draw(snapshot)), has_room


def snapshot_of(panel: Panel, labels: str) -> Snapshot:
    """A picture of a panel at its present step. Only the last step has the path."""
    maze, timeline = panel.maze, panel.timeline
    board, colors = bytes(timeline.board), colors_of(panel.display.legend)
    texts = {}
    if labels != "none" and maze.cell_count <= MOST_LABELLED:
        marked = (cell for cell, byte in enumerate(board) if byte & MARK)
        texts = {cell: label_text(panel, cell, labels) for cell in marked}
        texts = {cell: text for cell, text in texts.items() if text}
    if timeline.ended:
        return Snapshot(maze, panel.answer.path, board, colors, labels=texts)
    return Snapshot(maze, (), board, colors, panel.current, texts)


def label_text(panel: Panel, cell: Cell, labels: str) -> str:
    """What is written in a cell at the panel's present step; "" if nothing is."""
    label = panel.label(cell, labels)
    return "" if label is None else panel.maze.write_label(label)
