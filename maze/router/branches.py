"""Dead-end filling, done once for all queries: each filled cell points the way out.

Peeling off the cells with one exit, again and again, leaves a core of loops
with trees hanging from it. Of a perfect maze it leaves a single cell.

Invariant: a tree has one way in, so a cheapest path climbs from each of its ends
until the climbs meet or reach the core. Only the core is ever searched.
"""

from copy import copy

from maze.model.grid import Cell, byte_table
from maze.router.buckets import flood
from maze.router.network import DOWN, LEFT, RIGHT, UP, Network
from maze.search.support.containers import Path

_IS_TIP = byte_table(lambda mask: mask in (DOWN, RIGHT, UP, LEFT))


class Branches:
    def __init__(self, network: Network) -> None:
        exits, tips = bytearray(network.exits), network.exits.translate(_IS_TIP)
        self._out = out = bytearray(len(exits))
        self._moves = moves = [0] * 16  # for a mask with one exit, its move
        moves[DOWN], moves[RIGHT], moves[UP], moves[LEFT] = network.moves[:4]
        opposite = [(mask << 2 | mask >> 2) & 15 for mask in range(16)]
        tip = 0
        while (tip := tips.find(1, tip + 1)) > 0:
            cell, mask = tip, exits[tip]
            while move := moves[mask]:
                out[cell], exits[cell] = mask, 0
                cell += move
                exits[cell] = mask = exits[cell] ^ opposite[mask]
        self._core = copy(network)
        self._core.exits = bytes(exits)

    def search(self, start: Cell, end: Cell) -> Path:
        up, down = self._climb(start), self._climb(end)
        if up[-1] != down[-1]:
            between, _ = flood(self._core, up[-1], {down[-1]})
            return up[:-1] + between + down[-2::-1] if between else []
        # The climbs share a tail; bisect for its length.
        shared, most = 1, min(len(up), len(down))
        while shared < most:
            middle = (shared + most + 1) // 2
            if up[-middle] == down[-middle]:
                shared = middle
            else:
                most = middle - 1
        return up[:-shared] + down[-shared::-1]

    def _climb(self, cell: Cell) -> Path:
        out, moves, path = self._out, self._moves, [cell]
        while mask := out[cell]:
            path.append(cell := cell + moves[mask])
        return path
