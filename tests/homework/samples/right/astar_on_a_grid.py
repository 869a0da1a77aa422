import heapq


def heuristic(a, b):
    return abs(a[0] - b[0]) + abs(a[1] - b[1])


def astar(grid, start, goal):
    heap = [(heuristic(start, goal), start)]
    cost = {start: 0}
    came_from = {}
    while heap:
        _, cell = heapq.heappop(heap)
        if cell == goal:
            path = [cell]
            while cell in came_from:
                cell = came_from[cell]
                path.append(cell)
            path.reverse()
            return path
        for down, right in [(0, 1), (1, 0), (0, -1), (-1, 0)]:
            r, c = cell[0] + down, cell[1] + right
            if r < 0 or c < 0 or r >= len(grid) or c >= len(grid[0]):
                continue
            new_cost = cost[cell] + 1
            if grid[r][c] != 1 and new_cost < cost.get((r, c), float("inf")):
                cost[r, c] = new_cost
                came_from[r, c] = cell
                heapq.heappush(heap, (new_cost + heuristic((r, c), goal), (r, c)))
    return []


grid = [[0, 0, 0, 0], [1, 1, 0, 1], [0, 0, 0, 0], [0, 1, 1, 0]]
print(astar(grid, (0, 0), (3, 3)))
