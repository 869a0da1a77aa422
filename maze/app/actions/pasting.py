"""Text that is pasted or dropped outside any box goes where the visitor is working."""

import re

from maze.app.actions.opening import open_source
from maze.app.files.backup import is_backup
from maze.app.files.importing import Source
from maze.app.session import Session
from maze.errors import MazeError
from maze.formats.link import is_link

# A drawing or a list of edges has no call, assignment or import.
_PYTHON = re.compile(r"\b[A-Za-z_]\w+\(|^\s*+\w++\s*+=|^\s*+import ", re.MULTILINE)
_FIELD_OF_ACTIVITY = {"search": "trace-text", "name": "student-name"}


def field_for(session: Session, text: str) -> str:
    """The id of the box in which the visitor would want this text, or ""."""
    if is_link(text) or is_backup(text) or session.screen.menu == "opening":
        return ""
    if session.screen.menu == "graphing":
        return "new-graph"
    return _FIELD_OF_ACTIVITY.get(session.activity, "")


def paste(session: Session, text: str) -> None:
    """Open text as a solver if it is code and the editor is open, or else as a maze."""
    is_editing = session.tab == "solver" and session.screen.menu != "opening"
    if is_editing and _PYTHON.search(text) and not (is_link(text) or is_backup(text)):
        if session.code.document.draft:
            session.screen.notify("your earlier code is under Load code")
        session.code.open("")
        session.code.edit(text)
        return
    if not is_link(text):
        require_no_exercise(session)
    open_source(session, Source("Pasted text", text))


def require_no_exercise(session: Session) -> None:
    if session.practice.is_set:
        raise MazeError("that would replace the exercise; leave the exercise first")
