"""The code in "Your solver": starters, saved solvers, and what a link brought."""

from pyodide.ffi import JsException

from maze.app.files.drafts import Document, DraftStore
from maze.errors import MazeError
from maze.web.panes.code_editor import CodeEditor
from maze.web.platform.dom import DomEvent, by_id, fill_select, is_shown, when
from maze.web.platform.page_loop import PageLoop
from maze.web.platform.sandbox import fetched

_STARTERS = {
    "recursion": "Recursion",
    "stack": "Stack",
    "queue": "Queue",
    "astar": "A*",
}


class SolverCode:
    """Each text is saved apart from the others, so opening one loses nothing."""

    def __init__(self, page: PageLoop, shelf: DraftStore) -> None:
        self._page, self._session, self._shelf = page, page.session, shelf
        self.editor: CodeEditor | None = None
        self._document, self._loading = Document(), False
        self._from_link: str | None = None
        self._menu = by_id("starters")
        page.on(self._menu, "focus", lambda _: self._list())
        page.on(self._menu, "change", self._pick)
        self._list()

    @property
    def code(self) -> str | None:
        """What Share offers to put in a link."""
        if self.editor:
            return self.editor.code
        saved = [draft.text for draft in self._shelf.newest_first()]
        return self._session.linked_code or next(iter(saved), None)

    def update(self) -> None:
        if not self._loading and is_shown(by_id("editor")):
            self._loading = True
            self._page.spawn(self._load())
        linked = self._session.linked_code
        if self.editor and linked and linked != self._from_link:
            self._open(linked, Document())
            self._from_link = self._session.linked_code = linked
        by_id("borrowed").hidden = self._from_link is None

    async def _load(self) -> None:
        latest = next(iter(self._shelf.newest_first()), None)
        code = latest.text if latest else await _starter("queue")
        try:
            self.editor = await CodeEditor.load(by_id("editor"), self._save)
        except JsException:
            raise MazeError(
                "the editor did not download; reload to try again"
            ) from None
        self.editor.open(code)
        self._document = Document(latest)

    def _open(self, code: str, document: Document) -> None:
        if self.editor:
            self.editor.open(code)
            self._document, self._from_link, self._session.linked_code = (
                document,
                None,
                None,
            )

    def _save(self) -> None:
        if self.editor:
            self._from_link = self._session.linked_code = None  # now it is their own
            self._page.request_frame()
            self._shelf.save(self._document, self.editor.code)

    def _list(self) -> None:
        saved = {
            draft.name: f"Yours, {when(draft.saved)}"
            for draft in self._shelf.newest_first()
        }
        starters = {name: f"Starter: {title}" for name, title in _STARTERS.items()}
        fill_select(self._menu, {"": "Load code…"} | starters | saved)

    def _pick(self, _: DomEvent) -> None:
        name, self._menu.value = self._menu.value, ""
        if name in _STARTERS:
            self._page.spawn(self._open_starter(name))
        elif draft := self._shelf.get(name):
            self._open(draft.text, Document(draft))

    async def _open_starter(self, name: str) -> None:
        self._open(await _starter(name), Document())


async def _starter(name: str) -> str:
    return str(await (await fetched(f"static/starters/{name}.py")).text())
