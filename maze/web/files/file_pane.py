"""The File pane: how a file was read, and the means to correct that."""

from collections.abc import Mapping

import js

from maze.app.actions.opening import correct_reading, move_ends
from maze.app.files.importing import Attempt, OpenedFile, Source
from maze.errors import sentence
from maze.formats.reading import (
    KEEP,
    LEAVE_OUT,
    MEANINGS,
    ROW_FIRST,
    X_FIRST,
    Hints,
    Reading,
)
from maze.model.search_options import COORDINATES
from maze.picture.pixels import Pixels
from maze.web.platform.dom import (
    DomEvent,
    Element,
    by_id,
    fill_select,
    make,
    set_attribute,
)
from maze.web.platform.page_loop import PageLoop

_MOST_MENUS = 24  # for symbols, and as many for parts
_MOST_LINES = 200  # laid over a picture
_MEANING_TITLES = {"": "?"} | {name: name for name in MEANINGS}
_PART_TITLES = {"": "?", KEEP: "Keep", LEAVE_OUT: "Leave out"}
_ORDER_TITLES = {ROW_FIRST: "Row, column", X_FIRST: "x, y"}


class FilePane:
    def __init__(self, page: PageLoop) -> None:
        self._session = page.session
        self._form = by_id("corrections")
        self._shown: Attempt | None = None
        self._shown_ends: object = None
        page.on(self._form, "change", self._correct)
        page.on(self._form, "submit", self._correct)
        page.on(by_id("read-ends"), "change", self._move_ends)

    def draw(self) -> None:
        session, file = self._session, self._session.file
        if file is None:
            return
        if file.attempt is not self._shown:
            self._shown = file.attempt
            self._show_reading(file)
            self._show_hints(file)
            _show_picture(file.source, file.attempt.reading)
        maze, ends = session.maze, by_id("read-ends")
        ends.hidden = session.document is not file.document
        state = maze.start, maze.ends, maze.height, session.options.coordinates
        if state != self._shown_ends:
            self._shown_ends = state
            name = maze.layout(session.options).name_point
            ends.start.value = name(maze.start)
            ends.ends.value = " ".join(map(name, maze.ends))
            for notation in ends.querySelectorAll(".notation"):
                notation.textContent = COORDINATES[session.options.coordinates]

    def _show_reading(self, file: OpenedFile) -> None:
        reading = file.attempt.reading
        account = _account(reading) if reading else sentence(file.attempt.problem)
        by_id("read-name").textContent = file.source.name
        by_id("read-as").textContent = account
        menus = _menus(file.attempt.offered)
        by_id("symbols").replaceChildren(*menus)
        by_id("read-again").hidden = reading is not None or not menus

    def _show_hints(self, file: OpenedFile) -> None:
        form, hints, reading = self._form, file.hints, file.attempt.reading
        form.walls.value = hints.style or ""
        form.columns.value, form.rows.value = hints.size or ("", "")
        form.tone.value = {None: "", False: "dark", True: "light"}[hints.light_walls]
        size = (reading.maze.width, reading.maze.height) if reading else ("", "")
        form.columns.placeholder, form.rows.placeholder = size
        by_id("picture-hints").hidden = not file.source.is_picture

    def _correct(self, event: DomEvent) -> None:
        event.preventDefault()
        form, file = self._form, self._session.file
        sides = [side.value or side.placeholder for side in (form.columns, form.rows)]
        if not (file and form.reportValidity()) or any(sides) != all(sides):
            return  # until both sides are given
        # Listing these keeps their menus, even if the chosen maze cannot be read.
        unanswered = dict.fromkeys(file.attempt.offered.parts, "")
        is_sized = form.columns.value or form.rows.value
        hints = Hints(
            form.walls.value or None,
            file.hints.meanings_with(_chosen("symbol", event)),
            (int(float(sides[0])), int(float(sides[1]))) if is_sized else None,
            form.tone.value == "light" if form.tone.value else None,
            {**unanswered, **file.hints.parts, **_chosen("part", event)},
            _chosen("order", event).get("order", file.hints.coordinate_order),
        )
        correct_reading(self._session, hints)

    def _move_ends(self, event: DomEvent) -> None:
        move_ends(self._session, event.target.name, event.target.value)


def _show_picture(source: Source, reading: Reading | None) -> None:
    """The picture, under the grid that was found in it."""
    image, pixels = by_id("read-image"), source.content
    if (old := image.getAttribute("href")) and old != source.picture_url:
        js.URL.revokeObjectURL(old)
    set_attribute(image, "href", source.picture_url)
    if not isinstance(pixels, Pixels):
        return
    by_id("read-picture").setAttribute("viewBox", f"0 0 {pixels.width} {pixels.height}")
    image.classList.toggle("tiny", pixels.width < 200)
    lines = []
    if reading and reading.frame:
        left, top, right, bottom = reading.frame
        maze = reading.maze
        lines += [f"M{x} {top}V{bottom}" for x in _spaced(left, right, maze.width)]
        lines += [f"M{left} {y}H{right}" for y in _spaced(top, bottom, maze.height)]
    by_id("read-grid").setAttribute("d", "".join(lines))


def _account(reading: Reading) -> str:
    maze = reading.maze
    size = f"{maze.width}×{maze.height} {'rooms' if maze.rooms else 'tiles'}"
    return " ".join([f"Read as {reading.form}: {size}.", *reading.notes])


def _menus(offered: Hints) -> list[Element]:
    """Menus for the parts in doubt, the order of coordinates and the symbols."""
    menus = []
    for part, answer in list(offered.parts.items())[:_MOST_MENUS]:
        menu = _menu(_PART_TITLES, answer, part.capitalize(), data_part=part)
        menus.append(make("label", part.capitalize(), menu))
    if offered.coordinate_order:
        title = "Order of coordinates"
        menu = _menu(_ORDER_TITLES, offered.coordinate_order, title, data_order="order")
        menus.append(make("label", title, menu))
    for symbol, meaning in list(offered.meanings.items())[:_MOST_MENUS]:
        title = f"Meaning of {symbol!r}"
        menu = _menu(_MEANING_TITLES, meaning, title, data_symbol=symbol)
        menus.append(make("label", make("kbd", symbol.strip() or "space"), menu))
    return menus


def _menu(titles: Mapping[str, str], value: str, name: str, **data: str) -> Element:
    menu = make("select", aria_label=name, **data)
    fill_select(menu, titles)
    menu.value = value
    return menu


def _chosen(kind: str, event: DomEvent) -> dict[str, str]:
    """The answers in one kind of menu: the changed one, or all for the button."""
    return {
        menu.getAttribute(f"data-{kind}"): menu.value
        for menu in by_id("symbols").querySelectorAll(f"select[data-{kind}]")
        if menu.value and (event.type == "submit" or menu == event.target)
    }


def _spaced(first: float, last: float, cells: int) -> list[float]:
    """The edges of so many cells, or only the outer two if they would be a blur."""
    cells = cells if cells <= _MOST_LINES else 1
    return [first + (last - first) * edge / cells for edge in range(cells + 1)]
