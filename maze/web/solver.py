"""The "Your solver" pane: running the code, testing it, and comparing its order."""

from collections.abc import Coroutine
from typing import Any

from maze.catalog import SEARCHES
from maze.editor.jobs import Job
from maze.errors import MazeError
from maze.formats.link import Scene, read_link
from maze.grid import Maze
from maze.judge.orders import DEMANDS, Difference, first_difference
from maze.judge.requests import to_examine, to_solve
from maze.judge.transcript import Transcript
from maze.styles import as_tiles
from maze.web.address import Address
from maze.web.app import App
from maze.web.dom import by_id, fill_select, set_text
from maze.web.sandbox import Sandbox
from maze.web.solver_code import SolverCode


class SolverPane:
    """Nothing runs but by these buttons, whatever a link has brought."""

    def __init__(self, app: App, address: Address, code: SolverCode) -> None:
        self._app, self._session = app, app.session
        self._address, self._code = address, code
        self._sandbox, self._transcript = Sandbox(), Transcript("")
        self._line: object = None
        self._warmed = False
        fill_select(by_id("against"), {name: SEARCHES[name].title for name in DEMANDS})
        by_id("against").value = "bfs"
        app.click("run", lambda: self._start(self._run(self._source())))
        app.click("examine", lambda: self._start(self._examine(self._source())))
        app.click("differ", self._compare)
        app.click("stop", self._sandbox.stop)

    def update(self) -> None:
        session, editor, transcript = self._session, self._code.editor, self._transcript
        if editor and not self._warmed:
            self._warmed = True
            self._sandbox.warm()
        by_id("run").disabled = by_id("examine").disabled = (
            bool(session.activity) or not editor
        )
        by_id("differ").disabled = not (session.question.solver and session.runs)
        set_text(
            by_id("output"),
            "\n".join(filter(None, [transcript.output, transcript.traceback])),
        )
        line = session.debugger.line if session.question.solver else None
        number = transcript.line if session.playback.finished else line and line.number
        if editor and number and self._line != (transcript, number):
            self._line = transcript, number
            if editor.code == transcript.code:
                editor.show_line(number)

    def _source(self) -> str:
        return self._code.code or ""

    def _start(self, work: Coroutine[Any, Any, None]) -> None:
        async def busy() -> None:
            try:
                await work
            finally:
                self._session.activity = ""

        self._session.playback.pause()
        self._session.activity = "Running your solver…"
        set_text(by_id("finding"), "")
        self._app.notify("")
        self._app.spawn(busy())

    async def _ask(self, code: str, request: str) -> Transcript:
        self._transcript = transcript = Transcript(code)

        def on_news() -> None:
            if transcript.tried:
                self._session.activity = (
                    f"Testing your solver: maze {transcript.tried}…"
                )
            self._app.request_frame()

        await self._sandbox.run(request, transcript, on_news)
        return transcript

    async def _run(self, code: str) -> None:
        session = self._session
        maze, rules = session.maze, session.question.rules
        transcript = await self._ask(code, to_solve(code, maze, rules))
        if (session.maze, session.question.rules) != (maze, rules):
            raise MazeError("the maze changed while your solver ran; run it again")
        if transcript.ending == "needs tiles" and maze.rooms:
            self._address.open(session.scene_with(as_tiles(maze)))
            set_text(
                by_id("finding"),
                "Rows cannot show thin walls, so the maze is now in tiles.",
            )
            await self._run(code)
        else:
            session.show_solver(transcript)

    async def _examine(self, code: str) -> None:
        shortest, weights = by_id("shortest").checked, by_id("weights").checked
        exam = await self._ask(code, to_examine(code, shortest, weights))
        if exam.ending == "passed":
            asked = "a shortest path" if shortest else "a legal path"
            finding = f"Passed on {exam.tried} mazes, each time with {asked} if any."
        elif exam.ending == "stopped" or not exam.trying:
            finding = f"Stopped after {exam.tried} mazes."
        else:
            maze: Maze = read_link(exam.trying).maze
            self._address.open(Scene(maze, self._session.question.algorithms[:1]))
            self._session.activity = "Running your solver…"
            await self._run(code)
            finding = f"Failed on the {maze.width}×{maze.height} maze that is shown."
        set_text(by_id("finding"), finding)

    def _compare(self) -> None:
        session, question = self._session, self._session.question
        arguments = (
            question.solver,
            question.maze,
            question.rules,
            by_id("against").value,
        )

        def show(difference: Difference) -> None:
            set_text(by_id("finding"), difference.words)
            if difference.step is not None and session.question == question:
                session.playback.seek(difference.step)

        session.chore = Job(
            first_difference,
            arguments,
            show,
            question.is_quick,
            "Comparing…",
            is_chore=True,
        )
