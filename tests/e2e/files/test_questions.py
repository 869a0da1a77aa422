"""Answering the reader's questions about a part of a file, in the File pane."""

from playwright.sync_api import expect


def shown(tab, name):
    menu = tab.page.get_by_role("combobox", name=name, exact=True)
    return expect(menu.locator("option:checked"))


def test_after_one_of_two_mazes_is_chosen_the_other_is_still_offered(visit):
    tab = visit("SE")
    tab.open_file(("two.txt", b"S.E\n.#.\n\nS..\n.#E"))
    expect(tab.page.locator("#read-as")).to_contain_text("2 mazes")
    tab.choose("Lines 4-5", "Keep")
    tab.holds("S../.#E")
    shown(tab, "Lines 1-2").to_have_text("Leave out")
    tab.choose("Lines 4-5", "Leave out")
    tab.holds("S.E/.#.")
    shown(tab, "Lines 1-2").to_have_text("Keep")
    shown(tab, "Lines 4-5").to_have_text("Leave out")


def test_the_order_of_coordinates_has_its_own_menu(visit):
    tab = visit("SE")
    tab.open_file(("grid.py", b"[[0,0,0],[0,1,0],[0,0,0]]\nstart = (0, 1)"))
    tab.click("Read it this way")
    tab.holds(".S./.#./..E")
    tab.choose("Order of coordinates", "x, y")
    tab.holds(".../S#./..E")
