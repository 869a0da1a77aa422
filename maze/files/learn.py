"""Learn, the course that comes with the page. Each scene raises the next problem.

tests/app/test_learn.py checks every claim and figure. The words must fit a phone, and
must not depend on a pane, which a phone does not open.
"""

import json

from maze.formats.lesson import Lesson, LessonScene
from maze.formats.link import Exercise, Scene
from maze.model.any_maze import Position
from maze.model.graphs.building import from_graph
from maze.model.graphs.edits import move_node, set_h
from maze.model.graphs.named_graph import NamedGraph
from maze.model.maze import Maze
from maze.model.search_options import SearchOptions

# The roads and distances of Russell and Norvig's textbook.
_ROADS = [
    ("Arad", "Zerind", 75),
    ("Arad", "Sibiu", 140),
    ("Arad", "Timisoara", 118),
    ("Zerind", "Oradea", 71),
    ("Oradea", "Sibiu", 151),
    ("Timisoara", "Lugoj", 111),
    ("Lugoj", "Mehadia", 70),
    ("Mehadia", "Drobeta", 75),
    ("Drobeta", "Craiova", 120),
    ("Sibiu", "Fagaras", 99),
    ("Sibiu", "Rimnicu", 80),
    ("Rimnicu", "Craiova", 146),
    ("Rimnicu", "Pitesti", 97),
    ("Craiova", "Pitesti", 138),
    ("Fagaras", "Bucharest", 211),
    ("Pitesti", "Bucharest", 101),
    ("Bucharest", "Giurgiu", 90),
    ("Bucharest", "Urziceni", 85),
    ("Urziceni", "Hirsova", 98),
    ("Hirsova", "Eforie", 86),
    ("Urziceni", "Vaslui", 142),
    ("Vaslui", "Iasi", 92),
    ("Iasi", "Neamt", 87),
]
# Each city's straight distance to Bucharest, and where it is drawn.
_CITIES: dict[str, tuple[int, Position]] = {
    "Arad": (366, (1, 6.5)),
    "Zerind": (374, (1, 3.5)),
    "Oradea": (380, (4, 1)),
    "Timisoara": (329, (1, 9.5)),
    "Lugoj": (244, (3, 12.5)),
    "Mehadia": (241, (3, 16)),
    "Drobeta": (242, (3, 19.5)),
    "Craiova": (160, (8.5, 18.5)),
    "Sibiu": (253, (7.5, 6.5)),
    "Rimnicu": (193, (8.5, 11)),
    "Fagaras": (176, (13, 8)),
    "Pitesti": (100, (12.5, 14)),
    "Bucharest": (0, (17.5, 16)),
    "Giurgiu": (77, (17.5, 20.5)),
    "Urziceni": (80, (20, 12.5)),
    "Hirsova": (151, (25, 14.5)),
    "Eforie": (161, (25.5, 18)),
    "Vaslui": (199, (22.5, 7.5)),
    "Iasi": (226, (20.5, 3.5)),
    "Neamt": (234, (16.5, 2)),
}


def _map_of(*cities: str) -> NamedGraph:
    """Build the map of these cities, with each one's h and position."""
    roads = [road for road in _ROADS if road[0] in cities and road[1] in cities]
    graph = from_graph(roads, "Arad", "Bucharest")
    for name in cities:
        h, position = _CITIES[name]
        graph = move_node(set_h(graph, name, h), name, position)
    return graph


ROMANIA = _map_of(*_CITIES)
_MAIN_ROADS = _map_of("Arad", "Sibiu", "Fagaras", "Rimnicu", "Pitesti", "Bucharest")

_WINDING = Maze.from_rows("""
S.......E..
.#####.###.
.....#.#...
.###.#.#.##
.#...#.#...
.#.#######.
.#.........
""")

_CROSS = Maze.from_rows("""
##.##
##.##
E.S..
##.##
##.##
""")

_FIELD = Maze.from_rows("""
...........
......#....
......#....
...S..#..E.
......#....
...........
...........
""")

_MUD = Maze.from_rows("""
...........
...........
...33333...
.S.33333.E.
...33333...
...33333...
...........
""")

_POST = Maze.from_rows("""
...........
...........
.......#...
....S..#.E.
...........
...........
...........
""")

_TRAP = Maze.from_rows("""
...........
.#########.
S..#...#..E
##.#.#.#.##
##.#.#.#.##
##...#...##
""")

_PUDDLE = Maze.from_rows("""
.....
S.5.E
""")

# As `homework.handout` writes it for a student's link; that layer is above this one.
_WRITE_BFS = {
    "call": {"maze": "starters"},
    "title": "My first BFS",
    "text": """\
1. Make a list of waiting cells: queue = [start].
2. Make a dict of the cells found: came_from = {start: None}.
3. While the queue is not empty, take its oldest cell: cell = queue.pop(0).
4. If it is the goal, follow came_from back to the start. Return that path, reversed.
5. If not, look at each of maze.neighbors(cell). If one is not in came_from yet, \
set came_from[neighbor] = cell, and append it to the queue.
6. If the queue becomes empty, there is no path. Return None.""",
    "task": [{"function": "bfs", "search": "bfs"}],
}

_SCENES = (
    LessonScene(
        Scene(_WINDING, ("backtracking",), step=7, labels="none"),
        "A dead end",
        "We want a path from S to E. A computer does not see the whole maze: it "
        "visits one cell at a time. This search tries down first, then right, up and "
        "left. It has just walked into a dead end.",
        "Where should it go now?",
        ("Back to S", "Back to the last fork"),
        right=1,
        answer="It goes back to the last fork, and tries another way. This is "
        "backtracking. It finds a path if there is one. But this path has 32 steps, "
        "and the shortest has only 8. What if we visit the cells in another order?",
    ),
    LessonScene(
        Scene(_CROSS, ("dfs", "bfs"), step=2, labels="order"),
        "Stack or queue",
        "Found cells wait in the frontier. Depth-first search, or DFS, takes the "
        "newest, as from a stack. Breadth-first search, or BFS, takes the oldest, as "
        "in a queue. The numbers show the order of visits.",
        "The cell right of S was found first. Where does BFS go next?",
        ("Right of S", "Further down"),
        right=0,
        answer="The cell right of S has waited longest. So BFS tries the four arms in "
        "turn, and stays close to S. DFS runs to the end of each arm, as backtracking "
        "does. Which finds shorter paths?",
    ),
    LessonScene(
        Scene(_FIELD, ("bfs",), step=8, labels="distance"),
        "Rings of BFS",
        "Now each number is a distance: the steps from S to that cell. When BFS visits "
        "a cell, its new neighbours get the next number, and join the back of the "
        "queue.",
        "Can BFS visit a 3 while a 2 is still waiting?",
        ("Yes, if it is near E", "No, never"),
        right=1,
        answer="Every 2 joined the queue before any 3. So BFS finishes each ring "
        "before it starts the next, and cannot miss a shorter way. Its path, here 10 "
        "steps, is always a shortest one. But what if some steps are harder than "
        "others?",
        tab="frontier",
    ),
    LessonScene(
        Scene(_MUD, ("bfs",), labels="none"),
        "Mud costs more",
        "Now there is mud between S and E. A step into mud costs 3, and any other step "
        "costs 1. Think of the cost as time. We want the cheapest path: the one with "
        "the lowest total cost.",
        "Which way will BFS go?",
        ("Through the mud", "Around it"),
        right=0,
        answer="BFS counts steps, and does not look at costs. Its path has only 8 "
        "steps, but it costs 18. The way around the top costs 12. We need a search "
        "that adds up the costs.",
    ),
    LessonScene(
        Scene(_MUD, ("dijkstra",), step=1, labels="g"),
        "The cost so far",
        "Each large number is now g: the cost so far, from S to that cell. Dijkstra's "
        "search always visits the waiting cell with the lowest g. The cell right of S "
        "has g = 1. Next to it is mud, which costs 3.",
        "What g will that mud cell get?",
        ("2", "3", "4"),
        right=2,
        answer="g = 1 + 3 = 4, so the mud waits while cheaper cells go first. "
        "Dijkstra's search always finds a cheapest path: here it costs 12. But it "
        "visits 67 of the 77 cells, even those behind S. It has no idea where E is.",
        tab="frontier",
    ),
    LessonScene(
        Scene(_POST, ("greedy",), labels="h"),
        "A guess helps",
        "Each number will now be h, the heuristic: a guess (or estimate) of the cost "
        "from that cell to E. Ours counts the columns and rows to E, and ignores "
        "walls. At S, h = 5.",
        "What is h for the cell above S?",
        ("4", "5", "6"),
        right=2,
        answer="5 columns and 1 row make h = 6. Greedy search always visits the "
        "waiting cell with the lowest h. Here it visits only 8 cells, where Dijkstra's "
        "search would visit 62. But can we trust a guess? Draw some walls, and try to "
        "fool it.",
    ),
    LessonScene(
        Scene(_TRAP, ("greedy",), step=1, labels="h"),
        "Two ways to go",
        "The top corridor reaches E in 14 steps. The winding one takes 22. The numbers "
        "are still h, the guess of the cost to E. Greedy search visits the waiting "
        "cell with the lowest h.",
        "Which path will it find?",
        ("The top one", "The winding one"),
        right=1,
        answer="Greedy search is fooled. The winding corridor looks closer to E, and "
        "the search never asks how far it has already walked. Following g is safe but "
        "slow. Following h is fast but not safe. Can we use both?",
    ),
    LessonScene(
        Scene(_TRAP, ("astar",), step=6, labels="f"),
        "A* uses both",
        "A* (say “A star”) adds the cost so far to the guess of the rest: f = g + h. "
        "The numbers are now f, a guess of the whole path's cost. A* visits the "
        "waiting cell with the lowest f.",
        "Which waiting cell is next?",
        ("g = 2, h = 12", "g = 5, h = 11"),
        right=0,
        answer="2 + 12 = 14 is less than 5 + 11 = 16. So A* leaves the winding "
        "corridor, and finds the shortest path. It visits 19 cells, where Dijkstra's "
        "search would visit 29. So h saves work. Would a bigger h save even more?",
    ),
    LessonScene(
        Scene(_MUD, ("astar",), SearchOptions(weight=3), step=1, labels="f"),
        "A bigger guess",
        "Back to the mud, where the cheapest path costs 12. This time we multiply "
        "every h by 3. At S, h is now 24, which is more than the true cost. We say "
        "that h overestimates. The large numbers are f.",
        "What will A*'s path cost now?",
        ("Less", "Still 12", "More"),
        right=2,
        answer="A* visits only 9 cells, but its path costs 18. The cell above S has "
        "f = 28, though a path through it really costs 12. It looks so bad that A* "
        "never tries it. So when can we trust A*? Let us look closely, on a map.",
    ),
    LessonScene(
        Scene(ROMANIA, ("astar",), step=4, labels="f"),
        "Across Romania",
        "A* works on any graph: places joined by roads. We drive from Arad to "
        "Bucharest. h is the distance in a straight line, so it never overestimates. "
        "Bucharest waits with f = 450, and Pitesti with f = 417.",
        "A* has found a way. What next?",
        ("It stops", "It visits Pitesti"),
        right=1,
        answer="Pitesti has the lowest f, and leads to a better path, of 418. Now A* "
        "can stop. Every other waiting city has a higher f, and a path through it "
        "costs at least that f, because h never overestimates. What if just one h is "
        "too high?",
        tab="frontier",
    ),
    LessonScene(
        Scene(set_h(_MAIN_ROADS, "Pitesti", 200), ("astar",), step=4, labels="f"),
        "One bad guess",
        "Here is a part of the same map. From Pitesti, Bucharest is really 101 away. "
        "But we have changed Pitesti's h to 200, so it waits with f = 317 + 200 = 517.",
        "What will A*'s path cost now?",
        ("450", "418", "517"),
        right=0,
        answer="A* takes Bucharest at 450 and stops, while Pitesti still waits. A "
        "guess that is too high can hide the best path. One that is too low only costs "
        "extra work. So A* needs an h that never overestimates: an admissible h.",
        tab="frontier",
    ),
    LessonScene(
        Scene(_PUDDLE, ("astar",), labels="f", exercise=Exercise()),
        "Your turn: be A*",
        "Choose S, and then always a waiting cell with the lowest f = g + h. Remember: "
        "g is the cost so far, and h counts the columns and rows to E. This mud costs "
        "5. Your visits are numbered in order.",
        "Go on until you reach E. The page checks each move.",
        answer="The cheapest path goes around the mud, and costs 6. You repeated one "
        "move: take a waiting cell, and add its neighbours. DFS, BFS, Dijkstra and "
        "greedy search do the same, but choose another cell. Can you write that in "
        "code?",
    ),
    LessonScene(
        Scene(_FIELD, labels="distance", assignment=json.dumps(_WRITE_BFS)),
        "Write a BFS",
        "Follow the steps in “My first BFS” to finish the Python function bfs. “Run my "
        "solver” shows your search on the board. “Test my solver” tries it on many "
        "mazes.",
        "Write bfs, run it, and then test it.",
        answer="If the test passes, you have written BFS. Take the lowest g in place "
        "of the oldest cell, and keep the cheapest way to each cell: that is "
        "Dijkstra's search. Take the lowest g + h, and it is A*.",
    ),
)

LEARN = Lesson("Learn to search", _SCENES)
