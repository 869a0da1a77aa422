"""Every algorithm by name: its function, its tools and its guarantees."""

from maze.catalog.generators import GENERATORS, Generator, make, settled
from maze.catalog.searches import SEARCHES, Finds, Search, search_name, simplest_optimal

__all__ = [
    "GENERATORS",
    "SEARCHES",
    "Finds",
    "Generator",
    "Search",
    "make",
    "search_name",
    "settled",
    "simplest_optimal",
]
