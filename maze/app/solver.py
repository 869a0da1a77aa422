"""The state of "Your solver": the code in the editor, and what tests found in it."""

import json
from dataclasses import dataclass, replace

from maze.app.drafts import Document, Draft, DraftStore
from maze.formats.link import Scene
from maze.homework.assignment import Assignment
from maze.homework.attempts import CallDescription
from maze.homework.handout import read_link_assignment, write_stub
from maze.homework.report import Grade, played_search
from maze.homework.submission import Submission, read_attached, write_attached
from maze.homework.transcript import Transcript
from maze.recording.runs import Run


class SolverCode:
    """The code in the editor, where it came from, and its assignment if any.

    Each text is saved apart from the others, so opening one loses nothing.
    """

    def __init__(self, store: DraftStore) -> None:
        self.store = store
        self.text: str | None = None  # until the editor opens, or a link brings some
        self.document = Document()  # a new one for each text that is opened
        self.link: Scene | None = None  # that brought the code, until that is edited
        self.student = ""  # of a graded class, whose code this is until it is edited
        self.attached = Submission("")  # all that it is run with, but for its code
        self.offered_adapter = ""  # to fill in, after it was not understood
        self.on_board = False  # it is given the board's maze, in place of its own
        self.assignment: Assignment | None = None  # as students get it
        self.assignment_in_link = ""  # the same, as a link holds it
        self.function = ""  # of the assignment, for "Run my solver"
        # The assignment to go back to, after a look at the code of a graded class.
        self._set_aside: str | None = None

    @property
    def latest(self) -> Draft | None:
        """The newest draft: in an assignment, the newest that was written for it."""
        key = self._assignment_key
        drafts = self.store.newest_first()
        return next((each for each in drafts if key in ("", each.assignment)), None)

    @property
    def to_share(self) -> str | None:
        """The code that the editor shows, or would show if it were opened."""
        if self.text is None and (latest := self.latest):
            return latest.text
        return self.text

    @property
    def is_borrowed(self) -> bool:
        """Whether the code is someone else's, so neither it nor its mazes are kept."""
        return bool(self.link or self.student)

    @property
    def chosen_function(self) -> str:
        """The assignment's function that "Run my solver" calls."""
        assert self.assignment
        functions = [task.function for task in self.assignment.tasks]
        return self.function if self.function in functions else functions[0]

    def choose_function(self, name: str) -> None:
        """Choose which of the assignment's functions "Run my solver" calls."""
        self.function = name

    def set_on_board(self, on_board: bool) -> None:
        self.on_board = on_board

    def submission(self) -> Submission:
        """The code with all that it is run with: files, input and corrections."""
        return replace(self.attached, code=self.text or "")

    def open(self, text: str, draft: Draft | None = None) -> None:
        """Put a text in the editor, with the draft that it is from, if any.

        In an assignment, a draft that was not written for it is copied.
        """
        key = self._assignment_key
        self.text = text
        self.document = Document(draft, assignment=key)
        self.link, self.student = None, ""
        self.on_board = False
        self.attached = read_attached(draft.attached if draft else "")
        self.offered_adapter = ""
        if draft and key not in ("", draft.assignment):
            self.document = Document(title=draft.title, assignment=key)
            self.edit(text)

    def open_latest(self) -> None:
        """Open the visitor's own code, or with none the assignment's stub."""
        if latest := self.latest:
            self.open(latest.text, latest)
        else:
            self.open_stub()

    def open_stub(self) -> None:
        """Open the assignment's stub, or no code. Nothing is saved until an edit."""
        self.open(write_stub(self.assignment) if self.assignment else "")
        self.document.title = self.assignment.title if self.assignment else ""

    def open_files(self, submission: Submission) -> None:
        """Open a script with the files beside it. A saved one keeps its corrections."""
        title, submission = submission.name, submission.in_its_own_folder()
        for draft in self.store.newest_first():
            if draft.text == submission.code:
                saved = replace(read_attached(draft.attached), code=draft.text)
                if saved.files == submission.files:
                    self.open(draft.text, draft)
                    return
        self.open(submission.code)
        self.document.title = title
        self.attach(submission)

    def attach(self, submission: Submission) -> None:
        """Run the code with this submission's files, input and corrections.

        They are saved with the code, if that is the visitor's own.
        """
        self.attached = replace(submission, code="")
        if self.link:
            self.link = replace(self.link, attached=write_attached(self.attached))
        elif not self.student:
            self.edit(self.text or "")

    def open_from_link(self, scene: Scene) -> None:
        """Take a link's assignment and its code.

        Raises `MazeError`, with nothing changed, if either is damaged.
        """
        attached = read_attached(scene.attached)
        self._set_assignment(scene.assignment)
        self._set_aside = None
        if scene.code:
            self.open(scene.code)
            self.link, self.attached, self.on_board = scene, attached, scene.on_board
            self.function = attached.corrections.get("search", "")
        else:
            self.open_latest()

    def open_student_code(
        self, student: str, script: Submission, assignment: str
    ) -> None:
        """Show the code of a graded student, in its assignment. It is not saved."""
        if self._set_aside is None:
            self._set_aside = self.assignment_in_link
        self._set_assignment(assignment)
        self.open(script.code)
        self.student = student
        self.attached = replace(script.in_its_own_folder(), code="")
        self.document.title = script.name

    def close_student_code(self) -> None:
        """Go back to the visitor's own code, if a student's was opened."""
        if self._set_aside is not None:
            self._set_assignment(self._set_aside)
            self._set_aside = None
            self.open_latest()

    def leave_assignment(self) -> None:
        """Go on without the assignment. The code stays in the editor."""
        self._set_assignment("")
        self.document.assignment = ""

    def rename(self, title: str) -> None:
        """Give the code a title, which saves even an example as the visitor's own."""
        self.edit(self.text or "")
        if self.document.draft:
            self.store.rename(self.document.draft.name, title)

    def edit(self, text: str) -> None:
        """Take the editor's new text, and save it as the visitor's own."""
        self.text = text
        self.link, self.student = None, ""
        self.store.save(self.document, text, write_attached(self.attached))

    def _set_assignment(self, text: str) -> None:
        """Take an assignment in the form that a link holds; empty for none."""
        self.assignment = read_link_assignment(text) if text else None
        self.assignment_in_link = text

    @property
    def _assignment_key(self) -> str:
        """The text by which a draft names its assignment; empty if there is none.

        It leaves out the details, so that a corrected link has the same key.
        """
        if not (self.assignment and self.assignment.call):
            return ""
        functions = sorted({task.function for task in self.assignment.tasks})
        return json.dumps(
            [self.assignment.title, self.assignment.call.maze, *functions]
        )


@dataclass(frozen=True)
class DifferenceNote:
    """A sentence about the solver's order, shown only beside the run it is about."""

    words: str
    run: Run


@dataclass
class SolverChecks:
    """What "Test my solver" asks for, and what the latest run or test found."""

    shortest: bool = False  # whether the test asks for shortest paths
    weights: bool = False  # whether its mazes have costs
    search: str = ""  # the one that it requires, if any
    in_order: bool = False  # and whether that must keep to the options' order
    mazes: str = ""  # our own; or "board", or "mine" for all of My mazes
    against: str = "bfs"  # the search to compare with
    finding: DifferenceNote | None = None
    submission: Submission | None = None  # what was last run or tested
    transcript: Transcript | None = None  # of that, until any of it changes
    grade: Grade | None = None  # if that is of a test

    @property
    def understanding(self) -> CallDescription | None:
        """How the search was called in the latest run or test."""
        log = played_search(self.transcript) if self.transcript else None
        return log.understanding if log and log.understanding.sentence else None

    def set_requirements(
        self, *, shortest: bool, weights: bool, search: str, in_order: bool, mazes: str
    ) -> None:
        """Say what "Test my solver" asks of a solver from now on."""
        self.shortest, self.weights, self.search = shortest, weights, search
        self.in_order, self.mazes = in_order, mazes

    def compare_with(self, search: str) -> None:
        """Choose the search that "Find the first difference" compares with."""
        self.against = search

    def is_outdated_by(self, submission: Submission) -> bool:
        """Whether the code, or what it is run with, has changed since it was run."""
        return self.submission not in (None, submission)

    def forget(self) -> None:
        """Drop what the latest run or test found."""
        self.submission = self.transcript = self.grade = self.finding = None

    def forget_unless_about(self, submission: Submission, run: Run) -> None:
        """Drop any findings that are about other code, or about another run."""
        if self.is_outdated_by(submission):
            self.forget()
        if self.finding and self.finding.run != run:
            self.finding = None
