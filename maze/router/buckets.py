"""Four-way Dijkstra with a ring of buckets for a queue (Dial, 1969).

Costs are whole numbers up to 9, so ten lists hold the whole frontier in order.

Invariant: every move into a cell costs the same, so the first move to reach it
is the cheapest. A cell is queued once, and no table of distances is needed.
"""

from collections.abc import Container

from maze.model.grid import MAX_COST, Cell
from maze.router.network import ORIGIN, Network
from maze.search.support.containers import Path


def flood(network: Network, start: Cell, ends: Container[Cell]) -> tuple[Path, int]:
    """A cheapest path to any of the ends, and how many cells were expanded."""
    exits, choices, costs = network.exits, network.choices, network.costs
    trail = bytearray(len(exits))
    trail[start] = ORIGIN
    ring: list[Path] = [[start], *([] for _ in range(MAX_COST))]
    work = 0
    while any(ring):
        bucket = ring[0]
        work += len(bucket)
        for cell in bucket:
            if cell in ends:
                return network.retrace(trail, cell), work
            for move, code in choices[exits[cell]]:
                if not trail[near := cell + move]:
                    trail[near] = code
                    ring[costs[near]].append(near)
        bucket.clear()
        ring.append(ring.pop(0))
    return [], work
