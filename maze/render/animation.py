"""A drawing whose parts change from frame to frame, for the player.

Each part, such as a cell or a label, is written once. Beside the SVG goes each part's
*history*: the frames at which it changes, with its new style. Until the first of
them it is hidden. So a frame costs only what changes in it.
"""

from collections import defaultdict
from collections.abc import Iterable
from typing import NamedTuple

from maze.model.any_maze import AnyMaze
from maze.model.grid import Cell
from maze.render.drawing import Drawing, Item, Line
from maze.render.palette import PAPER
from maze.render.snapshot import Snapshot
from maze.render.svg import svg_document, svg_element
from maze.render.vector import artist_for

History = list[tuple[int, str]]  # a frame, and the CSS that holds from then on

SHOWN, HIDDEN = "", "display:none"
_RIM_WIDTH = 0.14


class Part(NamedTuple):
    """Some SVG elements that change together."""

    elements: str
    history: History


class Animation(NamedTuple):
    """An SVG file that shows the last frame, and a history for each of its <g>."""

    svg: str
    histories: list[History]

    @classmethod
    def of(cls, drawing: Drawing, parts: list[Part]) -> "Animation":
        """Put the parts, from the back to the front, on a drawing's paper."""
        groups = []
        for elements, history in parts:
            _, style = history[-1]
            groups.append(
                f'<g style="{style}">{elements}</g>' if style else f"<g>{elements}</g>"
            )
        return cls(svg_document(drawing, groups), [part.history for part in parts])


def shown_from(first: int, until: int | None = None) -> History:
    """The history of a part that appears at one frame, and may go again at another."""
    return [(first, SHOWN)] if until is None else [(first, SHOWN), (until, HIDDEN)]


class CellAnimator:
    """Collects the changes to a maze's cells, and then makes the animation."""

    def __init__(self, maze: AnyMaze) -> None:
        self._maze, self._artist = maze, artist_for(maze)
        self.outlines = self._artist.cell_outlines()
        self._fills: dict[Cell, History] = defaultdict(list)
        self._labels: dict[tuple[Cell, str], History] = defaultdict(list)
        self._texts: dict[Cell, str] = {}  # each cell's label in the latest frame

    def paint(self, frame: int, cell: Cell, color: str, text: str) -> None:
        """Give a cell a CSS colour and a label, from this frame on."""
        fills, style = self._fills[cell], f"fill:{color}"
        if not fills or fills[-1][1] != style:
            fills.append((frame, style))
        old_text = self._texts.get(cell, "")
        if text != old_text:
            self._texts[cell] = text
            if old_text:
                self._labels[cell, old_text].append((frame, HIDDEN))
            if text:
                self._labels[cell, text].append((frame, SHOWN))

    def finish(
        self, last_frame: int, path: Iterable[Cell], faults: Iterable[Cell] = ()
    ) -> Animation:
        """Make the animation. Its last frame has the path, and a rim on each fault."""
        artist, path = self._artist, list(path)
        blank, solved = Snapshot(self._maze), Snapshot(self._maze, path)
        on_path = {cell: self._texts[cell] for cell in path if self._texts.get(cell)}
        rims = [Line(self.outlines[cell], "end", _RIM_WIDTH) for cell in faults]
        parts = [
            *_with_ending(artist.behind(blank), artist.behind(solved), last_frame),
            *self._cell_parts(),
            *_with_ending(artist.in_front(blank), artist.in_front(solved), last_frame),
            *(
                _part(artist.labels({cell: text}, ()), history)
                for (cell, text), history in self._labels.items()
            ),
            _part(artist.labels(on_path, path), shown_from(last_frame)),
            _part(rims, shown_from(last_frame)),
            _part(artist.markers(), shown_from(0)),
        ]
        return Animation.of(artist.draw(blank), parts)

    def _cell_parts(self) -> list[Part]:
        """The cells' colours. Cells with the same history make one part."""
        alike = defaultdict(list)
        for cell, history in self._fills.items():
            alike[tuple(history)].append(self.outlines[cell])
        return [
            Part(f'<path d="{"".join(outlines)}"/>', list(history))
            for history, outlines in alike.items()
        ]


def _with_ending(before: list[Item], after: list[Item], last_frame: int) -> list[Part]:
    """Parts that show the items `before`, and in the last frame those `after`."""
    old, new = set(before), set(after)
    gone = _part(
        (item for item in before if item not in new), shown_from(0, last_frame)
    )
    rest = (
        _part([item], shown_from(0 if item in old else last_frame)) for item in after
    )
    return [gone, *rest]


def _part(items: Iterable[Item], history: History) -> Part:
    elements = (svg_element(item, PAPER[item.color]) for item in items)
    return Part("".join(elements), history)
