"""The painter of the visitor's own picture, with their corrections and a run on it."""

from collections.abc import Iterable
from functools import cache, cached_property, lru_cache
from itertools import pairwise, product
from math import ceil, dist, tau

import js

from maze.app.boards.picture import PictureBoard
from maze.app.playback.overlays import NEAREST
from maze.app.session import Session
from maze.formats.in_picture import Box, InPicture, Pixel, Placement
from maze.model.grid import COST, MARK, WALL, WALL_BELOW, WALL_RIGHT
from maze.model.maze import Maze
from maze.picture.pixels import Pixels
from maze.picture.route_style import route_width
from maze.recording.replay import Panel
from maze.render.grid_rows import BoardBytes
from maze.render.palette import ON_PICTURE, Color, Palette, mix
from maze.search.support.display import colors_of
from maze.web.board.bitmap import Overview, put_pixels
from maze.web.board.canvas import Canvas
from maze.web.board.painter import Painter
from maze.web.platform.canvas import strips
from maze.web.platform.dom import Element

_MARKER, _SMALLEST_RING = 20, 16  # pixels of the screen: a width, and a radius
_THINNEST_ROUTE = 2  # pixels of the screen
_STRIP_OVERLAP = 32  # rows that two strips of a picture share, so that no seam shows
_MOST_PATCHES = 14  # along each side of a warped image
_PATCH_OVERLAP = 0.04  # of a patch, likewise
_OPACITY = 0.55  # of the colours that are laid over the picture
_CLEAR = 0, 0, 0, 0

_layer = js.document.createElement("canvas")


class PicturePainter(Painter):
    """Positions are pixels of the picture. A new reading of it gets a new painter."""

    def __init__(
        self,
        session: Session,
        board: PictureBoard,
        overview: Overview,
        panel: Panel | None,
    ) -> None:
        super().__init__(session, overview, panel)
        self._board = board

    @cached_property
    def _maze(self) -> Maze:
        """The grid read from the picture. Until then the maze may be of any kind."""
        return self._session.grid

    @property
    def _colors(self) -> dict[str, str]:
        return self._session.picture_state.colors_on(self._board.backdrop)

    def paint(self, canvas: Canvas) -> None:
        canvas, board = canvas.with_colors(self._colors.__getitem__), self._board
        self._paint_picture(canvas)
        if board.backdrop:
            found = board.backdrop.in_picture
            self._paint_search(canvas, found)
            if board.shows_walls:
                self._paint_walls(canvas, found)
            if board.hints.crop:
                self._paint_crop(canvas, board.hints.crop)
            if board.is_up_to_date and not (self._is_under_way or found.needs_ends):
                self._paint_route(canvas, _THINNEST_ROUTE)
                self._paint_doubts(canvas, found)
            self._paint_markers(canvas)
            self._paint_pointed_cell(canvas)
        elif board.hints.crop:
            self._paint_crop(canvas, board.hints.crop)
        if at := board.cursor.shown_at:
            arm = 10 / canvas.view.scale
            cross = f"M{at[0] - arm} {at[1]}h{2 * arm}m{-arm} {-arm}v{2 * arm}"
            _stroke_with_halo(canvas, cross, "text", 2)

    def paint_to_keep(self, canvas: Canvas, solved: bool) -> None:
        """Paint for a file or for print: the picture, S, E and perhaps the route."""
        canvas = canvas.with_colors(self._colors.__getitem__)
        self._paint_picture(canvas)
        if solved:
            self._paint_route(canvas)
        self._paint_markers(canvas)

    def _paint_picture(self, canvas: Canvas) -> None:
        """Paint the picture on white, as the reader sees it, and the brush strokes."""
        picture, backdrop = self._board.picture, self._board.backdrop
        canvas.fill(_rectangle((0, 0, *picture.size)), "floor")
        if pixels := self._session.picture_state.pixels.get(picture.key):
            across, down = picture.size
            row = down / pixels.height
            for rows, image in _strips_of(pixels):
                canvas.draw_image(
                    image, (0, rows.start * row), (across, len(rows) * row)
                )
        is_light = backdrop is not None and backdrop.reading.light_walls
        for stroke in self._board.hints.strokes:
            color = "wall" if stroke.is_wall != is_light else "floor"
            width = 2 * stroke.radius * canvas.view.scale
            canvas.stroke(_polyline(stroke.points) + "h.01", color, width)

    def _paint_search(self, canvas: Canvas, found: InPicture) -> None:
        """Tint the picture with the distances, or with the search's marks.

        The marks go once the route is found, except in a comparison.
        """
        session, panel = self._session, self._panel
        if distances := self._distances:
            self._paint_board(canvas, found, distances.shades, _distances_palette())
        elif panel and self._board.is_up_to_date:
            is_solved = panel.timeline.ended and panel.answer.path
            if not is_solved or session.run.panel_count > 1:
                marks = tuple(colors_of(panel.legend).items())
                self._paint_board(canvas, found, panel.board, _marks_palette(marks))

    def _paint_board(
        self, canvas: Canvas, found: InPicture, board: BoardBytes, palette: Palette
    ) -> None:
        """Lay the colours of a board over the maze in the picture."""
        self._overview.show(self._maze, board, palette, self._timeline)
        _draw_warped(canvas, self._overview.element, found.placement)

    def _paint_walls(self, canvas: Canvas, found: InPicture) -> None:
        """Show the walls that the reader found."""
        _draw_warped(canvas, self._solid_walls, found.placement)
        if self._maze.rooms:
            canvas.stroke(self._thin_walls, "found", 2)

    @cached_property
    def _solid_walls(self) -> Element:
        """A canvas with a pixel for each wall tile."""
        overview, palette = Overview(), _walls_palette(self._colors["found"])
        overview.show(self._maze, self._maze.grid, palette, None)
        return overview.element

    @cached_property
    def _thin_walls(self) -> Element:
        """The `Path2D` of the outer wall and of every thin wall, on the picture."""
        assert self._board.backdrop
        placement = self._board.backdrop.in_picture.placement
        walls = []
        for y, row in enumerate(self._maze.rows()):
            for x, byte in enumerate(row):
                if byte & WALL_RIGHT:
                    walls.append([(x + 1, y), (x + 1, y + 1)])
                if byte & WALL_BELOW:
                    walls.append([(x, y + 1), (x + 1, y + 1)])
        lines = (_polyline(map(placement.to_picture, wall)) for wall in walls)
        return js.Path2D.new(_polyline(placement.corners) + "z" + "".join(lines))

    def _paint_crop(self, canvas: Canvas, crop: Box) -> None:
        """Darken all that lies outside the crop."""
        whole = _rectangle((0, 0, *self._board.picture.size))
        canvas.fill(whole + _rectangle(crop), "text", opacity=0.55)
        canvas.stroke(_rectangle(crop), "floor", 1.5)

    @cached_property
    def _route_line(self) -> Element:
        """The `Path2D` of the route on the picture."""
        assert self._board.backdrop and self._final_answer
        points = self._maze.points(self._final_answer.path)
        line = self._board.backdrop.in_picture.line_through(points)
        return js.Path2D.new(_polyline(line))

    def _paint_route(self, canvas: Canvas, thinnest: float = 0) -> None:
        """Paint the route in its picture's colour and width, or `thinnest` if wider."""
        backdrop = self._board.backdrop
        if backdrop and self._final_answer and self._final_answer.path:
            width = max(route_width(backdrop.in_picture) * canvas.view.scale, thinnest)
            canvas.stroke(self._route_line, "path", width)

    def _paint_doubts(self, canvas: Canvas, found: InPicture) -> None:
        """Ring each spot that the reader was unsure of."""
        for (x, y), radius, _ in found.spots:
            ring = js.Path2D.new()
            ring.arc(x, y, max(radius, _SMALLEST_RING / canvas.view.scale), 0, tau)
            _stroke_with_halo(canvas, ring, "doubt", 3)

    def _paint_markers(self, canvas: Canvas) -> None:
        """Paint S and E, or as many of them as have been placed."""
        start, end = self._board.ends
        others = () if self._session.needs_ends else self._maze.ends[1:]
        ends = [at for at in (end, *map(self._board.pixel_of, others)) if at]
        canvas.draw_markers(start, ends, _MARKER / canvas.view.scale, has_halo=True)

    def _paint_pointed_cell(self, canvas: Canvas) -> None:
        """Paint a dot on the cell that is pointed at in the frontier's list."""
        if (cell := self._session.overlays.cell) is not None:
            centre = self._board.pixel_of(self._maze.point(cell))
            canvas.draw_spots([centre], "current", 10 / canvas.view.scale)


@lru_cache(maxsize=1)
def _strips_of(pixels: Pixels) -> list[tuple[range, Element]]:
    """A picture on as few canvases as can hold it, each with the rows that it has."""
    images = []
    for rows in strips(pixels.width, pixels.height, _STRIP_OVERLAP):
        image = js.document.createElement("canvas")
        image.width, image.height = pixels.width, len(rows)
        put_pixels(image, pixels.rgba, pixels.width, rows, at=(0, -rows.start))
        images.append((rows, image))
    return images


def _stroke_with_halo(
    canvas: Canvas, path: str | Element, color: str, pixels: float
) -> None:
    """Draw a line with a white edge, which makes it stand out on any picture."""
    canvas.stroke(path, "on-accent", 1.6 * pixels)
    canvas.stroke(path, color, pixels)


def _polyline(points: Iterable[Pixel]) -> str:
    """SVG path data for straight lines through some pixels."""
    return "M" + "L".join(f"{x:.1f} {y:.1f}" for x, y in points)


def _rectangle(box: Box) -> str:
    left, top, right, bottom = box
    return f"M{left} {top}H{right}V{bottom}H{left}z"


def _draw_warped(canvas: Canvas, image: Element, placement: Placement) -> None:
    """Lay an image with one pixel a cell over the maze in a picture, in perspective.

    A canvas has no perspective, so the image goes on in small flat patches. They meet
    on a layer of their own, or their overlaps would be darker.
    """
    with canvas.in_cells() as context:
        _layer.width, _layer.height = context.canvas.width, context.canvas.height
        layer, view = _layer.getContext("2d"), context.getTransform()
        layer.imageSmoothingEnabled = False
        count = _patch_count(placement, canvas.view.scale)
        columns, rows = (
            list(pairwise(cells * edge / count for edge in range(count + 1)))
            for cells in (placement.columns, placement.rows)
        )
        for (left, right), (top, bottom) in product(columns, rows):
            layer.setTransform(view)
            layer.transform(*_patch_transform(placement, left, top, right, bottom))
            width = min((right - left) * (1 + _PATCH_OVERLAP), placement.columns - left)
            height = min((bottom - top) * (1 + _PATCH_OVERLAP), placement.rows - top)
            layer.drawImage(image, left, top, width, height, 0, 0, width, height)
        context.resetTransform()
        context.globalAlpha = _OPACITY
        context.drawImage(_layer, 0, 0)


def _patch_count(placement: Placement, scale: float) -> int:
    """How many patches to a side keep the error to about a pixel.

    The error falls with the square of their number.
    """
    (x0, y0), (x1, y1), far_corner, (x3, y3) = placement.corners
    bend = dist(far_corner, (x1 + x3 - x0, y1 + y3 - y0)) * scale
    return min(max(ceil(bend**0.5), 1), _MOST_PATCHES)


def _patch_transform(
    placement: Placement, left: float, top: float, right: float, bottom: float
) -> tuple[float, ...]:
    """The canvas transform that is right at three corners of a patch."""
    x, y = placement.to_picture((left, top))
    across = placement.to_picture((right, top))
    down = placement.to_picture((left, bottom))
    width, height = right - left, bottom - top
    return (
        *((across[0] - x) / width, (across[1] - y) / width),
        *((down[0] - x) / height, (down[1] - y) / height),
        *(x, y),
    )


@cache
def _marks_palette(marks: tuple[tuple[int, str], ...]) -> Palette:
    """A palette in which each mark has the colour named with it. All else is clear."""
    colors = {mark: _opaque(ON_PICTURE[name]) for mark, name in marks}
    return Palette(lambda byte: colors.get(byte & MARK, _CLEAR))


@cache
def _walls_palette(color: str) -> Palette:
    """A palette that shows only wall tiles."""
    return Palette(lambda byte: _opaque(color) if byte & COST == WALL else _CLEAR)


@cache
def _distances_palette() -> Palette:
    """A palette for the shades of a `DistanceMap`. Cells without one are clear."""
    near, far = _opaque(ON_PICTURE["near"]), _opaque(ON_PICTURE["far"])
    return Palette(
        lambda byte: mix(near, far, byte / 255) if byte >= NEAREST else _CLEAR
    )


def _opaque(color: str) -> Color:
    """A colour such as "#ff6a00" as red, green, blue and a full opacity."""
    return *bytes.fromhex(color[1:]), 255
