"""Going through a lesson, and taking the board's scene for one."""

from maze.app.drafts import Document
from maze.app.lessons import ShownLesson
from maze.app.session import Session
from maze.errors import MazeError
from maze.formats.lesson import (
    LEARN_NAME,
    TABS,
    Lesson,
    LessonScene,
    pack_lesson,
    read_lesson_link,
)
from maze.formats.link import LAST_STEP, write_link
from maze.search.catalog import SEARCHES

_MOST_CLICKED = 30  # steps; a clicker plays a longer run, and does not step through it


def learn() -> Lesson:
    """The lesson that comes with the page."""
    from maze.files.learn import LEARN  # late, for a quick start

    return LEARN


def start_learn(session: Session, place: int | None = None) -> None:
    """Show a scene of Learn: by default, the one at which this tab left it."""
    if place is None:
        place = session.memory.recall("learn") or 0
    _show(session, learn(), LEARN_NAME, place)


def show_lesson(session: Session, lesson: Lesson, place: int = 0) -> None:
    _show(session, lesson, pack_lesson(lesson), place)


def open_lesson_link(session: Session, link: str) -> None:
    lesson, place = read_lesson_link(link)
    if lesson is None:
        start_learn(session, place)
    else:
        show_lesson(session, lesson, place)


def go_to_scene(session: Session, place: int) -> None:
    """Show another scene of the lesson that is shown."""
    if shown := session.lesson:
        _show(session, shown.lesson, shown.packed, place)


def _show(session: Session, lesson: Lesson, packed: str, place: int) -> None:
    """Put a scene of a lesson on the board, with its own pane and no other."""
    if not lesson.scenes:
        raise MazeError("this lesson has no scenes yet; add one under Maze > Lessons")
    place = min(max(place, 0), len(lesson.scenes) - 1)
    current, screen = lesson.scenes[place], session.screen
    close_lesson(session)
    session.open(current.scene, Document())
    session.lesson = shown = ShownLesson(lesson, packed, place, session.document)
    shown.is_being_written = lesson is session.lesson_editor.lesson
    session.overlays.show(tree=False, distances=False)
    screen.close_menu()
    screen.follow_maze(session.has_graph)  # now, or it would choose the pane later
    if not (shown.is_task or current.scene.code):
        has_pane = current.tab in TABS and (current.tab != "tree" or session.has_graph)
        screen.open_tab(current.tab if screen.roomy and has_pane else "")
    if packed == LEARN_NAME:
        session.memory.keep("learn", 0 if shown.is_last else place)


def close_lesson(session: Session) -> None:
    """Leave the lesson, and any task that it set. Its maze stays on the board."""
    if not (shown := session.lesson):
        return
    session.lesson = None
    session.practice.leave()
    if shown.current.scene.assignment:
        session.code.leave_assignment()
        if session.code.latest:
            session.code.open_latest()
    if session.labels == "none":  # which was the lesson's choice, and not the visitor's
        session.labels = session.scene_with(session.maze).labels


def choose_answer(session: Session, choice: int) -> None:
    """Take the learner's prediction, show the answer, and play the search."""
    if session.lesson and not session.lesson.shows_answer:
        shown, playhead = _as_it_was_set(session), session.playhead
        shown.choice = choice
        shown.reveal()
        if not (playhead.playing or playhead.finished or shown.is_task):
            playhead.toggle()


def _as_it_was_set(session: Session) -> ShownLesson:
    """Put the scene back if it has choices and was changed. A drawing stays saved."""
    assert session.lesson
    current = session.lesson.current
    if current.choices and not (session.lesson.is_task or session.shows(current.scene)):
        go_to_scene(session, session.lesson.place)
    return session.lesson


def click_forward(session: Session) -> None:
    """Do what a clicker's Next does: go on in the run, and then to the next scene."""
    shown, playhead = session.lesson, session.playhead
    if shown is None:
        playhead.move_by(1)
    elif playhead.finished or shown.is_task or session.mode.is_practice:
        if shown.holds_answer_back:
            _as_it_was_set(session).reveal()
        elif not shown.is_last:
            go_to_scene(session, shown.place + 1)
    elif playhead.playing or session.jobs.is_stuck:
        playhead.seek(LAST_STEP)
    elif (playhead.length or 0) - playhead.step > _MOST_CLICKED:
        playhead.toggle()
    else:
        playhead.move_by(1)


def click_back(session: Session) -> None:
    """Do what a clicker's Back does: go back in the run, then to the last result."""
    shown, playhead = session.lesson, session.playhead
    if shown is None:
        playhead.move_by(-1)
        return
    first = min(shown.current.scene.step, playhead.length or 0)
    if playhead.step - first > _MOST_CLICKED:
        playhead.seek(first)
    elif playhead.step > first:
        playhead.move_by(-1)
    elif shown.place:
        go_to_scene(session, shown.place - 1)
        if session.lesson and not session.lesson.is_task:
            session.playhead.seek(LAST_STEP)


def scene_on_board(session: Session) -> LessonScene:
    """All that the board shows, as a scene for a lesson, named for its searches.

    Raises `MazeError` for a maze that no link may hold.
    """
    if not session.shows_plain_maze:
        raise MazeError("a lesson cannot hold a picture, which stays on this device")
    scene = session.scene
    if session.mode.is_practice:
        from maze.app.actions.exercises import exercise_to_share  # late, as it is large

        scene = exercise_to_share(session, session.practice.exercise)
    write_link(scene, "")  # which refuses a maze that is too large
    title = " and ".join(SEARCHES[name].title for name in scene.algorithms)
    return LessonScene(scene, title, tab=session.tab if session.tab in TABS else "")
