import io
import json
import subprocess
import sys
from pathlib import Path
from textwrap import dedent

import pytest

from maze.cli.main import main

NUMBERS = """
    1 1 1 1 1 1 1
    1 2 0 0 0 0 1
    1 1 0 1 1 0 1
    1 0 0 1 1 0 1
    1 1 1 1 1 0 1
    1 1 1 3 0 0 1
    1 1 1 1 1 1 1
"""
LABELLED = {
    "dfs": """\
        1 1 1 1 1 1 1
        1 2 4 6 6 6 1
        1 1 5 1 1 6 1
        1 5 5 1 1 6 1
        1 1 1 1 1 6 1
        1 1 1 3 6 6 1
        1 1 1 1 1 1 1
        Route: 2-4-6-3
        """,
    "bfs": """\
        1  1  1  1  1  1  1
        1  2  4  5  6  7  1
        1  1  5  1  1  8  1
        1  7  6  1  1  9  1
        1  1  1  1  1 10  1
        1  1  1  3 12 11  1
        1  1  1  1  1  1  1
        Route: 2-4-5-6-7-8-9-10-11-12-3
        """,
}


@pytest.fixture
def run(capsys, monkeypatch):
    """Run a command line with text as its input: (exit code, output, errors)."""

    def run(command, text=""):
        monkeypatch.setattr("sys.stdin", io.TextIOWrapper(io.BytesIO(text.encode())))
        return main(command.split()), *capsys.readouterr()

    return run


def test_solve_stars_the_path_and_sums_up(run):
    summary = "2 steps, cost 2; 3 cells visited by bfs"
    assert run("solve -", "S.E") == (0, f"S*E\n{summary}\n", "")


def test_no_path_is_said_in_words_and_exits_with_1(run):
    assert run("solve -", "S#E") == (1, "S#E\nNo path; 1 cell visited by bfs\n", "")


@pytest.mark.parametrize("name", LABELLED)
def test_labels_are_shown_in_the_number_matrix(run, name):
    _, out, _ = run(f"solve - --labels --algorithm {name}", NUMBERS)
    assert out.startswith(dedent(LABELLED[name]))


def test_the_default_path_is_a_cheapest_one(run):
    assert json.loads(run("solve - --json", "S9E\n...")[1])["cost"] == 4


def test_json_stands_alone_and_notes_go_to_stderr(run):
    _, out, err = run("solve - --json --labels", "...")
    assert json.loads(out)["path"] == [[0, 0], [1, 0], [2, 0]]
    assert json.loads(out)["labels"] == [[1, 0, 4]]
    assert "No start is marked" in err


def test_given_ends_replace_the_guesses_and_their_notes(run):
    _, out, err = run("solve - --start 2,0 --end 0,0 --end 3,0", "....")
    assert (out.splitlines()[0], err) == ("E.SE", "")


def test_a_link_keeps_its_settings_unless_options_override_them(run):
    _, link, _ = run("link - --algorithm dfs --diagonal --corners squeeze", "S#\n#E")
    assert link.startswith("http://127.0.0.1:8000/#")
    assert "visited by dfs" in run(f"solve {link}")[1]
    assert run(f"solve {link}")[0] == 0
    assert run(f"solve {link} --no-diagonal")[0] == 1
    assert run(f"solve {link} --corners avoid")[0] == 1
    assert run(f"link {link}")[1] == link


@pytest.mark.parametrize(
    ("command", "cause"),
    [
        ("solve no-such-file", "cannot read 'no-such-file'"),
        ("solve - --start 0,0", "(0, 0) is a wall"),
        ("solve - --end 9,9", "outside the maze"),
        ("solve - --start 1", "not a point"),
        ("solve - --order DDDD", "each of D, R, U and L"),
        ("link - --algorithm magic", "no algorithm 'magic'"),
        ("solve v=1&m=eJ", "cut short"),
        ("serve --port 70000", "0 to 65535"),
        ("", "usage"),
    ],
)
def test_bad_input_exits_with_2_and_names_the_cause(run, command, cause):
    code, out, err = run(command, "#.E")
    assert (code, out) == (2, "")
    assert cause in err


def test_a_closed_pipe_is_quiet():
    with subprocess.Popen(
        [sys.executable, "-m", "maze", "solve", "-"],
        cwd=Path(__file__).parents[2],
        stdin=subprocess.PIPE,
        stdout=subprocess.PIPE,
        stderr=subprocess.PIPE,
    ) as process:
        process.stdout.close()
        _, err = process.communicate(b"S.E")
    assert (process.returncode, err) == (0, b"")
