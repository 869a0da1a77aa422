from hypothesis import given
from hypothesis import strategies as st

from maze.editor import edits
from maze.editor.drafts import PREFIX, Drafts, Sheet
from maze.editor.session import Session
from maze.formats.link import Scene, read_link, write_fragment
from tests.mazes import drawn


def fragments(drafts):
    return {draft.text for draft in drafts.newest_first()}


def test_a_sheet_keeps_updating_one_draft():
    drafts, sheet = Drafts({}), Sheet()
    drafts.save(sheet, "first")
    drafts.save(sheet, "second")
    assert fragments(drafts) == {"second"}


def test_two_tabs_on_one_draft_do_not_overwrite_each_other():
    drafts, one = Drafts({}), Sheet()
    other = Sheet(drafts.save(one, "shared"))
    drafts.save(one, "mine")
    drafts.save(other, "yours")
    assert fragments(drafts) == {"mine", "yours"}


def test_an_unreadable_entry_is_passed_over_and_kept():
    store = {PREFIX + "a": "{", PREFIX + "b": "[]", "other": "x"}
    assert fragments(Drafts(store)) == set()
    assert len(store) == 3


@given(
    st.lists(st.sampled_from(["edit", "link", "draft", "undo", "redo"]), max_size=25)
)
def test_no_maze_is_ever_saved_over_another(actions):
    """Each opened maze has a width of its own, so a draft's width must not change."""
    drafts, widths = Drafts({}), {}
    session = Session(Scene(drawn("SE")), Sheet())
    for turn, action in enumerate(actions, 1):
        maze = session.maze
        if action == "edit":
            session.edit(edits.resize(maze, maze.width, maze.height + 1))
        elif action == "link":
            session.open(Scene(drawn("S" + "." * turn + "E")), Sheet())
        elif action == "draft" and widths:
            session.open(*drafts.look_up(drafts.newest_first()[-1].address))
        elif action in ("undo", "redo"):
            getattr(session, action)()
        if session.sheet.needs_saving(fragment := write_fragment(session.scene)):
            drafts.save(session.sheet, fragment)
        for draft in drafts.newest_first():
            width = read_link(draft.text).maze.width
            assert widths.setdefault(draft.name, width) == width
