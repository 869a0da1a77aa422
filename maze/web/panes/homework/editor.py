"""The editor in "Your solver", and the variables of a script's step below it."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import JsException, create_proxy, to_js
from pyscript import js_import

from maze.app.drafts import Document
from maze.app.explain.script import Variable, call_stack, variables_of
from maze.errors import MazeError
from maze.homework.solver_runs import ScriptPanel, SolverRun
from maze.web.forms import fetch_text, set_up_load_menu
from maze.web.platform.dom import (
    DomEvent,
    Element,
    by_id,
    js_object,
    make,
    scroll_to,
    set_text,
)
from maze.web.platform.page_loop import PageLoop
from maze.web.platform.sandbox import Sandbox

_EXAMPLES = {
    "recursion": "Recursion",
    "stack": "Stack",
    "queue": "Queue",
    "astar": "A*",
}
_STUB = "stub"
_INVITATION = (
    "Paste your solver here, just as you wrote it,\n"
    "or drop its files or its notebook on the page.\n\n"
    "To grade a class, drop a folder or a zip."
)

# CodeMirror's own colours for keywords, strings, numbers and comments, and ours.
_COLORS = {"#708": "keyword", "#a11": "string", "#164": "number", "#940": "muted"}
_LOOK = {
    "&": {"height": "100%"},
    ".cm-scroller": {"fontFamily": "var(--mono)", "overflow": "auto"},
    # A report pushes the editor's foot out of sight. The last line must rise above it.
    ".cm-content": {"paddingBottom": "15dvh"},
    ".cm-gutters": {
        "background": "var(--surface)",
        "color": "var(--muted)",
        "border": "0",
    },
    ".cm-activeLine, .cm-activeLineGutter": {"background": "#8882"},
    ".cm-placeholder": {"color": "var(--muted)", "fontFamily": "sans-serif"},
    ".cm-cursor": {"borderLeftColor": "var(--text)"},
    ".cm-selectionBackground": {"background": "#8a70f055 !important"},
    ".cm-tooltip, .cm-panels": {"background": "var(--surface)", "color": "var(--text)"},
}


class SolverCodePane:
    """Keeps the editor in step with the session's code and the line being run."""

    def __init__(self, page: PageLoop, sandbox: Sandbox) -> None:
        self._page = page
        self._session = page.session
        self._code = page.session.code
        self._sandbox = sandbox
        self._editor: CodeEditor | None = None
        self._loading = False
        self._shown: Document | None = None
        self._shown_line: object = None
        set_up_load_menu(
            page,
            by_id("load-code"),
            self._code,
            lambda: {"": "Load code…"} | self._examples(),
            self._open_example,
            lambda draft: draft.title or "Yours",
        )
        page.on(
            by_id("solver-name"), "change", lambda e: self._code.rename(e.target.value)
        )

    @property
    def is_loaded(self) -> bool:
        return self._editor is not None

    def load_when_needed(self) -> None:
        """Start fetching the editor and the sandbox when the tab first opens."""
        if not self._loading and self._session.tab == "solver":
            self._loading = True
            self._page.spawn(self._load())

    def draw(self) -> None:
        if self._editor is None:
            return
        if self._shown is not self._code.document:
            self._shown = self._code.document
            self._editor.open(self._code.text or "")
            draft = self._code.document.draft
            by_id("solver-name").value = draft.title if draft else ""
        by_id("borrowed").hidden = self._code.link is None
        by_id("of-a-student").hidden = not self._code.student
        set_text(by_id("whose-code"), self._code.student)
        number = self._line_number()
        if number and self._shown_line != (self._session.run, number):
            self._shown_line = self._session.run, number
            self._editor.show_line(number, by_id("solver"))

    def _line_number(self) -> int | None:
        """The line of the solver to show at this step, or None.

        At the end, it is the line of a crash if there was one.
        """
        session = self._session
        line = self._session.player.lines.line
        if not isinstance(session.run, SolverRun):
            return None
        if session.playhead.finished:
            return session.run.last_line
        return line.number if line else None

    async def _load(self) -> None:
        """Fetch the editor, with the visitor's latest code, and start the sandbox."""
        if self._code.text is None:
            self._code.open_latest()
        try:
            self._editor = await CodeEditor.load(
                by_id("editor"), _INVITATION, self._edited
            )
        except JsException:
            raise MazeError(
                "the editor did not download; reload to try again"
            ) from None
        self._sandbox.warm()

    def _edited(self, text: str) -> None:
        """Take the text that the visitor has just typed in the editor."""
        self._code.edit(text)
        self._page.request_frame()

    def _examples(self) -> dict[str, str]:
        """The code to begin from, by name: the assignment's stub, or our examples."""
        if self._code.assignment:
            return {_STUB: "The assignment's stub"}
        return {name: f"Example: {title}" for name, title in _EXAMPLES.items()}

    async def _open_example(self, name: str) -> None:
        if name == _STUB:
            self._code.open_stub()
        else:
            self._code.open(await fetch_text(f"static/starters/{name}.py"))


class CodeEditor:
    """CodeMirror, which comes with PyScript and is loaded on first use."""

    def __init__(self, view: Any, make_state: Callable[[str], Any]) -> None:
        self._view, self._make_state = view, make_state

    @classmethod
    async def load(
        cls, host: Element, invitation: str, on_edit: Callable[[str], object]
    ) -> "CodeEditor":
        """Download CodeMirror, and make an editor for Python inside `host`.

        The invitation shows while it is empty. `on_edit` is given the text after each
        edit.
        """
        [pyscript] = await js_import(
            js.URL.new("pyscript/core.js", js.document.baseURI).href
        )
        names = "core", "state", "view", "language", "python", "commands"
        core, state, view, language, python, commands = [
            await getattr(pyscript.codemirror, name) for name in names
        ]
        colors = [
            js_object(tag=spec.tag, color=f"var(--{_COLORS.get(spec.color, 'text')})")
            for spec in language.defaultHighlightStyle.specs
            if hasattr(spec, "color")
        ]

        def on_update(update: Any) -> None:
            if update.docChanged:
                on_edit(str(update.state.doc.toString()))

        label = {"aria-label": "Solver code", "tabindex": "0"}
        extensions = [
            core.basicSetup,
            # The page opens a dropped file, so the editor must not also insert it.
            view.EditorView.domEventHandlers(js_object(drop=create_proxy(_has_files))),
            python.python(),
            language.indentUnit.of("    "),
            language.syntaxHighlighting(language.HighlightStyle.define(to_js(colors))),
            view.keymap.of(to_js([commands.indentWithTab])),
            view.placeholder(invitation),
            view.EditorView.theme(js_object(**_LOOK)),
            view.EditorView.contentAttributes.of(js_object(**label)),
            view.EditorView.updateListener.of(create_proxy(on_update)),
        ]
        # In a shadow root it makes its styles in a way that the page's policy allows.
        root = host.attachShadow(js_object(mode="open"))
        return cls(
            view.EditorView.new(js_object(parent=root, root=root)),
            lambda code: state.EditorState.create(
                js_object(doc=code, extensions=extensions)
            ),
        )

    def open(self, code: str) -> None:
        """Show another text, with an undo history of its own. This is not an edit."""
        self._view.setState(self._make_state(code))
        self._view.scrollDOM.scrollTop = 0

    def show_line(self, number: int, pane: Element) -> None:
        """Put the caret on a line and scroll to it, unless the visitor is typing.

        Only the editor scrolls, so that a report above it stays in sight.
        """
        view, document = self._view, self._view.state.doc
        if view.hasFocus or not 1 <= number <= document.lines:
            return
        place = document.line(number).from_
        view.dispatch(js_object(selection=js_object(anchor=place)))
        line = view.lineBlockAt(place)
        scroll_to(view.scrollDOM, line.top, line.bottom, pane)


def _has_files(drop: DomEvent, _view: Any) -> bool:
    """Whether a drop holds files, which CodeMirror then leaves to the page."""
    return bool(drop.dataTransfer.files.length)


class ScriptValuesPane:
    """Shows a traced script's variables and call stack at this step."""

    def __init__(self, page: PageLoop) -> None:
        self._session = page.session
        self._pane = by_id("values")
        self._variables = make("ul", id="script-variables")
        self._calls = make("ol", id="call-stack")
        self._pane.append(
            _column("Variables", self._variables), _column("Call stack", self._calls)
        )
        self._shown: object = None

    def draw(self) -> None:
        if self._session.tab != "solver":
            return
        panel = next(iter(self._session.panels), None)
        if not (isinstance(panel, ScriptPanel) and panel.trace.steps):
            self._pane.hidden = True
            self._shown = None
        elif self._shown != (panel, panel.step):
            self._pane.hidden = False
            self._shown = panel, panel.step
            self._variables.replaceChildren(*map(_item, variables_of(panel)))
            self._calls.replaceChildren(*(make("li", c) for c in call_stack(panel)))
            if changed := self._variables.querySelector(".changed"):
                box, top = self._variables.parentElement, changed.offsetTop
                scroll_to(box, top, top + changed.offsetHeight, by_id("solver"))


def _column(title: str, items: Element) -> Element:
    """A list under a title, in a box that the keyboard can scroll."""
    return make(
        "div", make("b", title), items, role="group", aria_label=title, tabindex="0"
    )


def _item(variable: Variable) -> Element:
    """A variable and its value as a list item, marked if it has just changed."""
    item = make("li", make("b", variable.name), f" = {variable.text}")
    item.classList.toggle("changed", variable.is_new)
    return item
