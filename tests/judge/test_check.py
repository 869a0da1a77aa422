import pytest

from maze.cli.check import check
from maze.cli.main import main
from tests.solvers import QUEUE, RIGHT, STACK, WRONG


@pytest.mark.parametrize("name", RIGHT)
def test_a_right_solver_passes(name):
    assert check(*RIGHT[name]) > 900


@pytest.mark.parametrize("name", WRONG)
def test_a_typical_mistake_gets_its_verdict_and_a_small_maze(name):
    code, kind, weights = WRONG[name]
    failure = check(code, shortest=kind == "longer", weights=weights)
    assert failure.verdict.kind == kind, failure
    assert max(failure.maze.width, failure.maze.height) <= 7, failure


def test_the_command_warns_and_has_exit_codes_for_graders(tmp_path, capsys):
    (path := tmp_path / "solver.py").write_text(STACK)
    assert main(["check", str(path)]) == 0
    assert "your own rights" in capsys.readouterr().err
    assert main(["check", str(path), "--shortest"]) == 1
    assert "legal, but longer by 2" in capsys.readouterr().out
    assert main(["check", str(tmp_path / "missing.py")]) == 2


@pytest.mark.parametrize(
    ("code", "words"),
    [
        ("import os\ndef solve(*_): os._exit(0)", "stopped working"),
        ("import sys\ndef solve(*_): sys.exit(0)", "line 2 after 0 steps: SystemExit"),
        ("def solve(:", "line 1 after 0 steps: SyntaxError"),
        (QUEUE.replace("def solve", "def bfs"), "no function solve"),
        ("def solve(*_): return 7", "returned 7, and not a list"),
    ],
)
def test_a_solver_that_never_answers_fails(code, words):
    assert words in check(code, False, False).verdict.detail


def test_a_missing_start_is_shown_on_a_maze_with_two_ends():
    failure = check(QUEUE.replace("path[::-1]", "path[-2::-1]"), False, False)
    assert "not the start" in failure.verdict.detail


def test_a_solver_imports_the_file_beside_it(tmp_path):
    (tmp_path / "helper.py").write_text(QUEUE)
    (tmp_path / "solver.py").write_text("from helper import solve")
    assert main(["check", str(tmp_path / "solver.py")]) == 0
