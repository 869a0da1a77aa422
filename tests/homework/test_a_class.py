"""Grading a class by an assignment in the command, and handing the grades in."""

import csv
import json
import os
import subprocess
import sys
from pathlib import Path
from zipfile import ZipFile

import pytest

from maze.cli.main import main
from maze.formats.link import read_link
from tests.homework.a_class import ASSIGNMENT, ASTAR, BFS, FILES, RIGHT, SCORES


def write(folder, files):
    for name, data in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_bytes(data if isinstance(data, bytes) else data.encode())


@pytest.fixture(autouse=True)
def in_a_folder_with_the_assignment(tmp_path, monkeypatch):
    write(tmp_path, {"hw.toml": ASSIGNMENT})
    monkeypatch.chdir(tmp_path)


def rows_for(files, capsys, *options):
    write(Path("class"), files)
    main(["check", "class", "--assignment", "hw.toml", "--json", *options])
    return {row["student"]: row for row in json.loads(capsys.readouterr().out)}


@pytest.mark.long
def test_each_student_gets_their_row_their_score_and_their_feedback(capsys):
    rows = rows_for(FILES, capsys, "--csv", "grades.csv", "--feedback", "back")
    assert {name: row["score"] for name, row in rows.items()} == SCORES
    tasks = [
        (t["function"], t["status"], t["score"]) for t in rows["unwritten"]["tasks"]
    ]
    assert tasks == [("bfs", "passed", 4), ("astar", "failed", 0)]
    assert "not by A*" in rows["renamed"]["summary"]
    assert "report.pdf" in rows["pdf"]["summary"]
    with Path("grades.csv").open(encoding="utf-8-sig", newline="") as file:
        table = {line["student"]: line for line in csv.DictReader(file)}
    assert {name: float(line["score"]) for name, line in table.items()} == SCORES
    assert list(table["notebook"].values())[:7] == [
        *("notebook", "1006", "10", "10", "yes", "4", "6")
    ]
    assert len(list(Path("back").iterdir())) == len(SCORES)
    feedback = Path("back/walls_1005.html").read_text("utf-8")
    assert "<b>2.03 of 10</b>" in feedback
    assert feedback.count("<img") == feedback.count("Replay it") == 2
    replay = read_link(rows["walls"]["link"])
    assert replay.code == FILES["walls_1005_567805_search.py"].decode()
    assert json.loads(replay.assignment)["title"] == "Search"


def test_functions_may_be_in_several_files_and_one_cannot_cost_the_next(capsys):
    deadly = "import os\ndef bfs(maze, start, goal): os._exit(0)\n"
    files = {
        "ann/bfs.py": BFS,
        "ann/astar.py": ASTAR,
        "bob/search.py": deadly + ASTAR,
        "cy/search.py": BFS,
    }
    rows = rows_for(files, capsys, "--trusted")
    scores = {name: [t["score"] for t in row["tasks"]] for name, row in rows.items()}
    assert scores == {"ann": [4, 6], "bob": [0, 6], "cy": [4, 0]}
    assert "There is no function `astar`" in rows["cy"]["summary"]


@pytest.mark.long
def test_an_array_is_given_to_code_that_does_not_import_numpy(capsys):
    write(Path(), {"hw.toml": ASSIGNMENT.replace('"strings"', '"array"')})
    assert rows_for({"ann.py": RIGHT}, capsys)["ann"]["score"] == 10


@pytest.mark.long
def test_with_no_assignment_such_code_is_asked_to_import_numpy(capsys):
    code = "def bfs(maze, start, goal):\n    r, c = start\n    r + 1, r - 1"
    write(Path(), {"bfs.py": code + ", maze.shape"})
    assert main(["check", "bfs.py"]) == 2
    assert "add `import numpy`" in "".join(capsys.readouterr())


def test_what_students_wrote_stays_text_in_their_feedback(capsys):
    code = "def bfs(maze, start, goal): return '<script>'"
    files = {"=a<b>/search.py": code, "=a b/search.py": code}
    rows_for(files, capsys, "--trusted", "--feedback", "back", "--csv", "grades.csv")
    pages = [page.read_text("utf-8") for page in Path("back").iterdir()]
    assert len(pages) == 2
    assert all("<script>" not in page and "&lt;script&gt;" in page for page in pages)
    assert "\n'=a<b>," in Path("grades.csv").read_text("utf-8")
    assert (
        main(["check", "class", "--assignment", "hw.toml", "--feedback", "back"]) == 2
    )
    assert "add --force" in capsys.readouterr().err


def test_a_row_gives_the_cause_where_no_mistake_is_guessed(capsys):
    code = "def bfs(maze, start): pass\ndef astar(maze, start, goal): return 'left'"
    write(Path("class"), {"ann.py": code, "bob.py": ""})
    main(["check", "class", "--assignment", "hw.toml", "--trusted"])
    row = capsys.readouterr().out.splitlines()[0]
    assert "takes 2 positional arguments but 3 were given" in row
    assert "'left', which is not in the form that is asked for" in row


def test_the_commonest_mistakes_are_named(capsys):
    backwards = RIGHT.replace("return path[::-1]", "return path")
    write(Path("class"), {f"{name}/search.py": backwards for name in ("ann", "bob")})
    assert main(["check", "class", "--assignment", "hw.toml", "--trusted"]) == 1
    assert "2 students, in bfs: The path is backwards." in capsys.readouterr().out


def test_an_assignment_takes_no_other_test_and_names_its_faulty_line(capsys):
    write(Path(), {"a.py": RIGHT, "bad.toml": ASSIGNMENT.replace("= 6", "= six")})
    assert main(["check", "a.py", "--assignment", "hw.toml", "--shortest"]) == 2
    assert "--shortest cannot go with --assignment" in capsys.readouterr().err
    assert main(["assignment", "bad.toml"]) == 2
    assert capsys.readouterr().err.startswith("maze: bad.toml, line 19: ")


def test_the_link_and_the_stub(capsys):
    command = [
        "assignment",
        "hw.toml",
        "--base",
        "https://example.org/",
        "--stub",
        "s.py",
    ]
    assert main(command) == 0
    link = capsys.readouterr().out.strip()
    assert link.startswith("https://example.org/#")
    assert json.loads(read_link(link).assignment)["text"] == "Write two searches."
    assert "def astar(maze, start, goal):" in Path("s.py").read_text("utf-8")
    assert main(command) == 2


@pytest.mark.long
@pytest.mark.skipif(sys.platform != "linux", reason="Gradescope runs Ubuntu")
def test_the_autograder_writes_its_results_in_a_mock_of_gradescope(tmp_path):
    """This Python stands in for the one that setup.sh would fetch."""
    assert main(["assignment", "hw.toml", "--autograder", "grader.zip"]) == 0
    root = tmp_path / "autograder"
    with ZipFile("grader.zip") as archive:
        archive.extractall(root / "source")
        for script in "setup.sh", "run_autograder":
            assert archive.getinfo(script).external_attr >> 16 & 0o111 == 0o111
    (root / "venv").symlink_to(sys.prefix)
    write(root / "submission", {"bfs.py": BFS, "astar.py": ASTAR.replace("[::-1]", "")})
    command = ["bash", root / "source/run_autograder"]
    settings = os.environ | {"AUTOGRADER": str(root)}
    subprocess.run(command, env=settings, check=True, capture_output=True)
    results = json.loads((root / "results/results.json").read_text("utf-8"))
    assert results["score"] == 4
    assert [
        (test["name"], test["score"], test["max_score"], test["status"])
        for test in results["tests"]
    ] == [("bfs", 4, 4, "passed"), ("astar", 0, 6, "failed")]
    assert "The path is backwards" in results["tests"][1]["output"]
