def walk(maze, row, col, end, path, seen):
    if row < 0 or col < 0 or row >= len(maze) or col >= len(maze[0]):
        return False
    if maze[row][col] == 1 or (row, col) in seen:
        return False
    seen.add((row, col))
    path.append((row, col))
    if (row, col) == end:
        return True
    for r, c in (row + 1, col), (row, col + 1), (row - 1, col), (row, col - 1):
        if walk(maze, r, c, end, path, seen):
            return True
    path.pop()
    return False


def solve_maze(maze, start, end):
    path = []
    if walk(maze, start[0], start[1], end, path, set()):
        return path
    return None


if __name__ == "__main__":
    level = [[0, 1, 0, 0, 0], [0, 0, 0, 1, 0], [0, 1, 1, 1, 0]]
    print(solve_maze(level, (0, 0), (2, 4)))
