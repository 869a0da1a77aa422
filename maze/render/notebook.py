"""A maze or a solution as a still picture in Jupyter."""

from base64 import b64encode
from collections.abc import Sequence

from maze.errors import MazeError
from maze.model.any_maze import AnyMaze
from maze.model.grid import VISITED, Cell
from maze.model.solution import Solution
from maze.render.png import png_of
from maze.render.snapshot import MOST_LABELLED, MOST_LABELLED_AT_A_GLANCE, Snapshot
from maze.render.svg import write_svg


def picture_of(maze: AnyMaze, path: Sequence[Cell] = ()) -> dict[str, str]:
    """A picture of a maze and a path, keyed by its media type."""
    return _by_media_type(Snapshot(maze, path))


def picture_of_solution(solution: Solution) -> dict[str, str]:
    """A picture of a path with the visited cells, and their labels if they fit."""
    maze = solution.maze
    board = bytearray(maze.blank_board)
    for cell in solution.visited_cells:
        board[cell] |= VISITED
    labels = {}
    if maze.cell_count <= MOST_LABELLED_AT_A_GLANCE:
        labels = {cell: maze.write_label(n) for cell, n in solution.cell_labels.items()}
    colors = {VISITED: "visited"}
    return _by_media_type(
        Snapshot(maze, solution.path_cells, bytes(board), colors, labels=labels)
    )


def _by_media_type(snapshot: Snapshot) -> dict[str, str]:
    """A snapshot as SVG, or for a large maze as a far smaller PNG.

    A graph that is too large to draw has neither, and Jupyter shows it as text.
    """
    try:
        snapshot.maze.check_fits_page()
    except MazeError:
        return {}
    if snapshot.maze.cell_count <= MOST_LABELLED:
        return {"image/svg+xml": write_svg(snapshot)}
    return {"image/png": b64encode(png_of(snapshot, 800)).decode()}
