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
