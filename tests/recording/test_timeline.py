import random
from functools import partial

import pytest
from hypothesis import given
from hypothesis import strategies as st

from maze.model.grid import MARK
from maze.model.search_options import SearchOptions
from maze.recording import recorder
from maze.recording.labels import Labels
from maze.recording.log import Recording
from maze.recording.timeline import Timeline
from maze.search.catalog import SEARCHES
from tests.mazes import drawn, random_maze


def record(maze, algorithm):
    recording = Recording(maze.grid)
    solution = recorder.record(
        recording, partial(SEARCHES[algorithm].run, maze, SearchOptions())
    )
    return solution, Timeline(recording)


def label(timeline, kind, cell):
    return Labels(timeline.recording, None).at(kind, cell, timeline.time)


def state(timeline):
    cells = range(min(len(timeline.board), 200))
    labels = [label(timeline, "distance", cell) for cell in cells]
    return bytes(timeline.board), timeline.current, labels


def marks(maze, timeline):
    """Unseen, frontier, visited and abandoned cells as . + o and x."""
    rows = [
        range(maze.cell((0, y)), maze.cell((maze.width, y))) for y in range(maze.height)
    ]
    letters = {0x00: ".", 0x40: "+", 0x80: "o", 0xC0: "x"}
    return "/".join("".join(letters[timeline.board[c] & MARK] for c in r) for r in rows)


@given(st.integers(0, 10**6), st.sampled_from(list(SEARCHES)))
def test_recording_does_not_change_the_result(seed, algorithm):
    maze = random_maze(seed)
    assert record(maze, algorithm)[0] == SEARCHES[algorithm].run(maze, SearchOptions())


@given(st.integers(0, 10**6), st.sampled_from(list(SEARCHES)))
def test_seeking_to_a_step_equals_stepping_to_it(seed, algorithm):
    _, timeline = record(random_maze(seed), algorithm)
    steps, stepped = range(min(timeline.last_step + 1, 200)), []
    for step in steps:
        timeline.seek(step)
        stepped.append(state(timeline))
    for step in [*reversed(steps), *random.Random(seed).choices(steps, k=20)]:
        timeline.seek(step)
        assert state(timeline) == stepped[step]


@pytest.mark.parametrize("algorithm", ["backtracking", "dfs", "bfs"])
def test_a_jump_through_keyframes_equals_stepping(algorithm):
    maze = drawn(
        "/".join(
            ["S" + "." * 249, *["." * 250] * 248, "." * 248 + "##", "." * 248 + "#E"]
        )
    )
    _, timeline = record(maze, algorithm)
    assert len(timeline.recording.keyframes) > 2
    stepped = {}
    for step in range(0, timeline.last_step, 997):
        timeline.seek(step)
        stepped[step] = state(timeline)
    for step in random.Random(1).sample(sorted(stepped), 30):
        timeline.seek(step)
        assert state(timeline) == stepped[step]


@pytest.mark.parametrize(
    ("algorithm", "step", "expected"),
    [
        ("bfs", 0, "+../.../..."),
        ("bfs", 1, "o+./+../..."),
        ("dfs", 3, "o+./o../o.."),
        ("dfs", 4, "oo+/x../x.."),
        ("backtracking", 4, "o../o../x.."),
        ("backtracking", 6, "oo./x../x.."),
    ],
)
def test_the_marks_at_a_step(algorithm, step, expected):
    maze = drawn("S.E/.##/.##")
    _, timeline = record(maze, algorithm)
    timeline.seek(step)
    assert marks(maze, timeline) == expected


def test_a_label_appears_at_the_step_that_writes_it():
    maze = drawn("S..E")
    _, timeline = record(maze, "bfs")
    seen = []
    for step in range(3):
        timeline.seek(step)
        seen.append(label(timeline, "rings", maze.cell((2, 0))))
    assert seen == [None, None, 5]


@pytest.mark.parametrize("algorithm", SEARCHES)
def test_the_tables_for_huge_mazes_give_the_same_run(algorithm, monkeypatch):
    mazes = [random_maze(seed, weights=algorithm != "jps") for seed in range(20)]
    usual = [record(maze, algorithm) for maze in mazes]
    monkeypatch.setattr(recorder, "HUGE", 0)
    for maze, (solution, timeline) in zip(mazes, usual, strict=True):
        again, its_timeline = record(maze, algorithm)
        assert (again, state(its_timeline)) == (solution, state(timeline))
