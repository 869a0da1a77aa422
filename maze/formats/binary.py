"""A maze of any kind as a few bytes, for links. The first byte says which kind it is.

Links are kept for ever, so these layouts never change.
"""

import json
from collections.abc import Callable
from functools import cache
from struct import Struct
from typing import Any

from maze.errors import MazeError
from maze.model.any_maze import AnyMaze, Position
from maze.model.graphs.named_graph import (
    Edge,
    NamedGraph,
    Node,
    as_amount,
    as_estimate,
)
from maze.model.grid import (
    COST_OF,
    FLOOR,
    MAX_COST,
    WALL,
    WALL_BELOW,
    WALL_RIGHT,
    Cell,
    byte_table,
    check_size,
)
from maze.model.maze import Maze
from maze.model.shapes.catalog import SHAPES
from maze.model.shapes.shaped_maze import ShapedMaze
from maze.model.shapes.tiling import tiling_of

ReadBytes = Callable[[int], bytes]  # returns exactly so many more bytes, or raises

_SHAPED, _GRAPH = b"\x04", b"\x08"  # any other first byte holds a grid's flags
_ROOMS, _WEIGHTED = 1, 2  # those flags

_GRID_HEADER = Struct(">HHHHI")  # width, height, the start's point, number of ends
_SHAPED_HEADER = Struct(">BHHHHH")  # the shape's place in `SHAPES`, and then the same
_POINT = Struct(">HH")
_GRAPH_LENGTH = Struct(">I")  # of its JSON

_MOST_ENDS = 1_000_000  # or a short link could inflate to gigabytes of them
_MOST_GRAPH_BYTES = 600_000  # more than the largest graph that fits the page takes
_FARTHEST = 1e6  # that a node may be from the origin, along either axis


def pack_maze(maze: AnyMaze) -> bytes:
    """Write a maze of any kind as bytes, which `unpack_maze` reads back."""
    return _PACKERS[maze.kind](maze)


def unpack_maze(read: ReadBytes) -> AnyMaze:
    """Read a packed maze from `read(size)`. Raises ValueError if it is not one."""
    kind = read(1)
    if kind == _SHAPED:
        return _unpack_shaped(read)
    if kind == _GRAPH:
        return _unpack_graph(read)
    return _unpack_grid(kind[0], read)


def _pack_grid(maze: Maze) -> bytes:
    """Pack a square grid: its flags, a header, the ends, the costs and the walls."""
    cells = b"".join(maze.rows())
    flags = (_ROOMS if maze.rooms else 0) | (_WEIGHTED if maze.weighted else 0)
    header = _GRID_HEADER.pack(maze.width, maze.height, *maze.start, len(maze.ends))
    parts = [bytes([flags]), header]
    parts += [_POINT.pack(*end) for end in maze.ends]
    if maze.weighted:
        parts.append(cells.translate(COST_OF))
    elif not maze.rooms:
        parts.append(_pack_bits(cells, FLOOR))
    if maze.rooms:
        parts += [_pack_bits(cells, WALL_RIGHT), _pack_bits(cells, WALL_BELOW)]
    return b"".join(parts)


def _unpack_grid(flags: int, read: ReadBytes) -> Maze:
    """Read a square grid, whose first byte, `flags`, has been read already."""
    width, height, x, y, end_count = _GRID_HEADER.unpack(read(_GRID_HEADER.size))
    check_size(width, height)
    area = width * height
    rooms = bool(flags & _ROOMS)
    if flags > _ROOMS | _WEIGHTED or not 1 <= end_count <= area:
        raise ValueError("bad header")
    if end_count > _MOST_ENDS:
        raise MazeError(f"it has {end_count:,} ends, but the limit is {_MOST_ENDS:,}")
    ends = list(_POINT.iter_unpack(read(_POINT.size * end_count)))

    def plane(bit: int) -> bytes:
        return _unpack_bits(read, area, bit)

    if flags & _WEIGHTED:
        cells = read(area)
        lowest = FLOOR if rooms else WALL  # a room cannot be a wall
        if cells.translate(None, bytes(range(lowest, MAX_COST + 1))):
            raise ValueError("bad cost")
    else:
        cells = bytes([FLOOR]) * area if rooms else plane(FLOOR)
    if rooms:
        planes = cells, plane(WALL_RIGHT), plane(WALL_BELOW)
        cells = sum(map(int.from_bytes, planes)).to_bytes(area)
    rows = [cells[first : first + width] for first in range(0, area, width)]
    return Maze.from_bytes(rows, (x, y), ends, rooms)


def _pack_bits(cells: bytes, bit: int) -> bytes:
    """Pack one bit of each cell's byte, eight cells to a byte."""
    return int(cells.translate(_digit_table(bit)), 2).to_bytes((len(cells) + 7) // 8)


@cache
def _digit_table(bit: int) -> bytes:
    """The table that turns a byte into "1" if it has this bit, and else into "0"."""
    return byte_table(lambda byte: ord("1" if byte & bit else "0"))


def _unpack_bits(read: ReadBytes, size: int, bit: int) -> bytes:
    """Undo `_pack_bits`: return `size` bytes, each of which is `bit` or 0."""
    digits = f"{int.from_bytes(read((size + 7) // 8)):0{size}b}"[-size:]
    return digits.encode().translate(bytes.maketrans(b"01", bytes([0, bit])))


def _pack_shaped(maze: ShapedMaze) -> bytes:
    """Pack a shaped maze: a header, the ends, the cells' costs and the walls."""
    shape = list(SHAPES).index(maze.shape)
    header = shape, maze.width, maze.height, *maze.start, len(maze.ends)
    parts = [_SHAPED_HEADER.pack(*header), *(_POINT.pack(*end) for end in maze.ends)]
    parts.append(maze.board[: maze.cell_count])
    if walls := maze.board[maze.cell_count :]:
        parts.append(_pack_bits(walls, FLOOR))
    return _SHAPED + b"".join(parts)


def _unpack_shaped(read: ReadBytes) -> ShapedMaze:
    """Read a shaped maze, and check that its passages stay inside its outline."""
    header = read(_SHAPED_HEADER.size)
    number, width, height, x, y, end_count = _SHAPED_HEADER.unpack(header)
    if number >= len(SHAPES) or not end_count:
        raise ValueError("bad header")
    shape = list(SHAPES)[number]
    tiling = tiling_of(shape, width, height)
    ends = tuple(dict.fromkeys(_POINT.iter_unpack(read(_POINT.size * end_count))))
    board = read(len(tiling.points))
    if max(board) > MAX_COST:
        raise ValueError("bad cost")
    if tiling.walls:
        board += _unpack_bits(read, len(tiling.walls), FLOOR)
    for (cell, neighbor), wall in tiling.walls.items():
        if board[wall] != WALL and WALL in (board[cell], board[neighbor]):
            raise ValueError("a passage leaves the outline")
    return ShapedMaze(shape, width, height, board, (x, y), ends)


def _pack_graph(graph: NamedGraph) -> bytes:
    """Pack a graph as JSON, which keeps each number exactly. Names become text."""
    graph.check_fits_page()
    if len(set(map(str, graph.cells()))) < len(graph.nodes):
        raise MazeError("two nodes have names that look the same; rename one")
    # Positions are written as they will be read, since drafts are matched by bytes.
    nodes = [
        [str(name), edges, h, None if place is None else list(map(float, place))]
        for name, edges, h, place in graph.nodes
    ]
    fields = [nodes, graph.cell(graph.start), [graph.cell(end) for end in graph.ends]]
    data = json.dumps(fields, ensure_ascii=False, separators=(",", ":")).encode()
    return _GRAPH + _GRAPH_LENGTH.pack(len(data)) + data


def _unpack_graph(read: ReadBytes) -> NamedGraph:
    """Read a graph, and check all of it, since anyone can write a link."""
    (length,) = _GRAPH_LENGTH.unpack(read(_GRAPH_LENGTH.size))
    if not 0 < length <= _MOST_GRAPH_BYTES:
        raise ValueError("bad length")
    try:
        rows, start, ends = json.loads(read(length))
        nodes = tuple(_read_node(row, len(rows)) for row in rows)
        names = [nodes[_checked_cell(cell, len(nodes))].name for cell in (start, *ends)]
    except (TypeError, RecursionError, OverflowError) as error:
        raise ValueError("not a graph") from error
    if len({node.name for node in nodes}) < len(nodes):
        raise ValueError("two nodes have one name")
    graph = NamedGraph(nodes, names[0], tuple(dict.fromkeys(names[1:])))
    graph.check_fits_page()
    return graph


def _read_node(row: Any, node_count: int) -> Node:
    """Make a node from its row of the JSON: its name, edges, h and position."""
    name, pairs, h, position = row
    edges = [
        Edge(_checked_cell(to, node_count), as_amount("a cost", c)) for to, c in pairs
    ]
    if not isinstance(name, str) or len(dict(edges)) < len(edges):
        raise ValueError("bad node")
    return Node(
        name,
        tuple(edges),
        None if h is None else as_estimate("an h", h),
        None if position is None else _checked_position(*position),
    )


def _checked_cell(number: Any, node_count: int) -> Cell:
    """Return a node's number. Raises ValueError if there is no such node."""
    if not (type(number) is int and 0 <= number < node_count):
        raise ValueError("no such node")
    return number


def _checked_position(x: float, y: float) -> Position:
    """Return a node's position. Raises ValueError if it is too far out."""
    if not (abs(x) <= _FARTHEST and abs(y) <= _FARTHEST):
        raise ValueError("bad position")
    return float(x), float(y)


_PACKERS: dict[str, Callable[[Any], bytes]] = {
    "grid": _pack_grid,
    "shaped": _pack_shaped,
    "graph": _pack_graph,
}
