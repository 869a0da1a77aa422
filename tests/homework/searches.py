"""Right searches, in the many ways that students write them.

Each is the text of `solve(start, goal, around, cost, h)`, so that one body serves every
form of maze. `on_strings` and the rest wrap it as a student's function.
"""

PATH_TO = """
import heapq, math, random
from collections import deque

def path_to(cell, parent):
    path = []
    while cell is not None:
        path.append(cell)
        cell = parent[cell]
    return path[::-1]
"""

_MARK_ON_PUSH = """
def solve(start, goal, around, is_open, cost, h):
    frontier, parent = deque([start]), {start: None}
    while frontier:
        cell = frontier.TAKE()
        if cell == goal:
            return path_to(cell, parent)
        for to in around(cell):
            if to not in parent and is_open(to):
                parent[to] = cell
                frontier.append(to)
"""
_MARK_ON_POP = """
def solve(start, goal, around, is_open, cost, h):
    frontier, seen = deque([[start]]), set()
    while frontier:
        path = frontier.TAKE()
        if path[-1] == goal:
            return path
        if path[-1] not in seen:
            seen.add(path[-1])
            frontier.extend(path + [to] for to in around(path[-1]) if is_open(to))
"""
_WALL_ON_POP = """
def solve(start, goal, around, is_open, cost, h):
    frontier, seen = deque([[start]]), set()
    while frontier:
        path = frontier.TAKE()
        if path[-1] in seen or not is_open(path[-1]):
            continue
        if path[-1] == goal:
            return path
        seen.add(path[-1])
        frontier.extend(path + [to] for to in around(path[-1]))
"""
_GOAL_ON_PUSH = """
def solve(start, goal, around, is_open, cost, h):
    if not is_open(goal) or not is_open(start):
        return None
    if start == goal:
        return [start]
    frontier, parent = deque([start]), {start: None}
    while frontier:
        cell = frontier.TAKE()
        moves = list(around(cell))
        random.shuffle(moves)
        for to in moves:
            if to == goal:
                return path_to(cell, parent) + [to]
            if is_open(to) and to not in parent:
                parent[to] = cell
                frontier.append(to)
"""
_TO_THE_LAST = """
def solve(start, goal, around, is_open, cost, h):
    frontier, parent = deque([start]), {start: None}
    while frontier:
        cell = frontier.TAKE()
        for to in around(cell):
            if is_open(to) and to not in parent:
                parent[to] = cell
                frontier.append(to)
    return path_to(goal, parent) if goal in parent else []
"""
_RECURSION = """
def solve(start, goal, around, is_open, cost, h):
    seen = set()
    def visit(cell):
        if cell == goal:
            return [cell]
        seen.add(cell)
        for to in MOVES:
            if to not in seen and is_open(to) and (rest := visit(to)):
                return [cell] + rest
        UNMARK
    return visit(start)
"""
_BEST_FIRST = """
def solve(start, goal, around, is_open, cost, h):
    heap, g, parent, turn = [(0, 0, start)], {start: 0}, {start: None}, 0
    while heap:
        cell = heapq.heappop(heap)[-1]
        if cell == goal:
            return path_to(cell, parent)
        for to in around(cell):
            if is_open(to) and g[cell] + cost(cell, to) < g.get(to, math.inf):
                g[to], parent[to], turn = g[cell] + cost(cell, to), cell, turn + 1
                heapq.heappush(heap, (PRIORITY, TIES, to))
"""
_CLOSED_ON_POP = """
def solve(start, goal, around, is_open, cost, h):
    heap, closed = [(0, 0, [start])], set()
    while heap:
        _, so_far, path = heapq.heappop(heap)
        cell = path[-1]
        if cell == goal:
            return path
        if cell not in closed:
            closed.add(cell)
            for to in filter(is_open, around(cell)):
                g = {to: so_far + cost(cell, to)}
                heapq.heappush(heap, (PRIORITY, g[to], path + [to]))
"""
_DEEPENING = """
def solve(start, goal, around, is_open, cost, h):
    def limited(path, depth):
        if path[-1] == goal:
            return path
        for to in around(path[-1]) if depth else ():
            if to not in path and is_open(to):
                if found := limited(path + [to], depth - 1):
                    return found
    for depth in range(100):
        if found := limited([start], depth):
            return found
"""
_DEEPENING_BY_A_STACK = """
def solve(start, goal, around, is_open, cost, h):
    for limit in range(1000):
        stack, depth, was_cut = [[start]], {start: 0}, False
        while stack:
            path = stack.pop()
            if path[-1] == goal:
                return path
            if len(path) > limit:
                was_cut = True
                continue
            for to in around(path[-1]):
                if is_open(to) and len(path) < depth.get(to, math.inf):
                    depth[to] = len(path)
                    stack.append(path + [to])
        if not was_cut:
            return None
"""

_LOOPS = _MARK_ON_PUSH, _MARK_ON_POP, _WALL_ON_POP, _GOAL_ON_PUSH, _TO_THE_LAST


def _by_priority(priority):
    ties = (
        _BEST_FIRST.replace("TIES", t) for t in ("turn", "-turn", "random.random()")
    )
    return [each.replace("PRIORITY", priority) for each in (*ties, _CLOSED_ON_POP)]


SEARCHES = {
    "bfs": [loop.replace("TAKE", "popleft") for loop in _LOOPS],
    "dfs": [loop.replace("TAKE", "pop") for loop in _LOOPS]
    + [
        _RECURSION.replace("MOVES", moves).replace("UNMARK", unmark)
        for moves in ("around(cell)", "[n for n in around(cell) if is_open(n)]")
        for unmark in ("", "seen.remove(cell)")
    ],
    "dijkstra": _by_priority("g[to]"),
    "astar": _by_priority("g[to] + h(to)"),
    "greedy": _by_priority("h(to)"),
    "iddfs": [_DEEPENING, _DEEPENING_BY_A_STACK],
}

_ON_A_GRID = """
def NAME(maze, start, goal):
    SETUP
    def around(cell):
        r, c = cell
        cells = (r - 1, c), (r, c + 1), (r + 1, c), (r, c - 1)
        height, width = len(maze), len(maze[0])
        return [(r, c) for r, c in cells if 0 <= r < height and 0 <= c < width]
    def cost(cell, to):
        return COST
    def h(cell):
        a, b = abs(cell[0] - goal[0]), abs(cell[1] - goal[1])
        return HEURISTIC
    return solve(start, goal, around, lambda to: maze[to[0]][to[1]] != WALL, cost, h)
"""
_ON_A_GRAPH = """
def NAME(graph, start, goal, h=None):
    cost = lambda cell, to: graph[cell][to]
    path = solve(start, goal, lambda n: graph[n], lambda n: True, cost, lambda n: h[n])
    return path and (path, sum(map(cost, path, path[1:])))
"""
_ON_A_PROBLEM = """
def NAME(problem, heuristic=None):
    moves = {}
    def around(state):
        successors = problem.getSuccessors(state)
        moves.update({(state, to): rest for to, *rest in successors})
        return [to for to, _, _ in successors]
    cost, h = lambda a, b: moves[a, b][1], lambda state: heuristic(state, problem)
    path = solve(problem.getStartState(), problem.goal, around, lambda n: True, cost, h)
    return [moves[move][0] for move in zip(path, path[1:])]
"""


def _wrapped(name, body, wrapper):
    return (PATH_TO + body + wrapper.replace("NAME", name)).replace(
        "solve(", f"run_{name}("
    )


def on_a_grid(name, body, wall="#", heuristic="a + b", costs=False, setup=""):
    wrapper = _ON_A_GRID.replace("WALL", repr(wall)).replace("HEURISTIC", heuristic)
    wrapper = wrapper.replace("COST", "int(maze[to[0]][to[1]])" if costs else "1")
    return _wrapped(name, body, wrapper.replace("SETUP", setup))


def on_a_graph(name, body):
    return _wrapped(name, body, _ON_A_GRAPH)


def on_a_problem(name, body):
    return _wrapped(name, body, _ON_A_PROBLEM)
