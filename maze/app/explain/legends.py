"""What each mark on the board means, for each algorithm."""

from typing import NamedTuple

from maze.generators.catalog import Generator
from maze.recording.log import ABANDONED, FRONTIER, VISITED
from maze.search.catalog import SEARCHES


class Key(NamedTuple):
    color: str  # a name in static/theme.css
    title: str

    @property
    def glyph(self) -> str:
        """A shape in the cell's corner, so that no meaning rests on colour alone."""
        return _GLYPHS.get(self.color, "")


_GLYPHS = {
    **dict.fromkeys(["visited", "reachable"], "•"),
    **dict.fromkeys(["abandoned", "filled", "scanned"], "×"),
    "frontier": "○",
}

Legend = dict[int, Key]  # a mark that is not listed is not shown

NO_PATH: Legend = {VISITED: Key("reachable", "Reachable")}
SOLVER: Legend = {
    FRONTIER: Key("frontier", "Offered"),
    VISITED: Key("visited", "Asked about"),
}


def of_search(name: str) -> Legend:
    tools, legend = SEARCHES[name].tools, {}
    if tools[0] not in ("path", "trail"):
        legend[FRONTIER] = Key("frontier", "Frontier")
    legend[VISITED] = Key("visited", "Visited")
    if tools[0] in ("path", "trail", "stack"):
        legend[ABANDONED] = Key("abandoned", "Abandoned")
    elif tools[0] == "filled":
        legend[ABANDONED] = Key("filled", "Filled")
    elif SEARCHES[name].scans:
        legend[ABANDONED] = Key("scanned", "Scanned")
    return legend


def of_generator(generator: Generator) -> Legend:
    if "path" in generator.tools:
        return {VISITED: Key("visited", "Walk")}
    return {FRONTIER: Key("frontier", "Frontier")} if generator.tools else {}


def colors_of(legend: Legend) -> dict[int, str]:
    return {mark: key.color for mark, key in legend.items()}
