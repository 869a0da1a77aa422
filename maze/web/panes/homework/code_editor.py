"""CodeMirror, which comes with PyScript and is loaded on first use."""

from collections.abc import Callable
from typing import Any

import js
from pyodide.ffi import create_proxy, to_js
from pyscript import js_import

from maze.web.platform.dom import DomEvent, Element, js_object, scroll_to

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


class CodeEditor:
    def __init__(self, view: Any, make_state: Callable[[str], Any]) -> None:
        self._view, self._make_state = view, make_state

    @classmethod
    async def load(
        cls, host: Element, invitation: str, on_edit: Callable[[str], object]
    ) -> "CodeEditor":
        """The invitation shows while the editor is empty."""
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
        """Another text, with a history of its own. This is not an edit."""
        self._view.setState(self._make_state(code))
        self._view.scrollDOM.scrollTop = 0

    def show_line(self, number: int, pane: Element) -> None:
        """Only the editor scrolls, so that a report above it stays in sight."""
        view, document = self._view, self._view.state.doc
        if view.hasFocus or not 1 <= number <= document.lines:
            return
        place = document.line(number).from_
        view.dispatch(js_object(selection=js_object(anchor=place)))
        line = view.lineBlockAt(place)
        scroll_to(view.scrollDOM, line.top, line.bottom, pane)


def _has_files(drop: DomEvent, _view: Any) -> bool:
    return bool(drop.dataTransfer.files.length)
