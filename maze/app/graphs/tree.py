"""What the Tree tab shows: a drawing of the search tree, and the same in words."""

from typing import NamedTuple

from maze.model.any_maze import Layout, Position
from maze.recording.replay import Panel
from maze.recording.search_tree import SearchTree, search_tree
from maze.render.drawing import MARGIN, Drawing
from maze.render.vector.search_tree import draw_tree

# Pixels to a node's height: the least that can be read, an easy size, and the most.
LEGIBLE, _ENLARGED, _LARGEST = 14, 30, 52


class TreePicture(NamedTuple):
    drawing: Drawing
    note: str  # what the numbers under the nodes are, or that some are left out
    words: str  # for a screen reader

    def fitting_scale(self, room: Position) -> float:
        """The pixels to a unit at which all of the tree is in a pane of this size."""
        scales = (
            max(pixels - 1, 1) / (length + 2 * MARGIN)
            for pixels, length in zip(room, self.drawing.size, strict=True)
        )
        return min(*scales, _LARGEST)

    def scale(self, room: Position, shows_all: bool | None) -> float:
        """The pixels to a unit. With no choice made, a tree fits while legible."""
        fitting = self.fitting_scale(room)
        if shows_all is None:
            return max(fitting, LEGIBLE)
        return fitting if shows_all else max(fitting, _ENLARGED)

    def can_enlarge(self, room: Position) -> bool:
        """Whether the tree is small enough in a pane of this size to offer a zoom."""
        return self.fitting_scale(room) < _ENLARGED


def tree_of(panel: Panel) -> TreePicture | None:
    """The tree at the panel's moment, or None before it has a root."""
    timeline, scores = panel.timeline, panel.display.scores
    path = panel.answer.path if timeline.ended else ()
    tree = search_tree(panel.log, panel.graph, timeline.time, path)
    if not tree.nodes:
        return None
    words = _in_words(tree, panel.layout)
    note = tree.note or ("f = g + h" if "f" in scores else "")
    return TreePicture(draw_tree(tree, panel.layout, scores), note, words)


def _in_words(tree: SearchTree, layout: Layout) -> str:
    """Each node of the tree with its parent and its state, for a screen reader."""
    names = [layout.name(node.cell) for node in tree.nodes]
    phrases = []
    for name, node in zip(names, tree.nodes, strict=True):
        place = "the root" if node.parent is None else f"under {names[node.parent]}"
        phrases.append(f"{name}, {place}, {node.state.value}")
    return "; ".join(phrases)
