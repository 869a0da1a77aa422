"""Read the maps of the Moving AI pathfinding benchmarks."""

import re

from maze.errors import MazeError
from maze.formats.reading import Reading
from maze.formats.text.answers import Answers
from maze.formats.text.coordinates import Coordinates
from maze.formats.text.lines import TextLine, filled, split_lines
from maze.formats.text.table import make_table
from maze.formats.text.tiles.matrix import read_tiles
from maze.model.grid import check_size

# G is ground and S is swamp. O is out of bounds, T is trees and W is water.
_TERRAIN = dict.fromkeys(".GS", "floor") | dict.fromkeys("@OTW", "wall")
_MAP = re.compile(r"^[ \t]*type[ \t]+octile", re.MULTILINE | re.IGNORECASE)
_SCENARIO = re.compile(r"\s*version 1\S*\s+\d+\s+\S+\.map\s")
_SIDE = re.compile(r"(height|width)\s+(\d{1,9})")


def is_moving_ai(text: str) -> bool:
    return bool(_MAP.search(text[:500]) or _SCENARIO.match(text[:500]))


def read_moving_ai(text: str, answers: Answers, notes: list[str]) -> Reading:
    if _SCENARIO.match(text[:500]):
        raise MazeError("this is a Moving AI scenario; open the .map file it names")
    lines = [TextLine(line.number, line.bare) for line in filled(split_lines(text))]
    while not _MAP.match(lines[0].text):
        skipped = lines.pop(0)
        notes.append(f"Line {skipped.number} is skipped as text.")
    header = [line.text.lower() for line in lines[1:4]]
    rows = lines[4:]
    sides = {side[1]: int(side[2]) for side in map(_SIDE.fullmatch, header) if side}
    if len(sides) != 2 or header[2:] != ["map"] or not rows:
        raise MazeError(
            f"below line {lines[0].number}, a Moving AI map needs lines such as "
            "'height 9', 'width 9' and 'map', and then its rows"
        )
    check_size(sides["width"], sides["height"])
    table = make_table([row.text for row in rows], rows)
    if (len(rows[0].text), len(rows)) != (sides["width"], sides["height"]):
        raise MazeError(
            f"the Moving AI header says {sides['width']}×{sides['height']}, but the "
            f"rows from line {rows[0].number} are {len(rows[0].text)}×{len(rows)}; "
            "correct the one that is wrong"
        )
    return read_tiles(table, Coordinates(), answers, notes, "a Moving AI map", _TERRAIN)
