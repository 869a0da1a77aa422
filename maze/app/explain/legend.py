"""What each colour on the board means."""

from maze.app.playback.generator_run import GeneratorRun
from maze.app.session import Session
from maze.search.support.display import Swatch

# A shape in the cell's corner, so that no meaning rests on colour alone.
GLYPHS = {
    "frontier": "○",
    "visited": "•",
    "reachable": "•",
    "marked": "•",
    "abandoned": "×",
    "filled": "×",
    "scanned": "×",
}


def swatches(session: Session) -> list[Swatch]:
    found = [
        Swatch("start", "Start"),
        Swatch("end", "End"),
        Swatch("current", "Current"),
    ]
    if session.overlays.map_for(session.run):
        found += [Swatch("near", "Near the start"), Swatch("far", "Far from it")]
    else:
        for panel in session.panels:
            found += panel.legend.values()
    if session.maze.weighted:
        found.append(Swatch("terrain", "Costly"))
    if not isinstance(session.run, GeneratorRun):
        found.append(Swatch("path", "Path"))
    return list(dict.fromkeys(found))
