"""Eight-way jump point search (Harabor and Grastien, 2011) on unit-cost tiles.

A straight jump is one `bytes.find` in a table of stops: walls, and cells just
past a corner. Diagonals are walked inline, so only corners enter the heap.

Invariant: jumps never depend on the end, so they are kept from query to query.
Instead, each corner is asked for a clear diagonal-then-straight line to the end.
Such a line costs just what A* estimated, so the first one found is the answer.
"""

from heapq import heappop, heappush
from math import inf

from maze.fast.network import Path
from maze.grid import IS_OPEN, Cell, Maze
from maze.rules import DIAGONAL

# Bounds on memory: the corners whose jumps are kept, and those in one search.
MAX_KEPT, MAX_REACHED = 150_000, 600_000

EAST, WEST, SOUTH, NORTH, ANY = range(5)  # the heading on arrival
Jump = tuple[Cell, float, int, int, int]  # where to, length, x, y, heading


class Jumps:
    def __init__(self, maze: Maze) -> None:
        self._stride = stride = maze.stride
        self._height = height = maze.height + 2
        self._rows = rows = maze.grid.translate(IS_OPEN)
        self._columns = b"".join([rows[x::stride] for x in range(stride)])
        self._stops = (*_stops(rows, stride), *_stops(self._columns, height))
        self._kept: list[dict[Cell, list[Jump]]] = [{} for _ in range(ANY + 1)]

    def search(self, start: Cell, end: Cell) -> Path | None:
        """A shortest path, or None if finding out takes too much memory."""
        stride, rows, columns, kept = (
            self._stride,
            self._rows,
            self._columns,
            self._kept,
        )
        end_y, end_x = divmod(end, stride)
        # The end's clear lines of sight, as bounds on an offset from it.
        turned = end_x * self._height + end_y
        west, east = rows.rfind(0, 0, end) - end, rows.find(0, end) - end
        north = columns.rfind(0, 0, turned) - turned
        south = columns.find(0, turned) - turned
        room, extra = MAX_KEPT - sum(map(len, kept)), DIAGONAL - 1
        best: dict[Cell, float] = {start: 0.0}
        came_from: dict[Cell, Cell] = {}
        known, y, x = best.get, *divmod(start, stride)
        heap = [(0.0, 0.0, start, x - end_x, y - end_y, ANY)]
        while heap:
            _, so_far, cell, x, y, heading = heappop(heap)
            so_far = -so_far
            if so_far > best[cell]:
                continue
            dx, dy = abs(x), abs(y)
            if (
                (west < (x - dy if x > 0 else x + dy) < east)
                if dx > dy
                else (north < (y - dx if y > 0 else y + dx) < south)
            ) and self._slides(cell, x, y):
                return self._filled(end, cell, came_from)
            jumps = kept[heading].get(cell)
            if jumps is None:
                jumps = self._scan(cell, x + end_x, y + end_y, heading)
                if (room := room - 1) > 0:
                    kept[heading][cell] = jumps
                elif len(best) > MAX_REACHED:
                    return None
            for near, length, x, y, heading in jumps:
                g = so_far + length
                if g < known(near, inf):
                    best[near], came_from[near] = g, cell
                    dx, dy = abs(x := x - end_x), abs(y := y - end_y)
                    h = dx + extra * dy if dx > dy else dy + extra * dx
                    heappush(heap, (g + h, -g, near, x, y, heading))
        return []

    def _slides(self, cell: Cell, x: int, y: int) -> bool:
        """Whether the diagonal is clear from a cell at this offset from the end."""
        rows = self._rows
        across, down = -1 if x > 0 else 1, -self._stride if y > 0 else self._stride
        for _ in range(min(abs(x), abs(y))):
            if not (rows[cell + across] and rows[cell + down]):
                return False
            if not rows[cell := cell + across + down]:
                return False
        return True

    def _scan(self, cell: Cell, x: int, y: int, heading: int) -> list[Jump]:
        """The next corners on the routes that take their diagonals first."""
        rows, stride, height = self._rows, self._stride, self._height
        east, west, south, north = self._stops
        # A ray (dx, dy) that is diagonal also looks along both its components.
        if heading == ANY:
            rays = [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]
        elif heading < SOUTH:
            dx = 1 if heading == EAST else -1
            rays = [(dx, 0)]
            if rows[cell + stride] > rows[cell + stride - dx]:
                rays += (0, 1), (dx, 1)
            if rows[cell - stride] > rows[cell - stride - dx]:
                rays += (0, -1), (dx, -1)
        else:
            dy = 1 if heading == SOUTH else -1
            rays, behind = [(0, dy)], cell - dy * stride
            if rows[cell + 1] > rows[behind + 1]:
                rays += (1, 0), (1, dy)
            if rows[cell - 1] > rows[behind - 1]:
                rays += (-1, 0), (-1, dy)
        jumps: list[Jump] = []
        for dx, dy in rays:
            at, i, j, g, down = cell, x, y, 0.0, dy * stride
            slanted = dx and dy
            while True:
                if slanted:
                    if not (rows[at + dx] and rows[at + down]):
                        break
                    if not rows[at := at + dx + down]:
                        break
                    i += dx
                    j += dy
                    g += DIAGONAL
                if dx > 0:
                    if rows[to := east.find(1, at + 1)]:
                        jumps.append((to, g + (to - at), i + to - at, j, EAST))
                elif dx and rows[to := west.rfind(1, 0, at)]:
                    jumps.append((to, g + (at - to), i + to - at, j, WEST))
                if dy > 0:
                    turned = i * height + j
                    run = south.find(1, turned + 1) - turned
                    if rows[to := at + run * stride]:
                        jumps.append((to, g + run, i, j + run, SOUTH))
                elif dy:
                    turned = i * height + j
                    run = turned - north.rfind(1, 0, turned)
                    if rows[to := at - run * stride]:
                        jumps.append((to, g + run, i, j - run, NORTH))
                if not slanted:
                    break
        return jumps

    def _filled(self, end: Cell, cell: Cell, came_from: dict[Cell, Cell]) -> Path:
        """Every cell of the path whose last corner is `cell`."""
        stride, corners = self._stride, [end, cell]
        while cell in came_from:
            corners.append(cell := came_from[cell])
        path = [corners.pop()]
        for to in reversed(corners):
            dx, dy = to % stride - cell % stride, to // stride - cell // stride
            across, down = 1 if dx > 0 else -1, stride if dy > 0 else -stride
            dx, dy, move = abs(dx), abs(dy), across + down
            bend = cell + move * (dy if dx > dy else dx)
            path += range(cell + move, bend + move, move)
            move = across if dx > dy else down
            path += range(bend + move, to + move, move)
            cell = to
        return path


def _stops(cells: bytes, stride: int) -> tuple[bytes, bytes]:
    """Where a jump along a row stops, going forwards and going backwards."""
    size, row = len(cells), 8 * stride
    floor = int.from_bytes(cells, "little")
    wall = floor ^ int.from_bytes(b"\1" * size, "little")

    def beside(past_wall: int) -> bytes:
        return (wall | past_wall << row | past_wall >> row).to_bytes(size, "little")

    return beside(floor & wall << 8), beside(floor & wall >> 8)
