"""Graphs in the standard formats on the page, which downloads their libraries."""

import networkx
import pytest
from playwright.sync_api import expect

pytestmark = pytest.mark.long

DOT = 'digraph { S -> {A B} [label=2]; A -> G [label="5"]; B -> G [label=1] }'


def downloads(tab):
    return tab.page.evaluate(
        "performance.getEntriesByType('resource').map((each) => each.name).join()"
    )


def test_the_libraries_are_downloaded_only_for_a_standard_format(visit):
    tab = visit()
    tab.open_file(("roads.txt", b"S -> A 1\nA -> G 2"))
    tab.says("Cost 3")
    assert "on-demand" not in downloads(tab)
    tab.open_file(("roads.dot", DOT.encode()))
    about = tab.page.locator("#about")
    expect(about).to_contain_text("4 nodes and 4 one-way edges, from S to G")
    graph = networkx.Graph([("S", "G", {"weight": 7})])
    tab.open_file(("roads.graphml", "".join(networkx.generate_graphml(graph)).encode()))
    tab.says("Cost 7")


def test_a_graph_is_opened_together_with_the_file_of_its_h(visit):
    tab = visit()
    texts = {"h.txt": "Oak 4\nElm 0\nFir 2", "roads.txt": "Oak Fir 3\nFir Elm 2"}
    tab.page.locator("#file").set_input_files(
        [{"name": n, "mimeType": "", "buffer": t.encode()} for n, t in texts.items()]
    )
    about = tab.page.locator("#about")
    expect(about).to_contain_text("from Oak to Elm, with h for 3 nodes")
