"""The choice of search, and its options."""

from dataclasses import replace
from itertools import permutations

from maze.catalog import SEARCHES
from maze.web.app import App
from maze.web.dom import DomEvent, by_id, fill_select

_WORDS = {"D": "down", "R": "right", "U": "up", "L": "left"}


class Settings:
    def __init__(self, app: App) -> None:
        self._session = session = app.session
        self._algorithm, self._order = by_id("algorithm"), by_id("order")
        fill_select(self._algorithm, {name: s.title for name, s in SEARCHES.items()})
        fill_select(
            self._order,
            {
                "".join(order): ", ".join(_WORDS[letter] for letter in order)
                for order in permutations(_WORDS)
            },
        )
        app.on(self._algorithm, "change", lambda e: session.choose((e.target.value,)))
        app.on(self._order, "change", self._set_order)
        app.on(by_id("diagonal"), "change", self._set_diagonal)
        self._shown: object = None

    def update(self) -> None:
        question = self._session.question
        if self._shown != (question.algorithms, question.rules):
            self._shown = question.algorithms, question.rules
            self._algorithm.value = question.algorithms[0]
            self._order.value = question.rules.order
            by_id("diagonal").checked = question.rules.diagonal

    def _set_diagonal(self, event: DomEvent) -> None:
        rules = self._session.question.rules
        self._session.set_rules(replace(rules, diagonal=event.target.checked))

    def _set_order(self, event: DomEvent) -> None:
        rules = self._session.question.rules
        self._session.set_rules(replace(rules, order=event.target.value))
