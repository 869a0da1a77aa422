"""Walk it: how far the walker has got, the keys, and the table at the end."""

import js

from maze.app.boards.walk import WalkBoard
from maze.app.walking import words
from maze.model.maze import Maze
from maze.web.board.keyboard import steer
from maze.web.platform.dom import (
    DomEvent,
    Element,
    by_id,
    is_typing,
    js_object,
    make,
    set_text,
)
from maze.web.platform.page_loop import PageLoop

_STEERING = "Use the arrow keys, swipe, drag the walker, or tap where to step."
_PICKING = "Where no arrow fits, S picks a way and Space takes it."


class WalkPane:
    def __init__(self, page: PageLoop) -> None:
        board = page.boards.shown
        assert isinstance(board, WalkBoard)
        self._session, self._board = page.session, board
        self._walking = walking = board.walking
        self._progress = make("p", id="walk-progress")
        self._verdict = make("p", id="walk-verdict", role="status")
        self._table = make("table", id="walk-table", aria_label="You and the searches")
        self._help = make("p", id="walk-help")
        self._spoken = make("p", id="walk-words", class_="spoken", role="status")
        self._give_up = make("button", "Give up", class_="outlined")
        self._was_near_only = False
        self._rows: list[list[str]] = []
        again = make("button", "Start again", class_="outlined")
        self._near = make("input", type="checkbox")
        self._sight = make("label", self._near, "See only what is near")
        choices = again, self._give_up, self._sight
        by_id("walk").append(
            self._progress,
            self._verdict,
            make("div", *choices, class_="bar"),
            self._table,
            self._help,
            self._spoken,
        )
        page.on(again, "click", lambda _: walking.start_again())
        page.on(self._give_up, "click", lambda _: walking.give_up())
        page.on(self._near, "change", self._set_sight)
        page.on(js.document, "keydown", self._press, capture=True)
        page.effects.insert(0, walking.keep_up)
        page.request_frame()

    def draw(self) -> None:
        walking, walk = self._walking, self._walking.walk
        set_text(self._progress, words.progress(walk))
        set_text(self._verdict, words.verdict(walk, walking.rivals))
        has_four_ways = isinstance(walk.maze, Maze) and not walk.options.diagonal
        set_text(self._help, _STEERING if has_four_ways else f"{_STEERING} {_PICKING}")
        set_text(self._spoken, self._words())
        if walking.near_only != self._was_near_only:  # or else a click would be undone
            self._near.checked = self._was_near_only = walking.near_only
        for only_while_walking in self._give_up, self._help:
            only_while_walking.hidden = walk.is_over
        self._sight.hidden = walk.is_over or self._session.practice.requires_fog
        self._progress.hidden = walking.rivals is not None
        rows = words.table(walk, walking.rivals) if walking.rivals else []
        if rows != self._rows:
            self._rows = rows
            self._table.replaceChildren(*_table_parts(rows))
        self._table.hidden = not rows

    def _words(self) -> str:
        """A board that has the focus speaks for itself."""
        if self._walking.is_blocked:
            return f"No way there. {self._board.cursor.words()}"
        is_focused = js.document.activeElement == by_id("board")
        return "" if is_focused else self._board.cursor.words()

    def _set_sight(self, event: DomEvent) -> None:
        self._walking.near_only = event.target.checked

    def _press(self, event: DomEvent) -> None:
        """The keys walk wherever the focus is, unless a control needs them."""
        if self._session.activity != "walk" or is_typing(event):
            return
        if event.ctrlKey or event.metaKey or event.altKey:
            return
        if event.target.closest(".menu, select, [role=tab]"):
            return
        key = getattr(event, "key", "")
        if key in (" ", "Enter") and event.target.closest("button, a, input"):
            return
        if not steer(self._board.cursor, key, event.shiftKey):
            return
        event.preventDefault()
        event.stopPropagation()
        by_id("board").focus(js_object(preventScroll=True))  # so that Space walks too


def _table_parts(rows: list[list[str]]) -> list[Element]:
    if not rows:
        return []
    headings = (make("th", text, scope="col") for text in rows[0])
    body = (
        make("tr", make("th", title, scope="row"), *(make("td", x) for x in figures))
        for title, *figures in rows[1:]
    )
    return [make("thead", make("tr", *headings)), make("tbody", *body)]
