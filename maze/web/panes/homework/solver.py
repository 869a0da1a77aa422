"""The controls of "Your solver": running it, its input, and how it is called."""

from dataclasses import replace
from pathlib import PurePosixPath

from maze.app.actions.run_solver import (
    check_solver,
    correct_call,
    find_difference,
    forget_corrections,
    run_solver,
    running_transcript,
    use_adapter,
)
from maze.app.drafts import Document
from maze.homework.attempts import CallOption
from maze.homework.report import played_search
from maze.homework.solver_runs import SolverRun
from maze.homework.transcript import Transcript
from maze.search.catalog import SEARCHES
from maze.web.panes.homework.editor import SolverCodePane
from maze.web.platform.dom import (
    DomEvent,
    Element,
    by_id,
    disable,
    fill_select,
    make,
    set_text,
)
from maze.web.platform.page_loop import PageLoop


class SolverPane:
    """The buttons that run, test and compare the solver, and what it printed."""

    def __init__(self, page: PageLoop, code: SolverCodePane) -> None:
        self._session = session = page.session
        self._code = code
        titles = {name: s.title for name, s in SEARCHES.items() if s.expansion_rule}
        against = by_id("against")
        fill_select(against, titles)
        against.value = session.checks.against
        page.on(against, "change", lambda _: session.checks.compare_with(against.value))
        page.click("run", lambda: run_solver(session))
        page.click("examine", lambda: check_solver(session))
        page.click("differ", lambda: find_difference(session))

    def draw(self) -> None:
        session = self._session
        if session.tab != "solver":
            return
        running = running_transcript(session)
        shown = session.run.transcript if isinstance(session.run, SolverRun) else None
        for button in "run", "examine":
            disable(by_id(button), self._why_not_now())
        can_compare = shown and shown.events and session.panels
        disable(by_id("differ"), "" if can_compare else "Run your solver first.")
        by_id("differ").parentElement.hidden = bool(shown and not shown.events)
        transcript = running or shown
        set_text(by_id("output"), self._printed(transcript) if transcript else "")

    def _printed(self, transcript: Transcript) -> str:
        """What the solver printed, and its traceback unless a report has that."""
        log = played_search(transcript) if transcript.tried == 1 else None
        in_call = log.attempts[-1].traceback if log and log.attempts else ""
        crash = transcript.traceback or in_call
        return "\n".join(filter(None, [transcript.output.rstrip("\n"), crash]))

    def _why_not_now(self) -> str:
        """Why the solver cannot be run or tested just now; empty if it can."""
        if not self._code.is_loaded:
            return "The editor is still loading."
        return "Your solver is running." if running_transcript(self._session) else ""


class SolverInputPane:
    """The fields for what a script is run with: its maze, arguments and input."""

    def __init__(self, page: PageLoop) -> None:
        self._code = page.session.code
        self._shown: Document | None = None
        self._was_on_board: bool | None = None
        for field in "arguments", "stdin":
            page.on(by_id(field), "input", self._take)
        box = by_id("on-board")
        page.on(box, "change", lambda _: self._code.set_on_board(box.checked))

    def draw(self) -> None:
        if self._code.on_board != self._was_on_board:  # or else a click is undone
            self._was_on_board = self._code.on_board
            by_id("on-board").checked = self._code.on_board
        if self._shown is self._code.document:
            return
        self._shown = self._code.document
        attached = self._code.attached
        by_id("arguments").value = attached.arguments
        by_id("stdin").value = attached.stdin
        names = ", ".join(PurePosixPath(path).name for path in attached.beside)
        heading = "Arguments and input"
        set_text(by_id("beside"), f"{heading}, with {names}" if names else heading)

    def _take(self, _: DomEvent) -> None:
        """Attach the typed arguments and standard input to the code."""
        arguments, stdin = by_id("arguments").value, by_id("stdin").value
        self._code.attach(
            replace(self._code.attached, arguments=arguments, stdin=stdin)
        )


class CallPane:
    """Says how the solver is called, and lets that be corrected or adapted."""

    def __init__(self, page: PageLoop) -> None:
        self._session = session = page.session
        self._shown_parts: tuple[CallOption, ...] = ()
        self._shown_adapter: object = None
        page.on(
            by_id("calling-parts"),
            "change",
            lambda e: correct_call(session, e.target.name, e.target.value),
        )
        page.click("forget-corrections", lambda: forget_corrections(session))
        page.click("use-adapter", lambda: use_adapter(session, by_id("adapter").value))
        page.click("remove-adapter", lambda: use_adapter(session, ""))

    def draw(self) -> None:
        if self._session.tab == "solver":
            self._draw_corrections()
            self._draw_adapter()

    def _draw_corrections(self) -> None:
        """Say how the solver was called, with a menu to correct each fact."""
        understanding = self._session.checks.understanding
        corrections = self._session.code.attached.corrections
        listed = "; ".join(f"{part}: {choice}" for part, choice in corrections.items())
        words = understanding.sentence if understanding else f"Corrected: {listed}."
        by_id("calling").hidden = not (understanding or corrections)
        by_id("forget-corrections").hidden = not corrections
        set_text(by_id("calling-sentence"), words.replace("`", ""))
        parts = understanding.parts if understanding else ()
        if parts != self._shown_parts:
            self._shown_parts = parts
            by_id("calling-parts").replaceChildren(*map(_menu_for, parts))

    def _draw_adapter(self) -> None:
        """Show the adapter that is in use, or the one that is offered to fill in."""
        code, box = self._session.code, by_id("adapting")
        in_use = code.attached.adapter
        text = in_use or code.offered_adapter
        box.hidden = not (text or self._session.checks.transcript)
        box.classList.toggle("filled", bool(text))
        by_id("remove-adapter").hidden = not in_use
        title = "An adapter is in use" if in_use else "Call it with an adapter"
        set_text(by_id("adapter-title"), title)
        if self._shown_adapter != (code.document, text):  # or else typing is undone
            self._shown_adapter = code.document, text
            by_id("adapter").value = text
            box.open = bool(text and not in_use)


def _menu_for(part: CallOption) -> Element:
    """A labelled menu with the choices for one fact about the call."""
    menu = make("select", name=part.name)
    fill_select(menu, {choice: choice.replace("`", "") for choice in part.choices})
    menu.value = part.chosen
    return make("label", f"{part.name.capitalize()} ", menu)
