"""Share: the link, its QR code and a frame to embed; or else a file."""

from dataclasses import replace
from html import escape

import js

from maze.errors import MazeError
from maze.formats.link import write_link
from maze.formats.writing import write_text
from maze.model.grid import FLOOR, WALL
from maze.render.palette import Palette
from maze.web.board.bitmap import put_cells
from maze.web.panes.solver_code import SolverCode
from maze.web.platform.dom import by_id, copy, download
from maze.web.platform.page_loop import PageLoop

_TOO_LARGE = "This maze is too large for a link. Send it as a file, which Open reads."
_HOLDS = "It holds the maze, the search and this step. Nothing is uploaded."
_FRAME = 'title="Mazescope" width="640" height="480"'
_QR_CAPACITY, _QR_MARGIN = 2953, 4  # bytes in the largest code; modules round it


class Share:
    def __init__(self, page: PageLoop, solver: SolverCode) -> None:
        self._page, self._session, self._solver = page, page.session, solver
        self._link, self._status = by_id("link"), by_id("share-status")
        page.click("share", self._open)
        page.on(by_id("with-code"), "change", lambda _: self._show())
        page.click("copy", lambda: page.spawn(self._copy_link()))
        page.click("copy-frame", lambda: page.spawn(self._copy_frame()))
        page.click("save-file", self._save)
        page.on(self._link, "focus", lambda _: self._link.select())

    def _open(self) -> None:
        self._session.playback.pause()
        by_id(
            "with-code"
        ).checked = False  # code goes only where it is chosen each time
        by_id("with-code").parentElement.hidden = not self._solver.code
        self._show()

    def _show(self) -> None:
        code = self._solver.code if by_id("with-code").checked else None
        try:
            link = write_link(
                replace(self._session.scene, code=code),
                js.location.origin + js.location.pathname,
            )
        except MazeError:
            link = ""
        self._link.value = link
        self._status.textContent = _HOLDS if link else _TOO_LARGE
        by_id("share-row").hidden = by_id("copy-frame").hidden = not link
        by_id("qr").hidden = not 0 < len(link) <= _QR_CAPACITY
        if link:
            self._page.spawn(self._copy_link())
        if not by_id("qr").hidden:
            _draw_qr(link)

    async def _copy_link(self) -> None:
        if await copy(self._link.value):
            self._status.textContent = f"Link copied. {_HOLDS}"
        else:
            self._status.textContent = f"Copy the link below. {_HOLDS}"
            self._link.select()

    async def _copy_frame(self) -> None:
        source = escape(self._link.value.replace("#", "?embed#"))
        frame = f'<iframe src="{source}" {_FRAME}></iframe>'
        copied = await copy(frame)
        self._status.textContent = "The frame's HTML is copied." if copied else frame

    def _save(self) -> None:
        download("maze.txt", write_text(self._session.maze).encode())


def _draw_qr(link: str) -> None:
    from segno.encoder import encode  # late, so that the page starts sooner

    # Trying all eight masks takes seconds, and compressed data suits any of them.
    matrix = encode(link, error="L", mask=0, micro=False).matrix
    tiles, side = bytes.maketrans(b"\0\1", bytes([FLOOR, WALL])), bytes(_QR_MARGIN)
    rows = [(side + bytes(row) + side).translate(tiles) for row in matrix]
    margin = [bytes([FLOOR]) * len(rows[0])] * _QR_MARGIN
    ink = Palette.of_board(lambda name: (0, 0, 0) if name == "wall" else (255,) * 3, {})
    put_cells(by_id("qr"), margin + rows + margin, ink)
