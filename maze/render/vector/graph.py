"""The drawing of a graph, in layers, as a textbook has it.

An arrow points at the start, and an end has two rims.
"""

from collections.abc import Iterable, Mapping, Sequence
from itertools import pairwise

from maze.model.any_maze import Position
from maze.model.graphs.layout.network import Nameplate, text_width
from maze.model.graphs.named_graph import NamedGraph
from maze.model.grid import MARK, Cell
from maze.render.drawing import Box, Drawing, Fill, Item, Line, Text
from maze.render.snapshot import Snapshot
from maze.render.vector.edges import EdgeCurve
from maze.render.vector.figure import (
    COST_SIZE,
    H_SIZE,
    LABEL_SIZE,
    GraphFigure,
    Pair,
    figure_of,
)

_THIN, _THICK, _GLOW = 0.045, 0.13, 0.36  # widths of lines


class GraphArtist:
    """Draws a graph, whole or in the layers that `Artist` describes."""

    def __init__(self, graph: NamedGraph) -> None:
        self._figure = figure_of(graph)

    def draw(self, snapshot: Snapshot) -> Drawing:
        items = [
            *self.behind(snapshot),
            *_node_fills(self._figure, snapshot),
            *self.in_front(snapshot),
            *self.labels(snapshot.labels, snapshot.path),
        ]
        left, top, right, bottom = self._figure.bounds
        return Drawing((right - left, bottom - top), items, (left, top))

    def behind(self, snapshot: Snapshot) -> list[Item]:
        return [*edges(self._figure), *route(self._figure, snapshot.path)]

    def cell_outlines(self) -> dict[Cell, str]:
        return {cell: box.outline() for cell, box in enumerate(self._figure.nodes)}

    def in_front(self, snapshot: Snapshot) -> list[Item]:
        figure = self._figure
        return [*_rims_and_names(figure, snapshot.path), *costs_and_h(figure)]

    def labels(self, texts: Mapping[Cell, str], path: Sequence[Cell]) -> list[Item]:
        return labels(self._figure, texts)

    def markers(self) -> list[Item]:
        return []


def highlights(
    figure: GraphFigure,
    cells: Iterable[Cell],
    pairs: Iterable[Pair],
    color: str,
    width: float = _GLOW,
) -> list[Item]:
    """A wide line along some nodes' rims and some edges. Behind them it is a glow."""
    lines = [figure.nodes[cell].outline() for cell in cells]
    lines += [curve.line for curve in figure.curves(pairs)]
    return [Line("".join(lines), color, width)] if lines else []


def edges(figure: GraphFigure) -> list[Item]:
    return _lines_and_heads(list(figure.edges.values()), "muted", _THIN)


def route(figure: GraphFigure, path: Sequence[Cell]) -> list[Item]:
    """The edges along a path, as thick lines."""
    return _lines_and_heads(figure.curves(pairwise(path)), "path", _THICK)


def _lines_and_heads(curves: list[EdgeCurve], color: str, width: float) -> list[Item]:
    """Some curves with their arrowheads, in as few items as can be."""
    lines = "".join(curve.line for curve in curves)
    heads = "".join(curve.head for curve in curves)
    items: list[Item] = [Line(lines, color, width)] if lines else []
    if heads:
        items += [Fill(heads, color), Line(heads, color, width / 2)]
    return items


def nodes(figure: GraphFigure, snapshot: Snapshot) -> list[Item]:
    """The start's arrow, and each node with its name, in the colour of its mark."""
    return _node_fills(figure, snapshot) + _rims_and_names(figure, snapshot.path)


def _node_fills(figure: GraphFigure, snapshot: Snapshot) -> list[Item]:
    board = snapshot.board or figure.graph.blank_board
    items: list[Item] = []
    for cell, box in enumerate(figure.nodes):
        color = snapshot.marks.get(board[cell] & MARK, "floor")
        is_current = cell == snapshot.current
        items.append(Fill(box.outline(), "current" if is_current else color))
    return items


def _rims_and_names(figure: GraphFigure, path: Sequence[Cell]) -> list[Item]:
    graph = figure.graph
    rims = dict.fromkeys(path, "path")
    ends = set(map(graph.cell, graph.ends))
    rims |= {graph.cell(graph.start): "start"} | dict.fromkeys(ends, "end")
    items = _lines_and_heads([figure.start_arrow], "start", 2 * _THIN)
    for cell, box in enumerate(figure.nodes):
        outline = box.outline()
        if cell in ends:
            items.append(Line(outline + box.grown(-0.085).outline(), "end", _THIN))
        elif cell in rims:
            items.append(Line(outline, rims[cell], 2 * _THIN))
        else:
            items.append(Line(outline, "thin-wall", _THIN))
        items += name_texts(figure.plates[cell], box.middle)
    return items


def name_texts(plate: Nameplate, middle: Position) -> list[Text]:
    """The lines of a node's name, centred on a position."""
    x, y = middle
    spacing = 1.08 * plate.size
    top = y - spacing * (len(plate.lines) - 1) / 2
    return [
        Text(line, (x, top + number * spacing), plate.size, "text")
        for number, line in enumerate(plate.lines)
    ]


def costs_and_h(figure: GraphFigure) -> list[Item]:
    """Each edge's cost and each node's h, on patches that hide any line beneath."""
    texts = [
        Text(figure.cost_text(pair), box.middle, COST_SIZE, "text")
        for pair, box in figure.costs.items()
    ]
    texts += [
        Text(figure.h_text(cell), box.middle, H_SIZE, "number")
        for cell, box in figure.estimates.items()
    ]
    boxes = [*figure.costs.values(), *figure.estimates.values()]
    patches = "".join(box.outline(0.1) for box in boxes)
    return [Fill(patches, "floor"), *texts] if texts else []


def labels(figure: GraphFigure, texts: Mapping[Cell, str]) -> list[Item]:
    """A search's numbers, each on a tag beside its node."""
    items: list[Item] = []
    for cell, text in texts.items():
        box = _tag(figure.labels[cell], text, figure.nodes[cell])
        size = min(LABEL_SIZE, (box.right - box.left - 0.08) / text_width(text, 1))
        items += [
            Fill(box.outline(), "path"),
            Text(text, box.middle, size, "on-accent"),
        ]
    return items


def _tag(room: Box, text: str, node: Box) -> Box:
    """The box for a label: as much of its room as it needs, nearest to its node."""
    width = min(text_width(text, LABEL_SIZE) + 0.3, room.right - room.left)
    left = min(max(node.middle[0] - width / 2, room.left), room.right - width)
    return Box(left, room.top, left + width, room.bottom)
