"""Over a thousand seeded actions, as from a visitor who is led past every feature."""

import os

import pytest
from playwright.sync_api import expect

import maze
from maze.files.learn import LEARN
from maze.formats.link import Exercise, Scene
from maze.sheets.exercises import exercise_maze
from tests.e2e.files.test_pictures import ROUND, on_screen, round_maze
from tests.e2e.tab import address_of, eventually
from tests.e2e.wanderer import (
    SETTING_UP,
    SKIPPED,
    Wanderer,
    let_the_board_be_asked,
    look_at,
    pictures_in,
)
from tests.homework.a_class import ASSIGNMENT, BFS, RIGHT
from tests.picture_files import drawing, saved
from tests.scripts import BREADTH_FIRST, MARKING

SEED = int(os.environ.get("MAZE_SEED", "2026"))
ROUNDS, MOST_ROUNDS, TURNS = 3, 12, 35

STORED_PICTURES = """() => new Promise((resolve) => {
  indexedDB.open("mazescope").onsuccess = ({ target: { result } }) => {
    const keys = result.transaction("pictures").objectStore("pictures").getAllKeys();
    keys.onsuccess = () => { result.close(); resolve(keys.result); };
  };
})"""
FOLLOW_LINK = """(link) => new Promise((resolve) => {
  addEventListener("hashchange", () => resolve(), { once: true });
  location.href = link;
})"""

# Each of these leads to a feature, and returns a selector of its controls.


def follow_link(visitor, *kinds, exercise=None):
    kind, seed = visitor.chance.choice(kinds), visitor.chance.randrange(10**6)
    if kind == "graph":
        made = exercise_maze(seed, "graph")
    elif kind in ("rooms", "tiles"):
        made = maze.generate("prim", 9, 7, seed, style=kind, loops=0.2)
    else:
        made = maze.generate("prim", 6, 6, seed, shape=kind, loops=0.2)
    link = address_of(Scene(made, exercise=exercise), visitor.tab.site)
    visitor.page.evaluate(FOLLOW_LINK, link)
    visitor.did(f"a link to {kind}")


def to_a_grid(visitor):
    follow_link(visitor, "rooms", "tiles")
    return "#tools, #undo, #redo, #player"


def to_a_shape(visitor):
    follow_link(visitor, "hex", "triangle", "round")
    return "#tools, #undo, #redo, #player"


def to_a_graph(visitor):
    follow_link(visitor, "graph")
    visitor.open_tab("Graph")
    for tool in "[data-tool=node]", "#tools":
        visitor.use_a_control(within=tool)
        visitor.stroke()
    return "#selected, #graph"


def to_a_picture(visitor):
    if visitor.chance.random() < 0.6:
        visitor.tab.open_file(round_maze(closed=True))
        visitor.did("a photo")
        for place in visitor.chance.sample(ROUND.route, 2):
            visitor.tap(on_screen(visitor.tab, place))
    else:
        visitor.tab.open_file(("grid.png", saved(drawing(), "PNG")))
        visitor.did("a picture of a grid")
    visitor.use_a_control(within="[data-tool=wall], [data-tool=erase]")
    return "#tools, #picture-bar, #reading, #undo"


def open_a_script(visitor, *scripts):
    number = visitor.chance.randrange(10**6)
    code = f"# Script {number}\n" + visitor.chance.choice(scripts)
    file = {"name": "homework.py", "mimeType": "", "buffer": code.encode()}
    visitor.page.locator("#code-files").set_input_files(file)
    eventually(lambda: (code, "") in look_at(visitor.page).drafts.values(), True)
    visitor.did("a script")


def to_a_script(visitor):
    open_a_script(visitor, BREADTH_FIRST, MARKING)
    visitor.click_if_shown("Leave the assignment")
    visitor.click("Run my solver")
    return "#solver, #player"


def to_an_activity(visitor, kind, button):
    """On the maze that is there, or on another, or as an exercise."""
    kinds, way = ("rooms", "tiles", "hex", "round", "graph"), visitor.chance.random()
    if way < 0.3:
        follow_link(visitor, *kinds, exercise=Exercise(kind))
    else:
        if way < 0.6:
            follow_link(visitor, *kinds)
        visitor.tab.choose("Algorithm", visitor.chance.choice(["bfs", "dfs", "astar"]))
        visitor.open_tab("Practise")
        visitor.click(button)
    for _ in range(6):
        visitor.press_on_the_board()
    return "#practise"


def to_practise(visitor):
    return to_an_activity(visitor, "search", "Do the search")


def to_a_walk(visitor):
    return to_an_activity(visitor, "walk", "Walk it")


def to_printing(visitor):
    visitor.tab.click("Print…")
    for _ in range(3):
        visitor.use_a_control(within="#printing", skipped=f"{SKIPPED}, button")
    visitor.tab.click("Print, or save as PDF")
    visitor.did("Print")
    return "#printing, #print, [data-menu=maze-menu]"


def to_learn(visitor):
    visitor.click("Learn")
    visitor.tab.choose("Scene", str(visitor.chance.randrange(len(LEARN.scenes))))
    visitor.did("a scene of Learn")
    visitor.use_a_control(within="#lesson-words")
    return "#lesson-words, #previous-scene, #next-scene, #player"


def to_a_lesson(visitor):
    """Add two scenes with words, and then show one of the scenes, or present them."""
    for _ in range(2):
        follow_link(visitor, "rooms", "tiles", "hex", "graph")
        visitor.click("Lessons", "Add this scene")
        for _ in range(4):
            visitor.use_a_control(within="#scenes", skipped=f"{SKIPPED}, [value=show]")
        visitor.page.keyboard.press("Escape")
    visitor.click("Lessons")
    if "a lesson presented" in visitor.reached:
        visitor.use_a_control(within="#scenes [value=show]")
        assert visitor.look.place == "a lesson"
        visitor.reached.add("scene shown")
    else:
        visitor.page.click("#present-lesson")
        visitor.did("Present")
        for key in ["PageDown"] * 6 + ["PageUp", "End", "PageDown", "End"]:
            visitor.press(key)
    return "#lesson-words, #previous-scene, #player, #lessons"


def to_the_teachers_form(visitor):
    visitor.tab.click("Maze")
    visitor.page.click("#maze-menu [data-teaching]")
    visitor.click("Assignment")
    expect(visitor.page.locator("#assignment-text")).not_to_have_value("")
    visitor.did("the teacher's form")
    return "#writing"


def to_an_assignment(visitor):
    """As a student, by the link that the teacher's form gives."""
    to_the_teachers_form(visitor)
    visitor.page.fill("#assignment-text", ASSIGNMENT)
    visitor.did("an assignment")
    visitor.click("Copy the link for students")
    visitor.page.evaluate(FOLLOW_LINK, visitor.page.input_value("#students-link"))
    visitor.did("the link for students")
    open_a_script(visitor, RIGHT, BFS)
    visitor.click("Run my solver", "Test my solver")
    return "#solver, #player"


GOALS = {
    to_a_grid: {"grid drawn on"},
    to_a_shape: {"shape drawn on"},
    to_a_graph: {"graph drawn on", "graph edited in a form"},
    to_a_picture: {"picture given its ends", "picture mended"},
    to_a_script: {"script watched"},
    to_practise: {"cell taken by hand"},
    to_a_walk: {"walked"},
    to_printing: {"printed"},
    to_learn: {
        "question answered in Learn",
        "drawn on in Learn",
        "result checked in Learn",
        "reloaded in Learn",
    },
    to_a_lesson: {
        "lesson written",
        "scene shown",
        "a lesson presented",
        "drawn on in a lesson",
        "result checked in a lesson",
        "reloaded in a lesson",
    },
    to_the_teachers_form: {
        "assignment written",
        "mistake shown to the teacher",
        "reloaded in the teacher's form",
    },
    to_an_assignment: {
        "solver run in an assignment",
        "solver tested in an assignment",
        "result checked in an assignment",
        "reloaded in an assignment",
    },
}


def wander(visitor):
    """After the usual rounds, it goes back only to what it has not yet reached."""
    for number in range(MOST_ROUNDS):
        ways = [
            way
            for way, goals in GOALS.items()
            if number < ROUNDS or goals - visitor.reached
        ]
        for lead in visitor.chance.sample(ways, len(ways)):
            visitor.come_out()
            interest = lead(visitor)
            visitor.page.evaluate("document.activeElement.blur()")
            for _ in range(TURNS):
                visitor.act(interest)
        if ways:
            visitor.reload()


def state(tab):
    expect(tab.page.locator("#busy")).to_be_hidden()
    parts = "#counter", "#result", "#sentence:not([hidden])"
    words = [tab.page.locator(part).all_text_contents() for part in parts]
    return tab.scene, words, tab.page.input_value("#algorithm")


def check_the_link_gives_the_same_state(visitor, visit):
    tab, page = visitor.tab, visitor.page
    visitor.come_out()
    visitor.click_if_shown("Close the lesson")  # whose link is to the scene as set
    if page.locator("html[data-board=picture], html[data-traced]").count():
        to_a_grid(visitor)  # a picture is in no link
    tab.choose("Algorithm", "bfs")  # nor is a solver's run
    visitor.open_tab("Frontier")
    tab.click("Skip to end", "Rewind", "Step forward", "Share")
    link = page.get_by_label("Link", exact=True).input_value()
    page.keyboard.press("Escape")
    eventually(lambda: page.evaluate("location.href"), link)
    again = visit(link, fresh=True)
    eventually(lambda: state(again), state(tab))


@pytest.mark.long
def test_random_actions_reach_every_feature_and_lose_nothing(visit, served):
    let_the_board_be_asked(served)
    tab = visit(script=SETTING_UP, accept_downloads=False)
    tab.page.get_by_role("tab", name="Your solver").click()
    tab.page.get_by_role("textbox", name="Solver code").fill("# mine")
    visitor = Wanderer(tab, visit.faults, SEED)
    wander(visitor)
    assert set().union(*GOALS.values()) - visitor.reached == set()
    assert len(visitor.mazes) > 50
    assert visitor.results_checked > 100
    assert ("# mine", "") in visitor.look.drafts.values()
    needed = {picture["picture"] for picture in pictures_in(visitor.look)}
    assert needed <= set(tab.page.evaluate(STORED_PICTURES))
    check_the_link_gives_the_same_state(visitor, visit)
