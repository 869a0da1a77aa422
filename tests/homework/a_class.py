"""A class's export from Canvas, with a student for each thing that can go wrong."""

import json

from tests.homework.searches import SEARCHES, on_a_grid

ASSIGNMENT = """\
title = "Search"
text = "Write two searches."

[call]
maze = "strings"
wall = "#"
floor = "."
cells = "row-column"
returns = "path"

[[task]]
function = "bfs"
search = "bfs"
points = 4

[[task]]
function = "astar"
search = "astar"
points = 6
"""

BFS = on_a_grid("bfs", SEARCHES["bfs"][0])
ASTAR = on_a_grid("astar", SEARCHES["astar"][0])
RIGHT = BFS + ASTAR
_NOTEBOOK = {
    "cells": [
        {"cell_type": "code", "source": source}
        for source in ("%matplotlib inline", BFS, ASTAR)
    ]
}
_WORK = {
    "right": ("search.py", RIGHT),
    "unwritten": (
        "search.py",
        BFS + "def astar(maze, start, goal):\n    raise NotImplementedError\n",
    ),
    "renamed": ("search.py", BFS + on_a_grid("astar", SEARCHES["bfs"][0])),
    "reversed": ("search.py", RIGHT.replace("return path[::-1]", "return path")),
    "walls": ("search.py", RIGHT.replace("!= '#'", "!= 'X'")),
    "notebook": ("search.ipynb", json.dumps(_NOTEBOOK)),
    "endless": (
        "search.py",
        ASTAR + "def bfs(maze, start, goal):\n    while True:\n        maze = maze\n",
    ),
    "pdf": ("report.pdf", "%PDF-1.4\0"),
    "damaged": ("work.zip", "PK\3\4 and no more"),
}
FILES = {
    f"{student}_{'LATE_' * (student == 'notebook')}{1001 + n}_{567801 + n}_{name}": (
        text.encode()
    )
    for n, (student, (name, text)) in enumerate(_WORK.items())
}
SCORES = {
    "right": 10,
    "unwritten": 4,
    "renamed": 4.69,
    "reversed": 0,
    "walls": 2.03,
    "notebook": 10,
    "endless": 6,
    "pdf": 0,
    "damaged": 0,
}
