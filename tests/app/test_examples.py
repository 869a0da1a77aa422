"""Each example shows what its sentence says."""

import pytest

from maze.app.examples import GALLERY
from maze.app.explain.comparing import summary
from maze.app.playback.replay import answer
from maze.app.playback.runs import Question
from maze.model.search_options import SearchOptions
from tests.mazes import drawn


def outcomes(name):
    scene = GALLERY[name].scene
    question = Question(scene.maze, scene.algorithms, scene.options)
    return [run.outcome for run in answer(question)]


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
    runs = answer(
        Question(drawn("S9E/..."), ("bfs", "dijkstra", "jps"), SearchOptions())
    )
    assert "2 steps, cost 10. Dijkstra: 4 steps, cost 4." in summary(runs, True)
    assert summary(runs, False).startswith("Jump point search: Cannot run")
