"""From "Run my solver" to the board, with scripts that really run."""

import json

import pytest

from maze.app.actions.grading import open_homework
from maze.app.actions.run_solver import (
    check_solver,
    correct_call,
    forget_corrections,
    run_solver,
    use_adapter,
)
from maze.app.drafts import Document
from maze.app.explain.result import result, step_sentence
from maze.app.session import Session
from maze.errors import MazeError
from maze.formats.link import Scene, read_link, write_fragment
from maze.homework.assignment import Assignment
from maze.homework.grading.gradebook_rows import replay_link
from maze.homework.report import Status
from maze.homework.sandboxed.host import serve
from maze.homework.solver_runs import ScriptRun, SolverRun
from maze.homework.submission import Submission
from tests.mazes import drawn
from tests.players import new_session, settle
from tests.scripts import BREADTH_FIRST, GRID_BFS, ITS_MAZE, MARKING, NEVER_UP
from tests.solvers import QUEUE

BOARD = "S..E/.#../...."


ITS_CALL = "print(bfs([[0, 0, 1], [1, 0, 0], [1, 1, 0]], (0, 0), (2, 2)))\n"


def never_asked(question):
    raise AssertionError(question)


def run(code, session=None, action=run_solver):
    session = session or new_session(Scene(drawn(BOARD)))
    session.code.open(code)
    action(session)
    return finish_runs(session)


def finish_runs(session):
    """One press of a button asks for one Python, and its result asks for no other."""
    [job] = session.jobs.waiting
    serve(job.work.request, job.work.transcript.take)
    session.jobs.finish(job, job.work.transcript)
    assert not session.jobs.waiting
    return settle(session)


def test_a_script_brings_its_maze_and_its_way_of_naming_cells():
    session = run(BREADTH_FIRST)
    assert session.maze == drawn(ITS_MAZE)
    assert session.options.coordinates == "row-column"
    assert result(session).headline == "7 steps"
    assert session.screen.notice == ""


def test_the_drawing_that_was_on_the_board_is_kept():
    session = new_session(Scene(drawn(BOARD)))
    session.edit(drawn("S#.E/.#../...."))
    run(BREADTH_FIRST, session)
    run(BREADTH_FIRST, session)
    assert len(session.autosave.drafts.newest_first()) == 2
    session.undo()
    assert session.maze == drawn("S#.E/.#../....")
    assert session.options.coordinates == "xy"


def test_a_script_whose_end_is_walled_off_has_no_path():
    session = run(BREADTH_FIRST.replace("[1, 1, 0, 1, 0]", "[1, 1, 1, 1, 0]"))
    assert result(session).headline == "No path"


def test_a_path_that_is_only_marked_in_the_grid_is_the_answer():
    session = run(MARKING)
    assert result(session).headline == "7 steps"
    assert session.panels[0].symbols[session.maze.cell((1, 2))] == "x"


def test_a_path_that_a_negative_index_wraps_round_is_illegal():
    code = BREADTH_FIRST.replace("0 <= nr < 4 and 0 <= nc", "-4 <= nr < 4 and -5 <= nc")
    session = run(code.replace("(r, c) == goal", "(r % 4, c % 5) == goal"))
    assert "leaves the map at (-1, 0)" in result(session).detail


def test_a_crash_names_its_line_and_keeps_the_steps():
    session = run(BREADTH_FIRST + "1 / 0\n")
    line = BREADTH_FIRST.count("\n") + 1
    assert result(session).detail.startswith(f"Your solver crashed on line {line}")
    assert session.run.last_line == line
    assert session.maze == drawn(ITS_MAZE)


def test_a_line_that_changes_nothing_is_quoted():
    session = run("size = 1\nif size > 2:\n    size = 2\nsize = 3\n")
    session.playhead.seek(2)
    assert step_sentence(settle(session)) == "Line 2 runs “if size > 2:”."


def test_a_script_that_waits_for_input_is_told_where_to_get_it():
    assert "under “Arguments and input”" in result(run("input()")).detail


def test_imports_that_only_draw_are_named():
    session = run("import turtle\nturtle.forward(9)\n" + BREADTH_FIRST)
    assert session.screen.notice == "Drawing and waiting do nothing here: turtle."


def test_a_script_that_opens_a_missing_file_gets_the_board_and_is_told():
    reading = "grid = [list(row) for row in open('maze.txt').read().splitlines()]"
    session = run(
        reading
        + MARKING[MARKING.index("\n") :].replace("< 4", "< 3").replace("< 5", "< 4")
    )
    assert session.maze == drawn(BOARD)
    assert "no file “maze.txt”" in session.screen.notice


def test_a_run_past_the_limit_keeps_what_it_has():
    session = run(BREADTH_FIRST + "while True:\n    spare = 0\n")
    assert result(session).headline == "Does not stop"
    assert f"after {session.playhead.length:,} steps" in result(session).detail
    assert session.maze == drawn(ITS_MAZE)


@pytest.mark.parametrize("name", ["bfs", "solve"])
def test_a_function_with_no_maze_is_watched_on_the_board(name):
    session = run(GRID_BFS.replace("bfs", name))
    assert session.maze == drawn(BOARD)
    assert result(session).detail == "Your solver found a shortest path."
    assert session.run.trace.names["frontier"] == "queue"


def test_a_link_can_give_a_script_its_maze_in_place_of_the_scripts_own():
    link = write_fragment(
        Scene(drawn("E./S."), code=NEVER_UP + ITS_CALL, on_board=True)
    )
    session = new_session(read_link(link))
    run_solver(session)
    finish_runs(session)
    assert session.maze == drawn("E./S.")
    assert result(session).headline == "Route missed"


def test_a_failed_test_is_replayed_on_its_smallest_maze():
    session = run(NEVER_UP + ITS_CALL, action=check_solver)
    assert "up" in session.checks.grade.failure.mistake
    assert session.maze == session.checks.grade.failure.attempt.maze
    assert not session.code.on_board
    assert result(session).headline == "Route missed"


@pytest.mark.parametrize("more", ["", "def prepare(): pass\nprepare()\n"])
def test_our_own_form_still_solves_the_board(more):
    session = run(QUEUE + more)
    assert type(session.run) is SolverRun
    assert result(session).headline == "3 steps"


def test_a_solve_with_a_maze_of_its_own_is_watched():
    session = run(BREADTH_FIRST.replace("bfs", "solve"))
    assert isinstance(session.run, ScriptRun)


def test_an_empty_editor_asks_for_code():
    with pytest.raises(MazeError, match="paste"):
        run("\n")


def test_a_failed_test_knows_the_line_of_its_crash():
    code = QUEUE.replace("popleft()", "popleft() + 1")
    session = run(code, action=check_solver)
    assert "+ 1" in code.splitlines()[session.run.last_line - 1]


def test_stop_keeps_the_steps_so_far():
    session = new_session(Scene(drawn(BOARD)))
    session.code.open(BREADTH_FIRST)
    run_solver(session)
    [job] = session.jobs.waiting
    messages = []
    serve(job.work.request, messages.append)
    for message in messages[: messages.index('{"watched": null}') + 1]:
        job.work.transcript.take(message)
    session.jobs.stop()
    assert result(settle(session)).headline == "Stopped"
    assert session.playhead.length == 8


def reopened(store):
    session = Session(Scene(drawn(BOARD)), Document(), store)
    session.code.open(session.code.latest.text, session.code.latest)
    return session


def test_a_correction_outlasts_an_edit_and_a_reload_until_it_is_forgotten():
    store = {}
    session = run(GRID_BFS, Session(Scene(drawn(BOARD)), Document(), store))
    correct_call(session, "wall", "0")
    finish_runs(session).code.edit(GRID_BFS + "# edited\n")
    session = reopened(store)
    run_solver(session)
    assert "0 is a wall" in finish_runs(session).checks.understanding.sentence
    forget_corrections(session)
    assert "1 is a wall" in finish_runs(session).checks.understanding.sentence


def test_a_solver_that_was_stored_before_there_were_corrections_opens():
    attached = {"code": "", "name": "a.py", "beside": {"b.py": ""}, "stdin": "1"}
    record = {"saved": 1, "code": "pass", "attached": json.dumps(attached)}
    session = reopened({"mazescope:solver:old": json.dumps(record)})
    assert session.code.submission() == Submission("pass", "a.py", {"b.py": ""}, "1")


ODD = GRID_BFS.replace(
    "def bfs(grid, start, goal):",
    """\
def bfs(job):
    grid, start, goal = job["a"], job["b"], job["c"]""",
)
ITS_ADAPTER = """\
def solve(maze, start, end):
    grid = [[int(symbol == "#") for symbol in row] for row in maze]
    path = bfs({"a": grid, "b": start[::-1], "c": end[::-1]})
    return [(x, y) for y, x in path or []]
"""


def test_an_adapter_is_offered_used_stored_and_removed():
    store = {}
    session = run(ODD, Session(Scene(drawn(BOARD)), Document(), store), check_solver)
    assert session.checks.grade.status is Status.NOT_UNDERSTOOD
    assert "path = bfs(" in session.code.offered_adapter
    use_adapter(session, ITS_ADAPTER)
    assert finish_runs(session).checks.grade.status is Status.PASSED
    assert reopened(store).code.attached.adapter == ITS_ADAPTER
    use_adapter(session, "")
    assert finish_runs(session).checks.grade.status is Status.NOT_UNDERSTOOD


def test_the_verdict_of_a_run_goes_when_an_adapter_makes_the_test_pass():
    session = run(ODD)
    check_solver(session)
    use_adapter(finish_runs(session), ITS_ADAPTER)
    session.settle()
    assert finish_runs(session).checks.grade.status is Status.PASSED
    assert not isinstance(session.run, SolverRun)


def test_a_grade_goes_when_the_same_script_opens_with_other_modules():
    session = new_session(Scene(drawn(BOARD)))
    script = b"from search import bfs\n" + ITS_CALL.encode()
    open_homework(
        session, {"main.py": script, "search.py": NEVER_UP.encode()}, never_asked
    )
    check_solver(session)
    assert finish_runs(session).checks.grade.status is Status.FAILED
    open_homework(
        session, {"main.py": script, "search.py": GRID_BFS.encode()}, never_asked
    )
    assert settle(session).checks.grade is None
    assert not isinstance(session.run, SolverRun)


def test_a_run_that_is_not_understood_says_why_and_offers_an_adapter():
    session = run(ODD)
    assert result(session).detail.startswith("Its answer is not judged: nothing shows")
    assert "path = bfs(" in session.code.offered_adapter


def test_a_notebook_opens_as_a_script_and_runs():
    cells = [
        {"cell_type": "code", "source": c} for c in ("!pip install x", BREADTH_FIRST)
    ]
    session = new_session(Scene(drawn(BOARD)))
    open_homework(
        session, {"hw.ipynb": json.dumps({"cells": cells}).encode()}, never_asked
    )
    assert BREADTH_FIRST in session.code.text
    run_solver(session)
    assert result(finish_runs(session)).headline == "7 steps"


def test_a_replay_link_opens_on_the_failure_and_runs_only_when_asked():
    session = new_session(Scene(drawn(BOARD)))
    wrong = NEVER_UP.replace("bfs", "dfs")
    files = {"jo/a.py": f"import b\n{GRID_BFS}{wrong}".encode(), "jo/b.py": b"x = 1"}
    open_homework(session, files, never_asked)
    check_solver(session)
    grade = finish_runs(session).checks.grade
    scene = read_link(replay_link(grade.deciding, Assignment(), True))
    assert grade.deciding.summary in scene.report
    assert scene.report.endswith(grade.failure.account)

    replay = settle(new_session(scene))
    assert (result(replay).headline, replay.playhead.length) == ("Failed here", 0)
    assert replay.code.attached.beside == {"b.py": "x = 1"}
    assert replay.scene == scene
    run_solver(replay)
    assert result(finish_runs(replay)).headline == "Route missed"


@pytest.mark.parametrize(
    "attached", ["[", "[]", '{"stdin": 1}', '{"beside": "a"}', '{"name": "../a.py"}']
)
def test_a_link_with_damaged_files_is_refused_and_changes_nothing(attached):
    session = new_session(Scene(drawn(BOARD)))
    with pytest.raises(MazeError):
        session.open(Scene(drawn("SE"), code="pass", attached=attached))
    assert (session.maze, session.code.text) == (drawn(BOARD), None)
