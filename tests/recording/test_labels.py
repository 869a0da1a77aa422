"""Labels are a view of the recording."""

import pickle

import networkx as nx
import pytest

import maze
from maze.app.explain.result import route_labels
from maze.files.examples import WELCOMES
from maze.formats.link import LAST_STEP, Scene, read_link, write_fragment
from tests.mazes import as_graph, drawn, random_maze, serpentine
from tests.old_examples import old_example
from tests.players import new_session, panels_of, settle
from tests.stored import LINKS


@pytest.mark.parametrize("seed", range(30))
def test_distances_and_orders_agree_with_the_search_and_with_networkx(seed):
    case = random_maze(seed, weights=True)
    graph, marks = as_graph(case), {case.start, *case.ends}
    steps = nx.single_source_shortest_path_length(graph, case.start)
    costs = nx.single_source_dijkstra_path_length(graph, case.start)
    assert maze.solve(case, "bfs", labels="distance").labels.items() <= steps.items()
    cheapest = maze.solve(case, "dijkstra", labels="distance")
    assert all(cheapest.labels[p] == costs[p] for p in set(cheapest.visited) - marks)
    for name in "backtracking", "dfs", "bfs", "astar":
        solution = maze.solve(case, name, labels="order")
        order = {p: n for n, p in enumerate(solution.visited, 1) if p not in marks}
        assert solution.labels == order


def test_the_library_has_the_numbers_from_four_unless_asked():
    corridor = drawn("S..E")
    assert maze.solve(corridor, "bfs").labels == {(1, 0): 4, (2, 0): 5}
    assert maze.solve(corridor, labels="distance").labels == {(1, 0): 1, (2, 0): 2}
    assert maze.solve(corridor, "astar", labels="h").labels == {(1, 0): 2, (2, 0): 1}
    assert maze.solve(drawn("S99E"), "bfs", labels="g").labels == {
        (1, 0): 9,
        (2, 0): 18,
    }
    assert maze.solve(corridor, "bfs", labels="order").route_labels == []
    assert pickle.loads(pickle.dumps(maze.solve(corridor, "bfs"))).labels[1, 0] == 4
    with pytest.raises(maze.MazeError, match="no kind of label 'depth'"):
        maze.solve(corridor, "bfs", labels="depth")


@pytest.mark.parametrize(
    ("name", "label"), [("bfs", 1), ("dfs", 3), ("backtracking", 3), ("astar", 5)]
)
def test_a_new_scene_has_the_labels_that_suit_the_search(name, label):
    case = drawn("S5E/.##")
    [panel] = panels_of(case, name)
    assert panel.label(case.cell((1, 0)), WELCOMES["wide"].labels) == label


def test_links_carry_the_labels_and_those_without_any_have_the_numbers():
    scene = Scene(drawn("S.E"), labels="f")
    assert read_link(write_fragment(scene)) == scene
    assert {read_link(link).labels for link in LINKS if "&n=" not in link} == {
        "numbers"
    }


def test_other_labels_need_no_new_run_and_keep_the_step():
    session = settle(new_session(Scene(drawn("S...E"), step=2)))
    [panel] = session.panels
    session.labels = "order"
    assert settle(session).panels == [panel]
    assert (session.scene.step, session.scene.labels) == (2, "order")


def test_the_route_is_spelled_out_only_in_the_numbers_from_four():
    session = new_session(old_example("numbers"))
    session.playhead.seek(LAST_STEP)
    assert route_labels(settle(session)) == "2-4-6-3"
    session.labels = "auto"
    assert route_labels(session) == ""
    long = settle(new_session(Scene(serpentine(5), step=LAST_STEP)))
    assert route_labels(long) == "2-4-5-6-7-8-9-…-13-14-15-16-17-18-3"
