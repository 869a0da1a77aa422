"""Light and dark, and the colours that the style sheet gives the board."""

from collections.abc import MutableMapping
from contextlib import suppress

import js

from maze.app.explain.legends import Legend, colors_of
from maze.app.playback.overlays import distance_palette
from maze.errors import MazeError
from maze.render.palette import Color, Palette
from maze.web.platform.page_loop import PageLoop

_KEY = "mazescope:theme"  # static/boot.js reads it before the first paint


class Theme:
    def __init__(self, page: PageLoop, store: MutableMapping[str, str]) -> None:
        self._store = store
        self._colors: dict[str, Color] = {}
        self._palettes: dict[object, Palette] = {}
        self._system_is_dark = js.matchMedia("(prefers-color-scheme: dark)")
        self._is_chosen = _KEY in store
        page.click("theme", self._switch)
        page.on(self._system_is_dark, "change", lambda _: self._follow_system())
        self._follow_system()

    @property
    def name(self) -> str:
        return str(js.document.documentElement.getAttribute("data-theme"))

    def color(self, name: str) -> Color:
        if name not in self._colors:
            style = js.getComputedStyle(js.document.documentElement)
            digits = style.getPropertyValue(f"--{name}").strip().removeprefix("#")
            self._colors[name] = tuple(bytes.fromhex(digits))
        return self._colors[name]

    def css(self, name: str) -> str:
        return "#" + bytes(self.color(name)).hex()

    def palette(self, legend: Legend | None) -> Palette:
        """The colours for a board with this legend or, with None, for distances."""
        key = self.name, None if legend is None else tuple(legend.items())
        if key not in self._palettes:
            self._palettes[key] = (
                distance_palette(self.color)
                if legend is None
                else Palette.of_board(self.color, colors_of(legend))
            )
        return self._palettes[key]

    def _apply(self, name: str) -> None:
        js.document.documentElement.setAttribute("data-theme", name)
        self._colors.clear()

    def _follow_system(self) -> None:
        if not self._is_chosen:
            self._apply("dark" if self._system_is_dark.matches else "light")

    def _switch(self) -> None:
        self._is_chosen = True
        self._apply("light" if self.name == "dark" else "dark")
        with suppress(MazeError):  # the theme holds for this visit anyway
            self._store[_KEY] = self.name
