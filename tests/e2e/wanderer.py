"""A visitor with no plan, who checks the page after each action."""

import json
import random
import re
from typing import NamedTuple

from playwright.sync_api import expect

from maze.files.learn import LEARN
from maze.formats.lesson import is_lesson_link, read_lesson_link
from maze.formats.link import read_link, write_fragment
from tests.e2e import truths

# The page picks the control, since only it knows which are in reach.
USE_A_CONTROL = """([which, value, skipped, within = "*"]) => {
  const pick = (items, share) => items[Math.floor(share * items.length)];
  const scope = (value < 0.8 && document.querySelector(".menu:not([hidden])")) || document;
  const control = pick([...scope.querySelectorAll("button, select, input, textarea, summary")].filter(
    (each) => each.checkVisibility({ visibilityProperty: true }) && !each.disabled && !each.readOnly
      && !each.matches(skipped) && each.closest(within)
  ), which);
  if (!control) return ["nothing", false];
  const name = control.id || control.name || control.ariaLabel || control.textContent;
  const mayEdit = !!control.closest("#undo, #redo, #sizing, #selected, #graph, #reading, #swap-tones");
  if (control.matches("button, summary, [type=checkbox], [type=radio]")) {
    control.click();
    return [name, mayEdit];
  }
  if (control.matches("select")) {
    const options = [...control.options].filter((o) => !o.hidden && !o.disabled);
    control.value = pick(options, value)?.value;
  } else if (control.matches("textarea")) {
    control.value = pick(["S A 2\\nA G 1\\nS G 4", "S..\\n.#E", "(0,0) (0,1)", "S -> G\\nG -> B -1", ""], value);
  } else if (control.type == "range") {
    control.value = value * control.max;
  } else {
    control.value = 1 + Math.floor(value * (control.name == "weight" ? 3 : 14));
  }
  for (const kind of ["input", "change"]) control.dispatchEvent(new Event(kind, { bubbles: true }));
  return [`${name} = ${control.value}`, mayEdit];
}"""
# These ask the system something, take many seconds, are meant to lose work, or open a tab.
SKIPPED = "#choose, #take-photo, #choose-photo, #restore, [type=file], #film, #examine, #calling *, [value=delete], [value=rename], #try-assignment"
ARROWS = ["ArrowLeft", "ArrowRight", "ArrowUp", "ArrowDown"]
LOOKING_KEYS = [*",.nbgkps", *ARROWS, "End", "Home", "Escape"]
EDITING_KEYS = ["Control+z", "Control+y", "Space", "Enter", "Delete"]
BOARD_KEYS = [*ARROWS, "s", "Space", "Space", "Shift+ArrowRight", "Shift+ArrowDown"]

# Notes printing, and makes the page's own chance repeat, also after a reload.
SETTING_UP = """if (window === top) {
  window.print = () => { window.printed = true; };
  crypto.getRandomValues = (bytes) => {
    let state = Number(sessionStorage.chance ?? 1);
    for (const at of bytes.keys()) bytes[at] = (state = (state * 48271) % 2147483647) >> 8;
    sessionStorage.chance = state;
    return bytes;
  };
}"""

# A lesson's address names its scene, and not what has become of it. So the page is
# started in a way that lets the visitor ask for the address of the board itself.
_START = b"from maze.web.page import start\nstart()"
_START_AND_TELL = b"""import js, pyodide.ffi
from maze.web.page import start
autosave = start().session.autosave
js.boardAddress = pyodide.ffi.create_proxy(lambda: autosave.address)"""

_LOOK = """() => {
  const seen = (id) => document.getElementById(id)?.checkVisibility() ? document.getElementById(id).textContent : "";
  const openIn = (form, kind) => seen(form) && `mazescope:${kind}:${JSON.parse(sessionStorage[`mazescope:open ${kind}`] ?? '""')}`;
  const { board, activity, view } = document.documentElement.dataset, printed = !!window.printed;
  window.printed = false;
  return JSON.stringify({
    address: sessionStorage["mazescope:addresses"].split(" ").pop(),
    board_address: boardAddress(),
    stored: { ...localStorage },
    in_form: openIn("lessons", "lesson") || openIn("writing", "assignment"),
    has_teachers_form: !!seen("writing"),
    is_presenting: view == "present",
    board: activity ?? board,
    words: ["result", "values", "feedback", "walk-progress", "answer", "mistake-words", "score"].map(seen),
    printed,
  });
}"""
_TEXT_OF = {"solver": "code", "lesson": "lesson", "assignment": "toml"}  # in a draft
_IS_IDLE = "() => document.getElementById('busy').hidden"


class Look(NamedTuple):
    """The page at one moment."""

    maze: str  # as it is packed in a link
    drafts: dict  # the maze and the picture's record, or else the text, of each
    in_form: str  # the key of the lesson or the assignment that is being written
    place: str  # "Learn", "a lesson", "the teacher's form", "an assignment" or ""
    address: str
    board: str  # its kind, or the activity that has it
    words: list
    is_presenting: bool
    printed: bool  # since the last look


def let_the_board_be_asked(served):
    index = served["mazescope/index.html"]
    assert _START in index
    served["mazescope/index.html"] = index.replace(_START, _START_AND_TELL)


def look_at(page):
    page.wait_for_function(_IS_IDLE, timeout=120_000)
    found = json.loads(page.evaluate(_LOOK))
    drafts = {}
    for key, text in found["stored"].items():
        kind = key.split(":")[1]
        if kind == "draft":
            record = json.loads(text)
            drafts[key] = record["link"].split("&m=")[-1], record.get("attached", "")
        elif kind in _TEXT_OF:
            drafts[key] = json.loads(text)[_TEXT_OF[kind]], ""
    address, place = found["address"], ""
    if is_lesson_link(address):
        place = "a lesson" if read_lesson_link(address)[0] else "Learn"
        address = found["board_address"]
    if address.startswith("draft="):
        maze, _ = drafts[address.replace("draft=", "mazescope:draft:")]
    else:
        scene = read_link(address)  # the page writes no link that it would refuse
        maze = address.split("&m=")[-1]
        place = place or (scene.assignment and "an assignment")
    if found["has_teachers_form"]:
        place = "the teacher's form"
    rest = {name: found[name] for name in Look._fields if name in found}
    return Look(maze=maze, drafts=drafts, place=place, **rest)


def scene_named_by(address):
    """The scene that a lesson's address opens."""
    lesson, place = read_lesson_link(address)
    return (lesson or LEARN).scenes[place].scene


def packed(scene):
    return write_fragment(scene).split("&m=")[-1]


def pictures_in(look):
    """The records of the pictures that are in My mazes."""
    return [json.loads(record) for _, record in look.drafts.values() if record]


def check_nothing_is_lost(before, after, may_edit):
    for key, (work, picture) in before.drafts.items():
        assert key in after.drafts, "a draft has gone"
        if after.drafts[key] != (work, picture) and key != before.in_form:
            assert may_edit, "a draft was overwritten"
            assert work == before.maze, "a draft was changed that was not open"


def check_the_lesson_shows_its_maze(look):
    """The board has the scene's maze, or a saved drawing. A task brings its own."""
    if is_lesson_link(look.address):
        scene = scene_named_by(look.address)
        if not (scene.exercise or scene.assignment):
            saved = [work for work, _ in look.drafts.values()]
            assert look.maze in [packed(scene), *saved], "it is not the lesson's maze"


def what_happened(before, after, action):
    """The features that this action can be seen to have used."""
    if after.maze != before.maze and after.board == before.board:
        if action == "stroke":
            yield f"{after.board} drawn on"
            yield f"drawn on in {after.place}"
        elif action.startswith("in #selected, #graph"):
            yield "graph edited in a form"
    for picture in pictures_in(after):
        if "end_pixel" in picture["hints"]:
            yield "picture given its ends"
        if picture["strokes"]:
            yield "picture mended"
    result, values, feedback, walked, answer, mistake, score = after.words
    if "Your solver" in result and "grid" in values:
        yield "script watched"
    if feedback.startswith("Right"):
        yield "cell taken by hand"
    if re.match("[1-9]", walked):
        yield "walked"
    if after.printed:
        yield "printed"
    if answer:
        yield f"question answered in {after.place}"
    if after.is_presenting and after.place and after.address != before.address:
        yield f"{after.place} presented"
    if mistake:
        yield "mistake shown to the teacher"
    if "Your solver" in result and "steps" in result:
        yield f"solver run in {after.place}"
    if score:
        yield f"solver tested in {after.place}"
    if before.in_form and after.drafts != before.drafts:
        yield f"{before.in_form.split(':')[1]} written"


class Wanderer:
    def __init__(self, tab, faults, seed):
        self.tab, self.page, self._faults = tab, tab.page, faults
        self.chance = random.Random(seed)
        self.look = look_at(self.page)
        self.reached, self.mazes = set(), set()
        self.results_checked = 0

    def did(self, action, may_edit=False):
        """Check what came of an action. pytest shows the actions if the test fails."""
        print(f"{self.look.board}: {action}")
        before, self.look = self.look, look_at(self.page)
        assert self._faults == []
        check_nothing_is_lost(before, self.look, may_edit)
        check_the_lesson_shows_its_maze(self.look)
        self._check_what_must_hold()
        if action in ("stroke", "Make it") and self.look.maze != before.maze:
            saved = [work for work, _ in self.look.drafts.values()]
            assert self.look.maze in saved, "the change was not saved"
        self.reached.update(what_happened(before, self.look, action))
        self.mazes.add(self.look.maze)

    def _check_what_must_hold(self):
        self.state = state = self.page.evaluate(truths.STATE)
        truths.check_no_setting_acts_unseen(state)
        truths.check_typed_text_is_stored(state)
        if state["lesson"]:
            stored, _ = self.look.drafts.get(self.look.in_form, ("{}", ""))
            truths.check_the_lesson_is_stored(state["lesson"], json.loads(stored))
        maze = read_link(f"v=1&m={self.look.maze}").maze
        if truths.check_the_result(state, maze):
            self.results_checked += 1
            self.reached.add(f"result checked in {self.look.place}")

    def act(self, interest):
        """One action. Many are with the controls that match `interest`."""
        shares = {
            self.use_a_control: 35,
            lambda: self.use_a_control(within=interest): 22,
            self.press_a_key: 9,
        }
        if not self.page.locator("#teaching").is_visible():  # which covers the board
            shares |= {self.stroke: 18, self.press_on_the_board: 14}
            shares[self.turn_the_wheel] = 2
        if self.look.place and f"reloaded in {self.look.place}" not in self.reached:
            shares[self.reload] = 20
        [action] = self.chance.choices(list(shares), shares.values())
        action()

    def use_a_control(self, within="*", skipped=SKIPPED):
        choice = [self.chance.random(), self.chance.random(), skipped, within]
        name, may_edit = self.page.evaluate(USE_A_CONTROL, choice)
        self.did(name if within == "*" else f"in {within}: {name}", may_edit)

    def press_a_key(self):
        self.press(self.chance.choice(LOOKING_KEYS + EDITING_KEYS))

    def press(self, key):
        self.page.keyboard.press(key)
        self.did(key, may_edit=key in EDITING_KEYS)

    def press_on_the_board(self):
        key = self.chance.choice(BOARD_KEYS)
        self.page.locator("#board").focus()
        self.page.keyboard.press(key)
        self.did(f"{key} on the board", may_edit=key.startswith(("Space", "Shift")))

    def stroke(self):
        """A drag or a tap, now and then with the right button."""
        mouse, button = self.page.mouse, self.chance.choice(["left"] * 7 + ["right"])
        self._point_somewhere()
        mouse.down(button=button)
        if self.chance.random() < 0.6:
            self._point_somewhere()
        mouse.up(button=button)
        self.did("stroke", may_edit=True)

    def tap(self, pixel):
        self.page.mouse.click(*pixel)
        self.did("stroke", may_edit=True)

    def turn_the_wheel(self):
        self._point_somewhere()
        self.page.mouse.wheel(0, self.chance.choice([-300, 300]))
        self.did("wheel")

    def _point_somewhere(self):
        """On the board, and mostly near its middle."""
        self.page.evaluate("document.querySelector('[aria-expanded=true]')?.click()")
        box = self.page.locator("#board").bounding_box()
        x = box["x"] + box["width"] * self.chance.triangular()
        y = box["y"] + box["height"] * self.chance.triangular()
        self.page.mouse.move(x, y)

    def reload(self):
        self.tab.reload()
        before, typed = self.look, self.state["typed"]
        self.did("reload")
        for name in typed.keys() - self.state["unfilled"]:
            assert self.state["typed"].get(name) == typed[name], name
        assert (self.look.place, self.look.drafts) == (before.place, before.drafts)
        if is_lesson_link(before.address):  # which begins its scene again
            assert self.look.address == before.address
            assert self.look.maze == packed(scene_named_by(before.address))
        else:
            assert self.look.maze == before.maze
        self.reached.add(f"reloaded in {before.place}")

    def come_out(self):
        """Of any menu, presentation or activity, so that all the page is in reach."""
        self.page.evaluate("document.activeElement.blur()")
        for _ in range(3):
            self.page.keyboard.press("Escape")
        self.click_if_shown("Back to the maze")
        self.click_if_shown("Leave the exercise")
        if self.page.locator("html[data-lesson][data-activity]").count():
            self.click("Close the lesson")  # which has no button to leave its exercise
        expect(self.tab.button("Share")).to_be_visible()
        self.did("coming out")
        if self.tab.button("Show the search").is_visible():
            self.tab.click("Show the search")
        elif self.page.locator("html[data-hides-search]").count():
            self.tab.click("Check my code")  # that button is covered, or not yet there
        self.did("showing the search")
        if self.look.board in ("search", "walk"):
            self.open_tab("Frontier")

    def click(self, *names):
        for name in names:
            self.tab.click(name)
            self.did(name)

    def click_if_shown(self, name):
        if self.tab.button(name).is_visible():
            self.click(name)

    def open_tab(self, name):
        button = self.page.get_by_role("tab", name=name, exact=True)
        if button.get_attribute("aria-selected") != "true":
            button.click()
        self.did(f"the tab {name}")
