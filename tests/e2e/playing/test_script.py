"""A script that is pasted as it was written, and watched."""

from playwright.sync_api import expect

from tests.e2e.playing.test_solver import run, solver_tab
from tests.scripts import BREADTH_FIRST, ITS_MAZE


def test_a_pasted_script_plays_on_its_own_maze_under_its_own_names(visit):
    tab = solver_tab(visit)
    page = tab.page
    run(tab, "import turtle; " + BREADTH_FIRST)
    tab.says("7 steps Your solver found a shortest path")
    tab.holds(ITS_MAZE)
    expect(tab.notice).to_contain_text("do nothing here: turtle")
    expect(page.locator("#script-variables")).to_contain_text("note = '<b>hi</b>'")

    page.get_by_role("tab", name="Trace").click()
    expect(page.locator("#trace-head")).to_contain_text("Frontier (todo)")
    tab.click("Rewind")
    page.locator("#trace-rows tr", has_text="22").filter(
        has_text="(0, 1)"
    ).first.click()
    expect(page.locator("#sentence")).to_have_text("Line 22 adds (0, 1) to todo.")
    expect(page.locator("#frontier .name")).to_have_text("todo")
    expect(page.locator("#frontier li span")).to_have_text(["(0, 1)"])
    tab.shows("@+.#./##.#./...#./.#...")

    page.get_by_role("tab", name="Your solver").click()
    calls = page.locator("#call-stack li")
    expect(calls).to_have_text(
        ["bfs start=(0, 0) goal=(3, 4), line 22", "solver.py, line 24"]
    )
    tab.click("Step back")
    expect(page.locator("#editor .cm-activeLine")).to_contain_text("seen.add")
