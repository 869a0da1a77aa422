def solve(maze, start, end):
    """Depth-first, with a stack of paths."""
    stack, seen = [[start]], set()
    while stack:
        path = stack.pop()
        cell = path[-1]
        if cell == end:
            return path
        if cell not in seen:
            seen.add(cell)
            for neighbor in reversed(maze.neighbors(cell)):
                stack.append([*path, neighbor])
    return None
