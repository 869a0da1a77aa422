"""Recordings in which a cell comes up more than once, and their search trees."""

from itertools import pairwise, product

import pytest

import maze
from maze.app.explain.narration import narrate
from maze.app.explain.source import write_variables
from maze.app.graphs.text import EXAMPLE
from maze.model.search_options import GOAL_TESTS, REPEATS, SearchOptions
from maze.recording.runs import SearchRun
from maze.recording.search_tree import MOST_NODES, NodeState, search_tree
from maze.recording.trace_table import TraceTable
from maze.search.catalog import SEARCHES
from maze.search.support import definition
from tests.mazes import drawn
from tests.search.graphs import NEEDS_REOPENING, named, random_graph


def played(case, *names, **options):
    run = SearchRun(case, SearchOptions(**options), names)
    return run, run.panel_for(run.replays()[0])


def tree_of(panel):
    path = panel.answer.path if panel.timeline.ended else ()
    return search_tree(panel.log, panel.graph, panel.timeline.time, path)


def sentences(run, panel):
    for step in range(1, panel.log.last_step + 1):
        panel.timeline.seek(step)
        yield narrate(run, panel)


def test_a_reopened_node_is_in_the_tree_twice():
    _, panel = played(named(*NEEDS_REOPENING), "astar")
    assert [
        (panel.layout.name(n.cell), n.parent, n.g, n.f, n.order, n.state.value)
        for n in tree_of(panel).nodes
    ] == [
        ("A", None, 0, 8, 1, "on the path"),
        ("B", 0, 1, 8, 3, "on the path"),
        ("C", 0, 3, 3, 2, "expanded"),
        ("D", 2, 9, 9, None, "superseded"),
        ("C", 1, 2, 2, 4, "on the path"),
        ("D", 4, 8, 8, 5, "on the path"),
    ]
    panel.timeline.seek(2)
    states = [node.state.value for node in tree_of(panel).nodes]
    assert states == ["expanded", "waiting", "current", "waiting"]


def test_reopening_is_narrated_and_listed():
    run, panel = played(named(*NEEDS_REOPENING), "astar")
    assert list(sentences(run, panel))[2] == (
        "Take B, since its f = 8 is the lowest. "
        "Reopen C: this way is cheaper, with g = 2."
    )
    table = TraceTable(panel.log, run.maze, run.options)
    assert (table.headings[1], table.row(5).visited) == ("Node", "A C B C D")
    detail = "Cost 8: a cheapest path. 4 nodes visited, in 5 visits."
    assert panel.answer.outcome.detail == detail


def test_a_goal_test_on_push_is_narrated_and_not_called_cheapest():
    run, panel = played(named(*NEEDS_REOPENING), "astar", goal_test="push")
    assert list(sentences(run, panel))[-1].endswith("Add D. D is the end, so stop.")
    assert "Cost 9, against 8" in panel.answer.outcome.detail


@pytest.mark.parametrize(
    ("name", "text", "marked"),
    [
        ("bidirectional", EXAMPLE, ["AB", "GB", "SA"]),
        ("tremaux", "S - A\nS - B\nB - G", ["BG", "SB"]),
    ],
)
def test_only_the_edges_of_the_path_are_marked(name, text, marked):
    _, panel = played(maze.parse(text), name)
    nodes = tree_of(panel).nodes
    assert marked == sorted(
        panel.layout.name(nodes[node.parent].cell) + panel.layout.name(node.cell)
        for node in nodes
        if node.state is NodeState.ON_PATH and node.parent is not None
    )


@pytest.mark.parametrize("name", ["=1+1", "+1", "-A1", "@SUM(A1)"])
def test_a_name_is_no_formula_in_the_traces_csv(name):
    run, panel = played(named({name: {"G": 1}, "G": {}}, name, "G"), "bfs")
    table = TraceTable(panel.log, run.maze, run.options).as_csv()
    assert table.splitlines()[2] == f"1,'{name},G,'{name}"


def test_a_tree_past_the_limit_says_so():
    run, panel = played(drawn("S..../...../....E"), "bfs", repeats="tree")
    tree = tree_of(panel)
    assert len(tree.nodes) == MOST_NODES
    assert f"{len(panel.log.entries):,} nodes" in tree.note
    assert not SearchRun(drawn("S.#E"), run.options, ("bfs",)).is_quick


def test_each_round_has_its_own_tree():
    _, panel = played(named(*NEEDS_REOPENING), "iddfs", repeats="tree")
    tree = tree_of(panel)
    names = "".join(panel.layout.name(node.cell) for node in tree.nodes)
    assert (tree.round, names) == (2, "ABCCD")


@pytest.mark.parametrize(("repeats", "goal_test"), [*product(REPEATS, GOAL_TESTS)])
def test_every_view_of_a_recording_agrees_with_the_search(
    repeats, goal_test, monkeypatch
):
    monkeypatch.setattr(definition, "TREE_VISITS", 30)
    for seed, name in product(range(24), SEARCHES):
        case = random_graph(seed)
        run, panel = played(case, name, name, repeats=repeats, goal_test=goal_test)
        if panel.replay.statistics.cannot_run:
            continue
        solution, shown = SEARCHES[name].run(case, run.options), (seed, name)
        assert list(panel.answer.path) == list(solution.path_cells), shown
        nodes = tree_of(panel).nodes
        on_path = [node for node in nodes if node.state is NodeState.ON_PATH]
        marked = [(nodes[n.parent], n) for n in on_path if n.parent is not None]
        edges = [(a.cell, b.cell)[:: -1 if b.h is None else 1] for a, b in marked]
        assert sorted(edges) == sorted(pairwise(solution.path_cells)), shown
        if name not in ("bidirectional", "tremaux"):
            assert [node.cell for node in on_path] == list(solution.path_cells), shown
            first = len(panel.log.entries) - len(nodes)
            for entry, node in enumerate(nodes, first):
                assert panel.labels.of_entry("g", entry) == node.g, shown
            if solution.found:
                assert on_path[-1].g == solution.cost, shown
                assert panel.replay.statistics.depth >= solution.steps, shown
        assert all(sentences(run, panel))
        assert TraceTable(panel.log, case, run.options, ("g", "f")).as_markdown()
        if seed < 3:
            for lines in run.source_lines(range(4)).values():
                for line in lines:
                    shown_as = write_variables(panel, line).get("cell", case.start)
                    assert shown_as in case.cells()
