"""The tools, and the buttons that change the maze or the view."""

import js

from maze.app.editing.viewport import ZOOM_STEP
from maze.model.maze import Maze
from maze.web.controls.menus import OPENING, close_menu
from maze.web.platform.dom import DomEvent, by_id, set_flag
from maze.web.platform.page_loop import PageLoop


class Toolbar:
    def __init__(self, page: PageLoop) -> None:
        self._session = session = page.session
        self._tools = list(js.document.querySelectorAll("[data-tool]"))
        for button in self._tools:
            page.on(button, "click", self._pick_tool)
        for button in by_id("costs").querySelectorAll("button"):
            page.on(button, "click", self._pick_cost)
        page.on(by_id("adds-ends"), "change", self._pick_adding)
        page.click("undo", session.undo)
        page.click("redo", session.redo)
        page.click("clear", session.clear)
        page.click("zoom-in", lambda: session.viewport.zoom(ZOOM_STEP))
        page.click("zoom-out", lambda: session.viewport.zoom(1 / ZOOM_STEP))
        page.click("fit", session.viewport.fit)
        page.on(by_id("sizing"), OPENING, self._show_size)
        page.on(by_id("sizing"), "input", self._explain_size)
        page.on(by_id("sizing"), "submit", self._resize)

    def update(self) -> None:
        tool = self._session.tool
        by_id("legend").hidden = tool.name in ("terrain", "end")
        by_id("costs").hidden = tool.name != "terrain"
        by_id("ends").hidden = tool.name != "end"
        for button in by_id("costs").querySelectorAll("button"):
            set_flag(button, "aria-pressed", button.textContent == str(tool.cost))
        for button in self._tools:
            set_flag(button, "aria-pressed", button.dataset.tool == tool.name)
        by_id("undo").disabled = not self._session.history.past
        by_id("redo").disabled = not self._session.history.future

    def _pick_tool(self, event: DomEvent) -> None:
        self._session.tool.name = event.currentTarget.dataset.tool

    def _pick_cost(self, event: DomEvent) -> None:
        self._session.tool.cost = int(event.currentTarget.textContent)

    def _pick_adding(self, event: DomEvent) -> None:
        self._session.tool.adds_ends = event.target.checked

    def _show_size(self, _: DomEvent) -> None:
        by_id("width").value = self._session.maze.width
        by_id("height").value = self._session.maze.height
        by_id("wall-style").value = "rooms" if self._session.maze.rooms else "tiles"
        by_id("size-note").textContent = ""

    def _asked_size(self) -> tuple[int, int, bool]:
        width, height = (int(by_id(name).valueAsNumber) for name in ("width", "height"))
        return width, height, by_id("wall-style").value == "rooms"

    def _explain_size(self, _: DomEvent) -> None:
        valid = by_id("sizing").checkValidity()
        note = _size_note(self._session.maze, *self._asked_size()) if valid else ""
        by_id("size-note").textContent = note

    def _resize(self, event: DomEvent) -> None:
        event.preventDefault()
        self._session.resize(*self._asked_size())
        close_menu()


def _size_note(maze: Maze, width: int, height: int, rooms: bool) -> str:
    notes = []
    if width < maze.width or height < maze.height:
        notes.append("This crops the maze.")
    if maze.rooms and not rooms:
        tiles = f"{2 * width + 1}×{2 * height + 1}"
        notes.append(f"With a tile for each wall, that makes {tiles} tiles.")
    return " ".join(notes)
