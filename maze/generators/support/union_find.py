"""Which rooms are already connected: a union-find structure."""

from maze.model.grid import Cell


class UnionFind:
    def __init__(self) -> None:
        self._parent: dict[Cell, Cell] = {}

    def find(self, room: Cell) -> Cell:
        """The room that stands for this one's whole region."""
        parent = self._parent
        while room in parent:
            above = parent[room]
            parent[room] = parent.get(above, above)  # a short cut
            room = parent[room]
        return room

    def join(self, room: Cell, other: Cell) -> bool:
        """Merge two regions, or say that they were one already."""
        first, second = self.find(room), self.find(other)
        if first != second:
            self._parent[second] = first
        return first != second
