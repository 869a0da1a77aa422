"""Saving the scene that is on the board, and the address that opens it again."""

from maze.app.files.drafts import Document, MazeDrafts, fits
from maze.formats.link import Scene, write_fragment
from maze.model.maze import Maze


class Autosave:
    def __init__(self, drafts: MazeDrafts) -> None:
        self.drafts = drafts
        self.address = ""  # the fragment for what was saved last
        self.fits_in_link = True
        self._saved: tuple[Scene, Document] | None = None

    def has_maze(self, maze: Maze, document: Document) -> bool:
        """Whether all is saved but perhaps the search or the step, which can wait."""
        if self._saved is None:
            return False
        scene, saved_document = self._saved
        return scene.maze == maze and saved_document is document

    def has(self, scene: Scene, document: Document) -> bool:
        return self._saved == (scene, document)

    def save(self, scene: Scene, document: Document) -> None:
        if self.has(scene, document):
            return
        self._saved = scene, document
        self.address = write_fragment(scene)
        self.fits_in_link = fits(self.address)
        if document.needs_saving(self.address):
            self.address = self.drafts.save(document, self.address).address
