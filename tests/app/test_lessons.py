"""Making, saving and going through a lesson."""

import json
from dataclasses import replace

import pytest

import maze
from maze.app.actions import lessons
from maze.app.actions.new_maze import clear
from maze.app.actions.open_maze import paste
from maze.app.backup import restore, write_backup
from maze.app.drafts import Document
from maze.app.lessons import read_choices, write_choices
from maze.app.session import Session
from maze.errors import MazeError
from maze.formats.lesson import (
    MOST_SCENES,
    Lesson,
    LessonScene,
    pack_lesson,
    read_lesson,
    read_lesson_link,
    write_lesson,
)
from maze.formats.link import LAST_STEP, Scene, read_link
from maze.model.grid_edits import blank
from tests.mazes import drawn, serpentine
from tests.players import new_session, settle
from tests.stored import LESSON, LESSON_FILE, LESSON_LINK


def showing(lesson=LESSON, place=0):
    session = new_session(Scene(drawn("S..E")))
    lessons.show_lesson(session, lesson, place)
    return settle(session)


def test_the_frozen_link_and_file_open():
    assert read_lesson_link(LESSON_LINK) == (LESSON, 1)
    assert read_lesson(LESSON_FILE) == LESSON


def test_learn_is_a_lesson_like_any_other():
    learn = lessons.learn()
    assert read_lesson(write_lesson(learn)) == learn
    assert pack_lesson(learn)


def test_a_link_that_is_cut_short_anywhere_is_refused():
    for length in range(LESSON_LINK.index("lesson=") + 7, len(LESSON_LINK) - 2):
        with pytest.raises(MazeError, match="damaged"):
            read_lesson_link(LESSON_LINK[:length])


@pytest.mark.parametrize(
    ("change", "words"),
    [
        ({"mazescope lesson": 2}, "newer Mazescope"),
        ({"scenes": [{"link": "v=1&m=x"}]}, "scene 1 of this lesson"),
        ({"scenes": 3}, "damaged"),
        ({"scenes": [[]]}, "damaged"),
        ({"scenes": [{"caption": "No maze"}]}, "damaged"),
        ({"scenes": json.loads(LESSON_FILE)["scenes"] * MOST_SCENES}, "50 scenes"),
    ],
)
def test_a_bad_file_gets_a_clear_error(change, words):
    with pytest.raises(MazeError, match=words):
        read_lesson(json.dumps(json.loads(LESSON_FILE) | change))


def test_too_many_cells_are_refused():
    large = LessonScene(Scene(blank(1000, 1000)))
    with pytest.raises(MazeError, match="2,000,000 cells"):
        read_lesson(write_lesson(Lesson("", (large,) * 3)))


def test_the_library_says_that_a_link_holds_a_lesson():
    with pytest.raises(MazeError, match="holds a lesson"):
        read_link(LESSON_LINK)


def test_the_answer_waits_for_a_choice_which_plays_the_search():
    session = showing()
    assert not session.lesson.shows_answer
    lessons.choose_answer(session, 0)
    lessons.choose_answer(session, 1)
    assert (session.lesson.choice, session.lesson.shows_answer) == (0, True)
    assert session.playhead.playing


def test_the_answer_also_shows_at_the_end_of_the_run_and_then_stays():
    session = showing()
    for step in LAST_STEP, 0:
        session.playhead.seek(step)
        assert settle(session).lesson.shows_answer


def test_a_clicker_goes_through_each_step_and_scene_and_back():
    session = showing()
    seen = []
    for _ in range(8):
        seen.append((session.lesson.place, session.playhead.step))
        lessons.click_forward(session)
        settle(session)
    first, second = [(0, n) for n in range(1, 5)], [(1, n) for n in range(4)]
    assert seen == first + second
    for _ in range(4):
        lessons.click_back(session)
        settle(session)
    assert (session.lesson.place, session.playhead.step) == (0, 4)


def test_a_clicker_plays_a_long_run_and_then_skips_to_its_end():
    session = showing(Lesson("", (LessonScene(Scene(serpentine(11))),) * 2))
    lessons.click_forward(session)
    assert session.playhead.playing
    lessons.click_forward(session)
    assert settle(session).playhead.finished
    lessons.click_forward(session)
    assert settle(session).lesson.place == 1


def test_a_drawing_keeps_the_lesson_and_undo_stays_within_the_scene():
    session = showing()
    session.edit(drawn("S.E/..."))
    for _ in range(3):
        settle(session).undo()
    assert settle(session).lesson and session.maze == LESSON.scenes[0].scene.maze


def test_another_maze_closes_the_lesson_and_takes_over_the_address():
    session = showing(place=1)
    assert read_lesson_link(session.address) == (LESSON, 1)
    assert session.name == "Week 1"
    clear(session)
    assert settle(session).lesson is None
    assert read_link(session.address).maze == session.maze


def test_learn_goes_on_where_it_was_left_and_drops_its_assignment_on_the_way_back():
    session = new_session(Scene(drawn("S.E")))
    lessons.start_learn(session, 3)
    lessons.close_lesson(session)
    lessons.start_learn(session)
    assert settle(session).address == "v=1&scene=4&lesson=learn"
    lessons.go_to_scene(session, 99)
    assert settle(session).code.assignment and session.tab == "solver"
    lessons.go_to_scene(session, 0)
    assert (settle(session).code.assignment, session.tab) == (None, "")


def test_a_lesson_is_saved_as_it_is_made_and_is_in_the_backup():
    store = {}
    session = Session(Scene(drawn("S.E")), Document(), store)
    editor = session.lesson_editor
    for algorithm in "bfs", "dfs", "astar":
        session.choose((algorithm,))
        editor.add_scene(lessons.scene_on_board(settle(session)))
    editor.reword(2, caption="Last comes first")
    editor.move(2, -1)
    editor.move(1, -1)
    editor.remove_scene(2)
    assert [each.title for each in editor.lesson.scenes] == [
        "A*",
        "Breadth-first (BFS)",
    ]
    again = Session(Scene(drawn("S.E")), Document(), store)
    assert again.lesson_editor.lesson == editor.lesson
    elsewhere = new_session(Scene(drawn("S.E")))
    assert "1 lesson" in restore(write_backup(*session.stores), *elsewhere.stores)
    assert elsewhere.lesson_editor.lesson.scenes[0].caption == "Last comes first"


def test_an_opened_file_is_kept_beside_the_lesson_that_was_being_made():
    session = new_session(Scene(maze.generate("prim", 3, 3, 1, shape="hex")))
    session.lesson_editor.add_scene(lessons.scene_on_board(session))
    for _ in range(2):
        paste(session, LESSON_FILE)
    assert settle(session).lesson.lesson == LESSON
    assert len(session.lesson_editor.store.newest_first()) == 2


@pytest.mark.parametrize("right", [None, 0, 1])
def test_choices_read_back_as_they_are_written(right):
    scene = replace(LESSON.scenes[0], choices=("A*", "BFS"), right=right)
    assert read_choices(f"\n{write_choices(scene)}\n ") == (scene.choices, right)


def test_a_choice_is_judged_on_the_scene_as_it_was_set():
    session = showing()
    session.edit(drawn("S#E/.#."))
    session.playhead.seek(LAST_STEP)
    assert not settle(session).lesson.shows_answer
    lessons.choose_answer(session, 1)
    assert settle(session).maze == LESSON.scenes[0].scene.maze
    assert (session.lesson.choice, session.lesson.shows_answer) == (1, True)
    assert read_link(session.autosave.drafts.newest_first()[0].text).maze == drawn(
        "S#E/.#."
    )


def test_the_pane_and_the_address_follow_the_lesson_that_is_being_written():
    session = new_session(Scene(drawn("S.E")))
    paste(session, LESSON_FILE)
    session.lesson_editor.reword(0, caption="New words")
    assert settle(session).lesson.current.caption == "New words"
    assert read_lesson_link(session.address)[0] == session.lesson_editor.lesson
    session.lesson_editor.remove_scene(0)
    assert settle(session).lesson is None


def test_closing_learn_gives_back_the_visitors_code_and_numbers():
    session = new_session(Scene(drawn("S.E")))
    session.code.edit("# mine")
    for place in 99, 0:
        lessons.start_learn(session, place)
        lessons.close_lesson(settle(session))
        assert (session.code.text, session.code.assignment) == ("# mine", None)
        assert session.labels != "none"
