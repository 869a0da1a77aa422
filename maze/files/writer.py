"""Writes a maze in each of the `FORMS`, and says what that form cannot hold.

`write_on_picture` instead draws a route on the picture that a maze was read from.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from io import BytesIO
from typing import NamedTuple, cast

from maze.errors import MazeError, choose
from maze.files.reader import content_of, read
from maze.formats.graph_writers import write_dot, write_graph, write_node_link
from maze.formats.in_picture import PATCHES, Pixel, TracedMaze
from maze.formats.reading import Reading
from maze.formats.signatures import NPY, picture_kind
from maze.formats.text.tiles import MATRIX_KEY
from maze.formats.writers import write_matrix, write_moving_ai, write_python, write_text
from maze.model.any_maze import AnyMaze
from maze.model.graphs.named_graph import NamedGraph
from maze.model.grid import COST, FLOOR, Cell, byte_table
from maze.model.maze import Maze
from maze.model.solution import Solution
from maze.model.wall_styles import as_rooms, as_tiles
from maze.picture.pixels import Pixels, decode_picture
from maze.picture.route_style import route_color, route_width
from maze.render.palette import PAPER
from maze.render.png import png_of
from maze.render.snapshot import Snapshot
from maze.render.svg import write_svg

_PNG_WIDTH = 1200

_UNREADABLE = "This file does not open as the same maze; SVG and PNG do."
_WITHOUT_COSTS = byte_table(lambda byte: byte & ~COST | min(byte & COST, FLOOR))

# The forms for a route on its picture, by suffix, as Pillow names them.
PICTURE_FORMS = {".png": "png", ".jpg": "jpeg", ".jpeg": "jpeg"}


@dataclass(frozen=True)
class OutputFile:
    """The bytes of a file to save, with notes for the user."""

    data: bytes
    notes: tuple[str, ...] = ()  # what the form cannot hold


def _text_with_path(snapshot: Snapshot) -> str:
    maze = snapshot.grid_maze
    return write_text(maze, maze.points(snapshot.path))


def _without_path(write: Callable[[Maze], str]) -> Callable[[Snapshot], str]:
    """Adapt a function that writes a grid, so that it takes a snapshot."""
    return lambda snapshot: write(snapshot.grid_maze)


class FileFormat(NamedTuple):
    """One form that a maze can be saved in, and how a grid is written in it."""

    title: str
    suffix: str
    write: Callable[[Snapshot], str] | None  # None for PNG, and for a graph's forms
    restyle: Callable[[Maze], Maze] | None = None
    shows_path: bool = False
    key: str = ""  # a last line for a file that would be misread without it


FORMS = {
    "text": FileFormat("Text", ".txt", _text_with_path, shows_path=True),
    "matrix": FileFormat(
        "Number matrix", ".csv", _without_path(write_matrix), as_tiles, key=MATRIX_KEY
    ),
    "python": FileFormat(
        "Python list", ".py", _without_path(write_python), as_tiles, key=MATRIX_KEY
    ),
    "art": FileFormat("+--+ art", ".art", _text_with_path, as_rooms, shows_path=True),
    "movingai": FileFormat(
        "Moving AI map", ".map", _without_path(write_moving_ai), as_tiles
    ),
    "dot": FileFormat("Graphviz DOT", ".dot", None),
    "json": FileFormat("Node-link JSON", ".json", None),
    "svg": FileFormat("SVG picture", ".svg", write_svg, shows_path=True),
    "png": FileFormat("PNG picture", ".png", None, shows_path=True),
}
GRAPH_FORMS = {"text": write_graph, "dot": write_dot, "json": write_node_link}
GRID_FORMS = [name for name in FORMS if name not in ("dot", "json")]
_DRAWN_FORMS = ["svg", "png"]
SUFFIXES = {name: form.suffix for name, form in FORMS.items()}
RUN_SUFFIXES = {"gif": ".gif", "html": ".html"}  # see `film` and `player`


def form_for(suffix: str, suffixes: Mapping[str, str] = SUFFIXES) -> str:
    """Return the name of the form whose files have this suffix, such as ".csv"."""
    for name in suffixes:
        if suffix.lower() == suffixes[name]:
            return name
    raise MazeError(f"no form ends in {suffix!r}; name one of {', '.join(suffixes)}")


def write(maze: AnyMaze, form: str, path: Sequence[Cell] = ()) -> OutputFile:
    """Write a maze, with a path if one is given, in the form of this name."""
    return write_snapshot(Snapshot(maze, path), form)


def forms_for(maze: AnyMaze) -> list[str]:
    """Return the names of the forms that can hold this kind of maze."""
    return _BY_KIND[maze.kind][0]


def write_snapshot(snapshot: Snapshot, name: str) -> OutputFile:
    """Write a snapshot in the form of this name, or raise if it cannot hold it."""
    _, write_kind = _BY_KIND[snapshot.maze.kind]
    return write_kind(snapshot, choose("form", name, FORMS))


def _write_grid(snapshot: Snapshot, name: str) -> OutputFile:
    """Write a square grid. Its text is read back, to find out what the form lost."""
    if name not in GRID_FORMS:
        raise MazeError("DOT and node-link JSON hold only a graph; choose another form")
    original = snapshot.grid_maze
    form = FORMS[name]
    maze = form.restyle(original) if form.restyle else original
    notes = []
    if maze is not original:
        style = maze.style
        size = f"{maze.width}×{maze.height} {style}"
        notes.append(f"This form holds {style}, so the maze became {size}.")
    if snapshot.path and (maze is not original or not form.shows_path):
        notes.append("This form cannot show the path.")
    if notes or not form.shows_path:
        snapshot = Snapshot(maze)
    if isinstance(maze, TracedMaze):
        notes.append(PATCHES)
    if form.write is None:
        return OutputFile(png_of(snapshot, _PNG_WIDTH), tuple(notes))
    text = form.write(snapshot) + "\n"
    if not (snapshot.path or snapshot.board):
        losses = _losses(maze, text)
        if form.key and _UNREADABLE in losses:
            text += form.key + "\n"
            losses = _losses(maze, text)
        if not isinstance(maze, TracedMaze):  # whose patches are no maze to keep
            notes += losses
    return OutputFile(text.encode(), tuple(notes))


def _write_shaped(snapshot: Snapshot, name: str) -> OutputFile:
    """Write a shaped maze, which only a picture can hold."""
    if name not in _DRAWN_FORMS:
        raise _wrong_form(name, "a maze with a shape or an outline", "SVG or PNG")
    return _draw(snapshot, name)


def _write_graph(snapshot: Snapshot, name: str) -> OutputFile:
    """Write a graph as a picture, or as text without its path and positions."""
    if name in _DRAWN_FORMS:
        return _draw(snapshot, name)
    if name not in GRAPH_FORMS:
        raise _wrong_form(name, "a graph", "text, DOT, JSON, SVG or PNG")
    graph = cast(NamedGraph, snapshot.maze)
    notes = ["This form cannot show the path."] if snapshot.path else []
    if any(node.position for node in graph.nodes):
        notes.append("This form cannot hold the nodes' positions.")
    return OutputFile(f"{GRAPH_FORMS[name](graph)}\n".encode(), tuple(notes))


# For each kind of maze, the forms that can hold it and the function that writes them.
_BY_KIND = {
    "grid": (GRID_FORMS, _write_grid),
    "shaped": (_DRAWN_FORMS, _write_shaped),
    "graph": ([*GRAPH_FORMS, *_DRAWN_FORMS], _write_graph),
}


def _draw(snapshot: Snapshot, name: str) -> OutputFile:
    """Write a snapshot as an SVG or a PNG picture."""
    if name == "svg":
        return OutputFile(f"{write_svg(snapshot)}\n".encode())
    return OutputFile(png_of(snapshot, _PNG_WIDTH))


def _wrong_form(name: str, kind: str, others: str) -> MazeError:
    """Make the error for a form that cannot hold this kind, naming those that can."""
    held = "a square grid" if name in GRID_FORMS else "a graph"
    return MazeError(
        f'the form "{FORMS[name].title}" holds only {held}, but this is '
        f"{kind}; save it as {others}, which open again"
    )


def _wall_layout(maze: Maze) -> tuple[int, bool, bytes]:
    """Return a value that is equal for mazes that differ only in costs and ends."""
    return maze.width, maze.rooms, maze.grid.translate(_WITHOUT_COSTS)


def _losses(maze: Maze, text: str) -> list[str]:
    """Read a maze's text back, and return notes on what did not survive."""
    try:
        again = read(text).maze
    except MazeError:
        return [_UNREADABLE]
    if not isinstance(again, Maze) or _wall_layout(again) != _wall_layout(maze):
        return [_UNREADABLE]
    kept = {
        "the costs": again.grid == maze.grid,
        "the start": again.start == maze.start,
        "the ends": set(again.ends) == set(maze.ends),
    }
    lost = [what for what in kept if not kept[what]]
    return [f"This form cannot hold {' or '.join(lost)}."] if lost else []


def write_on_picture(reading: Reading, solution: Solution, form: str) -> OutputFile:
    """Draw a solution's route on the picture that its maze was read from.

    The picture keeps its full size, and is saved upright, without its EXIF data.
    """
    if reading.file is None or reading.in_picture is None:
        raise MazeError("this maze was not read from a picture that can be drawn on")
    if form not in PICTURE_FORMS.values():
        raise MazeError("a route is drawn on its picture as .png or .jpg; name one")
    reading.check_solved_by(solution)
    from PIL import Image, ImageDraw  # late: `import maze` needs no other package

    pixels = _full_size(*reading.file)
    picture = Image.frombuffer("RGBA", (pixels.width, pixels.height), pixels.rgba)
    paper = Image.new("RGB", picture.size, "white")
    paper.paste(picture, mask=picture)
    if solution.found:
        line = reading.in_picture.line_through(solution.path)
        width = max(round(route_width(reading.in_picture)), 1)
        color = route_color(pixels, reading.in_picture.placement)
        pen = ImageDraw.Draw(paper)
        pen.line(line, color, width, joint="curve")
        pen.ellipse(_box_around(line[0], width), PAPER["start"])
        pen.ellipse(_box_around(line[-1], width), PAPER["end"])
    file = BytesIO()
    paper.save(file, form, quality=90, compress_level=3)
    return OutputFile(file.getvalue())


def _full_size(data: bytes, page: int) -> Pixels:
    """Decode a picture without making it smaller."""
    if picture_kind(data) == NPY and isinstance(array := content_of(data), Pixels):
        return array
    return decode_picture(data, page, full_size=True)


def _box_around(centre: Pixel, line_width: int) -> Sequence[float]:
    """Return the bounding box of the dot that marks an end of the route."""
    x, y = centre
    radius = 1.2 * line_width if line_width > 1 else 0.4
    return x - radius, y - radius, x + radius, y + radius
