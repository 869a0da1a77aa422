from io import BytesIO
from zipfile import ZIP_DEFLATED, ZipFile

import pytest

from maze.errors import MazeError
from maze.homework.assignment import Assignment
from maze.homework.grading.folders import MOST_IN_A_CLASS
from maze.homework.grading.scripts import submissions_in
from maze.homework.requests import to_test


def zipped(files):
    data = BytesIO()
    with ZipFile(data, "w", ZIP_DEFLATED) as archive:
        for name, content in files.items():
            archive.writestr(name, content)
    return data.getvalue()


def layout(files):
    return {one.name: sorted(one.beside) for one in submissions_in(files)}


def test_modules_and_data_go_beside_their_script():
    files = {
        "ann/main.py": b"import sys, stack\nfrom lib.cells import Cell",
        "ann/stack.py": b"from node import Node",
        "ann/node.py": b"",
        "ann/lib/cells.py": b"",
        "ann/mazes/one.txt": b"###",
        "ann/photo.png": b"\x89PNG\0",
        "bob/stack.py": b"def solve(:",
    }
    modules = ["ann/lib/cells.py", "ann/mazes/one.txt", "ann/node.py", "ann/stack.py"]
    assert layout(files) == {"ann/main.py": modules, "bob/stack.py": []}


def test_zips_are_opened_and_clutter_is_left_out():
    inner = zipped({"../a.py": "", "__MACOSX/._a.py": "", ".git/hook.py": ""})
    assert layout({"class.zip": zipped({"ann.zip": inner})}) == {"class/ann/a.py": []}


def test_a_damaged_or_huge_zip_is_refused():
    with pytest.raises(MazeError, match=r"class\.zip is damaged"):
        submissions_in({"class.zip": b"PK nothing"})
    many = zipped({f"{number}.py": "" for number in range(MOST_IN_A_CLASS + 1)})
    with pytest.raises(MazeError, match="grade it in parts"):
        submissions_in({"class.zip": many})


def test_a_script_keeps_its_row_if_it_is_tested_or_oddly_saved():
    files = {
        "bfs.py": "print('é')".encode("utf-16"),
        "test_bfs.py": b"from bfs import bfs",
        "damaged.py": b"print()\0\0",
    }
    assert layout(files) == {"bfs.py": [], "damaged.py": []}
    assert submissions_in(files)[0].code == "print('é')"


def test_a_zip_of_one_folder_of_its_name_does_not_double_the_name():
    own = zipped({"week/a.py": "", "__MACOSX/week/._a.py": ""})
    assert layout({"in/week.zip": own}) == {"in/week/a.py": []}
    mixed = zipped({"week/a.py": "", "a.py": ""})
    assert layout({"week.zip": mixed}) == {"week/a.py": [], "week/week/a.py": []}


@pytest.mark.parametrize(
    ("ann", "bob"),
    [
        ("leeann_1234_567890_", "raybob_LATE_1235_567891_"),
        ("HW_ann_attempt_2025-03-01-10-11-12_", "HW_bob_attempt_2025-03-02-10-11-12_"),
        ("Ann Lee_12_assignsubmission_file_", "Bob Ray_13_assignsubmission_file_"),
    ],
)
def test_files_that_a_course_system_renamed_get_their_own_names_back(ann, bob):
    main = b"import search, util"
    files = {
        f"{ann}main.py": main,
        f"{ann}search-1.py": b"ann",
        f"{ann}maze.txt": b"S.E",
        f"{bob}main.PY": main,
        f"{bob}search.py": b"bob",
        "util.py": b"everyone",
    }
    beside = {one.name: one.beside for one in submissions_in(files)}
    assert beside == {
        f"{ann}main.py": {"search.py": "ann", "util.py": "everyone", "maze.txt": "S.E"},
        f"{bob}main.py": {"search.py": "bob", "util.py": "everyone"},
    }


def test_a_student_who_handed_in_no_script_is_not_overlooked():
    files = {
        "leeann_1234_567890_work.zip": zipped({"bfs.py": "pass"}),
        "leeann_1234_567891_report.pdf": b"%PDF\0",
        "Bob Ray_13_assignsubmission_file_/work.ipynb": b"{}",
        "notes/marks.txt": b"",
    }
    ann, bob = submissions_in(files)
    assert ann.name == "leeann_1234_567890_work/bfs.py"
    assert bob.name == "Bob Ray_13_assignsubmission_file_/work.ipynb"
    with pytest.raises(MazeError, match="no Python script, and no notebook"):
        to_test(bob, Assignment())


def test_a_notebook_gets_a_row_unless_it_was_also_exported():
    scripts = ["a.py", "b.py", "c/bfs.py"]
    notebooks = ["b.ipynb", "c/notes.ipynb", "d.ipynb", "e/work.ipynb"]
    files = dict.fromkeys(scripts, b"pass") | dict.fromkeys(notebooks, b"{}")
    names = [submission.name for submission in submissions_in(files)]
    assert names == [*scripts, "c/notes.ipynb", "d.ipynb", "e/work.ipynb"]
