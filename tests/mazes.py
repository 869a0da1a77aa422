"""Mazes for tests, and an independent account of which moves are legal."""

import random
from itertools import pairwise
from math import hypot

import networkx as nx
import pytest

from maze import Maze
from maze.model.grid import WALL_BELOW, WALL_RIGHT


def drawn(text, **ends):
    """A maze whose rows are split by slashes."""
    return Maze.from_rows(text.split("/"), **ends)


def serpentine(side):
    rows = []
    for y in range(side):
        gap_on_right = y % 4 == 1
        wall = "#" * (side - 1) + "." if gap_on_right else "." + "#" * (side - 1)
        rows.append(wall if y % 2 else "." * side)
    return Maze.from_rows(rows, start=(0, 0), end=(side - 1, side - 1))


def random_maze(seed, weights=False, rooms=False, ends=1, side=9):
    rng = random.Random(seed)
    width, height = rng.randint(1, side), rng.randint(1, side)
    density = rng.choice([0, 0.1, 0.25, 0.35, 0.45])
    marks = [(rng.randrange(width), rng.randrange(height)) for _ in range(ends + 1)]

    def cell(x, y):
        cost = rng.choice([1, 1, 2, 5, 9]) if weights else 1
        if rooms:
            right = x < width - 1 and rng.random() < density
            below = y < height - 1 and rng.random() < density
            return cost | WALL_RIGHT * right | WALL_BELOW * below
        return 0 if (x, y) not in marks and rng.random() < density else cost

    rows = [bytes(cell(x, y) for x in range(width)) for y in range(height)]
    return Maze.from_bytes(rows, marks[0], marks[1:], rooms)


def as_graph(maze, diagonal=False, corners="avoid"):
    def is_open(point):
        return maze.contains(point) and maze.cost(point) > 0

    def straight(a, b):
        wall = WALL_RIGHT if a[1] == b[1] else WALL_BELOW
        return is_open(a) and is_open(b) and not maze.grid[maze.cell(min(a, b))] & wall

    def legal(a, b):
        if a[0] == b[0] or a[1] == b[1]:
            return straight(a, b)
        sides = [(a[0], b[1]), (b[0], a[1])]
        ways = sum(straight(a, side) and straight(side, b) for side in sides)
        needed = {"avoid": 2, "cut": 1, "squeeze": int(maze.rooms)}[corners]
        return diagonal and is_open(b) and ways >= needed

    graph = nx.DiGraph()
    for a in filter(is_open, points(maze)):
        graph.add_node(a)
        for dx, dy in [(dx, dy) for dx in (-1, 0, 1) for dy in (-1, 0, 1) if dx or dy]:
            if legal(a, b := (a[0] + dx, a[1] + dy)):
                graph.add_edge(a, b, weight=maze.cost(b) * hypot(dx, dy))
    return graph


def points(maze):
    return [(x, y) for y in range(maze.height) for x in range(maze.width)]


def cheapest(maze, graph):
    """The cost to the nearest end according to networkx, or None."""
    costs = nx.single_source_dijkstra_path_length(graph, maze.start)
    return min((costs[end] for end in maze.ends if end in costs), default=None)


def picture(maze, path=()):
    """The maze with a path, for the message of a failed test."""
    rows = [[f"{byte:3x}" for byte in row] for row in maze.rows()]
    for x, y in path:
        rows[y][x] = "*" + rows[y][x][1:]
    return "\n".join([repr(maze), *map("".join, rows)])


def assert_legal(solution, graph):
    maze, path = solution.maze, solution.path
    shown = picture(maze, path)
    assert path[0] == maze.start, shown
    assert path[-1] in maze.ends, shown
    assert all(graph.has_edge(a, b) for a, b in pairwise(path)), shown
    assert solution.steps == len(path) - 1
    assert solution.cost == pytest.approx(nx.path_weight(graph, path, "weight")), shown


# Course, file in the corpus, search, steps, cells expanded.
COURSE_FIGURES = [
    ("cs50", "cs50-maze2.txt", "dfs", 30, 194),
    ("cs50", "cs50-maze2.txt", "bfs", 30, 77),
    ("berkeley", "pacman-mediumMaze.lay", "dfs", 130, 146),
    ("berkeley", "pacman-mediumMaze.lay", "bfs", 68, 269),
    ("berkeley", "pacman-mediumMaze.lay", "astar", 68, 221),
]
