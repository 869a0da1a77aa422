def solve(maze, start, end):
    """Recursion, on plain rows: maze[y][x] is a symbol."""
    seen, path = set(), []

    def walk(x, y):
        if not (0 <= y < len(maze) and 0 <= x < len(maze[0])):
            return False
        if (x, y) in seen or maze[y][x] == "#":
            return False
        seen.add((x, y))
        path.append((x, y))
        if (x, y) == end:
            return True
        for dx, dy in (0, 1), (1, 0), (0, -1), (-1, 0):
            if walk(x + dx, y + dy):
                return True
        path.pop()
        return False

    return path if walk(*start) else None
