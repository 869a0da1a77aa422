"""A script as a student might write it, with a maze of its own."""

ITS_MAZE = "S..#./##.#./...#./.#..E"
BREADTH_FIRST = """\
from collections import deque

grid = [
    [0, 0, 0, 1, 0],
    [1, 1, 0, 1, 0],
    [0, 0, 0, 1, 0],
    [0, 1, 0, 0, 0],
]
note = "<b>hi</b>"

def bfs(grid, start, goal):
    todo = deque([(start, [start])])
    seen = {start}
    while todo:
        (r, c), way = todo.popleft()
        if (r, c) == goal:
            return way
        for nr, nc in (r + 1, c), (r, c + 1), (r - 1, c), (r, c - 1):
            if 0 <= nr < 4 and 0 <= nc < 5 and grid[nr][nc] == 0:
                if (nr, nc) not in seen:
                    seen.add((nr, nc))
                    todo.append(((nr, nc), way + [(nr, nc)]))

route = bfs(grid, (0, 0), (3, 4))
print(route)
"""
MARKING = """\
grid = [list(row) for row in ["S..#.", "##.#.", "...#.", ".#..E"]]

def walk(r, c):
    if not (0 <= r < 4 and 0 <= c < 5) or grid[r][c] in "#*x":
        return False
    if grid[r][c] == "E":
        return True
    grid[r][c] = "*"
    if walk(r, c - 1) or walk(r + 1, c) or walk(r, c + 1) or walk(r - 1, c):
        return True
    grid[r][c] = "x"
    return False

walk(0, 0)
"""

GRID_BFS = """\
from collections import deque

def bfs(grid, start, goal):
    queue, seen = deque([[start]]), {start}
    while queue:
        path = queue.popleft()
        row, col = path[-1]
        if (row, col) == goal:
            return path
        for r, c in [(row - 1, col), (row + 1, col), (row, col - 1), (row, col + 1)]:
            inside = 0 <= r < len(grid) and 0 <= c < len(grid[0])
            if inside and grid[r][c] == 0 and (r, c) not in seen:
                seen.add((r, c))
                queue.append([*path, (r, c)])
"""
NEVER_UP = GRID_BFS.replace("(row - 1, col), ", "")
