"""Every algorithm by name: its function, its tools and its guarantees."""

from maze.catalog.generators import GENERATORS, Generator, make, settled
from maze.catalog.searches import (
    SEARCHES,
    Finds,
    Search,
    needs_search,
    search_name,
    simplest_optimal,
)

__all__ = [
    "GENERATORS",
    "SEARCHES",
    "Finds",
    "Generator",
    "Search",
    "make",
    "needs_search",
    "search_name",
    "settled",
    "simplest_optimal",
]
