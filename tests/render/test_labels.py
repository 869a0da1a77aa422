import pytest

from maze.files.film import snapshot_of
from maze.model.graphs.building import from_graph
from maze.render.vector.figure import figure_of
from maze.render.vector.graph import labels
from tests.mazes import drawn
from tests.players import panels_of

GRAPH = from_graph({"S": {"A": 0.25}, "A": {"G": 1200.125}}, "S", "G")


@pytest.mark.parametrize("text", ["0", "0.25", "1200.375"])
def test_a_node_shows_all_of_its_number(text):
    assert GRAPH.write_label(float(text)) == text


def test_a_cell_shows_one_decimal():
    assert drawn("S.E").write_label(2**0.5) == "1.4"


def test_a_number_stays_in_the_room_that_was_kept_for_it():
    figure = figure_of(GRAPH)
    for cell, text in enumerate(["0", "0.25", "1200.375"]):
        _, written = labels(figure, {cell: text})
        assert figure.labels[cell].contains(written[1])


def test_a_saved_step_shows_all_of_a_number():
    [panel] = panels_of(GRAPH, "dijkstra")
    panel.timeline.seek(panel.log.last_step)
    assert "0.25" in snapshot_of(panel, "auto").labels.values()
