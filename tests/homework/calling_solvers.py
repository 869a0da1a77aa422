"""Right solvers, one for each way of taking a maze or giving an answer."""

STEPS = "STEPS = [(1, 0), (0, 1), (-1, 0), (0, -1)]\n"
GRID = "[[0, 0, 1, 0, 0], [1, 0, 0, 0, 1], [0, 0, 1, 0, 0], [0, 1, 0, 1, 0]]"


def searching(
    head="def bfs(grid, start, goal):",
    setup="pass",
    is_open="0 <= r < len(grid) and 0 <= c < len(grid[0]) and grid[r][c] == 0",
    is_goal="cell == goal",
    found="return path",
    missing="return None",
    before="",
    after="",
):
    """A breadth-first search, with any of its parts written another way."""
    return f"""{STEPS}{before}
{head}
    {setup}
    queue, seen = [[start]], [start]
    while queue:
        path = queue.pop(0)
        cell = path[-1]
        if {is_goal}:
            {found}
        for dr, dc in STEPS:
            r, c = cell[0] + dr, cell[1] + dc
            if {is_open} and (r, c) not in seen:
                seen.append((r, c))
                queue.append(path + [(r, c)])
    {missing}
{after}
"""


INSIDE = "0 <= r < len(grid) and 0 <= c < len(grid[0]) and "
FIND = """
def find(grid, mark):
    for r, row in enumerate(grid):
        if mark in row:
            return r, row.index(mark)
"""
LETTERS = """
NAMES = {(1, 0): "D", (0, 1): "R", (-1, 0): "U", (0, -1): "L"}
def letters(path):
    return "".join(NAMES[b[0] - a[0], b[1] - a[1]] for a, b in zip(path, path[1:]))
"""
OWN_CALL = f"print(bfs({GRID}, (0, 0), (3, 4)))"

SHOW = """
def show(grid, path):
    for r, row in enumerate(grid):
        print("".join("*" if (r, c) in path else str(v) for c, v in enumerate(row)))
    print("Done")
"""
CORNERS = searching(
    "def bfs(grid):",
    "start, goal = (0, 0), (len(grid) - 1, len(grid) - 1)",
    "0 <= r < len(grid) > c >= 0 and grid[r][c] == 0",
    after="bfs([[0, 1, 0], [0, 0, 0], [1, 1, 0]])",
)

BACKTRACKING = f"""{STEPS}
def explore(maze, row, col, visited, path):
    if not (0 <= row < len(maze) and 0 <= col < len(maze[0])):
        return False
    if maze[row][col] == "#" or visited[row][col]:
        return False
    visited[row][col] = True
    path.append((row, col))
    if maze[row][col] == "E":
        return True
    for dr, dc in STEPS:
        if explore(maze, row + dr, col + dc, visited, path):
            return True
    path.pop()
    return False
"""

IN_A_CLASS = f"""{STEPS}
class Finder:
    def __init__(self, layout):
        self.layout = layout
        self.route = None

    def search(self, source, target):
        todo, seen = [[source]], [source]
        for trail in todo:
            if trail[-1] == target:
                self.route = trail
                return
            for dr, dc in STEPS:
                r, c = trail[-1][0] + dr, trail[-1][1] + dc
                inside = 0 <= r < len(self.layout) and 0 <= c < len(self.layout[0])
                if inside and self.layout[r][c] != "X" and (r, c) not in seen:
                    seen.append((r, c))
                    todo.append(trail + [(r, c)])
"""

GLOBAL_VISITED = f"""{STEPS}
maze = {GRID}
ROWS, COLS = 4, 5
visited = [[False] * COLS for _ in range(ROWS)]
goal = (3, 4)
def dfs(r, c):
    if not (0 <= r < ROWS and 0 <= c < COLS) or maze[r][c] or visited[r][c]:
        return False
    visited[r][c] = True
    return (r, c) == goal or any([dfs(r + dr, c + dc) for dr, dc in STEPS])
print(dfs(0, 0))
"""

_LOOP = """
steps = {start: 0}
queue = [start]
for r, c in queue:
    for dr, dc in STEPS:
        cell = r + dr, c + dc
        inside = 0 <= cell[0] < len(maze) and 0 <= cell[1] < len(maze[0])
        if inside and cell not in steps and maze[cell[0]][cell[1]] != WALL:
            steps[cell] = steps[r, c] + 1
            queue.append(cell)
print(steps.get(end, -1))
"""
NO_FUNCTION = f"{STEPS}WALL = 1\nmaze = {GRID}\nstart, end = (0, 0), (3, 4){_LOOP}"
FROM_INPUT = f"""{STEPS}WALL = "#"
n, m = map(int, input().split())
maze = [input() for _ in range(n)]
start, end = (0, 0), (n - 1, m - 1){_LOOP}"""
FROM_FILE = f"""{STEPS}WALL = "#"{FIND}
maze = open("level.txt").read().splitlines()
start, end = find(maze, "S"), find(maze, "E"){_LOOP}"""

# Each with some words of the sentence that describes it.
STYLES = {
    "cells": (
        searching(after=OWN_CALL),
        "1 is a wall; a cell is (row, column); it returns a path.",
    ),
    "no call": (searching(), "1 is a wall"),
    "zero walls": (searching(is_open=INSIDE + "grid[r][c]"), "0 is a wall"),
    "x first": (
        searching(
            is_open="0 <= c < len(grid) and 0 <= r < len(grid[0]) and not grid[c][r]"
        ),
        "(x, y)",
    ),
    "four numbers": (
        searching("def bfs(grid, sr, sc, er, ec):", "start, goal = (sr, sc), (er, ec)"),
        "bfs(grid, sr, sc, er, ec)",
    ),
    "sizes": (
        searching(
            "def bfs(grid, m, n, start, goal):",
            is_open="0 <= r < n and 0 <= c < m and grid[r][c] == 0",
        ),
        "bfs(grid, m, n,",
    ),
    "marks": (
        searching(
            "def bfs(grid):",
            "start, goal = find(grid, 'A'), find(grid, 'B')",
            INSIDE + "grid[r][c] != '#'",
            before=FIND,
        ),
        "'A' is the start; 'B' is the end",
    ),
    "text": (
        searching(
            "def bfs(text):",
            "grid = text.split('\\n'); start = (0, 0)",
            INSIDE + "grid[r][c] != 'W'",
            "cell == (len(grid) - 1, len(grid[0]) - 1)",
        ),
        "one text; 'W' is a wall",
    ),
    "border": (searching(is_open="grid[r][c] == 0"), "a wall all round"),
    "square": (
        searching(is_open="0 <= r < len(grid) > c >= 0 and grid[r][c] == 0"),
        "square mazes only",
    ),
    "one size": (
        searching(
            is_open="0 <= r < 4 and 0 <= c < 5 and not grid[r][c]", after=OWN_CALL
        ),
        "5×4",
    ),
    "edge": (
        searching(
            "def bfs(grid, start):",
            is_goal="cell[0] in (0, len(grid) - 1) or cell[1] in (0, len(grid[0]) - 1)",
        ),
        "any opening in the edge",
    ),
    "diagonal": (
        searching(before="STEPS += [(1, 1), (1, -1), (-1, 1), (-1, -1)]"),
        "eight ways",
    ),
    "backwards": (
        searching(found="return path[:0:-1]"),
        "backwards; the path lacks its start",
    ),
    "moves": (searching(found="return letters(path)", before=LETTERS), "returns moves"),
    "steps": (
        searching(found="return len(path) - 1", missing="return -1"),
        "returns a length",
    ),
    "length": (
        searching(found="return len(path)", missing="return 0"),
        "counts the start",
    ),
    "yes or no": (searching(found="return True", missing="return False"), "yes or no"),
    "tuple": (
        searching(found="return seen, path", missing="return seen, []"),
        "in `result[1]`",
    ),
    "raises": (searching(missing="raise ValueError('stuck')"), "returns a path"),
    "printed": (
        searching(found="return print('Seen:', seen, '\\nRoute:', path)"),
        "prints a path after “Route”",
    ),
    "drawn": (
        searching(found="return [grid[r].__setitem__(c, 7) for r, c in path] and True"),
        "the path marked 7",
    ),
    "globals": (
        searching("def bfs():", before=f"grid = {GRID}\nstart = (0, 0)\ngoal = (3, 4)"),
        "bfs()",
    ),
    "asks first": (searching(before="size = int(input())"), "returns a path"),
    "parents": (
        searching(found="return dict(zip(path[1:], path))", missing="return {}"),
        "links between cells",
    ),
    "several": (
        searching(found="return [path + path[-2:], path]", missing="return []"),
        "several paths",
    ),
    "set of walls": (
        searching(
            "def bfs(start, goal, walls, height, width):",
            is_open="0 <= r < height and 0 <= c < width and (r, c) not in walls",
        ),
        "the set of its walls",
    ),
    "window": (
        searching(
            "def bfs(screen, grid, start, goal):",
            "screen.clear()",
            before="import curses",
            after=f"curses.wrapper(bfs, {GRID}, (0, 0), (3, 4))",
        ),
        "bfs(screen, grid,",
    ),
    "printed grid": (
        searching(found="return show(grid, path)", before=SHOW),
        "prints a grid with the path marked '*'",
    ),
    "printed heading": (
        searching(found="return print(f'Path from {start} to {goal}:', path)"),
        "prints a path",
    ),
    "left in a global": (
        searching(setup="global route", found="route = path; return"),
        "leaves a path in `route`",
    ),
    "corners": (CORNERS, "from the top left corner"),
    "one wall": (
        searching(
            is_open=INSIDE + "grid[r][c] != '#'",
            after="bfs(['S..~', '.#~.', '...G'], (0, 0), (2, 3))",
        ),
        "'#' is a wall",
    ),
    "limit": (
        searching(
            "def bfs(grid, start, goal, limit):",
            is_goal="cell == goal and len(path) <= limit",
            after=f"bfs({GRID}, (0, 0), (3, 4), 8)",
        ),
        "limit",
    ),
    "cells with moves": (
        searching(found="return [(cell, 'go') for cell in path]"),
        "returns a path",
    ),
    "helper arguments": (BACKTRACKING, "leaves a path in `path`"),
    "class": (IN_A_CLASS, "Finder.search("),
    "global visited": (GLOBAL_VISITED, "dfs(r, c)"),
    "no function": (NO_FUNCTION, "Running the script"),
    "file": (FROM_FILE, "'S' is the start"),
}
