"""What users have stored. It must open in every release: add, but never edit."""

from maze import Maze
from maze.formats.link import LAST_STEP, Scene
from maze.recipe import Recipe
from maze.rules import Rules
from tests.mazes import drawn

LINKS = {
    "#v=1&a=bfs&m=eJxjYGBlYGaAAEYGFgaGOnsAAesAywA": Scene(drawn("S...E/.###./.....")),
    "#v=1&a=dfs&o=URDL&t=3&m=eJxjYGBhYGJgZAABEMmYDwAA8QB5AA": Scene(
        drawn("#S.#/E..."), ("dfs",), Rules("URDL"), 3
    ),
    "#v=1&a=backtracking&d=1&c=cut&t=end&m=eJxjYmAGQghgAkJGEM3IxMnAyMjIwAgAAccAIAA": Scene(
        drawn("S29/#.E/E#."),
        ("backtracking",),
        Rules(diagonal=True, corners="cut"),
        LAST_STEP,
    ),
    "#v=1&a=dijkstra&m=eJxjZmBmYGKAACYwi4mBkZGRmZGTUYEDAAHrAEgA": Scene(
        Maze.from_bytes(
            [b"\x11\x01\x23", b"\x01\x09\x01"], (0, 0), [(2, 0), (2, 1)], rooms=True
        ),
        ("dijkstra",),
    ),
    "#v=1&a=astar,greedy,idastar,tremaux&h=euclidean&w=1.5&t=2&m=eJxjYmBmYGKAAEYQi5GZEQgAAOYAEwA": Scene(
        drawn("S3E/..."),
        ("astar", "greedy", "idastar", "tremaux"),
        Rules(heuristic="euclidean", weight=1.5),
        2,
    ),
    "#v=1&a=jps&g=kruskal,7,0.5&t=2&m=eJxjZGBmYGKAAEYgi5GFAQAAkwAPAA": Scene(
        Maze.from_bytes(
            [b"\x01\x01\x01", b"\x11\x01\x01"], (0, 0), [(2, 1)], rooms=True
        ),
        ("jps",),
        step=2,
        recipe=Recipe("kruskal", 3, 2, 7, "rooms", 0.5),
    ),
    "#v=1&a=dfs&o=UDRL&p=in-order&k=push&b=lifo&e=0&x=y-up&t=2&l=1&m=eJxjYGAGQghgZGBiYGJ8DwABewD8AA": Scene(
        drawn("S../.#./..E"),
        ("dfs",),
        Rules(
            "UDRL",
            push="in-order",
            mark="push",
            ties="lifo",
            count_end=False,
            coordinates="y-up",
        ),
        2,
        line=1,
    ),
    "#v=1&a=bfs&s=eJxLSU1TKM7PKUvVyE2sStVRKC5JLCrRUUjNS9G04lIAgqLUktKiPIVohESsgoKywqM5k7kAZhAT_wA&m=eJxjYGBiYGSAAEYQixkAAE0ACQA": Scene(
        drawn("SE"), code="def solve(maze, start, end):\n    return [start, end]  # ✓\n"
    ),
}

AUTOSAVE = {
    "mazescope:draft:5f0c1e9ab372": (
        '{"saved": 1798675200.5, '
        '"link": "v=1&a=dfs&t=end&m=eJxjYGBhYGaAAEYgi5H3PgABlgD5AA"}'
    ),
    "mazescope:solver:0b7d41c6e95a": '{"saved": 1798675300.0, "code": "# mine"}',
    "mazescope:theme": "dark",
}
AUTOSAVED = Scene(drawn("S.#./..#E/...."), ("dfs",), Rules(), LAST_STEP)
