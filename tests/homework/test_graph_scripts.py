"""Scripts for graphs: how they build one, and orders of visits as answers."""

import pytest

from tests.homework.grading import graded, sample
from tests.solvers import changed

UCS = """
import heapq
def ucs({graph}, start, goal):
    heap, done = [(0, [start])], set()
    while heap:
        cost, path = heapq.heappop(heap)
        node = path[-1]
        if node == goal:
            return path, cost
        if node not in done:
            done.add(node)
            for to, step in {edges}:
                heapq.heappush(heap, (cost + step, path + [to]))
    return None, 0
"""
ROADS = "[('S', 'A', 1), ('A', 'G', 5), ('S', 'B', 4), ('B', 'G', 1)]"
BUILT = {
    "add_edge": UCS.format(graph="graph", edges="graph.roads.get(node, [])")
    + f"""
class Graph:
    def __init__(self):
        self.roads = {{}}
    def add_edge(self, a, b, cost):
        self.roads.setdefault(a, []).append((b, cost))
        self.roads.setdefault(b, []).append((a, cost))
graph = Graph()
for road in {ROADS}:
    graph.add_edge(*road)
print(ucs(graph, 'S', 'G'))
""",
    "networkx": UCS.format(
        graph="G", edges="[(n, G[node][n]['weight']) for n in G[node]]"
    )
    + "import networkx\nG = networkx.Graph()\n"
    + f"G.add_weighted_edges_from({ROADS})\nucs(G, 'S', 'G')",
    "a list of edges": UCS.format(
        graph="edges", edges="[(b, c) for a, b, c in edges if a == node]"
    )
    + f"ucs({ROADS}, 'S', 'G')",
    "a matrix": UCS.format(
        graph="matrix", edges="[e for e in enumerate(matrix[node]) if e[1]]"
    )
    + "ucs([[0, 1, 4, 0], [1, 0, 0, 5], [4, 0, 0, 1], [0, 5, 1, 0]], 0, 3)",
    "objects": UCS.format(graph="graph", edges="graph[node].roads")
    + """
class Town:
    def __init__(self, name, roads):
        self.name, self.roads = name, roads
towns = {'S': Town('S', [('A', 1), ('G', 4)]), 'A': Town('A', [('G', 1)])}
towns['G'] = Town('G', [])
ucs(towns, 'S', 'G')
""",
}
TRAVERSAL = """
graph = {'A': ['B', 'C'], 'B': ['D', 'E'], 'C': ['F'], 'D': [], 'E': ['F'], 'F': []}
def bfs(graph, start):
    queue, visited = [start], [start]
    while queue:
        node = queue.pop(0)
        print(node, end=' ')
        for other in graph[node]:
            if other not in visited:
                visited.append(other)
                queue.append(other)
bfs(graph, 'A')
"""


@pytest.mark.parametrize("form", BUILT)
def test_a_graph_is_built_as_the_script_builds_it(form):
    result = graded(BUILT[form])
    assert "Its paths are legal, and cheapest" in result.summary
    pushing = "heapq.heappush(heap, (cost"
    stopping = (
        f"if to == goal: return path + [to], cost + step\n                {pushing}"
    )
    assert (
        "but the cheapest costs"
        in graded(changed(BUILT[form], pushing, stopping)).summary
    )


def test_a_failing_graph_is_shrunk_and_shown_in_its_notation():
    code = sample("wrong/ucs_stops_on_push.py").replace("('G', 12)", "('G', 7)")
    failure = graded(code).failure
    assert failure.attempt.maze.cell_count <= 4
    assert "': [('" in failure.attempt.input


def test_an_order_of_visits_is_checked_against_the_search_of_that_name():
    assert "orders of visits are valid" in graded(TRAVERSAL).summary
    stack = changed(TRAVERSAL, "pop(0)", "pop()")
    assert "too soon for Breadth-first (BFS)" in graded(stack).summary
    assert graded(stack.replace("bfs", "dfs")).status == "passed"
    assert (
        "twice" in graded(changed(TRAVERSAL, "visited.append(other)", "pass")).summary
    )


def test_a_table_of_distances_is_an_answer():
    code = sample("right/dijkstra.py").replace(", target", "").replace(', "D"))', "))")
    code = changed(code, "    if target not in", "    return distance\n    if 0 not in")
    assert graded(code).status == "passed"
    assert graded(changed(code, "] = so_far + weight", "] = weight")).status == "failed"
