from maze.editor.drafts import PREFIX, Drafts


def fragments(store):
    return {draft.fragment for draft in Drafts(store).newest_first()}


def test_a_tab_keeps_updating_one_draft():
    tab = Drafts(store := {})
    tab.save("first")
    tab.save("second")
    assert fragments(store) == {"second"}


def test_two_tabs_on_one_draft_do_not_overwrite_each_other():
    one, other = Drafts(store := {}), Drafts(store)
    other.current = one.save("shared")
    one.save("mine")
    other.save("yours")
    assert fragments(store) == {"mine", "yours"}


def test_an_unreadable_entry_is_passed_over_and_kept():
    store = {PREFIX + "a": "{", PREFIX + "b": "[]", "other": "x"}
    assert fragments(store) == set()
    assert len(store) == 3
