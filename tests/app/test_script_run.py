"""Playing the record of a script. The records here are written by hand."""

from maze.app.explain.frontiers import frontiers_of
from maze.app.explain.result import result, step_sentence
from maze.app.explain.script import ScriptTable, call_stack, variables_of
from maze.formats.link import Scene, write_fragment
from maze.homework.attempts import Ending
from maze.homework.requests import request_to_run
from maze.homework.sandboxed.host import serve
from maze.homework.script_trace import read_script_trace
from maze.homework.solver_runs import ScriptRun
from maze.homework.submission import Submission
from maze.homework.transcript import Transcript
from maze.model.grid import MARK
from tests.mazes import drawn
from tests.players import new_session, settle

MAZE = "S../.#./..E"
NAMES = {"frontier": "todo", "visited": "seen", "marks": "grid", "path": "way"}
SEARCH = [
    [0, 9, ["solver.py", "<module>"], {"size": "3"}, []],
    [
        1,
        2,
        ["solver.py", "search"],
        {"n": "0"},
        [["frontier", 0, 0, [[0, 0, "(4, (0, 0))"]]]],
    ],
    [1, 3, None, {}, [["frontier", 0, 1, []]]],
    [1, 4, None, {}, [["visited", 0, 0, [[0, 0, ""]]]]],
    [2, 7, ["help.py", "mark"], {}, [["marks", 0, 0, [[0, 1, "*"]]]]],
    [1, 5, None, {"n": "1"}, []],
    [
        1,
        6,
        None,
        {},
        [["frontier", 0, 0, [[1, 0, "(1, 0)"]]], ["visited", 1, 0, [[1, 0, ""]]]],
    ],
    [0, 9, None, {}, []],
]


def playing(steps, ending=Ending.RETURNED):
    maze = drawn(MAZE)
    idle = Transcript("pass")
    serve(request_to_run(Submission("pass"), None), idle.take)
    link = write_fragment(Scene(maze))
    found = idle.trace_messages[0] | {"link": link, "names": NAMES, "has_end": True}
    transcript = Transcript(
        "code", trace_messages=[found, {"steps": steps}], ending=ending
    )
    session = new_session(Scene(maze))
    session.code.open("code")
    watched = read_script_trace(transcript)
    session.player.show_finished(
        ScriptRun(maze, session.options, transcript, watched, "solver.py")
    )
    return settle(session)


def at(session, step):
    session.playhead.seek(step)
    return settle(session).panels[0]


def marks(panel):
    maze = panel.maze
    return "/".join(
        "".join(".+om"[(panel.board[maze.cell((x, y))] & MARK) >> 6] for x in range(3))
        for y in range(2)
    )


def test_the_board_follows_their_collections_forwards_and_back():
    session = playing(SEARCH)
    boards = {0: ".../...", 2: "+../...", 3: ".../...", 5: "o../m..", 7: "o+./m.."}
    for step in [*boards, *reversed(boards)]:
        assert marks(at(session, step)) == boards[step]
    assert at(session, 5).symbols == {session.maze.cell((0, 1)): "*"}


def test_each_step_has_a_sentence_and_a_line_of_the_editor():
    session, told = playing(SEARCH), []
    for step in range(1, 8):
        at(session, step)
        told.append((session.player.lines.line.number, step_sentence(session)))
    assert told == [
        (9, "Line 9 calls search."),
        (2, "Line 2 adds (0, 0) to todo."),
        (3, "Line 3 takes (0, 0) from todo."),
        (4, "Line 4 adds (0, 0) to seen."),
        (4, "Line 7 of help.py marks (0, 1) in grid."),
        (5, "Line 5 sets n to 1."),
        (6, "Line 6 adds (1, 0) to todo, and adds (1, 0) to seen."),
    ]


def test_the_variables_and_the_calls_are_those_of_this_step():
    session = playing(SEARCH)
    assert call_stack(at(session, 5)) == [
        "mark, line 7",
        "search n=0, line 4",
        "solver.py, line 9",
    ]
    assert variables_of(at(session, 6)) == [("n", "1", True)]
    assert variables_of(at(session, 8)) == [("size", "3", False)]


def test_the_frontier_shows_an_entry_that_is_more_than_its_cell():
    session = playing(SEARCH)
    [frontier] = frontiers_of(at(session, 2))
    assert frontier.title == "todo"
    assert [chip[1:] for chip in frontier.chips(0, 9)] == [
        ("(0, 0)", "(4, (0, 0))", True)
    ]
    at(session, 8)
    assert [chip[1:] for chip in frontier.chips(0, 9)] == [("(1, 0)", "", False)]


def test_the_trace_has_a_row_for_each_change_under_their_names():
    session = playing(SEARCH)
    assert ScriptTable(session.panels[0], session.options).as_csv().splitlines() == [
        "Step,Line,Frontier (todo),Visited (seen)",
        "0,,,",
        '2,2,"(0, 0)",',
        "3,3,,",
        '4,4,,"(0, 0)"',
        '7,6,"(1, 0)","(0, 0) (1, 0)"',
    ]


def test_a_script_that_was_stopped_before_its_first_step_says_so():
    assert result(playing([], ending=Ending.STOPPED)).headline == "Stopped"
