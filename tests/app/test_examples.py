"""Each example shows what its sentence says."""

import pytest

from maze.app.examples import GALLERY
from maze.app.explain.comparing import summary
from tests.mazes import drawn
from tests.players import panels_of


def outcomes(name):
    scene = GALLERY[name].scene
    panels = panels_of(scene.maze, *scene.algorithms, options=scene.options)
    return [panel.answer.outcome for panel in panels]


@pytest.mark.parametrize("name", ["wander", "fooled", "swamp", "overestimate"])
def test_the_first_search_pays_clearly_more_than_the_second(name):
    misled, right = outcomes(name)
    assert right.cost == right.best_cost
    assert misled.cost >= 1.3 * right.cost


def test_the_wall_follower_circles_where_tremaux_arrives():
    follower, tremaux = outcomes("island")
    assert "looped" in follower.detail
    assert "No path" not in follower.headline + follower.detail
    assert tremaux.cost


def test_a_comparison_is_summed_up_by_cost_and_says_at_once_what_cannot_run():
    runs = panels_of(drawn("S9E/..."), "bfs", "dijkstra", "jps")
    assert "2 steps, cost 10. Dijkstra: 4 steps, cost 4." in summary(runs, True)
    assert summary(runs, False).startswith("Jump point search: Cannot run")
