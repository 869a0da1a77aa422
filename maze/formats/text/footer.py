"""Lines under a maze that say what one character a cell cannot.

cost at 3,0: 5              the cost of a cell that is hidden by a mark
order of ends: 3,0 1,0      where that is not the order of reading
"""

import re
from dataclasses import replace

from maze.errors import MazeError
from maze.grid import COST, FLOOR, Maze

_FIRST = re.compile(r"\n *(?:cost at|order of ends:) \d")
_COST = re.compile(r"cost at (\d{1,4}),(\d{1,4}): ([1-9])")
_ORDER = "order of ends:"


def write_footer(maze: Maze) -> list[str]:
    lines = [
        f"cost at {x},{y}: {maze.cost((x, y))}"
        for x, y in dict.fromkeys((maze.start, *maze.ends))
        if maze.cost((x, y)) != FLOOR
    ]
    if list(maze.ends) != sorted(maze.ends, key=maze.cell):
        lines.append(" ".join([_ORDER, *(f"{x},{y}" for x, y in maze.ends)]))
    return lines


def split_footer(text: str) -> tuple[str, str]:
    """The text above the footer, and the footer."""
    first = _FIRST.search(text)
    return (text[: first.start()], text[first.start() :]) if first else (text, "")


def apply_footer(maze: Maze, footer: str) -> Maze:
    grid, ends = bytearray(maze.grid), maze.ends
    marked = {maze.start, *ends}
    for line in filter(None, map(str.strip, footer.splitlines())):
        cost = _COST.fullmatch(line)
        if cost and (point := (int(cost[1]), int(cost[2]))) in marked:
            cell = maze.cell(point)
            grid[cell] = grid[cell] & ~COST | int(cost[3])
            continue
        named = {f"{x},{y}": (x, y) for x, y in ends}
        names = line.removeprefix(_ORDER).split()
        if sorted(names) != sorted(named):
            raise MazeError(
                f"the line {line[:40]!r} does not fit the start and the ends of "
                "the maze above it; correct it or delete it"
            )
        ends = tuple(named[name] for name in names)
    return replace(maze, grid=bytes(grid), ends=ends)
