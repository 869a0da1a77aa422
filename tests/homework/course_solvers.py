"""A right solver for each course's objects, and a twin of it that has a bug."""

CS50 = """\
import sys

class Maze:
    def __init__(self, filename):
        with open(filename) as file:
            lines = file.read().splitlines()
        self.walls = [[mark not in ("A", "B", " ") for mark in line] for line in lines]
        for row, line in enumerate(lines):
            if "A" in line:
                self.start = (row, line.index("A"))
            if "B" in line:
                self.goal = (row, line.index("B"))
        self.solution = None

    def neighbors(self, state):
        row, col = state
        moves = {"up": (-1, 0), "down": (1, 0), "left": (0, -1), "right": (0, 1)}
        for action, (down, right) in moves.items():
            r, c = row + down, col + right
            if 0 <= r < len(self.walls) and 0 <= c < len(self.walls[0]):
                if not self.walls[r][c]:
                    yield action, (r, c)

    def solve(self):
        frontier, seen = [(self.start, [], [])], {self.start}
        while frontier:
            state, actions, cells = frontier.pop(0)
            if state == self.goal:
                self.solution = (actions, cells)
                return
            for action, cell in self.neighbors(state):
                if cell not in seen:
                    seen.add(cell)
                    frontier.append((cell, actions + [action], cells + [cell]))
        raise Exception("no solution")

if len(sys.argv) != 2:
    sys.exit("Usage: python maze.py maze.txt")
m = Maze(sys.argv[1])
m.solve()
"""

BERKELEY = """\
import util
from game import Directions

def search_with(frontier, problem):
    frontier.push((problem.getStartState(), []))
    seen = set()
    while not frontier.isEmpty():
        state, actions = frontier.pop()
        if problem.isGoalState(state):
            return actions
        if state not in seen:
            seen.add(state)
            for successor, action, cost in problem.getSuccessors(state):
                frontier.push((successor, actions + [action]))
    util.raiseNotDefined()

def depthFirstSearch(problem):
    return search_with(util.Stack(), problem)

def breadthFirstSearch(problem):
    from util import Queue
    return search_with(Queue(), problem)

def uniformCostSearch(problem):
    cost = lambda entry: problem.getCostOfActions(entry[1])
    return search_with(util.PriorityQueueWithFunction(cost), problem)

def aStarSearch(problem, heuristic=None):
    util.raiseNotDefined()

bfs = breadthFirstSearch
"""

PYAMAZE = """\
from pyamaze import maze, agent, COLOR

def BFS(m):
    start = (m.rows, m.cols)
    steps = {"N": (-1, 0), "S": (1, 0), "E": (0, 1), "W": (0, -1)}
    order, parents = [start], {}
    for cell in order:
        for side in "NSEW":
            beyond = (cell[0] + steps[side][0], cell[1] + steps[side][1])
            if m.maze_map[cell][side] and beyond not in order:
                order.append(beyond)
                parents[beyond] = cell
    forward, cell = {}, (1, 1)
    while cell != start:
        forward[parents[cell]] = cell
        cell = parents[cell]
    return order, parents, forward

m = maze(6, 8)
m.CreateMaze(loopPercent=20)
order, parents, forward = BFS(m)
m.tracePath({agent(m, color=COLOR.red): forward})
m.run()
"""

UIUC = """\
from collections import deque

def search(maze, searchMethod):
    return {"bfs": bfs}[searchMethod](maze)

def bfs(maze):
    paths = deque([[maze.getStart()]])
    seen = {maze.getStart()}
    while paths:
        path = paths.popleft()
        if path[-1] in maze.getObjectives():
            return path, len(seen)
        for cell in maze.getNeighbors(*path[-1]):
            if cell not in seen:
                seen.add(cell)
                paths.append(path + [cell])
    return [], len(seen)
"""

RED_BLOB = """\
import heapq

def dijkstra_search(graph, start, goal):
    frontier = [(0, start)]
    came_from, cost_so_far = {start: None}, {start: 0}
    while frontier:
        cost, current = heapq.heappop(frontier)
        if current == goal:
            break
        for cell in graph.neighbors(current):
            new_cost = cost + graph.cost(current, cell)
            if new_cost < cost_so_far.get(cell, float("inf")):
                came_from[cell], cost_so_far[cell] = current, new_cost
                heapq.heappush(frontier, (new_cost, cell))
    return came_from, cost_so_far
"""

LEETCODE = """\
class Solution:
    def shortestPathBinaryMatrix(self, grid: List[List[int]]) -> int:
        last = len(grid) - 1
        queue = deque([(0, 0, 1)])
        while queue:
            r, c, cells = queue.popleft()
            if not (0 <= r <= last and 0 <= c <= last) or grid[r][c]:
                continue
            if r == c == last:
                return cells
            grid[r][c] = 1
            for down, right in product((-1, 0, 1), (-1, 0, 1)):
                queue.append((r + down, c + right, cells + 1))
        return -1
"""

# By the name of its course: the solver, and an edit that drops a direction.
_COURSES = {
    "CS50": (CS50, '"up": (-1, 0), ', ""),
    "Berkeley": (
        BERKELEY,
        "frontier.push((successor,",
        "if action != Directions.NORTH: frontier.push((successor,",
    ),
    "pyamaze": (PYAMAZE, '"NSEW"', '"NEW"'),
    "UIUC": (
        UIUC,
        "if cell not in seen",
        "if cell[0] >= path[-1][0] and cell not in seen",
    ),
    "Red Blob": (RED_BLOB, "if new_cost <", "if cell[1] >= current[1] and new_cost <"),
    "LeetCode": (LEETCODE, "product((-1, 0, 1),", "product((0, 1),"),
}
SOLVERS = {course: code for course, (code, _, _) in _COURSES.items()}
TWINS = {
    course: code.replace(old, new) for course, (code, old, new) in _COURSES.items()
}
