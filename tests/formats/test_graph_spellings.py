"""Many spellings of small graphs. What each was meant to be is model-labelled."""

import json
from pathlib import Path

import pytest

from maze import MazeError, parse

SPELLINGS = json.loads(Path(__file__).with_name("graph-texts.json").read_bytes())


@pytest.mark.parametrize("case", SPELLINGS, ids=lambda case: case["name"])
def test_a_spelling_gives_the_graph_that_was_meant_or_a_question(case):
    try:
        graph = parse(case["text"])
    except MazeError as error:
        assert case["may_ask"], error
        assert "line " in str(error)
        assert "wall" not in str(error)
        return
    edges = [[*graph.points(edge), cost] for edge, cost in graph.costs.items()]
    assert sorted(edges) == sorted(case["edges"])
    assert graph.start == case["start"]
    assert list(graph.ends) == (case["ends"] or list(graph.ends))
    h = {node.name: node.h for node in graph.nodes if node.h is not None}
    assert h == (case["h"] or {})
