"""What the "Your solver" pane holds, and for how long it stays true."""

from dataclasses import dataclass, replace

from maze.app.playback.runs import Question
from maze.app.session import Session
from maze.formats.link import Scene, read_link
from maze.homework.transcript import Transcript


@dataclass(frozen=True)
class Finding:
    """A sentence that is shown only beside the code and the question it is about."""

    words: str
    code: str
    question: Question


class SolverState:
    def __init__(self, session: Session) -> None:
        self._session = session
        self.shortest = False  # whether the test asks for shortest paths
        self.weights = False  # whether its mazes have costs
        self.against = "bfs"  # the search to compare with
        self.running: Transcript | None = None
        self.finding: Finding | None = None

    @property
    def output(self) -> str:
        """What the run in progress, or the one on the board, has printed."""
        run = self.running or self._session.question.solver
        return "\n".join(filter(None, [run.output, run.traceback])) if run else ""

    def report(self, words: str, code: str) -> None:
        self.finding = Finding(words, code, self._session.question)

    def forget_outdated(self, code: str) -> bool:
        """Drop what is about other code or another maze. Says if a run was dropped."""
        session, finding = self._session, self.finding
        run = session.question.solver
        is_outdated = run is not None and run.code != code
        if is_outdated:
            session.choose(session.question.algorithms)  # back to the searches
        if finding and (finding.code, finding.question) != (code, session.question):
            self.finding = None
        return is_outdated

    def scene_of_failure(self, exam: Transcript) -> Scene:
        """The failing maze under the visitor's options, but four-way like the exam."""
        scene = self._session.scene_with(read_link(exam.trying).maze)
        return replace(scene, options=replace(scene.options, diagonal=False))
