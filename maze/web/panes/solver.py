"""The "Your solver" pane: running the code, testing it, and comparing its order."""

from collections.abc import Coroutine
from typing import Any

from maze.app.jobs import Job
from maze.app.solver_state import SolverState
from maze.errors import MazeError, sentence
from maze.homework.orders import DEMANDS, Difference, first_difference
from maze.homework.requests import to_examine, to_solve
from maze.homework.transcript import Transcript
from maze.homework.verdict import why_undecided
from maze.model.wall_styles import as_tiles
from maze.search.catalog import SEARCHES
from maze.web.panes.solver_code import SolverCode
from maze.web.platform.address import Address
from maze.web.platform.dom import DomEvent, by_id, fill_select, set_text
from maze.web.platform.page_loop import PageLoop
from maze.web.platform.sandbox import Sandbox


class SolverPane:
    """Nothing runs but by these buttons, whatever a link has brought."""

    def __init__(self, page: PageLoop, address: Address, code: SolverCode) -> None:
        self._page, self._session = page, page.session
        self._address, self._code = address, code
        self._sandbox = Sandbox()
        self._state = SolverState(page.session)
        self._line: object = None
        self._warmed = False
        fill_select(by_id("against"), {name: SEARCHES[name].title for name in DEMANDS})
        by_id("against").value = self._state.against
        by_id("shortest").checked = self._state.shortest
        by_id("weights").checked = self._state.weights
        for control in "against", "shortest", "weights":
            page.on(by_id(control), "change", self._take_settings)
        page.click("run", lambda: self._start(self._run(self._source())))
        page.click("examine", lambda: self._start(self._examine(self._source())))
        page.click("differ", self._compare)
        page.click("stop", self._sandbox.stop)

    def update(self) -> None:
        session, editor, state = self._session, self._code.editor, self._state
        if editor and not self._warmed:
            self._warmed = True
            self._sandbox.warm()
        if editor and state.forget_outdated(editor.code):
            self._page.request_frame()  # for the panes that have shown it already
        by_id("run").disabled = by_id("examine").disabled = (
            bool(session.activity) or not editor
        )
        by_id("differ").disabled = not (session.question.solver and session.runs)
        set_text(by_id("finding"), state.finding.words if state.finding else "")
        set_text(by_id("output"), state.output)
        self._show_line()

    def _show_line(self) -> None:
        session, editor = self._session, self._code.editor
        run, line = session.question.solver, session.debugger.line
        if editor and run:
            number = run.line if session.playback.finished else line and line.number
            if number and self._line != (run, number):
                self._line = run, number
                editor.show_line(number)

    def _take_settings(self, _: DomEvent) -> None:
        self._state.against = by_id("against").value
        self._state.shortest = by_id("shortest").checked
        self._state.weights = by_id("weights").checked

    def _source(self) -> str:
        return self._code.code or ""

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        async def busy() -> None:
            try:
                await work
            finally:
                self._session.activity = ""
                self._state.running = None

        self._session.playback.pause()
        self._session.activity = "Running your solver…"
        self._state.finding = None
        self._page.notify("")
        self._page.spawn(busy())

    async def _ask(self, code: str, request: str) -> Transcript:
        self._state.running = transcript = Transcript(code)

        def on_news() -> None:
            if transcript.tried:
                self._session.activity = (
                    f"Testing your solver: maze {transcript.tried}…"
                )
            self._page.request_frame()

        await self._sandbox.run(request, transcript, on_news)
        if code != self._source():
            raise MazeError("the code changed while it ran; run it again")
        return transcript

    async def _run(self, code: str) -> None:
        session = self._session
        maze, options = session.maze, session.question.options
        transcript = await self._ask(code, to_solve(code, maze, options))
        if (session.maze, session.question.options) != (maze, options):
            raise MazeError("the maze changed while your solver ran; run it again")
        if transcript.ending == "needs tiles" and maze.rooms:
            self._address.open(session.scene_with(as_tiles(maze)))
            await self._run(code)
            words = "Rows cannot show thin walls, so the maze is now in tiles."
            self._state.report(words, code)
        else:
            session.show_solver(transcript)

    async def _examine(self, code: str) -> None:
        state, options = self._state, self._session.question.options
        asked = "a shortest path" if state.shortest else "a legal path"
        request = to_examine(code, state.shortest, state.weights, options)
        exam = await self._ask(code, request)
        if reason := why_undecided(exam):
            words = sentence(reason)
        elif exam.ending == "passed":
            words = f"Passed on {exam.tried} mazes, each time with {asked} if any."
        else:
            words = self._show_failure(exam)
        state.report(words, code)

    def _show_failure(self, exam: Transcript) -> str:
        """Put the run that failed on the board, and say so."""
        was_diagonal = self._session.question.options.diagonal
        self._address.open(self._state.scene_of_failure(exam))
        self._session.show_solver(exam)
        maze = self._session.maze
        words = f"Failed on the {maze.width}×{maze.height} maze that is shown."
        if was_diagonal:
            return f"{words} The test has no diagonal moves, so they are now off."
        return words

    def _compare(self) -> None:
        session, question = self._session, self._session.question
        arguments = (
            question.solver,
            question.maze,
            question.options,
            self._state.against,
        )

        def show(difference: Difference) -> None:
            if question.solver and session.question == question:
                self._state.report(difference.words, question.solver.code)
                if difference.step is not None:
                    session.playback.seek(difference.step)

        session.chore = Job(
            first_difference,
            arguments,
            show,
            question.is_quick,
            "Comparing…",
            is_chore=True,
        )
