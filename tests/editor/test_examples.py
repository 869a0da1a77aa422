"""Each example shows what its sentence says."""

import pytest

from maze.editor.examples import GALLERY
from maze.editor.run import Question, answer


def outcomes(name):
    scene = GALLERY[name].scene
    question = Question(scene.maze, scene.algorithms, scene.rules)
    return [run.outcome for run in answer(question)]


@pytest.mark.parametrize("name", ["wander", "fooled", "swamp", "overestimate"])
def test_the_first_search_pays_clearly_more_than_the_second(name):
    misled, right = outcomes(name)
    assert right.excess == 0
    assert misled.cost >= 1.3 * right.cost


def test_the_wall_follower_circles_where_tremaux_arrives():
    follower, tremaux = outcomes("island")
    assert "looped" in follower.detail
    assert "No path" not in follower.headline + follower.detail
    assert tremaux.cost
