"""Two thousand seeded actions, as from a visitor with no plan."""

import random
import re

from playwright.sync_api import expect

from tests.e2e.tab import eventually

# The page picks the control, since only it knows which are in reach.
USE_A_CONTROL = """([which, value, skipped]) => {
  const pick = (items, share) => items[Math.floor(share * items.length)];
  const scope = (value < 0.8 && document.querySelector(".menu:not([hidden])")) || document;
  const control = pick([...scope.querySelectorAll("button, select, input")].filter(
    (each) => each.checkVisibility() && !each.disabled && !each.readOnly && !each.matches(skipped)
  ), which);
  if (!control) return;
  if (control.matches("button, [type=checkbox]")) return control.click();
  if (control.matches("select")) {
    control.value = pick([...control.options].filter((o) => !o.hidden && !o.disabled), value).value;
  } else if (control.type == "range") {
    control.value = value * control.max;
  } else {
    control.value = 1 + Math.floor(value * (control.name == "weight" ? 3 : 14));
  }
  for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind, { bubbles: true }));
}"""
# These leave the page, ask the system something, or take seconds each.
SKIPPED = "#choose, #print, #film, #run, #examine, [aria-label=Delete]"
KEYS = [
    *",.nbgkp",
    "ArrowLeft",
    "ArrowRight",
    "End",
    "Home",
    "Escape",
    "Control+z",
    "Control+y",
]


def state(tab):
    expect(tab.page.locator("#busy")).to_be_hidden()
    tab.click("Fit to the board")
    parts = "#counter", "#result", "#sentence:not([hidden])"
    words = [tab.page.locator(part).all_text_contents() for part in parts]
    return tab.scene, words, tab.page.input_value("#algorithm")


def test_random_actions_end_with_no_error_and_a_link_to_the_same_state(visit):
    tab, rng = visit(accept_downloads=False), random.Random(2026)
    page, links = tab.page, set()

    def somewhere():
        return rng.uniform(30, 740), rng.uniform(150, 650)

    for _ in range(2000):
        kind = rng.choices(["control", "stroke", "key", "wheel"], [70, 12, 15, 3])[0]
        if kind == "control":
            page.evaluate(USE_A_CONTROL, [rng.random(), rng.random(), SKIPPED])
        elif kind == "key":
            page.keyboard.press(rng.choice(KEYS))
        else:
            page.evaluate("document.querySelector('[aria-expanded=true]')?.click()")
            page.mouse.move(*somewhere())
            if kind == "wheel":
                page.mouse.wheel(0, rng.choice([-300, 300]))
            else:
                page.mouse.down(button=(button := rng.choice(["left"] * 5 + ["right"])))
                page.mouse.move(*somewhere())
                page.mouse.up(button=button)
        links.add(re.sub(r"&[tl]=\w+", "", page.url))
        assert visit.faults == []
    assert len(links) > 50
    page.evaluate("document.activeElement.blur()")
    for key in "Escape", "Escape":
        page.keyboard.press(key)
    expect(page.locator("#scrubber")).to_be_enabled()
    tab.click("Rewind", "Step forward", "Share")
    link = page.get_by_label("Link", exact=True).input_value()
    page.keyboard.press("Escape")
    eventually(lambda: page.evaluate("location.href"), link)
    again = visit(link)
    eventually(lambda: state(again), state(tab))
