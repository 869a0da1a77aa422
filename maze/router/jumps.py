"""Jump point search (Harabor and Grastien, 2011) on unit-cost tiles.

A straight jump is one `bytes.find` in a table of stops: walls, and cells just
past a corner. Diagonals are walked inline, so only corners enter the heap.

Invariant: jumps never depend on the end, so they are kept from query to query.
Instead, each corner is asked for a clear diagonal-then-straight line to the end.
Such a line costs just what A* estimated, so the first one found is the answer.
"""

from heapq import heappop, heappush
from math import inf

from maze.model.grid import IS_OPEN, Cell
from maze.model.maze import Maze
from maze.model.search_options import DIAGONAL
from maze.search.support.containers import Path

# Bounds on memory: the corners whose jumps are kept, and those in one search.
MAX_KEPT, MAX_REACHED = 100_000, 250_000

# With four moves a diagonal stands for a stair of two. Jumps need it to be a little
# cheaper; over a whole path the discount is below 1, so it can only break ties.
STAIR = 2 - 2**-24

EAST, WEST, SOUTH, NORTH, ANY = range(5)  # the heading on arrival
Jump = tuple[Cell, float, int, int, int]  # where to, length, x, y, heading
Visit = tuple[float, Jump, "Visit | None"]  # cost so far, last jump, visit before


class Jumps:
    def __init__(self, maze: Maze, diagonal: bool) -> None:
        self._stride = stride = maze.stride
        self._height = height = maze.height + 2
        self._diagonal = diagonal
        self._slant = DIAGONAL if diagonal else STAIR
        self._rows = rows = maze.grid.translate(IS_OPEN)
        self._columns = b"".join([rows[x::stride] for x in range(stride)])
        self._stops = (*_stops(rows, stride), *_stops(self._columns, height))
        self._kept: list[dict[Cell, tuple[Jump, ...]]] = [{} for _ in range(ANY + 1)]
        self._side = side = max(stride, height)
        self._gaps = [float(abs(offset)) for offset in range(-side, side)]

    def search(self, start: Cell, end: Cell) -> Path | None:
        """A shortest path, or None if finding out takes too much memory."""
        stride, rows, columns = self._stride, self._rows, self._columns
        end_y, end_x = divmod(end, stride)
        across, down = (
            self._gaps[self._side - end_x :],
            self._gaps[self._side - end_y :],
        )
        # How far the end is from a wall in each direction.
        turned = end_x * self._height + end_y
        west, east = end - rows.rfind(0, 0, end), rows.find(0, end) - end
        north = turned - columns.rfind(0, 0, turned)
        south = columns.find(0, turned) - turned
        low, high = -float(max(north, south)), float(max(west, east))
        kept, extra = self._kept, DIAGONAL - 1 if self._diagonal else 1.0
        room = MAX_KEPT - sum(map(len, kept))
        best = {start: 0.0}
        known = best.get
        # Many corners tie, so the heap holds priorities, each with its own stack.
        first = (start, 0.0, start % stride, start // stride, ANY)
        stacks: dict[float, list[Visit]] = {0.0: [(0.0, first, None)]}
        heap = [0.0]
        while heap:
            stack = stacks[priority := heappop(heap)]
            while stack:
                so_far, (cell, _, x, y, heading), _ = visit = stack.pop()
                if so_far > best[cell]:
                    continue
                if (
                    low < (straight := across[x] - down[y]) < high
                    and straight < (east if x > end_x else west)
                    and -straight < (south if y > end_y else north)
                    and self._slides(cell, x - end_x, y - end_y)
                ):
                    return self._filled(visit, end)
                jumps = kept[heading].get(cell)
                if jumps is None:
                    jumps = self._scan(cell, x, y, heading)
                    if (room := room - 1) > 0:
                        kept[heading][cell] = jumps
                    elif len(best) > MAX_REACHED:
                        return None
                for jump in jumps:
                    near, length, x, y, _ = jump
                    g = so_far + length
                    if g < known(near, inf):
                        best[near] = g
                        dx, dy = across[x], down[y]
                        f = g + (dx + extra * dy if dx > dy else dy + extra * dx)
                        if f <= priority:
                            stack.append((g, jump, visit))
                        elif f in stacks:
                            stacks[f].append((g, jump, visit))
                        else:
                            stacks[f] = [(g, jump, visit)]
                            heappush(heap, f)
            del stacks[priority]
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

    def _scan(self, cell: Cell, x: int, y: int, heading: int) -> tuple[Jump, ...]:
        """The next corners on the routes that take their diagonals first."""
        rows, stride, height = self._rows, self._stride, self._height
        (east, west, south, north), slant = self._stops, self._slant
        # Each ray is a diagonal, round the corner just passed. From every cell of
        # it, the first included, jumps go along both its components.
        rays: list[tuple[int, int]] = []
        if heading < SOUTH:
            dx = 1 if heading == EAST else -1
            if rows[side := cell + stride] > rows[side - dx]:
                rays.append((dx, 1))
            if rows[side := cell - stride] > rows[side - dx]:
                rays.append((dx, -1))
        elif heading < ANY:
            dy = 1 if heading == SOUTH else -1
            behind = cell - dy * stride
            if rows[cell + 1] > rows[behind + 1]:
                rays.append((1, dy))
            if rows[cell - 1] > rows[behind - 1]:
                rays.append((-1, dy))
        else:
            rays += (-1, -1), (-1, 1), (1, -1), (1, 1)
        jumps: list[Jump] = []
        for dx, dy in rays:
            at, i, j, g, down = cell, x, y, 0.0, dy * stride
            while True:
                if dx > 0:
                    if rows[to := east.find(1, at + 1)]:
                        jumps.append((to, g + (run := to - at), i + run, j, EAST))
                elif rows[to := west.rfind(1, 0, at)]:
                    jumps.append((to, g + (run := at - to), i - run, j, WEST))
                turned = i * height + j
                if dy > 0:
                    run = south.find(1, turned + 1) - turned
                    if rows[to := at + run * stride]:
                        jumps.append((to, g + run, i, j + run, SOUTH))
                else:
                    run = turned - north.rfind(1, 0, turned)
                    if rows[to := at - run * stride]:
                        jumps.append((to, g + run, i, j - run, NORTH))
                if not (rows[at + down] and rows[at := at + dx]):
                    break
                if not rows[at := at + down]:
                    break
                i += dx
                j += dy
                g += slant
        return tuple(jumps)  # unlike a list, it gives the garbage collector no work

    def _filled(self, last: Visit, end: Cell) -> Path:
        """Every cell of the path that leads through a visit to the end."""
        stride, corners = self._stride, [end]
        visit: Visit | None = last
        while visit:
            _, jump, visit = visit
            corners.append(jump[0])
        path = [cell := corners.pop()]
        for to in reversed(corners):
            dx, dy = to % stride - cell % stride, to // stride - cell // stride
            across, down = 1 if dx > 0 else -1, stride if dy > 0 else -stride
            dx, dy, move = abs(dx), abs(dy), across + down
            bend = cell + move * (dy if dx > dy else dx)
            if self._diagonal:
                path += range(cell + move, bend + move, move)
            else:
                for stair in range(cell, bend, move):
                    path += stair + across, stair + move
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
