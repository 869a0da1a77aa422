"""Which part of the maze is on screen, and how large."""

from math import ceil, floor

from maze.model.layout import Position

# Pixels round a fitted maze: for its outline, or for markers larger than its cells.
_MARGIN, _WIDE_MARGIN, _MANY_CELLS = 2, 6, 64
_MAX_SCALE = 160
ZOOM_STEP = 1.5  # for a button or a key
TITLE, _GAP = 24, 12  # pixels above each panel of a comparison, and between them


class Viewport:
    """A maze stays centred and fitted until it is zoomed or panned.

    A comparison splits the board into panels, which all show the same view.
    """

    def __init__(self) -> None:
        self.board: Position = (1, 1)  # the whole canvas, in pixels
        self.size: Position = (1, 1)  # of a panel, in pixels
        self.panels: list[Position] = [(0, 0)]  # the top left corner of each
        self.cells = (1, 1)
        self.scale = 1.0  # pixels a cell
        self.left = self.top = 0.0  # where the maze's corner is
        self.fitted = True

    def arrange(self, board: Position, cells: tuple[int, int], panels: int = 1) -> None:
        """Follow the size of the board and of the maze."""
        refit = self.fitted or (cells, panels) != (self.cells, len(self.panels))
        title = TITLE if panels > 1 else 0

        def size(columns: int) -> Position:
            width = (board[0] + _GAP) / columns - _GAP
            return width, board[1] / ceil(panels / columns) - title

        self.board, self.cells = board, cells
        columns = max(range(1, panels + 1), key=lambda n: self._fitting_scale(size(n)))
        self.size = width, height = size(columns)
        places = (divmod(panel, columns) for panel in range(panels))
        self.panels = [
            (column * (width + _GAP), row * (height + title) + title)
            for row, column in places
        ]
        if refit:
            self.fit()

    def panel_at(self, pixel: Position) -> Position:
        """The corner of the panel that a pixel of the board is in."""
        before = (at for at in self.panels if at[0] <= pixel[0] and at[1] <= pixel[1])
        return max(before, default=self.panels[0])

    def fit(self) -> None:
        self.scale, self.fitted = self._fitting_scale(self.size), True
        self.left = (self.size[0] - self.cells[0] * self.scale) / 2
        self.top = (self.size[1] - self.cells[1] * self.scale) / 2

    def zoom(self, factor: float, about: Position | None = None) -> None:
        """Zoom so that what is under the pixel `about` stays under it."""
        x, y = about or (self.size[0] / 2, self.size[1] / 2)
        column, row = self.to_cells((x, y))
        fitting = self._fitting_scale(self.size)
        largest = max(_MAX_SCALE, fitting)
        self.scale = min(max(self.scale * factor, fitting / 2), largest)
        self._place(x - column * self.scale, y - row * self.scale)

    def pan(self, right: float, down: float) -> None:
        self._place(self.left + right, self.top + down)

    def reveal(self, point: tuple[int, int]) -> None:
        """Pan just enough to bring a cell on screen."""
        shifts = []
        for cell, edge, pixels in zip(
            point, (self.left, self.top), self.size, strict=True
        ):
            near = edge + cell * self.scale
            shifts.append(max(-near, 0) or min(pixels - near - self.scale, 0))
        if any(shifts):
            self.pan(*shifts)

    def to_cells(self, pixel: Position) -> Position:
        return (pixel[0] - self.left) / self.scale, (pixel[1] - self.top) / self.scale

    def visible(self) -> tuple[range, range]:
        """The columns and the rows that are at least partly on screen."""
        (left, top), (right, bottom) = self.to_cells((0, 0)), self.to_cells(self.size)
        return (
            range(max(0, floor(left)), min(self.cells[0], ceil(right))),
            range(max(0, floor(top)), min(self.cells[1], ceil(bottom))),
        )

    def _place(self, left: float, top: float) -> None:
        """Move the maze, but never right off the board."""

        def held(edge: float, pixels: float, cells: int) -> float:
            length = cells * self.scale
            overlap = min(length, pixels / 4)
            return min(max(edge, overlap - length), pixels - overlap)

        self.left = held(left, self.size[0], self.cells[0])
        self.top = held(top, self.size[1], self.cells[1])
        self.fitted = False

    def _fitting_scale(self, size: Position) -> float:
        margin = _WIDE_MARGIN if max(self.cells) > _MANY_CELLS else _MARGIN
        return min(
            max(pixels - 2 * margin, 1) / cells
            for pixels, cells in zip(size, self.cells, strict=True)
        )
