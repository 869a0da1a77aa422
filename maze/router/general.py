"""Eight-way A* for any maze (Hart, Nilsson and Raphael, 1968).

It takes the queries that no other engine can, and needs ten bytes per cell. The
estimate is the octile distance to the box around the ends.

Invariant: the estimate is consistent and sums are exact, so a cell leaves the
heap for the first time with its final cost.
"""

from array import array
from collections.abc import Collection
from heapq import heappop, heappush
from math import inf

from maze.model.distances import DIAGONAL
from maze.model.grid import Cell
from maze.router.network import ORIGIN, Network
from maze.search.support.containers import Path


def a_star(network: Network, start: Cell, ends: Collection[Cell]) -> Path:
    """A cheapest path to any of the ends."""
    exits, choices, costs = network.exits, network.choices, network.costs
    stride, extra = network.stride, DIAGONAL - 1
    across = _gaps([end % stride for end in ends], stride)
    down = _gaps([end // stride for end in ends], len(exits) // stride)
    trail, done = bytearray(len(exits)), bytearray(len(exits))
    best = array("d", [inf]) * len(exits)
    trail[start], best[start] = ORIGIN, 0
    heap = [(0.0, 0.0, start)]
    while heap:
        cell = heappop(heap)[2]
        if done[cell]:
            continue
        if cell in ends:
            return network.retrace(trail, cell)
        done[cell] = 1
        so_far = best[cell]
        for move, code in choices[exits[cell]]:
            if done[near := cell + move]:
                continue
            g = so_far + (costs[near] * DIAGONAL if code > 4 else costs[near])
            if g < best[near]:
                best[near], trail[near] = g, code
                dx, dy = across[near % stride], down[near // stride]
                h = dx + extra * dy if dx > dy else dy + extra * dx
                heappush(heap, (g + h, h, near))
    return []


def _gaps(targets: list[int], size: int) -> list[int]:
    """For each coordinate, how far it is from the span of the targets."""
    low, high = min(targets), max(targets)
    return [*range(low, 0, -1), *[0] * (high - low), *range(size - high)]
