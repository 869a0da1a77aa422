"""Scripts that search one maze, written in the many ways that people write them."""

from textwrap import dedent

DRAWING = """\
S..#...
.#.#.#.
.#...#.
.####..
..####E"""

ROWS = DRAWING.splitlines()
LETTERS = f"maze = {[list(row) for row in ROWS]}\n"
NUMBERS = f"maze = {[[int(sign == '#') for sign in row] for row in ROWS]}\n"
ONES_ARE_FLOOR = f"maze = {[[int(sign != '#') for sign in row] for row in ROWS]}\n"
TEXT = f'maze = """\n{DRAWING}\n""".split()\n'

AROUND = """
from collections import deque, namedtuple
import copy, heapq, queue
def around(r, c):
    found = []
    for a, b in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
        if 0 <= a < len(maze) and 0 <= b < len(maze[0]) and maze[a][b] not in WALL:
            found.append((a, b))
    return found
"""


def script(maze, body, wall=(1, "#")):
    return f"{maze}WALL = {wall}\n{AROUND}{dedent(body)}"


BFS = """
def search(start, goal):
    todo = deque([start])
    came_from = {start: None}
    while todo:
        cell = todo.popleft()
        if cell == goal:
            way = []
            while cell:
                way.append(cell)
                cell = came_from[cell]
            return way[::-1]
        for other in around(*cell):
            if other not in came_from:
                came_from[other] = cell
                todo.append(other)
print(search((0, 0), (len(maze) - 1, len(maze[0]) - 1)))
"""

SCANS = """
import copy
walls, floors = [], set()
for r in range(5):
    for c in range(7):
        if maze[r][c] == 1:
            walls.append((r, c))
        else:
            floors.add((r, c))
spare = copy.deepcopy(maze)
flipped = [[0] * 7 for _ in range(5)]
for r in range(5):
    for c in range(7):
        flipped[r][c] = 1 - maze[r][c]
moves = [(0, 1, 1), (1, 0, 1), (0, -1, 1), (-1, 0, 1)]
"""

OTHER_MAZE = "easy = [[0, 0, 0, 0, 0, 0, 0], [0, 1, 1, 1, 1, 1, 1]] * 2 + [[0] * 7]\n"

# Each with the names of its frontier and of its visited cells.
SEARCHES = {
    "numbers": (script(NUMBERS, BFS), "todo", "came_from"),
    "ones are floor": (script(ONES_ARE_FLOOR, BFS, (0,)), "todo", "came_from"),
    "strings": (script(TEXT, BFS), "todo", "came_from"),
    "tuples": (
        script(NUMBERS + "maze = tuple(map(tuple, maze))\n", BFS),
        "todo",
        "came_from",
    ),
    "scans and copies": (script(NUMBERS + SCANS, BFS), "todo", "came_from"),
    "an unused maze": (script(OTHER_MAZE + NUMBERS, BFS), "todo", "came_from"),
    "flat entries in a heap": (
        script(
            NUMBERS,
            """
            h = [(10, 0, 0, 0)]
            best = {(r, c): float("inf") for r in range(5) for c in range(7)}
            best[0, 0] = 0
            while h:
                f, g, r, c = heapq.heappop(h)
                for a, b in around(r, c):
                    if g + 1 < best[a, b]:
                        best[a, b] = g + 1
                        heapq.heappush(h, (g + 11 - a - b, g + 1, a, b))
            """,
        ),
        "h",
        "best",
    ),
    "a Queue and a table": (
        script(
            LETTERS,
            """
            def go():
                waiting = queue.Queue()
                waiting.put([0, 0, 0])
                d = [[-1] * 7 for _ in range(5)]
                while not waiting.empty():
                    r, c, far = waiting.get()
                    d[r][c] = far
                    for a, b in around(r, c):
                        if d[a][b] < 0:
                            waiting.put([a, b, far + 1])
            go()
            """,
        ),
        "waiting",
        "d",
    ),
    "whole paths as entries": (
        script(
            LETTERS,
            """
            paths, been = [[(0, 0)]], []
            while paths:
                p = paths.pop(0)
                been.append(p[-1])
                for cell in around(*p[-1]):
                    if cell not in been:
                        paths.append(p + [cell])
            """,
        ),
        "paths",
        "been",
    ),
    "nodes in a class of their own": (
        script(
            NUMBERS,
            """
            class Node:
                __slots__ = "row", "col", "parent"
                def __init__(self, row, col, parent):
                    self.row, self.col, self.parent = row, col, parent
                def __repr__(self):
                    raise SystemError("only the script may call this")
            class Pile:
                def __init__(self):
                    self.items = []
                def push(self, item):
                    self.items.append(item)
                def pop(self):
                    top, self.items = self.items[-1], self.items[:-1]
                    return top
            class Solver:
                def run(self):
                    self.done = set()
                    pile = Pile()
                    pile.push(Node(0, 0, None))
                    while pile.items:
                        node = pile.pop()
                        self.done.add((node.row, node.col))
                        for cell in around(node.row, node.col):
                            if cell not in self.done:
                                pile.push(Node(*cell, node))
            Solver().run()
            """,
        ),
        "pile",
        "done",
    ),
    "walls are stacked too": (
        script(
            NUMBERS,
            """
            stack, seen = [(0, 0)], set()
            while stack:
                r, c = stack.pop()
                if not (0 <= r < 5 and 0 <= c < 7) or maze[r][c] or (r, c) in seen:
                    continue
                seen.add((r, c))
                stack += [(r + 1, c), (r - 1, c), (r, c + 1), (r, c - 1)]
            """,
        ),
        "stack",
        "seen",
    ),
    "a ring at a time": (
        script(
            NUMBERS,
            """
            ring, seen = [(0, 0)], {(0, 0)}
            while ring:
                following = []
                for cell in ring:
                    for other in around(*cell):
                        if other not in seen:
                            seen.add(other)
                            following.append(other)
                ring = following
            """,
        ),
        "ring",
        "seen",
    ),
    "an open set": (
        script(
            NUMBERS,
            """
            Cell = namedtuple("Cell", "r c")
            a, b = {Cell(0, 0)}, set()
            while a:
                cell = min(a)
                a.remove(cell)
                b.add(cell)
                a |= {Cell(*other) for other in around(*cell)} - b
            """,
        ),
        "a",
        "b",
    ),
    "x before y": (
        script(
            LETTERS,
            """
            stack, visited = [(0, 0)], set()
            while stack:
                x, y = stack.pop()
                visited.add((x, y))
                for b, a in around(y, x):
                    if (a, b) not in visited:
                        stack.append((a, b))
            """,
        ),
        "stack",
        "visited",
    ),
}

BACKTRACKING = """
def walk(grid, r, c):
    if grid[r][c] == "E":
        return True
    grid[r][c] = "o"
    for a, b in around(r, c):
        if grid[a][b] in ".E" and walk(grid, a, b):
            return True
    grid[r][c] = "x"
"""

CARVING = """
import random
random.seed(1)
maze = [[1] * 9 for _ in range(7)]
maze[0][0] = 0
stack = [(0, 0)]
while stack:
    r, c = stack[-1]
    rooms = [(r + 2, c), (r - 2, c), (r, c + 2), (r, c - 2)]
    rooms = [(a, b) for a, b in rooms if 0 <= a < 7 and 0 <= b < 9 and maze[a][b]]
    if rooms:
        a, b = random.choice(rooms)
        maze[(r + a) // 2][(c + b) // 2] = 0
        maze[a][b] = 0
        stack.append((a, b))
    else:
        stack.pop()
print(maze)
"""
