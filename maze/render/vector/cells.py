"""The drawing of a maze of cells: a square grid, or a shaped maze.

An artist gives each layer separately, so that the canvas can keep those that have not
changed, and a printed sheet can pick those that it needs.
"""

import re
from abc import ABC, abstractmethod
from cmath import phase, rect
from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from functools import lru_cache
from itertools import pairwise, product

from maze.model.any_maze import Position
from maze.model.grid import COST, FLOOR, MARK, NO_THIN_WALLS, WALL, Cell
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions
from maze.model.shapes.shaped_maze import ShapedMaze
from maze.model.shapes.tiling import Tiling
from maze.render.drawing import MARGIN, Box, Drawing, Fill, Item, Line, Text, circle, xy
from maze.render.grid_rows import BoardBytes, all_rows, thin_walls
from maze.render.palette import terrain_share, terrain_tint
from maze.render.snapshot import MOST_LABELLED, Snapshot

WALL_WIDTH, PATH_WIDTH = 0.12, 0.22
_DISC = 0.7  # the diameter of a round badge
_SAME_BYTES = re.compile(rb"(.)\1*", re.DOTALL)


class CellArtist(ABC):
    """Draws the layers of a maze of cells. A subclass knows the shape of the cells."""

    size: Position  # of the maze's picture
    _cost_offset: Position  # from the centre of a cell to its cost
    _cost_size: float
    _end_side: float  # of the square badge for an end

    def __init__(self, maze: Maze | ShapedMaze) -> None:
        self._maze = maze
        self.layout = maze.layout(SearchOptions())

    def draw(self, snapshot: Snapshot) -> Drawing:
        """All the layers of a snapshot of this maze."""
        board = snapshot.board or self._maze.blank_board
        items: list[Item] = [*self.fills(board, snapshot.marks)]
        if snapshot.current is not None:
            items.append(Fill(self.layout.outline(snapshot.current), "current"))
        items += self.in_front(snapshot)
        items += self.labels(snapshot.labels, snapshot.path)
        return Drawing(self.size, items + self.markers())

    def behind(self, snapshot: Snapshot) -> list[Item]:
        return []

    def in_front(self, snapshot: Snapshot) -> list[Item]:
        """The walls, the costs and the path."""
        walls = self.walls(snapshot.board or self._maze.blank_board)
        return [walls, *self.cost_texts().values(), *self.route(snapshot.path)]

    @abstractmethod
    def cell_outlines(self) -> dict[Cell, str]:
        """SVG path data for each cell that is drawn."""

    @abstractmethod
    def fills(self, board: BoardBytes, marks: Mapping[int, str]) -> list[Fill]:
        """The colours of a board's cells. `marks` names the colour of each mark."""

    @abstractmethod
    def walls(self, board: BoardBytes) -> Line:
        """The outer wall, and the thin walls that stand on a board."""

    @abstractmethod
    def grid_lines(self) -> str:
        """SVG path data for the borders between all cells, walled or not."""

    def costs(self) -> dict[Cell, int]:
        """The cost of each cell that costs more than 1."""
        if not self._maze.weighted:
            return {}
        cells = enumerate(self._maze.blank_board)
        return {cell: byte & COST for cell, byte in cells if byte & COST > FLOOR}

    def cost_texts(self) -> dict[Cell, Text]:
        """A small number low in each cell that costs more than 1."""
        right, down = self._cost_offset
        texts = {}
        for cell, cost in self.costs().items():
            x, y = self.layout.centre(cell)
            texts[cell] = Text(
                str(cost), (x + right, y + down), self._cost_size, "text"
            )
        return texts

    def line_through(self, path: Sequence[Cell]) -> str:
        """SVG path data along a path, from the centre of its first cell to its last."""
        return self.layout.line_through(path)

    def route(self, path: Sequence[Cell]) -> list[Item]:
        """The line of a path that was found; nothing if the path is empty."""
        return [Line(self.line_through(path), "path", PATH_WIDTH)] if path else []

    def labels(self, texts: Mapping[Cell, str], path: Sequence[Cell]) -> list[Item]:
        """A search's numbers in their cells. Those on the path are on discs."""
        on_path = set(path) if texts else ()
        items: list[Item] = []
        for cell, text in texts.items():
            size = min(0.38, 1.05 / len(text))
            if cell in on_path:
                items += self.badge(cell, text, "path", size)
            else:
                items.append(Text(text, self.layout.centre(cell), size, "text"))
        return items

    def marker_letters(self) -> dict[Cell, tuple[str, str]]:
        """The letter and the colour of each end, and then of the start."""
        maze = self._maze
        ends = {maze.cell(end): ("E", "end") for end in maze.ends}
        return ends | {maze.cell(maze.start): ("S", "start")}

    def markers(self) -> list[Item]:
        """E on a square for each end, and S on a disc for the start."""
        maze = self._maze
        items = []
        for end in maze.ends:
            items += self.badge(maze.cell(end), "E", "end")
        return items + self.badge(maze.cell(maze.start), "S", "start")

    def badge(
        self, cell: Cell, text: str, color: str, size: float = 0.46
    ) -> list[Item]:
        """Text on a coloured disc in a cell, or on a square if the colour is "end"."""
        centre = self.layout.centre(cell)
        if color == "end":
            side = self._end_side
            outline = Box.around(complex(*centre), side, side).outline(0.13)
        else:
            outline = circle(centre, _DISC)
        return [Fill(outline, color), Text(text, centre, size, "on-accent")]


class GridArtist(CellArtist):
    """Draws a square grid row by row, joining equal cells so that SVG stays small."""

    _maze: Maze
    _cost_offset, _cost_size = (0.33, 0.32), 0.24
    _end_side = _DISC  # so that it hides a label's disc

    def __init__(self, maze: Maze) -> None:
        super().__init__(maze)
        self.size = maze.width, maze.height

    def draw(self, snapshot: Snapshot) -> Drawing:
        """All the layers, with a margin of one cell and as little as a pixel a cell."""
        size = self.size[0] + 2 * MARGIN, self.size[1] + 2 * MARGIN
        return Drawing(size, super().draw(snapshot).items, (-MARGIN, -MARGIN), (1, 32))

    def cell_outlines(self) -> dict[Cell, str]:
        maze = self._maze
        points = product(range(maze.width), range(maze.height))
        return {cell: self.layout.outline(cell) for cell in map(maze.cell, points)}

    def fills(self, board: BoardBytes, marks: Mapping[int, str]) -> list[Fill]:
        runs = defaultdict(list)
        for y, row in enumerate(all_rows(self._maze, board)):
            for run in _SAME_BYTES.finditer(cells := row.translate(NO_THIN_WALLS)):
                x, end = run.span()
                if cells[x] != FLOOR:
                    runs[cells[x]].append(f"M{x} {y}h{end - x}v1H{x}z")
        fills = []
        for byte, outlines in runs.items():
            outline, is_wall = "".join(outlines), byte & COST == WALL
            if color := marks.get(byte & MARK, "wall" if is_wall else ""):
                fills.append(Fill(outline, color, is_crisp=True))
            if byte & COST > FLOOR:
                fills.append(
                    Fill(outline, terrain_tint(color), terrain_share(byte), True)
                )
        return fills

    def walls(self, board: BoardBytes) -> Line:
        maze = self._maze
        border = f"M0 0h{maze.width}v{maze.height}H0z"
        if not maze.rooms:
            return Line(border, "wall", WALL_WIDTH / 2)
        inner = thin_walls(all_rows(maze, board), 0, 0)
        return Line(border + inner, "thin-wall", WALL_WIDTH)

    def grid_lines(self) -> str:
        width, height = self._maze.width, self._maze.height
        down = (f"M{x} 0v{height}" for x in range(1, width))
        across = (f"M0 {y}h{width}" for y in range(1, height))
        return "".join([*down, *across])

    def cost_texts(self) -> dict[Cell, Text]:
        return super().cost_texts() if self._maze.cell_count <= MOST_LABELLED else {}


class ShapeArtist(CellArtist):
    """Draws a shaped maze from the borders of its cells, all of them or only a few."""

    _maze: ShapedMaze
    _cost_offset, _cost_size = (0, 0.3), 0.22
    _end_side = 0.64  # so that it fits inside a triangle

    def __init__(self, maze: ShapedMaze) -> None:
        super().__init__(maze)
        self._tiling, self.size = maze.tiling, maze.tiling.size
        self.outlines = _outlines(maze.tiling)  # SVG path data for each cell

    def cell_outlines(self) -> dict[Cell, str]:
        cells = self._maze.graph(SearchOptions()).cells()
        return {cell: self.outlines[cell] for cell in cells}

    def fills(
        self,
        board: BoardBytes,
        marks: Mapping[int, str],
        cells: Iterable[Cell] | None = None,
    ) -> list[Fill]:
        """The colours of all cells, or of these. They hide whatever was there."""
        maze, outlines = self._maze, self.outlines
        by_color, by_cost = defaultdict(list), defaultdict(list)
        for cell in range(maze.cell_count) if cells is None else cells:
            if maze.board[cell] != WALL:
                byte = board[cell]
                plain = "floor" if byte & COST != WALL else "filled"
                color = marks.get(byte & MARK, plain)
                by_color[color].append(outlines[cell])
                if byte & COST > FLOOR:
                    tint = terrain_tint(color), terrain_share(byte)
                    by_cost[tint].append(outlines[cell])
        return [
            *(Fill("".join(by_color[color]), color) for color in by_color),
            *(Fill("".join(by_cost[tint]), *tint) for tint in by_cost),
        ]

    def walls(self, board: BoardBytes, cells: Iterable[Cell] | None = None) -> Line:
        """The walls that stand on a board: all of them, or those round these cells."""
        maze, sides, lines = self._maze, self._tiling.sides, _borders(self._tiling)
        standing = []
        for cell in range(maze.cell_count) if cells is None else cells:
            if maze.board[cell] == WALL:
                continue
            for number, (neighbor, wall, _) in enumerate(sides[cell]):
                if neighbor is None or wall is None or maze.board[neighbor] == WALL:
                    stands = True
                else:
                    is_repeat = cells is None and neighbor < cell
                    stands = board[wall] & COST == WALL and not is_repeat
                if stands:
                    standing.append(lines[cell][number])
        return Line("".join(standing), "thin-wall", WALL_WIDTH)

    def grid_lines(self) -> str:
        return "".join(self.cell_outlines().values())

    def line_through(self, path: Sequence[Cell]) -> str:
        if self._tiling.is_round and path:
            return _line_along_rings(self._tiling, path)
        return self._tiling.line_through(path)

    def labels(self, texts: Mapping[Cell, str], path: Sequence[Cell]) -> list[Item]:
        """A search's numbers, in all cells but those that the markers cover."""
        covered = self.marker_letters()
        shown = {cell: text for cell, text in texts.items() if cell not in covered}
        return super().labels(shown, path)


@lru_cache(maxsize=2)
def _outlines(tiling: Tiling) -> list[str]:
    """SVG path data for the outline of each cell."""
    return [tiling.outline(cell) for cell in range(len(tiling.points))]


@lru_cache(maxsize=2)
def _borders(tiling: Tiling) -> list[list[str]]:
    """SVG path data for each side of each cell."""
    return [[side.border.line for side in sides] for sides in tiling.sides]


def _line_along_rings(tiling: Tiling, path: Sequence[Cell]) -> str:
    """SVG path data for a path in a round maze: along rings, and straight across."""
    middle = complex(*tiling.size) / 2
    points = [complex(*tiling.centres[cell]) - middle for cell in path]
    rings = [tiling.points[cell][1] for cell in path]
    pen = points[0]
    parts = [f"M{xy(middle + pen)}"]

    def arc_towards(point: complex) -> str:
        """An arc from the pen, along its ring, to the direction of a point."""
        radius = abs(pen)
        if radius < 0.01:
            return ""
        clockwise = int(phase(point / pen) > 0)
        end = middle + rect(radius, phase(point))
        return f"A{radius:.3f} {radius:.3f} 0 0 {clockwise} {xy(end)}"

    for (here, ring), (there, next_ring) in pairwise(zip(points, rings, strict=True)):
        # A door to another ring faces the middle of the outer of its two cells.
        door = here + there if ring == next_ring else max(here, there, key=abs)
        parts.append(arc_towards(door))
        pen = rect(abs(there), phase(door))
        parts.append(f"L{xy(middle + pen)}")
    return "".join(parts) + arc_towards(points[-1])
