"""Homework on the page: opening its files, testing it, and grading a class."""

import csv
import json
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from maze.site.runtime import CHECKOUT
from tests.app.test_watching import ITS_ADAPTER, ITS_CALL, ODD
from tests.e2e.playing.test_solver import editor, run, solver_tab
from tests.homework.course_solvers import SOLVERS
from tests.scripts import BREADTH_FIRST, GRID_BFS, NEVER_UP

WHOLE_TEST = 90_000  # milliseconds
SAMPLES = CHECKOUT / "tests/homework/samples"
LAPTOP = {"width": 1366, "height": 768}


def drop(tab, *paths):
    """Drag files or folders from the desktop onto the editor."""
    box = tab.page.locator("#editor").bounding_box()
    data = {"items": [], "files": list(map(str, paths)), "dragOperationsMask": 1}
    browser = tab.page.context.new_cdp_session(tab.page)
    for kind in "dragEnter", "dragOver", "drop":
        place = {"x": box["x"] + 80, "y": box["y"] + 10}
        browser.send("Input.dispatchDragEvent", {"type": kind, "data": data, **place})


def written(folder, files):
    folder.mkdir(exist_ok=True)
    for name, text in files.items():
        (folder / name).write_text(text)
    return [folder / name for name in files]


def saved_by(tab, button):
    with tab.page.expect_download() as download:
        tab.page.locator("#grades").get_by_role("button", name=button).click()
    return download.value.path().read_text("utf-8-sig")


@pytest.mark.long
def test_the_editor_opens_on_an_invitation(visit):
    tab = solver_tab(visit)
    expect(editor(tab)).to_contain_text("Paste your solver here")
    tab.click("Test my solver")
    expect(tab.page.locator("#notice-text")).to_contain_text("no code yet")


@pytest.mark.long
def test_files_dropped_together_run_with_their_input_and_outlast_a_reload(
    visit, tmp_path
):
    files = {
        "main.py": "import sys\nfrom maze import word\nprint(word, input(), sys.argv[1])",
        "maze.py": "word = open('word.txt').read()",
        "word.txt": "theirs",
    }
    tab = solver_tab(visit)
    expect(tab.button("Run my solver")).to_be_enabled()
    drop(tab, *written(tmp_path, files))
    tab.page.get_by_text("with maze.py, word.txt").click()
    tab.page.get_by_label("Arguments").fill("given")
    tab.page.get_by_label("Standard input").fill("typed")
    tab.reload()
    tab.page.get_by_role("tab", name="Your solver").click()
    tab.click("Run my solver")
    expect(tab.page.locator("#output")).to_contain_text("theirs typed given")


def test_a_python_file_that_only_lists_a_maze_opens_as_that_maze(visit):
    tab = visit()
    tab.open_file(("maze.py", b"maze = ['S.#', '#.E']"))
    tab.holds("S.#/#.E")


@pytest.mark.long
def test_the_call_is_told_and_can_be_corrected(visit):
    tab = solver_tab(visit)
    run(tab, GRID_BFS, "Test my solver")
    expect(tab.page.locator("#finding")).to_contain_text("Passed", timeout=WHOLE_TEST)
    calling = tab.page.locator("#calling")
    expect(calling).to_contain_text("1 is a wall")
    calling.locator("summary").click()
    calling.locator("[name=wall]").select_option("0")
    expect(calling).to_contain_text("0 is a wall", timeout=WHOLE_TEST)
    expect(tab.page.locator("#finding")).not_to_contain_text("Passed")
    editor(tab).press("Enter")
    tab.reload()
    tab.page.get_by_role("tab", name="Your solver").click()
    calling.get_by_text("Corrected: wall: 0").click()
    tab.click("Forget my corrections")
    expect(calling).to_contain_text("1 is a wall", timeout=WHOLE_TEST)


@pytest.mark.long
def test_an_adapter_is_offered_and_can_be_used_and_removed(visit):
    tab = solver_tab(visit)
    finding = tab.page.locator("#finding")
    run(tab, ODD, "Test my solver")
    expect(finding).to_contain_text("Not understood", timeout=WHOLE_TEST)
    box = tab.page.get_by_role("textbox", name="Adapter")
    assert "path = bfs(" in box.input_value()
    box.fill(ITS_ADAPTER)
    tab.click("Use this adapter")
    expect(finding).to_contain_text("Passed", timeout=WHOLE_TEST)
    tab.page.get_by_text("An adapter is in use").click()
    tab.click("Remove the adapter")
    expect(finding).to_contain_text("Not understood", timeout=WHOLE_TEST)


@pytest.mark.long
def test_on_a_laptop_a_failure_and_the_line_of_its_crash_are_in_sight(visit):
    tab = solver_tab(visit, viewport=LAPTOP)
    crashing = GRID_BFS.replace("popleft()", "poplef()")
    run(tab, "\n" * 60 + crashing + "\n" * 60, "Test my solver")
    tab.says("Crash", timeout=WHOLE_TEST)
    line = tab.page.locator("#editor .cm-activeLine")
    expect(line).to_contain_text("poplef()")
    for part in tab.page.locator("#finding"), tab.page.locator("#failure"):
        expect(part).to_be_in_viewport(ratio=0.99)
    expect(line).to_be_in_viewport()


@pytest.mark.long
def test_a_failure_is_under_its_own_result_and_a_last_line_is_in_sight(visit):
    tab = solver_tab(visit, viewport=LAPTOP)
    crashing = GRID_BFS.replace("bfs", "dfs") + "    return pth"
    run(tab, f"{GRID_BFS}{ITS_CALL}{crashing}", "Test my solver")
    tab.says("Crash", timeout=WHOLE_TEST)
    failure, passed = tab.page.locator("#failure"), tab.page.get_by_text("bfs: Passed")
    expect(tab.page.locator("#finding")).to_contain_text("dfs: Failed")
    assert failure.bounding_box()["y"] < passed.bounding_box()["y"]
    line = tab.page.locator("#editor .cm-activeLine")
    expect(line).to_contain_text("return pth")
    expect(line).to_be_in_viewport()


@pytest.mark.long
def test_a_student_is_opened_and_tested_without_scrolling_past_the_class(visit):
    tab = solver_tab(visit, viewport=LAPTOP)
    drop(tab, SAMPLES / "wrong")
    tab.click("Stop", "View the code of typo")
    for part in tab.button("Test my solver"), tab.page.locator("#editor"):
        expect(part).to_be_in_viewport()
    tab.click("Test my solver")
    expect(tab.page.locator("#failure")).to_be_in_viewport(ratio=0.99)


@pytest.mark.long
def test_variables_scrolls_to_the_one_that_changed(visit):
    tab = solver_tab(visit, viewport=LAPTOP)
    run(tab, "".join(f"v{n} = {n}\n" for n in range(20)))
    changed = tab.page.locator("#script-variables .changed")
    expect(changed).to_have_text("v19 = 19")
    expect(changed).to_be_in_viewport()


@pytest.mark.long
def test_a_dropped_notebook_opens_as_a_script_and_runs(visit, tmp_path):
    cells = [
        {"cell_type": "code", "source": c} for c in ("!pip install x", BREADTH_FIRST)
    ]
    tab = solver_tab(visit)
    drop(tab, *written(tmp_path, {"hw.ipynb": json.dumps({"cells": cells})}))
    expect(editor(tab)).to_contain_text("# %% Cell 1")
    tab.click("Run my solver")
    tab.says("7 steps Your solver found a shortest path")


@pytest.mark.long
@pytest.mark.parametrize(
    ("folder", "status"), [("right", "passed"), ("wrong", "failed")]
)
def test_each_sample_gets_its_verdict(visit, folder, status):
    names = [f"{folder}/{path.name}" for path in (SAMPLES / folder).glob("*.*py*")]
    tab = solver_tab(visit)
    drop(tab, SAMPLES / folder)
    expect(tab.page.locator("#grades-total")).to_contain_text(
        f"{len(names)} of {len(names)} students graded", timeout=len(names) * WHOLE_TEST
    )
    rows = json.loads(saved_by(tab, "Save as JSON"))
    assert {row["name"]: row["status"] for row in rows} == dict.fromkeys(names, status)
    for search in (search for row in rows for search in row["searches"]):
        words = search["summary"].replace("`", "")
        expect(tab.page.locator("#grade-rows")).to_contain_text(words)


@pytest.mark.long
def test_a_failure_is_given_in_the_solvers_notation(visit):
    tab = solver_tab(visit)
    run(tab, NEVER_UP, "Test my solver")
    expect(tab.page.locator("#finding")).to_contain_text("Failed", timeout=WHOLE_TEST)
    expect(tab.page.locator("#failure")).to_contain_text("[0")
    expect(tab.page.locator("#finding")).to_contain_text("never moves up")
    tab.says("Route missed")
    height = tab.page.locator("#editor").bounding_box()["height"]
    assert height > tab.page.viewport_size["height"] / 4


@pytest.mark.parametrize(
    "packing", [pytest.param("folder", marks=pytest.mark.long), "zip"]
)
def test_a_class_is_graded_and_saved(visit, tmp_path, packing):
    files = {"=1+1.py": GRID_BFS, "<b>up.py": NEVER_UP, "essay.py": "print('hello')"}
    paths = written(tmp_path / "class", files)
    with ZipFile(tmp_path / "class.zip", "w") as archive:
        for path in paths:
            archive.write(path, path.name)
    tab = solver_tab(visit)
    drop(tab, tmp_path / ("class" if packing == "folder" else "class.zip"))
    total = tab.page.locator("#grades-total")
    expect(total).to_contain_text("3 of 3 students graded", timeout=3 * WHOLE_TEST)
    expect(tab.page.locator("#grade-rows")).to_be_in_viewport(ratio=0.99)
    expected = {
        "class/<b>up.py": "failed",
        "class/=1+1.py": "passed",
        "class/essay.py": "not understood",
    }
    rows = csv.DictReader(saved_by(tab, "Save as CSV").splitlines(keepends=True))
    assert {row["name"]: row["status"] for row in rows} == expected
    rows = json.loads(saved_by(tab, "Save as JSON"))
    assert {row["name"]: row["status"] for row in rows} == expected

    replay = visit(rows[0]["link"])
    replay.says("Failed here")
    expect(replay.page.locator("#finding")).to_contain_text("never moves up")
    expect(replay.page.locator("#failure")).to_contain_text("Expected: a path")
    replay.click("Run my solver")
    replay.says("Route missed")
    tab.click("View the code of <b>up")
    expect(editor(tab)).to_contain_text("def bfs")


@pytest.mark.long
def test_each_courses_objects_work_in_the_sandbox(visit, tmp_path):
    files = {f"{number}.py": code for number, code in enumerate(SOLVERS.values())}
    tab = solver_tab(visit)
    drop(tab, *written(tmp_path, files))
    total = tab.page.locator("#grades-total")
    expect(total).to_contain_text(f"{len(files)} of", timeout=len(files) * WHOLE_TEST)
    expect(total).to_contain_text(f"{len(files) - 1} passed")
    # Berkeley's project has one search that is not written.
    expect(tab.page.locator("#grade-rows [data-status=failed]")).to_contain_text(
        "not written yet"
    )
