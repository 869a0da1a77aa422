"""A paste or a file goes where the visitor is working."""

import pytest
from playwright.sync_api import expect

import maze
from maze.formats.link import Exercise, Scene
from maze.model.search_options import SearchOptions
from tests.scripts import BREADTH_FIRST

GRAPH = maze.parse("S -> A 1\nA -> G 2\nS -> G 9")
PASTE = """(text) => {
  const clipboardData = new DataTransfer(), event = new Event("paste", { bubbles: true });
  clipboardData.setData("text/plain", text);
  document.body.dispatchEvent(Object.assign(event, { clipboardData }));
}"""


def with_the_editor(visit):
    tab = visit("S.E")
    tab.page.get_by_role("tab", name="Your solver").click()
    editor = tab.page.get_by_role("textbox", name="Solver code")
    editor.fill("# mine")
    return tab, editor


def test_code_goes_to_the_editor_and_the_earlier_code_is_kept(visit):
    tab, editor = with_the_editor(visit)
    tab.page.evaluate(PASTE, BREADTH_FIRST)
    expect(editor).to_contain_text("deque")
    tab.holds("S.E")
    assert "# mine" in str(tab.page.evaluate("({ ...localStorage })"))
    tab.page.evaluate(PASTE, "S#.\n..E")
    tab.holds("S#./..E")


@pytest.mark.parametrize(
    ("name", "words"),
    [("Maze.java", "Only Python can be run"), ("maze.ipynb", "no Python code")],
)
def test_open_files_reads_no_program_as_a_maze(visit, name, words):
    tab, editor = with_the_editor(visit)
    code = b"int[][] maze = {{0, 1, 0},\n{0, 0, 0},\n{1, 1, 0}};"
    file = {"name": name, "mimeType": "", "buffer": code}
    tab.page.locator("#code-files").set_input_files(file)
    expect(tab.notice).to_contain_text(words)
    expect(editor).to_have_text("# mine")
    tab.holds("S.E")


def test_in_an_exercise_a_paste_is_a_trace(visit):
    tab = visit(Scene(GRAPH, ("dijkstra",), exercise=Exercise()))
    tab.page.evaluate(PASTE, "S -> A -> G")
    expect(tab.page.get_by_label("Your trace")).to_have_value("S -> A -> G")
    assert tab.scene.exercise
    tab.click("Check it")
    expect(tab.page.locator("#trace-verdict")).to_contain_text("Right")


def test_where_practise_has_no_box_for_a_trace_a_paste_is_a_maze(visit):
    tab = visit(Scene(GRAPH, ("bidirectional",)))
    tab.page.get_by_role("tab", name="Practise").click()
    tab.page.evaluate(PASTE, "S#.\n..E")
    tab.holds("S#./..E")


def test_a_paste_joins_the_graph_text_that_is_being_typed(visit):
    tab = visit(GRAPH)
    tab.page.get_by_role("tab", name="Graph").click()
    box = tab.page.get_by_label("The graph as text")
    box.fill("S -> A 1\n")
    box.blur()
    tab.page.evaluate(PASTE, "A -> G 7")
    tab.click("Use this text", "Skip to end")
    tab.says("Cost 8")


def test_nothing_replaces_a_walk_that_a_link_has_set(visit):
    tab = visit(Scene(GRAPH, exercise=Exercise("walk", near_only=True)))
    expect(tab.page.locator("#walk-progress")).to_be_visible()
    expect(tab.page.get_by_label("See only what is near")).to_be_hidden()
    tab.page.evaluate(PASTE, "S#.\n..E")
    expect(tab.notice).to_contain_text("leave the exercise first")
    assert tab.scene.exercise


def test_a_setting_that_a_link_brings_to_a_graph_can_be_seen_and_changed(visit):
    tab = visit(Scene(GRAPH, ("astar",), SearchOptions(heuristic="none")))
    tab.click("Options")
    expect(tab.page.get_by_label("Diagonal moves")).to_be_hidden()
    tab.choose("Heuristic", "auto")
    expect(tab.page.get_by_label("Heuristic")).to_be_hidden()
