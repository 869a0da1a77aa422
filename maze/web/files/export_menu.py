"""The Export menu, and saving the visitor's picture with its route."""

from math import sqrt

import js

from maze.app.actions.export import (
    export_file,
    export_film,
    export_player,
    words_for_picture,
)
from maze.app.boards.picture import PictureBoard
from maze.app.editing.viewport import Viewport
from maze.app.session import Session
from maze.errors import MazeError
from maze.files.writer import FORMS, forms_for
from maze.web.board.bitmap import Overview
from maze.web.board.canvas import Canvas
from maze.web.platform.canvas import LARGEST_CANVAS, new_canvas, png_blob
from maze.web.platform.dom import DomEvent, by_id, download, fill_select
from maze.web.platform.page_loop import PageLoop
from maze.web.platform.theme import Theme

_AS_ON_SCREEN = 800  # marks are as large as on a board of so many pixels


class ExportMenu:
    """The form that saves the maze or its run as a file, and "Save picture"."""

    def __init__(self, page: PageLoop, theme: Theme) -> None:
        self._theme = theme
        self._page, self._session = page, page.session
        self._form = form = by_id("exporting")
        self._offered: list[str] = []
        page.on(form, "change", lambda _: self._enable())
        page.on(form, "submit", self._save)
        page.click("film", lambda: export_film(self._session, download))
        page.click("save-player", lambda: export_player(self._session, download))
        for button in js.document.querySelectorAll(".save-picture"):
            page.on(button, "click", lambda _: page.spawn(self._save_picture()))

    def draw(self) -> None:
        """Offer only the forms of file that can hold this kind of maze."""
        names, menu = forms_for(self._session.maze), self._form.kind
        if names != self._offered:
            self._offered = names
            chosen = menu.value if menu.value in names else "png"
            fill_select(menu, {name: FORMS[name].title for name in names})
            menu.value = chosen
            self._enable()

    def _enable(self) -> None:
        """Offer only what the chosen form can show: maze, solution or step."""
        kind, subject = self._form.kind.value, self._form.subject
        allowed = [True, FORMS[kind].shows_path, kind in ("svg", "png")]
        for option, is_allowed in zip(subject.options, allowed, strict=True):
            option.disabled = not is_allowed
        missing = "a step" if FORMS[kind].shows_path else "a solution or a step"
        note = "" if all(allowed) else f"This form cannot show {missing}."
        by_id("export-note").textContent = note
        if not allowed[subject.selectedIndex]:
            subject.selectedIndex = 0

    def _save(self, event: DomEvent) -> None:
        """Export the maze in the form, and with the subject, that are chosen."""
        event.preventDefault()
        form = self._form
        export_file(self._session, form.kind.value, form.subject.value, download)

    async def _save_picture(self) -> None:
        self._session.screen.close_menu()
        words_for_picture(self._session)  # which says why, if there is no answer yet
        board = self._page.boards.picture
        png = await picture_png(self._session, board, self._theme, solved=True)
        download("maze-solved.png", png)


async def picture_png(
    session: Session, board: PictureBoard, theme: Theme, solved: bool
) -> bytes:
    """The visitor's picture as a PNG, with its ends and, if `solved`, the route.

    The file holds nothing but pixels.
    """
    # Imported late, for a quick start.
    from maze.web.board.picture_painter import PicturePainter

    pixels = session.picture_state.pixels.get(board.picture.key)
    if pixels is None:
        raise MazeError("the picture is not here to be saved; open it again")
    width, height = board.picture.size
    view = Viewport.showing_all((width, height), _AS_ON_SCREEN / max(width, height))
    zoom = max(pixels.width, pixels.height, _AS_ON_SCREEN) / max(width, height)
    # Rounding may add a row and a column.
    zoom = min(zoom, sqrt(LARGEST_CANVAS / ((width + 1) * (height + 1))))
    sheet = new_canvas(round(width * zoom), round(height * zoom))
    panel = session.panels[0] if session.panels else None
    painter = PicturePainter(session, board, Overview(), panel)
    painter.paint_to_keep(Canvas(sheet, theme, view, zoom / view.scale), solved)
    return bytes((await (await png_blob(sheet)).arrayBuffer()).to_bytes())
