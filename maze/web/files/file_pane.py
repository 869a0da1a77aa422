"""The File pane: how a file was read, and the means to correct that."""

from dataclasses import replace
from functools import partial

import js

from maze.app.files.drafts import Document
from maze.app.files.importing import Attempt, Source, attempt
from maze.app.files.redrawing import Changes
from maze.app.jobs import Job
from maze.errors import sentence
from maze.formats.link import LAST_STEP
from maze.formats.reading import MEANINGS, Hints, Reading
from maze.model.grid import parse_points
from maze.model.maze import Maze
from maze.picture.pixels import Pixels
from maze.web.controls.views import Views
from maze.web.platform.address import Address
from maze.web.platform.dom import DomEvent, Element, by_id, fill_select, make
from maze.web.platform.page_loop import PageLoop

_MOST_SYMBOLS, _MOST_LINES = 24, 200  # menus shown; lines laid over a picture


class Preview:
    """A file goes on the board at once, and so does each correction."""

    def __init__(self, page: PageLoop, address: Address, views: Views) -> None:
        self._page, self._address, self._views = page, address, views
        self._session, self._form = page.session, by_id("corrections")
        self._source, self._hints = Source("", ""), Hints()
        self._document: Document | None = None  # of the maze that was read
        self._resumed = False
        self._changes = Changes(page.session.maze)
        self._shown: object = None
        page.on(self._form, "change", self._correct)
        page.on(self._form, "submit", self._correct)
        page.on(by_id("read-ends"), "change", self._move_ends)

    def read(self, source: Source, file: Element) -> None:
        self._source, self._document = source, None
        image = by_id("read-image")
        js.URL.revokeObjectURL(image.getAttribute("href") or "")
        image.setAttribute(
            "href", js.URL.createObjectURL(file) if source.is_picture else ""
        )
        self._try(Hints())

    def update(self) -> None:
        session, ends = self._session, by_id("read-ends")
        if self._shown != (session.history.present, self._document):
            self._shown = session.history.present, self._document
            ends.hidden = session.document is not self._document
            ends.start.value = "{},{}".format(*session.maze.start)
            ends.ends.value = " ".join(f"{x},{y}" for x, y in session.maze.ends)

    def _try(self, hints: Hints) -> None:
        source, deliver = self._source, partial(self._show, hints)
        self._session.chore = Job(
            attempt,
            (source.content, hints),
            deliver,
            source.is_quick,
            "Reading…",
            is_chore=True,
        )

    def _show(self, hints: Hints, result: Attempt) -> None:
        reading, source, form = result.reading, self._source, self._form
        if reading:
            self._put_on_board(reading.maze)
        else:
            self._page.notify(result.problem)
        by_id("read-name").textContent = source.name
        by_id("read-as").textContent = (
            _account(reading) if reading else sentence(result.problem)
        )
        meanings = [*result.meanings.items()][:_MOST_SYMBOLS]
        by_id("symbols").replaceChildren(*(_menu(*meaning) for meaning in meanings))
        form.walls.value = hints.style or ""
        form.columns.value, form.rows.value = hints.size or ("", "")
        form.tone.value = {None: "", False: "dark", True: "light"}[hints.light_walls]
        size = (reading.maze.width, reading.maze.height) if reading else ("", "")
        form.columns.placeholder, form.rows.placeholder = size
        by_id("picture-hints").hidden = not source.is_picture
        by_id("read-again").hidden = reading is not None or not meanings
        if isinstance(source.content, Pixels):
            self._lay_grid(source.content, reading)
        self._hints = hints
        self._views.offer(
            "file", show=not reading or bool(reading.notes) or source.is_picture
        )

    def _put_on_board(self, as_read: Maze) -> None:
        """A correction keeps what was drawn, or else leaves that in My mazes."""
        session = self._session
        scene = replace(session.scene_with(as_read), step=LAST_STEP)
        is_correction = session.document is self._document
        if is_correction and (maze := self._changes.carry_over(session.maze, as_read)):
            # A draft that was saved before this file came is not the file's to change.
            self._document = (
                Document(is_own=True) if self._resumed else session.document
            )
            self._resumed = False
            self._address.open(replace(scene, maze=maze), self._document)
            return
        self._address.open_own(scene)
        self._document, self._changes = session.document, Changes(as_read)
        self._resumed = session.document.draft is not None
        if is_correction:
            self._page.notify(
                "your changes do not fit this reading; that version is in My mazes"
            )

    def _lay_grid(self, pixels: Pixels, reading: Reading | None) -> None:
        by_id("read-picture").setAttribute(
            "viewBox", f"0 0 {pixels.width} {pixels.height}"
        )
        by_id("read-image").classList.toggle("tiny", pixels.width < 200)
        lines = []
        if reading and reading.frame:
            (left, top, right, bottom), maze = reading.frame, reading.maze
            lines += [f"M{x} {top}V{bottom}" for x in _spaced(left, right, maze.width)]
            lines += [f"M{left} {y}H{right}" for y in _spaced(top, bottom, maze.height)]
        by_id("read-grid").setAttribute("d", "".join(lines))

    def _correct(self, event: DomEvent) -> None:
        event.preventDefault()
        form, hints = self._form, self._hints
        sides = [side.value or side.placeholder for side in (form.columns, form.rows)]
        if not form.reportValidity() or any(sides) != all(sides):
            return  # until both sides are given
        menus = by_id("symbols").querySelectorAll("select")
        # A changed menu is one correction; the button accepts all that are shown.
        chosen = (
            m
            for m in menus
            if m.value and (event.type == "submit" or m == event.target)
        )
        meanings = hints.meanings_with({m.dataset.symbol: m.value for m in chosen})
        sized = form.columns.value or form.rows.value
        self._try(
            Hints(
                form.walls.value or None,
                meanings,
                (int(float(sides[0])), int(float(sides[1]))) if sized else None,
                form.tone.value == "light" if form.tone.value else None,
            )
        )

    def _move_ends(self, event: DomEvent) -> None:
        self._shown, points = None, parse_points(event.target.value)
        maze = self._session.maze
        if event.target.name == "start":
            self._session.edit(maze.with_ends(start=points[0]))
        else:
            self._session.edit(maze.with_ends(end=points))


def _account(reading: Reading) -> str:
    maze = reading.maze
    size = f"{maze.width}×{maze.height} {'rooms' if maze.rooms else 'tiles'}"
    return " ".join([f"Read as {reading.form}: {size}.", *reading.notes])


def _menu(symbol: str, meaning: str) -> Element:
    menu = make("select", data_symbol=symbol, aria_label=f"Meaning of {symbol!r}")
    fill_select(menu, {"": "?"} | {name: name for name in MEANINGS})
    menu.value = meaning
    return make("label", make("kbd", symbol.strip() or "space"), menu)


def _spaced(first: float, last: float, cells: int) -> list[float]:
    """The edges of so many cells, or only the outer two if they would be a blur."""
    cells = cells if cells <= _MOST_LINES else 1
    return [first + (last - first) * edge / cells for edge in range(cells + 1)]
