"""Source lines, sentences, turning points and the trace table."""

import sys
from itertools import chain, product

import pytest

import maze
from maze.app.explain.captions import describe_cell
from maze.app.explain.narration import narrate
from maze.app.explain.source import highlight, listing_of, write_variables
from maze.formats.link import LAST_STEP, Scene, read_link, write_fragment
from maze.generators.catalog import GENERATORS, completed, make
from maze.generators.support import Recipe
from maze.model.search_options import SearchOptions
from maze.recording.runs import GeneratorRun, SearchRun
from maze.recording.trace_table import TraceTable
from maze.search.catalog import SEARCHES
from tests.mazes import drawn, serpentine
from tests.players import new_session, settle

FORK = drawn("S.E/.##/.##")


def opened(scene):
    session = new_session(scene)
    session.screen.tab = "code"
    return settle(session)


def code(session):
    line = session.player.lines.line
    pieces = listing_of(line.module, line.function)[line.number]
    return "".join(text for _, text in pieces).strip()


def sentence(session):
    return narrate(session.run, session.panels[0])


def moment(session):
    line = session.player.lines.line
    if line:
        write_variables(session.panels[0], line)
        assert code(session)
    return (
        session.scene,
        line,
        bytes(session.panels[0].timeline.board),
        sentence(session),
    )


def by_line(session, direction):
    session.player.move_by_line(direction)
    return settle(session)


def scenes():
    for name in SEARCHES:
        yield Scene(drawn("S../.#./.#E"), (name,))
    for name in GENERATORS:
        recipe = completed(Recipe(name, 3, 2, 1))
        yield Scene(maze.generate(name, 3, 2, 1), recipe=recipe)


@pytest.mark.parametrize("scene", [*scenes()])
def test_lines_step_back_as_they_step_forward_and_each_can_be_linked(scene):
    session = opened(scene)
    forward = [moment(session)]
    while not session.playhead.finished:
        forward.append(moment(by_line(session, 1)))
    assert len(forward) > 2 * session.playhead.length
    for expected in forward[-2::-1]:
        assert moment(by_line(session, -1)) == expected
    for expected in forward[::7]:
        assert moment(opened(read_link(write_fragment(expected[0])))) == expected


def test_the_lines_are_those_that_ran():
    session = opened(Scene(drawn("S.E"), ("bfs",), step=1, line=0))
    lines = [code(session), *(code(by_line(session, 1)) for _ in range(6))]
    assert lines == [
        "cell = frontier.popleft()",
        "if cell in maze.ends:",
        "for neighbor in maze.neighbors(cell):",
        "if neighbor not in came_from:",
        "came_from[neighbor] = cell",
        "frontier.append(neighbor)",
        "for neighbor in maze.neighbors(cell):",
    ]
    shown = write_variables(session.panels[0], session.player.lines.line)
    assert shown == {"cell": "(0, 0)", "neighbor": "(1, 0)"}


@pytest.mark.parametrize("name", ["backtracking", "dfs", "astar"])
def test_tracing_from_the_middle_sees_the_same_lines_and_leaves_no_tracer(name):
    run, tracer = opened(Scene(serpentine(9), (name,))).run, sys.gettrace()
    whole, part = (run.source_lines(steps) for steps in (range(99), range(20, 30)))
    assert part == {step: whole[step] for step in range(20, 30)}
    assert sys.gettrace() is tracer


@pytest.mark.parametrize(
    ("name", "step", "words"),
    [
        ("bfs", 0, "Begin with (0, 0)."),
        (
            "bfs",
            1,
            "Take (0, 0) from the queue, since nothing else is waiting. "
            "Add (0, 1) and (1, 0).",
        ),
        (
            "dfs",
            3,
            "Take (0, 2) from the stack, since it was pushed last. It is a dead end.",
        ),
        (
            "dfs",
            4,
            "Back at the fork (0, 0), take (1, 0), since nothing else is waiting. "
            "Add (2, 0).",
        ),
        (
            "dfs",
            5,
            "Take (2, 0) from the stack, since nothing else is waiting. It is the end.",
        ),
        (
            "backtracking",
            3,
            "Enter (0, 2); (0, 3) is off the map; (1, 2) is a wall; "
            "(0, 1) is already seen; (-1, 2) is off the map.",
        ),
        ("backtracking", 5, "(0, 1) is a dead end: back to (0, 0)."),
        ("backtracking", 7, "(2, 0) is the end: return True."),
        ("idastar", 1, "Begin a round at (0, 0)."),
        (
            "tremaux",
            4,
            "Walk back from (0, 2) to (0, 1), since no unmarked way is left.",
        ),
        ("dead-end", 1, "(0, 2) has no more than one way out: fill it."),
    ],
)
def test_the_sentence_for_a_step(name, step, words):
    assert sentence(opened(Scene(FORK, (name,), step=step))) == words


@pytest.mark.parametrize("name", ["dfs", "backtracking"])
def test_turning_points_are_the_forks_and_the_dead_ends(name):
    session, cells = opened(Scene(drawn("S....E/##.###/##.###"), (name,))), []
    while not session.playhead.finished:
        session.player.to_turning_point(1)
        cells.append(session.maze.point(settle(session).panels[0].timeline.current))
    assert cells[-1] == (5, 0)
    assert set(cells) - {(0, 0), (5, 0)} == {(2, 0), (2, 2)}
    session.player.to_turning_point(-1)
    assert session.maze.point(settle(session).panels[0].timeline.current) == cells[-2]


def test_a_cells_details_give_its_scores_parent_and_step():
    session = opened(Scene(drawn("S3.E"), ("astar",), step=LAST_STEP))
    assert describe_cell(session.panels[0], session.maze.cell((1, 0)), "auto") == (
        "(1, 0) · costs 3 · g 3 h 2 f 5 · parent (0, 0) · reached at step 1"
    )


def test_the_distance_map_goes_past_the_end():
    session = opened(Scene(drawn("SE5.#.")))
    session.overlays.distances = True
    distances = settle(session).overlays.map_for(session.run)
    cells = [session.maze.cell((x, 0)) for x in range(6)]
    assert [distances.costs[cell] for cell in cells[:4]] == [0, 1, 6, 7]
    assert [distances.shades[cell] for cell in cells[3:]] == [255, 0, 1]


def test_another_notation_keeps_the_step():
    session = opened(Scene(FORK, step=2))
    session.set_options(SearchOptions(coordinates="y-up"))
    assert sentence(settle(session)) == (
        "Take (0, 1) from the queue, since it has waited longest. Add (0, 0)."
    )


def test_the_trace_table():
    options = SearchOptions(coordinates="row-column")
    recording = opened(Scene(drawn("SE/.#"), ("dfs",), options)).panels[0].log
    table = TraceTable(recording, drawn("SE/.#"), options)
    assert table.as_markdown().splitlines()[2:] == [
        "| 0 |  | (0, 0) |  |",
        "| 1 | (0, 0) | (1, 0) (0, 1) | (0, 0) |",
        "| 2 | (1, 0) | (0, 1) | (0, 0) (1, 0) |",
        "| 3 | (0, 1) |  | (0, 0) (1, 0) (0, 1) |",
    ]
    assert table.as_csv().splitlines()[2] == '1,"(0, 0)","(1, 0) (0, 1)","(0, 0)"'


def table_of(case, name):
    [panel] = opened(Scene(case, (name,))).panels
    return TraceTable(panel.log, case, SearchOptions(), panel.display.scores)


def test_the_trace_table_has_a_column_for_each_score():
    table = table_of(drawn("S3E"), "astar")
    assert table.as_markdown().splitlines() == [
        "| Step | Cell | g | h | f | Frontier (next first) | Visited |",
        "| --- | --- | --- | --- | --- | --- | --- |",
        "| 0 |  |  |  |  | (0, 0):2 |  |",
        "| 1 | (0, 0) | 0 | 2 | 2 | (1, 0):4 | (0, 0) |",
        "| 2 | (1, 0) | 3 | 1 | 4 | (2, 0):4 | (0, 0) (1, 0) |",
        "| 3 | (2, 0) | 4 | 0 | 4 |  | (0, 0) (1, 0) (2, 0) |",
    ]
    assert table.as_csv().splitlines()[2] == '1,"(0, 0)",0,2,2,"(1, 0):4","(0, 0)"'
    assert table.as_dicts()[1] == {
        "step": 1,
        "cell": "(0, 0)",
        "frontier": "(1, 0):4",
        "visited": "(0, 0)",
        "g": 0,
        "h": 2,
        "f": 2,
    }


def test_a_call_that_is_returned_to_has_its_own_scores():
    table = table_of(drawn("S..E"), "iddfs")
    depths = {(row["cell"], row["depth"]) for row in table.as_dicts()[1:]}
    assert depths == {(f"({x}, 0)", x) for x in range(4)}


@pytest.mark.parametrize("name", SEARCHES)
def test_any_row_lists_the_cells_that_its_round_has_visited_once_each(name):
    case = maze.generate("prim", 24, 24, 1, loops=0.2)
    [panel] = opened(Scene(case, (name,))).panels
    log, table = panel.log, TraceTable(panel.log, case, SearchOptions())
    visited = {}
    for step, event in enumerate(log.step_starts[:3000]):
        if event in log.round_starts:
            visited.clear()
        if log.is_visit(event):
            visited.setdefault(panel.layout.name(log.cell(event)))
        expected = ["…", *[*visited][-5:]] if len(visited) > 5 else visited
        assert table.row(step, 5).visited == " ".join(expected)


def test_a_written_table_stops_but_later_rows_can_be_had():
    table = table_of(drawn(f"S{'.' * 2999}/{'#' * 2999}./E{'.' * 2999}"), "dijkstra")
    assert table.texts(table.row(5050, 1)) == [
        "5050",
        "(951, 2)",
        "5049",
        "(950, 2):5050",
        "… (951, 2)",
    ]
    assert table.as_csv().splitlines()[-1] == (
        '6001,,,"The table stops after 5,000 steps.",'
    )


def wide_runs():
    """Runs in which a cell, or a move down, is larger than any true number."""
    wall = "#" * 500
    case = drawn(f"S...{wall}/.#..{wall}/...E{wall}")
    for name, mark in product(SEARCHES, ["push", "pop"]):
        yield SearchRun(case, SearchOptions(mark=mark), (name,))
    yield SearchRun(case, SearchOptions(diagonal=True), ("jps",))
    for name in GENERATORS:
        recipe = completed(Recipe(name, 6, 3, 1, loops=0.5))
        yield GeneratorRun(make(recipe), SearchOptions(), recipe)


@pytest.mark.parametrize("run", [*wide_runs()])
def test_the_catalog_names_every_variable_that_holds_a_cell_or_a_move(run):
    [replay] = run.replays()
    largest = 200 if isinstance(run, SearchRun) else 8
    declared = {*replay.display.cells, *replay.display.moves}
    steps = range(replay.recording.last_step + 1)
    for line in chain(*run.source_lines(steps).values()):
        for name, value in line.variables.items():
            items = value if isinstance(value, list) else [value]
            if name not in ("g", "h", "walls") and any(
                type(item) is int and abs(item) > largest for item in items
            ):
                assert name in declared, f"{name} in {line.function}"


@pytest.mark.parametrize(
    ("source", "colored"),
    [
        ("if x: # a 'b'", [("keyword", "if"), ("comment", "# a 'b'")]),
        ("'a\\' # b' + 0x1f", [("string", "'a\\' # b'"), ("number", "0x1f")]),
        ("'''a\nif'''", [("string", "'''a"), ("string", "if'''")]),
        ("for (", [("keyword", "for")]),
    ],
)
def test_code_is_coloured_by_its_tokens_and_keeps_its_text(source, colored):
    lines = highlight(source).values()
    assert [piece for line in lines for piece in line if piece[0]] == colored
    assert "\n".join("".join(text for _, text in line) for line in lines) == source
