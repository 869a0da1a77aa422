"""Assignments on the page: writing one, doing it, and grading a class by it."""

import csv
import json
from concurrent.futures import ThreadPoolExecutor
from io import BytesIO
from zipfile import ZipFile

import pytest
from playwright.sync_api import expect

from maze.homework.assignment_file import read_assignment
from maze.homework.handout import scene_for_students
from maze.site.runtime import CHECKOUT
from tests.e2e.browsers.test_offline import cached, deploy, look_for_update
from tests.e2e.playing.test_homework import WHOLE_TEST, saved_by
from tests.e2e.playing.test_solver import editor, run
from tests.e2e.tab import eventually
from tests.homework.a_class import ASSIGNMENT, FILES, SCORES
from tests.homework.test_a_class import rows_for, write
from tests.stored import GRADES

WHOLE_CLASS = 4 * WHOLE_TEST
MARKUP = "<img src=x id=markup><b>bold</b>"
STORE = """(records) => new Promise((resolve) => {
  const opening = indexedDB.open("mazescope-grades", 1);
  opening.onupgradeneeded = () => {
    const store = opening.result.createObjectStore("grades");
    for (const key in records) store.put(records[key], key);
  };
  opening.onsuccess = () => resolve(opening.result.close());
})"""
STORED_KEYS = """() => new Promise((resolve) => {
  indexedDB.open("mazescope-grades").onsuccess = ({ target: { result } }) => {
    const keys = result.transaction("grades").objectStore("grades").getAllKeys();
    keys.onsuccess = () => { result.close(); resolve(keys.result); };
  };
})"""


def text_box(tab):
    return tab.page.get_by_label("The assignment as text")


def choose_files(tab, files):
    given = [{"name": name, "mimeType": "", "buffer": files[name]} for name in files]
    tab.page.locator("#code-files").set_input_files(given)


def students(tab):
    return tab.page.locator("#grade-rows th")


def downloaded(tab, button):
    with tab.page.expect_download() as download:
        tab.click(button)
    return download.value.path().read_bytes()


@pytest.fixture
def rows_of_the_command(tmp_path, monkeypatch, capsys):
    """In a thread, since Playwright has this one's event loop."""
    write(tmp_path, {"hw.toml": ASSIGNMENT})
    monkeypatch.chdir(tmp_path)
    with ThreadPoolExecutor() as pool:
        return pool.submit(rows_for, FILES, capsys).result()


@pytest.mark.long
def test_a_class_gets_the_commands_rows_and_a_student_gets_their_rows_score(
    visit, rows_of_the_command
):
    tab = visit(fresh=True)
    choose_files(tab, {"hw.toml": ASSIGNMENT.encode(), **FILES})
    total = tab.page.locator("#grades-total")
    expect(total).to_contain_text("9 of 9 students graded", timeout=WHOLE_CLASS)
    expect(tab.page.locator("#graded-by")).to_contain_text("“Search”, for 10 points")
    rows = {row["student"]: row for row in json.loads(saved_by(tab, "Save as JSON"))}
    assert {name: row["score"] for name, row in rows.items()} == SCORES
    for key in "id", "late", "score", "max_score", "name", "status", "summary":
        in_the_command = {name: row[key] for name, row in rows_of_the_command.items()}
        assert {name: row[key] for name, row in rows.items()} == in_the_command
    table = csv.DictReader(saved_by(tab, "Save as CSV").splitlines(keepends=True))
    assert {line["student"]: float(line["score"]) for line in table} == SCORES
    with ZipFile(BytesIO(downloaded(tab, "Save feedback"))) as feedback:
        assert len(feedback.namelist()) == len(SCORES)
        assert b"2.03 of 10" in feedback.read("walls_1005.html")

    tab.button("Score").press("Enter")
    expect(students(tab)).to_have_text(sorted(sorted(SCORES), key=SCORES.get))
    tab.click("Score")
    expect(students(tab).first).to_have_text("notebook")

    replay = visit(rows["renamed"]["link"])
    expect(replay.page.locator("#brief-title")).to_have_text("Search")
    expect(replay.page.get_by_label("Function to run")).to_have_value("astar")

    tab.click("Assignment", "Copy the link for students")
    student = visit(tab.page.get_by_label("Link for students").input_value())
    expect(editor(student)).to_contain_text("raise NotImplementedError")
    run(student, FILES[rows["renamed"]["name"]].decode(), "Test my solver")
    expect(student.page.locator("#score")).to_have_text(
        "Score: 4.69 of 10bfs 4 of 4astar 0.69 of 6", timeout=WHOLE_TEST
    )
    student.says("not by A*")


@pytest.mark.long
def test_a_students_code_and_assignment_outlast_a_reload_and_its_text_stays_text(visit):
    text = ASSIGNMENT.replace("Search", MARKUP).replace("Write two searches.", MARKUP)
    link = scene_for_students(read_assignment(f"hidden_seed = 4711\n{text}"))
    tab = visit(link)
    brief = tab.page.locator("#brief")
    expect(brief.get_by_text(MARKUP)).to_have_count(2)
    expect(brief).to_contain_text("The real grading also uses other mazes")
    expect(tab.page.get_by_label("A shortest path")).to_be_hidden()
    editor(tab).press("Control+a")
    editor(tab).press_sequentially("# mine")
    tab.click("New")
    tab.reload()
    expect(editor(tab)).to_have_text("# mine")
    tab.click("Test my solver")
    expect(tab.page.locator("#score")).to_contain_text(
        "also uses hidden mazes", timeout=WHOLE_TEST
    )
    assert downloaded(tab, "Save file") == b"# mine"
    tab.click("Leave the assignment")
    expect(tab.page.get_by_label("A shortest path")).to_be_visible()
    eventually(lambda: tab.scene.assignment, "")
    tab.go(link)
    expect(brief).to_be_visible()
    expect(editor(tab)).to_have_text("# mine")


@pytest.mark.long
def test_a_teacher_writes_an_assignment_and_loses_none_of_it(visit):
    tab = visit(fresh=True)
    tab.click("Maze", "For teachers")
    expect(tab.page.locator("#preview")).to_contain_text("Homework 1")
    wrong = ASSIGNMENT.replace("points = 6", 'points = "six"')
    text_box(tab).fill(wrong)
    expect(tab.page.locator("#mistake-words")).to_contain_text(
        "Line 19: points must be"
    )
    expect(tab.button("Copy the link for students")).to_be_disabled()
    tab.reload()
    expect(text_box(tab)).to_have_value(wrong)
    for example in "strings", "graph", "berkeley":
        tab.choose("Load an assignment", example)
        text = (CHECKOUT / f"static/assignments/{example}.toml").read_text()
        expect(text_box(tab)).to_have_value(text)
    assert downloaded(tab, "Save the .toml").decode() == text
    assert b"def aStarSearch(problem, heuristic):" in downloaded(tab, "Save the stub")
    with tab.page.context.expect_page() as opened:
        tab.click("Try it as a student")
    expect(opened.value.locator("#brief")).to_be_visible(timeout=WHOLE_TEST)
    menu = tab.page.get_by_role("combobox", name="Load an assignment")
    mine = menu.locator("option", has_text="Yours: Search,")
    menu.select_option(mine.get_attribute("value"))
    expect(text_box(tab)).to_have_value(wrong)


@pytest.mark.long
def test_stored_grades_open_are_finished_outlast_a_reload_and_close_on_request(visit):
    tab = visit(fresh=True)
    tab.page.evaluate(STORE, GRADES)
    tab.click("Maze", "For teachers", "Grades")
    total = tab.page.locator("#grades-total")
    expect(total).to_contain_text("2 of 3 students graded")
    expect(tab.page.locator("#grades-outdated")).to_contain_text("Press Grade again")
    tab.click("Score", "Go on grading")
    expect(total).to_contain_text("3 of 3", timeout=WHOLE_TEST)
    expect(students(tab)).to_have_text(["ann", "bob", "cy"])
    eventually(lambda: len(tab.page.evaluate(STORED_KEYS)), len(GRADES) + 1)
    tab.reload()
    expect(total).to_contain_text("3 of 3")
    expect(tab.page.locator("#mistakes")).to_contain_text("2 students, in bfs")
    tab.click("View the code of cy")
    expect(editor(tab)).to_contain_text("return None")
    tab.click("Back to the grades", "Close grades")  # whose question is dismissed
    expect(students(tab)).to_have_count(3)
    assert [
        key for key in tab.page.evaluate("Object.keys(localStorage)") if "solver" in key
    ] == []
    tab.page.once("dialog", lambda question: question.accept())
    tab.click("Close grades")
    expect(tab.page.locator("#no-grades")).to_be_visible()
    eventually(lambda: tab.page.evaluate(STORED_KEYS), [])


@pytest.mark.long
def test_grades_reach_a_second_tab_and_outlast_an_update(visit, served, files):
    tab = cached(visit, "S..E")
    tab.page.evaluate(STORE, GRADES)
    other = visit("S.E", beside=tab)
    for each in other, tab:
        each.click("Maze", "For teachers", "Grades")
        expect(each.page.locator("#grades-total")).to_contain_text("2 of 3")
    tab.click("Go on grading")
    expect(tab.page.locator("#grades-total")).to_contain_text(
        "3 of 3", timeout=WHOLE_TEST
    )
    eventually(lambda: len(tab.page.evaluate(STORED_KEYS)), len(GRADES) + 1)
    table = tab.page.locator("#grade-rows tr").all_text_contents()
    other.page.evaluate("dispatchEvent(new Event('focus'))")
    expect(other.page.locator("#grade-rows tr")).to_have_text(table)
    deploy(served, files)
    look_for_update(tab)
    tab.click("Update Mazescope")
    for each in tab, other:
        expect(each.page).to_have_title("New Mazescope")
        each.wait()
        expect(each.page.locator("#grade-rows tr")).to_have_text(table)


@pytest.mark.long
def test_grades_that_cannot_be_stored_are_reported_until_they_are_saved(visit):
    full = "IDBObjectStore.prototype.put = () => { throw new DOMException('full'); }"
    tab = visit(script=full)
    files = {name: FILES[name] for name in FILES if name.startswith(("pdf", "damaged"))}
    choose_files(tab, {"hw.toml": ASSIGNMENT.encode(), **files})
    warning = tab.page.locator("#unsaved")
    expect(warning).to_contain_text("could not store the grades")
    expect(warning).to_be_in_viewport()
    saved_by(tab, "Save as CSV")
    expect(warning).to_be_hidden()
