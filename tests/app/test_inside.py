"""Source lines, sentences, turning points and the trace table."""

import sys

import pytest

import maze
from maze.app.explain.details import Details
from maze.app.explain.listing import listing_of
from maze.app.explain.narration import Narrator
from maze.app.explain.variables import MAIN_VARIABLES, Notation
from maze.app.files.drafts import Document
from maze.app.playback.replay import source_lines
from maze.app.session import Session
from maze.formats.link import LAST_STEP, Scene, read_link, write_fragment
from maze.generators.catalog import GENERATORS, settled
from maze.generators.support.recipe import Recipe
from maze.model.search_options import SearchOptions
from maze.recording.trace_table import TraceTable
from maze.search.catalog import SEARCHES
from tests.mazes import drawn, serpentine

FORK = drawn("S.E/.##/.##")


def settle(session):
    while job := session.next_job():
        job.deliver(job.function(*job.arguments))
    session.follow_playback()
    return session


def opened(scene):
    session = Session(scene, Document())
    session.debugger.shown = True
    return settle(session)


def code(session):
    line = session.debugger.line
    pieces = listing_of(line.module, line.function)[line.number]
    return "".join(text for _, text in pieces).strip()


def sentence(session):
    return Narrator(session.question, session.timelines[0]).sentence()


def moment(session):
    line = session.debugger.line
    if line:
        Notation(session.maze, SearchOptions()).variables(line.variables)
        assert code(session)
    return session.scene, line, bytes(session.timelines[0].board), sentence(session)


def by_line(session, direction):
    session.debugger.nudge(direction)
    return settle(session)


def scenes():
    for name in SEARCHES:
        yield Scene(drawn("S../.#./.#E"), (name,))
    for name in GENERATORS:
        recipe = settled(Recipe(name, 3, 2, 1))
        yield Scene(maze.generate(name, 3, 2, 1), recipe=recipe)


@pytest.mark.parametrize("scene", [*scenes()])
def test_lines_step_back_as_they_step_forward_and_each_can_be_linked(scene):
    session = opened(scene)
    forward = [moment(session)]
    while not session.playback.finished:
        forward.append(moment(by_line(session, 1)))
    assert len(forward) > 2 * session.playback.length
    for expected in forward[-2::-1]:
        assert moment(by_line(session, -1)) == expected
    for expected in forward[::7]:
        assert moment(opened(read_link(write_fragment(expected[0])))) == expected


def test_the_lines_are_those_that_ran():
    session = opened(Scene(drawn("S.E"), ("bfs",), step=1, line=0))
    lines = [code(session), *(code(by_line(session, 1)) for _ in range(6))]
    assert lines == [
        "cell = queue.popleft()",
        "if cell in maze.ends:",
        "for neighbor in maze.neighbors(cell):",
        "if neighbor not in came_from:",
        "came_from[neighbor] = cell",
        "labels[neighbor] = labels[cell] + 1",
        "queue.append(neighbor)",
    ]
    variables = Notation(session.maze, SearchOptions()).variables(
        session.debugger.line.variables
    )
    assert variables == {"cell": "(0, 0)", "neighbor": "(1, 0)"}


@pytest.mark.parametrize("name", ["backtracking", "dfs", "astar"])
def test_tracing_from_the_middle_sees_the_same_lines_and_leaves_no_tracer(name):
    question, tracer = opened(Scene(serpentine(9), (name,))).question, sys.gettrace()
    whole, part = (
        source_lines(question, steps) for steps in (range(99), range(20, 30))
    )
    assert part == {step: whole[step] for step in range(20, 30)}
    assert sys.gettrace() is tracer


@pytest.mark.parametrize(
    ("name", "step", "words"),
    [
        ("bfs", 0, "Begin with (0, 0)."),
        ("bfs", 1, "Take (0, 0) from the queue, and add (0, 1) and (1, 0)."),
        ("dfs", 3, "Take (0, 2) from the stack: a dead end."),
        (
            "dfs",
            4,
            "Back at the fork (0, 0), take (1, 0) from the stack, and add (2, 0).",
        ),
        ("dfs", 5, "Take (2, 0) from the stack: it is the end."),
        (
            "backtracking",
            3,
            "Enter (0, 2); (0, 3) is off the map; (1, 2) is a wall; "
            "(0, 1) is already seen; (-1, 2) is off the map.",
        ),
        ("backtracking", 5, "(0, 1) is a dead end: back to (0, 0)."),
        ("backtracking", 7, "(2, 0) is the end: return True."),
        ("idastar", 1, "Begin a round at (0, 0)."),
        ("tremaux", 4, "Walk back from (0, 2) to (0, 1)."),
        ("dead-end", 1, "(0, 2) has no more than one way out: fill it."),
    ],
)
def test_the_sentence_for_a_step(name, step, words):
    assert sentence(opened(Scene(FORK, (name,), step=step))) == words


@pytest.mark.parametrize("name", ["dfs", "backtracking"])
def test_turning_points_are_the_forks_and_the_dead_ends(name):
    session, cells = opened(Scene(drawn("S....E/##.###/##.###"), (name,))), []
    while not session.playback.finished:
        session.to_turning_point(1)
        cells.append(session.maze.point(settle(session).timelines[0].current))
    assert cells[-1] == (5, 0)
    assert set(cells) - {(0, 0), (5, 0)} == {(2, 0), (2, 2)}
    session.to_turning_point(-1)
    assert session.maze.point(settle(session).timelines[0].current) == cells[-2]


def test_a_cells_details_give_its_scores_parent_and_step():
    session = opened(Scene(drawn("S3.E"), ("astar",), step=LAST_STEP))
    details = Details(session.question, 0, session.timelines[0])
    assert details.describe(session.maze.cell((1, 0))) == (
        "(1, 0) · costs 3 · g 3 h 2 f 5 · parent (0, 0) · reached at step 1"
    )


def test_the_distance_map_goes_past_the_end():
    session = opened(Scene(drawn("SE5.#.")))
    session.overlays.distances = True
    distances = settle(session).overlays.map_for(session.question)
    cells = [session.maze.cell((x, 0)) for x in range(6)]
    assert [distances.costs[cell] for cell in cells[:4]] == [0, 1, 6, 7]
    assert [distances.shades[cell] for cell in cells[3:]] == [255, 0, 1]


def test_another_notation_keeps_the_step():
    session = opened(Scene(FORK, step=2))
    session.set_options(SearchOptions(coordinates="y-up"))
    assert sentence(settle(session)) == "Take (0, 1) from the queue, and add (0, 0)."


def test_the_trace_table():
    options = SearchOptions(coordinates="row-column")
    recording = opened(Scene(drawn("SE/.#"), ("dfs",), options)).runs[0].recording
    table = TraceTable(recording, drawn("SE/.#"), options)
    assert table.as_markdown().splitlines()[2:] == [
        "| 0 |  | (0, 0) |  |",
        "| 1 | (0, 0) | (1, 0) (0, 1) | (0, 0) |",
        "| 2 | (1, 0) | (0, 1) | (0, 0) (1, 0) |",
        "| 3 | (0, 1) |  | (0, 0) (1, 0) (0, 1) |",
    ]
    assert table.as_csv().splitlines()[2] == '1,"(0, 0)","(1, 0) (0, 1)","(0, 0)"'


def test_every_main_variable_is_one_that_some_algorithm_has():
    names = set()
    for scene in [*scenes(), Scene(drawn("S.../.#../...E"), ("jps",))]:
        for lines in source_lines(opened(scene).question, range(99)).values():
            names.update(name for line in lines for name in line.variables)
    assert set(MAIN_VARIABLES) <= names
