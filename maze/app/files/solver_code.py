"""The code in "Your solver", and where it came from."""

from dataclasses import replace

from maze.app.files.drafts import Document, Draft, DraftStore
from maze.formats.link import Scene
from maze.homework.replays import read_attached, write_attached
from maze.homework.submission import Submission


class SolverCode:
    """Each text is saved apart from the others, so opening one loses nothing."""

    def __init__(self, store: DraftStore) -> None:
        self.store = store
        self.text: str | None = None  # until the editor opens, or a link brings some
        self.document = Document()  # a new one for each text that is opened
        self.link: Scene | None = None  # that brought the code, until that is edited
        self.attached = Submission("")  # all that it is run with, but for its code
        self.offered_adapter = ""  # to fill in, after it was not understood
        self.on_board = False  # it is given the board's maze, in place of its own

    @property
    def latest(self) -> Draft | None:
        return next(iter(self.store.newest_first()), None)

    @property
    def to_share(self) -> str | None:
        """What the editor shows, or would show if it were opened."""
        if self.text is None and (latest := self.latest):
            return latest.text
        return self.text

    def submission(self) -> Submission:
        return replace(self.attached, code=self.text or "")

    def open(self, text: str, draft: Draft | None = None) -> None:
        self.text = text
        self.document = Document(draft)
        self.link = None
        self.on_board = False
        self.attached = read_attached(draft.attached if draft else "")
        self.offered_adapter = ""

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
        """Take all of this submission but its code, and save it with the code."""
        self.attached = replace(submission, code="")
        self.edit(self.text or "")

    def open_from_link(self, scene: Scene) -> None:
        attached = read_attached(scene.attached)
        self.open(scene.code or "")
        self.link, self.attached, self.on_board = scene, attached, scene.on_board

    def rename(self, title: str) -> None:
        """Naming an example, or code from a link, makes it the visitor's own."""
        self.edit(self.text or "")
        if self.document.draft:
            self.store.rename(self.document.draft.name, title)

    def edit(self, text: str) -> None:
        self.text = text
        self.link = None
        self.store.save(self.document, text, write_attached(self.attached))
